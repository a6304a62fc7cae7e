//! Turns files and pasted text into labels, by a plan that the user can change.
//!
//! 1. Every source becomes a grid of cells (`grid`, and `paste` for text).
//! 2. `suggest` fills in a [`Plan`] around the user's [`Choices`], and lists its [`Doubt`]s. Only this step
//!    guesses.
//! 3. `apply` obeys the plan, and gives [`Labels`] with an [`Account`] of every row.
//! 4. A [`Preview`] shows the plan on the user's own rows.
//!
//! A [`Reader`] runs the four steps.

mod apply;
mod choices;
mod column;
mod doubt;
mod error;
mod grid;
mod labels;
mod names;
mod paste;
mod plan;
mod preview;
mod reader;
mod spelling;
mod suggest;
mod words;

pub use choices::{Choices, SourceChoices};
pub use doubt::Doubt;
pub use error::{Error, Fault, ForeignFormat, Limit};
pub use grid::Upload;
pub use labels::{Account, Labeling, Labels, Reason};
pub use names::Names;
pub use plan::{
    ColumnId, Columns, Edges, Format, Layout, Matching, Origin, Plan, Separator, Shape, Source, Totals,
};
pub use preview::{Preview, PreviewColumn, PreviewRow, PreviewSource};
pub use reader::{Input, Reader, Reading};
