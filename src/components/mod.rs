//! Components that several views share.

mod board;
mod concealment;
mod controls;
mod icon;
mod link_fault;
mod table;
mod values;
pub mod wording;
mod working;

pub use board::{Board, ClusterBox, ItemFace, is_crowded};
pub use concealment::{Concealment, Spoiler, use_concealment};
pub use controls::{Alert, Choice, CopyButton, Slider};
pub use icon::{Icon, SvgIcon};
pub use link_fault::LinkFault;
pub use table::{ClassHeading, ContingencyTable};
pub use values::{Form, ScoreValue, Symbol, TermValue};
pub use working::{Formula, Working, WorkingLine};
