//! Turns files and pasted text into labels, by a plan that the user can change.

mod labels;
mod names;
mod plan;
mod words;

pub use labels::{Account, Labeling, Labels, Reason};
pub use names::Names;
pub use plan::{ColumnId, Columns, Edges, Format, Layout, Matching, Origin, Plan, Separator, Shape, Source};
