//! Charts drawn by plotters: data in, SVG out.

mod backend;
mod canvas;
mod chart;
mod growth;
mod histogram;
mod ink;
mod random_labels;
mod scatter;
mod sweep;

pub use canvas::Canvas;
pub use chart::{Axis, Chart, Note, Tick};
pub use growth::{Growth, growth};
pub use histogram::histogram;
pub use ink::Ink;
pub use random_labels::random_labels;
pub use scatter::Scatter;
pub use sweep::sweep;

/// Ticks at the given multiples of a quarter, for an axis of scores.
pub fn score_ticks(quarters: &[i32]) -> Vec<(f64, String)> {
    let tick = |&quarter: &i32| crate::ari::Ratio::new(quarter.into(), 4).map(|at| (at.to_f64(), at.short()));
    quarters.iter().filter_map(tick).collect()
}
