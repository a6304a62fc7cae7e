//! The lab's state, its edits, and the links that hold it.

mod edit;
mod highlight;
mod history;
mod link;
mod mark;
mod names;
mod preset;
mod query;
mod scored;
mod state;
pub mod typed;
mod working;

pub use edit::{Edit, EditError, Named};
pub use highlight::{Direction, Highlight};
pub use history::{Event, LabHistory};
pub use link::{Link, LinkError, View};
pub use mark::{Animal, Mark};
pub use names::{ITEM_NAMES, MAX_NAME_LENGTH, NameError};
pub use preset::Preset;
pub use scored::{Pair, ScoredLab};
pub use state::{Class, Item, Lab, MAX_ITEMS};
pub use working::working;
