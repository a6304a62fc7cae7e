//! Problems, their grading, puzzles and progress. All of it is data, which the app puts into words.

mod attempt;
mod calculation;
mod generate;
mod grade;
mod mistake;
mod problem;
mod progress;
mod puzzle;
mod typed;

pub use attempt::{Attempt, Outcome};
pub use grade::Grade;
pub use mistake::{Diagnosis, Mistake};
pub use problem::{Answer, Direction, Kind, Problem, STEP_TERMS, Step};
pub use progress::{Progress, Skill, Stored, Tally};
pub use puzzle::Puzzle;
pub use typed::Typed;
