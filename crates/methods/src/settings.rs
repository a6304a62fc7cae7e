//! What to run, and the values that each method opens with.

use crate::{DataSet, Linkage, Method, Parameter};
use serde::{Deserialize, Serialize};

/// A data set, a method and its parameters. A parameter that the method does not use keeps its opening value, so
/// two settings are equal exactly when they describe the same run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Settings {
    data: DataSet,
    method: Method,
    linkage: Linkage,
    clusters: u32,
    width: u32,
    neighbours: u32,
    radius: u32,
    min_points: u32,
    resolution: u32,
    seed: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self::opening(DataSet::Moons, DataSet::Moons.first_method())
    }
}

impl Settings {
    /// The values that suit the data. Most were chosen with the reference in view.
    pub fn opening(data: DataSet, method: Method) -> Self {
        let usual = Self {
            data,
            method,
            linkage: Linkage::Ward,
            clusters: 3,
            width: 50,
            neighbours: 10,
            radius: 100,
            min_points: 3,
            resolution: 10,
            seed: 1,
        };
        let curved =
            Self { clusters: 2, linkage: Linkage::Single, width: 10, radius: 24, min_points: 5, ..usual };
        match data {
            DataSet::Moons => Self { neighbours: 6, resolution: 1, ..curved },
            DataSet::Rings => Self { neighbours: 8, resolution: 2, ..curved },
            DataSet::Blobs => Self { radius: 90, ..usual },
            DataSet::Iris => Self { radius: 40, resolution: 2, ..usual },
            DataSet::Cells => Self { radius: 120, min_points: 10, ..usual },
            DataSet::Karate => Self { clusters: 2, radius: 80, resolution: 100, ..usual },
            DataSet::Customers => Self { min_points: 10, ..usual },
        }
    }

    pub fn data(self) -> DataSet {
        self.data
    }

    pub fn method(self) -> Method {
        self.method
    }

    /// Other data opens with its own first method. Choosing the same data again changes nothing.
    pub fn with_data(self, data: DataSet) -> Self {
        if data == self.data { self } else { Self::opening(data, data.first_method()) }
    }

    /// Another method opens with its own values. Choosing the same method again changes nothing.
    pub fn with_method(self, method: Method) -> Self {
        if method == self.method { self } else { Self::opening(self.data, method) }
    }

    /// The parameter that matters most, which the curve runs across.
    pub fn main_parameter(self) -> Parameter {
        match self.method {
            Method::KMeans | Method::Mixture | Method::Agglomerative | Method::Spectral => {
                Parameter::Clusters
            }
            Method::Dbscan | Method::Optics => Parameter::Radius,
            Method::Louvain => Parameter::Resolution,
        }
    }

    /// The numeric parameters that the method uses on this data, the main one first.
    pub fn parameters(self) -> Vec<Parameter> {
        let others: &[Parameter] = match self.method {
            Method::KMeans | Method::Mixture | Method::Agglomerative => &[],
            // A network has its own links, so nothing is needed to make them from distances.
            Method::Spectral if self.data.is_network() => &[],
            Method::Louvain if self.data.is_network() => &[Parameter::Seed],
            Method::Spectral => &[Parameter::Width],
            Method::Dbscan | Method::Optics => &[Parameter::MinPoints],
            Method::Louvain => &[Parameter::Neighbours, Parameter::Seed],
        };
        [&[self.main_parameter()], others].concat()
    }

    /// The linkage, if the method has one.
    pub fn linkage(self) -> Option<Linkage> {
        (self.method == Method::Agglomerative).then_some(self.linkage)
    }

    pub fn with_linkage(self, linkage: Linkage) -> Self {
        if self.linkage().is_some() { Self { linkage, ..self } } else { self }
    }

    pub fn get(mut self, parameter: Parameter) -> u32 {
        *self.field(parameter)
    }

    /// Sets a parameter that the method uses. A value beyond the slider's ends is taken as the nearer end.
    pub fn with(mut self, parameter: Parameter, value: u32) -> Self {
        if self.parameters().contains(&parameter) {
            let stops = parameter.stops(self.data);
            *self.field(parameter) = value.clamp(stops[0], stops[stops.len() - 1]);
        }
        self
    }

    /// The slider's stops, and among them the present value, which a link may have put between two.
    pub fn stops(self, parameter: Parameter) -> Vec<u32> {
        let mut stops = parameter.stops(self.data);
        if let Err(place) = stops.binary_search(&self.get(parameter)) {
            stops.insert(place, self.get(parameter));
        }
        stops
    }

    /// These settings at each stop of the main parameter.
    pub fn sweep(self) -> Vec<Self> {
        let parameter = self.main_parameter();
        self.stops(parameter).into_iter().map(|value| self.with(parameter, value)).collect()
    }

    /// Every method on this data: this one as it is set, and the others as they open.
    pub fn rivals(self) -> [Self; Method::ALL.len()] {
        Method::ALL.map(|method| self.with_method(method))
    }

    fn field(&mut self, parameter: Parameter) -> &mut u32 {
        match parameter {
            Parameter::Clusters => &mut self.clusters,
            Parameter::Width => &mut self.width,
            Parameter::Neighbours => &mut self.neighbours,
            Parameter::Radius => &mut self.radius,
            Parameter::MinPoints => &mut self.min_points,
            Parameter::Resolution => &mut self.resolution,
            Parameter::Seed => &mut self.seed,
        }
    }
}
