//! Each method's parameters, and the values that suit each data set.

use super::{DataSet, Method};
use crate::ari::rounded;

pub const LINKAGES: [(&str, kodama::Method); 4] = [
    ("Ward", kodama::Method::Ward),
    ("complete", kodama::Method::Complete),
    ("average", kodama::Method::Average),
    ("single", kodama::Method::Single),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Clusters,
    /// An index into [`LINKAGES`].
    Linkage,
    Neighbours,
    /// In hundredths, as is the resolution.
    Radius,
    LeastPoints,
    Resolution,
    Seed,
}

impl Parameter {
    pub fn name(self) -> &'static str {
        ["Clusters", "Linkage", "Neighbours", "Radius", "Minimum points", "Resolution", "Seed"][self as usize]
    }

    pub fn values(self, data: DataSet) -> Vec<u32> {
        match self {
            Self::Clusters => (1..=8).collect(),
            Self::Linkage => (0..LINKAGES.len() as u32).collect(),
            Self::Neighbours => vec![4, 6, 8, 10, 15, 20, 30],
            Self::Radius => (1..=16).map(|step| step * [3, 4, 10, 10, 10, 10, 10][data as usize]).collect(),
            Self::LeastPoints => (2..=12).collect(),
            Self::Resolution => vec![1, 2, 5, 10, 20, 35, 50, 75, 100, 150, 200],
            Self::Seed => (1..=10).collect(),
        }
    }

    pub fn show(self, value: u32) -> String {
        match self {
            Self::Linkage => LINKAGES[value as usize].0.into(),
            Self::Radius | Self::Resolution => rounded(f64::from(value) / 100.0, 2),
            _ => value.to_string(),
        }
    }

    /// In the order of [`DataSet::ALL`].
    fn suited_to(self, data: DataSet) -> u32 {
        let by_data_set = match self {
            Self::Clusters => [2, 2, 3, 3, 3, 2, 3],
            Self::Linkage => [3, 3, 0, 0, 0, 0, 0],
            Self::Neighbours => [6, 8, 10, 10, 10, 10, 10],
            Self::Radius => [24, 24, 90, 40, 120, 80, 100],
            Self::LeastPoints => [5, 5, 3, 3, 10, 3, 10],
            Self::Resolution => [1, 2, 10, 2, 10, 100, 5],
            Self::Seed => [1; 7],
        };
        by_data_set[data as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub data: DataSet,
    pub method: Method,
    /// The first is the one that the curve sweeps.
    pub values: Vec<(Parameter, u32)>,
}

impl Settings {
    pub fn suited(data: DataSet, method: Method) -> Self {
        use Parameter::*;
        let parameters: &[Parameter] = match method {
            Method::KMeans | Method::Mixture => &[Clusters],
            Method::Spectral if data == DataSet::Karate => &[Clusters],
            Method::Spectral => &[Clusters, Neighbours],
            Method::Agglomerative => &[Clusters, Linkage],
            Method::Dbscan | Method::Optics => &[Radius, LeastPoints],
            Method::Louvain => &[Resolution, Seed],
        };
        Self {
            data,
            method,
            values: parameters.iter().map(|&parameter| (parameter, parameter.suited_to(data))).collect(),
        }
    }

    pub fn with(mut self, parameter: Parameter, value: u32) -> Self {
        self.values.iter_mut().filter(|(own, _)| *own == parameter).for_each(|(_, own)| *own = value);
        self
    }

    /// A parameter that is not on offer has the value that suits the data.
    pub fn get(&self, parameter: Parameter) -> u32 {
        self.values
            .iter()
            .find(|(own, _)| *own == parameter)
            .map_or_else(|| parameter.suited_to(self.data), |&(_, value)| value)
    }

    pub fn describe(&self) -> String {
        self.values
            .iter()
            .map(|&(parameter, value)| {
                format!("{} {}", parameter.name().to_lowercase(), parameter.show(value))
            })
            .collect::<Vec<_>>()
            .join(", ")
    }
}
