//! What luck does: seeded shuffles, the distribution of S, and other random models.

mod distribution;
mod experiment;
mod models;
mod partitions;
mod random_labels;
mod rng;

pub use distribution::Distribution;
pub use experiment::{Evidence, Experiment};
pub use models::{Model, RandomModels, Sides};
pub use partitions::all_partitions;
pub use random_labels::RandomLabels;
pub use rng::SeededRng;
