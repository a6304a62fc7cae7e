//! Every score behind one type. A new score is a variant here, and an arm in each `match`.

use super::{Contingency, Ratio};
use std::fmt;

/// A measure of how well a clustering agrees with a reference. Each is 1 for a perfect match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Score {
    /// The Adjusted Rand Index.
    Ari,
    /// The Rand index.
    Ri,
    /// Mutual information over the arithmetic mean of the two entropies.
    Nmi,
    /// [`Score::Nmi`], adjusted for chance as ARI is.
    Ami,
    /// How nearly each cluster holds a single class.
    Homogeneity,
    /// How nearly each class lies in a single cluster.
    Completeness,
    /// The share of items in the most common class of their cluster.
    Purity,
    /// The geometric mean of pair precision and recall.
    FowlkesMallows,
    /// The harmonic mean of pair precision and recall.
    PairF,
    /// The pairs that both sides join, as a share of those that either joins.
    Jaccard,
}

impl Score {
    /// Every score.
    pub const ALL: [Self; 10] = [
        Self::Ari,
        Self::Ri,
        Self::Nmi,
        Self::Ami,
        Self::Homogeneity,
        Self::Completeness,
        Self::Purity,
        Self::FowlkesMallows,
        Self::PairF,
        Self::Jaccard,
    ];

    /// The score's name in markup and in data files, which is the same in every language.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Ari => "ARI",
            Self::Ri => "RI",
            Self::Nmi => "NMI",
            Self::Ami => "AMI",
            Self::Homogeneity => "homogeneity",
            Self::Completeness => "completeness",
            Self::Purity => "purity",
            Self::FowlkesMallows => "FM",
            Self::PairF => "pair-F",
            Self::Jaccard => "Jaccard",
        }
    }
}

impl Contingency {
    /// The value of a score; `None` where it is undefined.
    ///
    /// ```
    /// use ari_lab::ari::{Contingency, Score};
    ///
    /// let table = Contingency::from_rows([[2, 0, 0], [1, 1, 0], [0, 2, 0], [0, 0, 2]])?;
    /// assert_eq!(table.score(Score::Jaccard).unwrap().to_string(), "3/8");
    /// assert!((table.score(Score::Ami).unwrap().to_f64() - 0.5158).abs() < 1e-4);
    /// # Ok::<(), ari_lab::ari::Error>(())
    /// ```
    pub fn score(&self, score: Score) -> Option<Value> {
        Some(match score {
            Score::Ari => self.terms().ari().into(),
            Score::Ri => self.terms().ri()?.into(),
            Score::Nmi => self.nmi().into(),
            Score::Ami => self.ami().into(),
            Score::Homogeneity => self.homogeneity().into(),
            Score::Completeness => self.completeness().into(),
            Score::Purity => self.terms().purity().into(),
            Score::FowlkesMallows => self.terms().fowlkes_mallows()?.into(),
            Score::PairF => self.terms().pair_f()?.into(),
            Score::Jaccard => self.terms().jaccard()?.into(),
        })
    }
}

/// The value of a score. `Display` gives the machine form: a fraction such as `4/9`, or 15 decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Value {
    /// A ratio of counts.
    Exact(Ratio),
    /// A value that needs a logarithm or a square root. It is always finite.
    Approximate(f64),
}

impl Value {
    /// The value as a float.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Exact(ratio) => ratio.to_f64(),
            Self::Approximate(value) => value,
        }
    }
}

impl From<Ratio> for Value {
    fn from(ratio: Ratio) -> Self {
        Self::Exact(ratio)
    }
}

impl From<f64> for Value {
    fn from(value: f64) -> Self {
        Self::Approximate(value)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exact(ratio) => ratio.fmt(f),
            // A value that rounds to zero is written without a sign.
            Self::Approximate(value) => write!(f, "{:.15}", if value.abs() < 5e-16 { 0.0 } else { value }),
        }
    }
}
