use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Method {
    KMeans,
    Mixture,
    Agglomerative,
    Spectral,
    Dbscan,
    Optics,
    Louvain,
}

impl Method {
    pub const ALL: [Self; 7] = [
        Self::KMeans,
        Self::Mixture,
        Self::Agglomerative,
        Self::Spectral,
        Self::Dbscan,
        Self::Optics,
        Self::Louvain,
    ];

    /// The name in a link.
    pub fn id(self) -> &'static str {
        match self {
            Self::KMeans => "kmeans",
            Self::Mixture => "gmm",
            Self::Agglomerative => "agglomerative",
            Self::Spectral => "spectral",
            Self::Dbscan => "dbscan",
            Self::Optics => "optics",
            Self::Louvain => "louvain",
        }
    }
}

/// How agglomerative clustering measures the distance between two groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Linkage {
    Ward,
    Complete,
    Average,
    Single,
}

impl Linkage {
    pub const ALL: [Self; 4] = [Self::Ward, Self::Complete, Self::Average, Self::Single];

    /// The name in a link.
    pub fn id(self) -> &'static str {
        match self {
            Self::Ward => "ward",
            Self::Complete => "complete",
            Self::Average => "average",
            Self::Single => "single",
        }
    }
}
