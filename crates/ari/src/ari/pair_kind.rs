/// How the two sides treat one pair of items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PairKind {
    /// The items share a cluster and a class.
    TruePositive,
    /// The items share a cluster, but not a class.
    FalsePositive,
    /// The items share a class, but not a cluster.
    FalseNegative,
    /// The items share neither.
    TrueNegative,
}

impl PairKind {
    /// Every kind, in the order TP, FP, FN, TN.
    pub const ALL: [Self; 4] =
        [Self::TruePositive, Self::FalsePositive, Self::FalseNegative, Self::TrueNegative];

    /// The kind of a pair, from what its items share.
    pub fn of(same_class: bool, same_cluster: bool) -> Self {
        match (same_class, same_cluster) {
            (true, true) => Self::TruePositive,
            (false, true) => Self::FalsePositive,
            (true, false) => Self::FalseNegative,
            (false, false) => Self::TrueNegative,
        }
    }

    /// The usual two-letter abbreviation.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::TruePositive => "TP",
            Self::FalsePositive => "FP",
            Self::FalseNegative => "FN",
            Self::TrueNegative => "TN",
        }
    }
}
