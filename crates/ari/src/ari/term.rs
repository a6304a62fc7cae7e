/// A named quantity in the calculation of ARI. [`Terms::get`](super::Terms::get) gives its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// The number of items.
    N,
    /// Pairs that share both cluster and class.
    S,
    /// Pairs that share a cluster.
    A,
    /// Pairs that share a class.
    B,
    /// All pairs.
    T,
    /// The mean of S over all shuffles.
    E,
    /// The upper bound on S.
    M,
    /// The Rand index.
    Ri,
    /// The Adjusted Rand Index.
    Ari,
    /// The share of items in the most common class of their cluster.
    Purity,
}

impl Term {
    /// Every term.
    pub const ALL: [Self; 10] =
        [Self::N, Self::S, Self::A, Self::B, Self::T, Self::E, Self::M, Self::Ri, Self::Ari, Self::Purity];
    /// The steps of a calculation by hand, in order.
    pub const BREAKDOWN: [Self; 6] = [Self::S, Self::A, Self::B, Self::T, Self::E, Self::M];

    /// The term's name in formulas and in markup, which is the same in every language.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::N => "n",
            Self::S => "S",
            Self::A => "A",
            Self::B => "B",
            Self::T => "T",
            Self::E => "E",
            Self::M => "M",
            Self::Ri => "RI",
            Self::Ari => "ARI",
            Self::Purity => "purity",
        }
    }
}
