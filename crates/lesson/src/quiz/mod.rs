//! Self-check: generated problems, grading, puzzles and progress.

mod answer;
mod generate;
mod problem;
mod progress;
mod puzzle;
mod slip;

pub use answer::{FORMAT_HINT, Typed};
pub use problem::{Expects, Grade, Kind, Problem, Step};
pub use progress::{Progress, Stored};
pub use puzzle::Puzzle;
pub use slip::Slip;
