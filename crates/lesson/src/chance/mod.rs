//! What luck does: seeded shuffles, the distribution of S, and other random models.

mod distribution;
mod models;
mod opening;
mod partitions;
mod random_labels;
mod rng;
mod shuffles;

pub use distribution::Distribution;
pub use models::{Model, RandomModels, Sides};
pub use opening::Opening;
pub use partitions::all_partitions;
pub use random_labels::RandomLabels;
pub use rng::SeededRng;
pub use shuffles::{LongRun, Shuffles};
