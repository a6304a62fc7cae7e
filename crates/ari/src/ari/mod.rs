//! Partitions, their contingency table, and the scores that compare them.

mod contingency;
mod error;
mod formula;
mod grid;
mod information;
mod integers;
mod interval;
mod jackknife;
mod noise;
mod pair_kind;
mod partition;
mod ratio;
mod rows;
mod score;
mod shared_pairs;
mod spread;
mod term;
mod terms;

pub use contingency::{Cell, Contingency};
pub use error::Error;
pub use formula::pairs;
pub use integers::{IntegerLabels, score_integers};
pub use interval::{Interval, NoInterval};
pub use jackknife::{Jackknife, LeaveOneOut};
pub use noise::NoisePolicy;
pub use pair_kind::PairKind;
pub use partition::Partition;
pub use ratio::{Ratio, grouped, rounded};
pub use score::{Score, Value};
pub use shared_pairs::SharedPairs;
pub use term::Term;
pub use terms::Terms;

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
