//! The clustering algorithms. Most of them are a call to a library.

pub mod agglomerative;
pub mod centres;
pub mod density;
pub mod louvain;
pub mod spectral;

use serde::{Deserialize, Serialize};

/// Each item's cluster, or `None` for noise.
pub type Clustering = Vec<Option<usize>>;

/// Why a method gave no clustering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// It was still changing when its rounds ran out.
    NotConverged,
    /// The points cannot support these settings, as when a Gaussian shrinks onto one point.
    Degenerate,
}
