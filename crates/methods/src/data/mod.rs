//! The data sets.

mod generated;
mod real;

use crate::{Edge, Method};
use ndarray::Array2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum DataSet {
    Moons,
    Rings,
    Blobs,
    Iris,
    Cells,
    Karate,
    Customers,
}

impl DataSet {
    pub const ALL: [Self; 7] =
        [Self::Moons, Self::Rings, Self::Blobs, Self::Iris, Self::Cells, Self::Karate, Self::Customers];

    /// The name in a link.
    pub fn id(self) -> &'static str {
        match self {
            Self::Moons => "moons",
            Self::Rings => "rings",
            Self::Blobs => "blobs",
            Self::Iris => "iris",
            Self::Cells => "cells",
            Self::Karate => "karate",
            Self::Customers => "customers",
        }
    }

    pub fn is_network(self) -> bool {
        self == Self::Karate
    }

    /// The method that opens when none is named.
    pub fn first_method(self) -> Method {
        if self.is_network() { Method::Louvain } else { Method::KMeans }
    }

    pub fn sample(self) -> Sample {
        match self {
            Self::Moons => generated::moons(),
            Self::Rings => generated::rings(),
            Self::Blobs => generated::blobs(),
            Self::Iris => real::iris(),
            Self::Cells => generated::cells(),
            Self::Karate => real::karate(),
            Self::Customers => generated::customers(),
        }
    }
}

pub struct Sample {
    /// One row for each item. For a network, these are the places where its nodes are drawn.
    pub points: Array2<f64>,
    /// The two columns that are drawn.
    pub drawn_columns: [usize; 2],
    /// Each item's reference class. It is empty where there is no reference.
    pub classes: Vec<usize>,
    /// It is empty unless the data is a network.
    pub edges: Vec<Edge>,
    /// Without a reference, a run on these points is compared with the run on `points`.
    pub second_measurement: Option<Array2<f64>>,
}

impl Sample {
    fn new(points: Array2<f64>, classes: Vec<usize>) -> Self {
        Self { points, drawn_columns: [0, 1], classes, edges: Vec::new(), second_measurement: None }
    }
}
