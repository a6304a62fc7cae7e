//! The core: partitions, their contingency table, and every score as an exact fraction.

mod contingency;
mod error;
mod formula;
mod grid;
mod integers;
mod noise;
mod partition;
mod ratio;
mod rows;
mod shared_pairs;
mod spread;
mod terms;

pub use contingency::{Cell, Contingency};
pub use error::Error;
pub use formula::pairs;
pub use integers::{IntegerLabels, score_integers};
pub use noise::NoisePolicy;
pub use partition::Partition;
pub use ratio::{Ratio, grouped, rounded};
pub use shared_pairs::SharedPairs;
pub use terms::{PairKind, Term, Terms};

use std::hash::Hash;

/// Like [`compare`], and several times faster.
pub fn compare_integers(reference: &[i32], clusters: &[i32]) -> Result<Terms, Error> {
    score_integers(&reference, &clusters)
}

/// Scores two label lists of the same length. Labels are compared for equality only.
pub fn compare<R: Hash + Eq, C: Hash + Eq>(reference: &[R], clusters: &[C]) -> Result<Terms, Error> {
    let reference = Partition::from_labels(reference)?;
    let clusters = Partition::from_labels(clusters)?;
    Terms::of(&reference, &clusters)
}
