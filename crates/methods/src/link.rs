//! Settings in a page's address.

use crate::{DataSet, Linkage, Method, Parameter, Settings};
use lesson::lab::Link;

/// Why a link's settings cannot be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    UnknownDataSet,
    UnknownMethod,
    UnknownLinkage,
    /// The value is not a number in this range, or it has too many decimal places.
    BadValue {
        parameter: Parameter,
        lowest: f64,
        highest: f64,
    },
}

impl Settings {
    /// Whatever the link leaves out takes its opening value. Parameters of other methods are ignored.
    pub fn from_link(link: &Link) -> Result<Self, LinkError> {
        let data = named(link.get("data"), &DataSet::ALL, DataSet::id, LinkError::UnknownDataSet)?;
        let data = data.unwrap_or(Self::default().data());
        let method = named(link.get("method"), &Method::ALL, Method::id, LinkError::UnknownMethod)?;
        let mut settings = Self::opening(data, method.unwrap_or(data.first_method()));
        if let Some(opening) = settings.linkage() {
            let linkage = named(link.get("linkage"), &Linkage::ALL, Linkage::id, LinkError::UnknownLinkage)?;
            settings = settings.with_linkage(linkage.unwrap_or(opening));
        }
        for parameter in settings.parameters() {
            if let Some(text) = link.get(parameter.id()) {
                settings = settings.with(parameter, read_value(text, parameter, data)?);
            }
        }
        Ok(settings)
    }

    /// Writes every parameter, so that the link keeps its meaning if the opening values change.
    pub fn write_to(self, link: &mut Link) {
        link.set("data", Some(self.data().id()));
        link.set("method", Some(self.method().id()));
        link.set("linkage", self.linkage().map(Linkage::id));
        for parameter in Parameter::ALL {
            let is_used = self.parameters().contains(&parameter);
            link.set(parameter.id(), is_used.then(|| parameter.to_number(self.get(parameter))));
        }
    }
}

fn named<T: Copy>(
    name: Option<&str>,
    all: &[T],
    id: fn(T) -> &'static str,
    unknown: LinkError,
) -> Result<Option<T>, LinkError> {
    let find = |name| all.iter().copied().find(|&candidate| id(candidate) == name).ok_or(unknown);
    name.filter(|name| !name.is_empty()).map(find).transpose()
}

fn read_value(text: &str, parameter: Parameter, data: DataSet) -> Result<u32, LinkError> {
    let stops = parameter.stops(data);
    let (lowest, highest) = (stops[0], stops[stops.len() - 1]);
    let number = text.parse::<f64>().ok();
    (lowest..=highest).find(|&value| Some(parameter.to_number(value)) == number).ok_or(LinkError::BadValue {
        parameter,
        lowest: parameter.to_number(lowest),
        highest: parameter.to_number(highest),
    })
}
