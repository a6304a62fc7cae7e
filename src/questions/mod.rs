//! Problems and questions as the reader meets them, in any view.

mod at_hand;
mod concept;
mod field;
mod form;
mod given;
mod guided;
mod storage;
pub mod wording;

pub use concept::ConceptCheck;
pub use form::ProblemForm;
pub use given::{CellGrid, Given};
pub use guided::GuidedProblem;
pub use storage::{SavedProgress, use_progress};
