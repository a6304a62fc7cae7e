use crate::DataSet;

/// A numeric parameter of a method. Its values are kept as whole numbers, so that settings compare exactly: the
/// width, the radius and the resolution are in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parameter {
    Clusters,
    /// The standard deviation of the Gaussian that turns a distance into a similarity.
    Width,
    Neighbours,
    Radius,
    MinPoints,
    Resolution,
    Seed,
}

impl Parameter {
    pub const ALL: [Self; 7] = [
        Self::Clusters,
        Self::Width,
        Self::Neighbours,
        Self::Radius,
        Self::MinPoints,
        Self::Resolution,
        Self::Seed,
    ];

    pub(crate) const MOST_CLUSTERS: u32 = 8;

    /// The name in a link. The lab's links already use `clusters` and `seed`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Clusters => "k",
            Self::Width => "width",
            Self::Neighbours => "neighbours",
            Self::Radius => "radius",
            Self::MinPoints => "minpoints",
            Self::Resolution => "resolution",
            Self::Seed => "run",
        }
    }

    /// The values that a slider stops at, in rising order.
    pub fn stops(self, data: DataSet) -> Vec<u32> {
        match self {
            Self::Clusters => (1..=Self::MOST_CLUSTERS).collect(),
            Self::Width => match data {
                DataSet::Moons | DataSet::Rings => vec![6, 8, 10, 12, 15, 20, 30, 50, 100],
                _ => vec![30, 40, 50, 75, 100, 150, 200, 300, 500],
            },
            Self::Neighbours => vec![4, 6, 8, 10, 15, 20, 30],
            Self::Radius => {
                let step = match data {
                    DataSet::Moons => 3,
                    DataSet::Rings => 4,
                    _ => 10,
                };
                (1..=16).map(|stop| stop * step).collect()
            }
            Self::MinPoints => (2..=12).collect(),
            Self::Resolution => vec![1, 2, 5, 10, 20, 35, 50, 75, 100, 150, 200],
            Self::Seed => (1..=10).collect(),
        }
    }

    /// The number that a stored value stands for.
    pub fn to_number(self, value: u32) -> f64 {
        f64::from(value) / f64::from(10_u32.pow(self.decimal_places()))
    }

    pub fn decimal_places(self) -> u32 {
        match self {
            Self::Width | Self::Radius | Self::Resolution => 2,
            Self::Clusters | Self::Neighbours | Self::MinPoints | Self::Seed => 0,
        }
    }
}
