//! Clustering methods, run live on small data sets. docs/algorithms.md lists both.
//!
//! The page sends [`Settings`] to a worker, where a [`Study`] answers with one [`Reply`] after another.

mod algorithms;
mod data;
mod graph;
mod link;
mod method;
mod outcome;
mod parameter;
mod runner;
mod settings;
mod study;

pub use algorithms::{Clustering, Failure};
pub use data::{DataSet, Sample};
pub use graph::Edge;
pub use link::LinkError;
pub use method::{Linkage, Method};
pub use outcome::{Outcome, Table};
pub use parameter::Parameter;
pub use runner::{Measurement, Runner};
pub use settings::Settings;
pub use study::{Reply, Study};
