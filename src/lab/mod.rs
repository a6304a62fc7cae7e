//! The lab: one set of items that the reader can edit, and the linked views of it.

mod board;
mod editor;
mod figure;
mod glide;
mod lesson_lab;
mod narration;
mod pairs;
mod ruler;
mod state;

pub use board::MovableBoard;
pub use figure::LabFigure;
pub use lesson_lab::LessonLab;
pub use narration::Narration;
pub use ruler::ScoreRuler;
pub use state::LabState;
