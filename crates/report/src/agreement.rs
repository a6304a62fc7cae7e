//! How far do the columns agree with each other? This needs no true reference.

use crate::comparison::Comparison;
use ari_lab::ari::Ratio;
use serde::{Deserialize, Serialize};

/// The ARI between each two columns. The first is the reference, and the others follow best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub names: Vec<String>,
    /// Each column's ARI with every column before it, or `None` where no item has both labels.
    pub rows: Vec<Vec<Option<Ratio>>>,
}

impl Agreement {
    /// The page compares this many clusterings at most, since the work grows with the square of their number.
    pub const MOST_CLUSTERINGS: usize = 12;

    pub(crate) fn new(best_first: &[&Comparison]) -> Self {
        Self::of_all(&best_first[..best_first.len().min(Self::MOST_CLUSTERINGS)])
    }

    pub(crate) fn of_all(comparisons: &[&Comparison]) -> Self {
        let row = |(index, comparison): (usize, &&Comparison)| {
            let with = |other: &&Comparison| {
                Some(Comparison::new(&other.clusters, &comparison.clusters, comparison.counts).ok()?.ari)
            };
            [Some(comparison.ari)].into_iter().chain(comparisons[..index].iter().map(with)).collect()
        };
        let reference = comparisons.first().map(|first| first.reference.name());
        Self {
            names: reference
                .into_iter()
                .chain(comparisons.iter().map(|comparison| comparison.clusters.name()))
                .collect(),
            rows: [Vec::new()].into_iter().chain(comparisons.iter().enumerate().map(row)).collect(),
        }
    }

    /// The ARI between two columns, by their places in `names`.
    pub fn between(&self, first: usize, second: usize) -> Option<Ratio> {
        if first == second { Some(Ratio::ONE) } else { self.rows[first.max(second)][first.min(second)] }
    }
}
