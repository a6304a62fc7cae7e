//! Runs a method on a data set.

use crate::algorithms::{agglomerative::agglomerative, centres, density, louvain::louvain, spectral};
use crate::{Clustering, DataSet, Edge, Failure, Linkage, Method, Parameter, Sample, Settings, graph};
use ndarray::{Array2, s};
use std::collections::HashMap;
use std::rc::Rc;

/// Which of a sample's points to cluster. Only data without a reference has a second measurement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Measurement {
    First,
    Second,
}

impl Sample {
    pub fn measured(&self, measurement: Measurement) -> &Array2<f64> {
        match (measurement, &self.second_measurement) {
            (Measurement::Second, Some(points)) => points,
            _ => &self.points,
        }
    }

    /// A network's own edges, or else links from each point to its nearest neighbours.
    pub fn network(&self, measurement: Measurement, neighbours: usize) -> Vec<Edge> {
        if self.edges.is_empty() {
            graph::nearest_neighbours(self.measured(measurement), neighbours)
        } else {
            self.edges.clone()
        }
    }

    /// How alike each two items are: 1 for a network's edges, or else a Gaussian of their distance.
    fn similarities(&self, measurement: Measurement, width: f64) -> Array2<f64> {
        let points = self.measured(measurement);
        Array2::from_shape_fn((points.nrows(), points.nrows()), |(x, y)| {
            if x != y && self.edges.is_empty() {
                (-0.5 * (graph::distance(points, x, y) / width).powi(2)).exp()
            } else {
                self.edges.contains(&(x.min(y), x.max(y))).into()
            }
        })
    }
}

/// Runs methods, and keeps what is slow to make and the same for many runs.
pub struct Runner {
    most_rounds: u64,
    samples: HashMap<DataSet, Rc<Sample>>,
    /// The last part of the key is the width.
    embeddings: HashMap<(DataSet, Measurement, u32), Array2<f64>>,
}

impl Default for Runner {
    fn default() -> Self {
        Self::with_most_rounds(300)
    }
}

impl Runner {
    /// An iterative method that needs more rounds than this fails.
    pub fn with_most_rounds(most_rounds: u64) -> Self {
        Self { most_rounds, samples: HashMap::new(), embeddings: HashMap::new() }
    }

    pub fn sample(&mut self, data: DataSet) -> Rc<Sample> {
        self.samples.entry(data).or_insert_with(|| Rc::new(data.sample())).clone()
    }

    /// The reference and the method's result. Without a reference, the result on the first measurement stands in.
    pub fn compare(&mut self, settings: Settings) -> Result<[Clustering; 2], Failure> {
        let sample = self.sample(settings.data());
        let first = self.cluster(settings, Measurement::First)?;
        Ok(match sample.second_measurement {
            Some(_) => [first, self.cluster(settings, Measurement::Second)?],
            None => [sample.classes.iter().copied().map(Some).collect(), first],
        })
    }

    pub fn cluster(&mut self, settings: Settings, measurement: Measurement) -> Result<Clustering, Failure> {
        let sample = self.sample(settings.data());
        let points = sample.measured(measurement);
        let whole = |parameter| settings.get(parameter) as usize;
        let number = |parameter: Parameter| parameter.to_number(settings.get(parameter));
        let clusters = whole(Parameter::Clusters);
        match settings.method() {
            Method::KMeans => centres::k_means(points, clusters, self.most_rounds),
            Method::Mixture => centres::mixture(points, clusters, self.most_rounds),
            Method::Agglomerative => {
                Ok(agglomerative(points, clusters, settings.linkage().unwrap_or(Linkage::Ward)))
            }
            Method::Spectral => {
                centres::k_means(&self.embedding(settings, measurement), clusters, self.most_rounds)
            }
            Method::Dbscan => density::dbscan(points, number(Parameter::Radius), whole(Parameter::MinPoints)),
            Method::Optics => {
                Ok(density::optics(points, number(Parameter::Radius), whole(Parameter::MinPoints)))
            }
            Method::Louvain => Ok(louvain(
                points.nrows(),
                &sample.network(measurement, whole(Parameter::Neighbours)),
                number(Parameter::Resolution),
                settings.get(Parameter::Seed).into(),
            )),
        }
    }

    /// The points that spectral clustering gives to k-means. They have one column for each cluster.
    pub fn embedding(&mut self, settings: Settings, measurement: Measurement) -> Array2<f64> {
        let (sample, width) = (self.sample(settings.data()), settings.get(Parameter::Width));
        let embed =
            || spectral::embedding(&sample.similarities(measurement, Parameter::Width.to_number(width)));
        let embedding = self.embeddings.entry((settings.data(), measurement, width)).or_insert_with(embed);
        embedding
            .slice(s![.., ..settings.get(Parameter::Clusters) as usize])
            .as_standard_layout()
            .into_owned()
    }
}
