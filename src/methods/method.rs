#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// As links spell it.
    pub fn id(self) -> &'static str {
        ["kmeans", "gmm", "agglomerative", "spectral", "dbscan", "optics", "louvain"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["k-means", "Gaussian mixture", "Agglomerative", "Spectral", "DBSCAN", "OPTICS", "Louvain"]
            [self as usize]
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::KMeans => "k-means gives each point to the nearest of k centres.",
            Self::Mixture => "A Gaussian mixture fits k oval clouds, each with its own size and tilt.",
            Self::Agglomerative => {
                "Agglomerative clustering keeps merging the two closest groups. The linkage says what “closest” means."
            }
            Self::Spectral => {
                "Spectral clustering links neighbours into a network, and cuts it where it is thinnest."
            }
            Self::Dbscan => "DBSCAN grows clusters through crowded regions, and calls the rest noise.",
            Self::Optics => {
                "OPTICS orders the points by how easily each is reached, then cuts that order at a radius."
            }
            Self::Louvain => {
                "Louvain groups the nodes of a network so that unusually many links fall inside the groups."
            }
        }
    }
}
