//! Query strings, and how a lab is written in one.

use super::link::excerpt;
use super::names::{checked, distinct, in_default_order};
use super::{Lab, LinkError, MAX_ITEMS, Mark, Preset};
use form_urlencoded::byte_serialize;
use std::fmt;

pub const LAB_KEYS: [&str; 7] = ["preset", "reference", "clusters", "items", "classes", "order", "pictures"];

#[derive(Default)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    pub fn get(&self, key: &str) -> Result<Option<&str>, LinkError> {
        let mut values = self.pairs().filter(|&(name, _)| name == key).map(|(_, value)| value);
        let first = values.next();
        if values.all(|other| Some(other) == first) {
            Ok(first)
        } else {
            Err(LinkError::Repeated { key: key.into() })
        }
    }

    pub fn push(&mut self, key: &str, value: &str) {
        self.0.push((key.into(), value.into()));
    }

    /// Writes the labels, and then only what a reader of the labels would not assume.
    pub fn push_lab(&mut self, lab: &Lab) {
        let class_names = lab.class_names();
        let (reference, clusters): (Vec<&str>, Vec<&str>) =
            lab.items.iter().map(|item| (&*class_names[item.class], &*lab.clusters[item.cluster])).unzip();
        self.push("reference", &reference.join(","));
        self.push("clusters", &clusters.join(","));
        if !lab.has_usual_item_names() {
            let names: Vec<&str> = lab.items.iter().map(|item| &*item.name).collect();
            self.push("items", &names.join(","));
        }
        for (key, groups) in [("classes", &class_names), ("order", &lab.clusters)] {
            if *groups != in_default_order(groups) {
                self.push(key, &groups.join(","));
            }
        }
        let marks: Vec<Mark> = lab.classes.iter().map(|class| class.mark).collect();
        if marks != Mark::assign(&class_names) {
            self.push("pictures", &marks.iter().map(Mark::to_string).collect::<Vec<_>>().join(","));
        }
    }

    pub fn lab(&self, seed: Option<u64>) -> Result<Option<Lab>, LinkError> {
        match (self.list("reference")?, self.list("clusters")?, self.get("preset")?) {
            (None, None, None) => Ok(None),
            (None, None, Some(id)) => match Preset::ALL.into_iter().find(|preset| preset.id() == id) {
                Some(Preset::Random { seed: usual }) => {
                    Ok(Some(Preset::Random { seed: seed.unwrap_or(usual) }.lab()))
                }
                Some(preset) => Ok(Some(preset.lab())),
                None => Err(LinkError::UnknownPreset { value: excerpt(id) }),
            },
            (Some(reference), Some(clusters), None) => self.labelled(&reference, &clusters).map(Some),
            (_, _, Some(_)) => Err(LinkError::PresetAndLabels),
            (Some(_), None, _) => Err(LinkError::Missing { key: "clusters", given: "reference" }),
            (None, Some(_), _) => Err(LinkError::Missing { key: "reference", given: "clusters" }),
        }
    }

    fn labelled(&self, reference: &[String], clusters: &[String]) -> Result<Lab, LinkError> {
        if reference.len() != clusters.len() {
            return Err(LinkError::UnequalLengths { reference: reference.len(), clusters: clusters.len() });
        }
        let groups = [self.groups("classes", reference)?, self.groups("order", clusters)?];
        let mut lab = Lab::labelled([reference, clusters], groups);
        if let Some(names) = self.distinct_list("items", lab.items.len())? {
            lab.items.iter_mut().zip(names).for_each(|(item, name)| item.name = name);
        }
        let pictures = self.distinct_list("pictures", lab.classes.len())?;
        for (class, picture) in lab.classes.iter_mut().zip(pictures.unwrap_or_default()) {
            class.mark = Mark::parse(&picture).ok_or(LinkError::BadList { key: "pictures" })?;
        }
        Ok(lab)
    }

    /// The groups among `labels`, in the order that the parameter `key` gives.
    fn groups(&self, key: &'static str, labels: &[String]) -> Result<Vec<String>, LinkError> {
        let usual = in_default_order(labels);
        match self.distinct_list(key, usual.len())? {
            Some(given) if in_default_order(&given) != usual => Err(LinkError::BadList { key }),
            given => Ok(given.unwrap_or(usual)),
        }
    }

    fn distinct_list(&self, key: &'static str, length: usize) -> Result<Option<Vec<String>>, LinkError> {
        match self.list(key)? {
            Some(list) if list.len() != length || distinct(&list) != list => Err(LinkError::BadList { key }),
            list => Ok(list),
        }
    }

    fn list(&self, key: &'static str) -> Result<Option<Vec<String>>, LinkError> {
        let Some(text) = self.get(key)? else { return Ok(None) };
        let count = text.split(',').count();
        if count > MAX_ITEMS {
            return Err(LinkError::TooManyItems { key, count });
        }
        let name =
            |(position, name)| checked(name).map_err(|error| LinkError::BadName { key, position, error });
        (1..).zip(text.split(',')).map(name).collect::<Result<_, _>>().map(Some)
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Commas are left as they are, so that people can read a list in a link.
        let encode = |text: &str| byte_serialize(text.as_bytes()).collect::<String>().replace("%2C", ",");
        for (index, (key, value)) in self.pairs().enumerate() {
            write!(f, "{}{}={}", if index == 0 { '?' } else { '&' }, encode(key), encode(value))?;
        }
        Ok(())
    }
}
