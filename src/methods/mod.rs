//! Clustering methods, run live on small data sets. docs/algorithms.md lists both.

mod data;
mod generated;
mod graph;
mod method;
mod outcome;
mod run;
mod settings;
mod spectral;
mod study;

pub use data::{DataSet, Sample};
pub use method::Method;
pub use run::{Clustering, Runner};
pub use settings::{Parameter, Settings};
pub use study::Study;
