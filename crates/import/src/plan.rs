//! The plan says how to get from grids to labels. Rows, columns and sources are numbered from zero, and
//! empty rows have numbers too, as in a spreadsheet.

use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Everything that `apply` needs to know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// One source, or two whose rows are matched.
    pub sources: Vec<Source>,
    pub shape: Shape,
    /// The label that marks noise.
    pub noise: String,
}

/// A file, a sheet or a pasted text, and the part of it that is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub origin: Origin,
    pub layout: Layout,
}

/// How a source's bytes become a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The name of the file or field. Two files may share it.
    pub name: String,
    pub format: Format,
    /// Whether each labeling fills a row, so that the grid has been turned before anything else.
    pub is_transposed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Format {
    Text {
        separator: Separator,
        is_gzipped: bool,
        is_utf16: bool,
    },
    /// An xlsx, xlsb, xls or ods file.
    Workbook {
        sheet: String,
        /// Whether a merged cell gave its label to rows below its first.
        has_merged_cells: bool,
    },
    Npy,
    /// A list or printout, pasted or in a file.
    List,
    /// The text in the field for a contingency table.
    TypedTable,
}

impl Format {
    pub fn sheet(&self) -> Option<&str> {
        match self {
            Self::Workbook { sheet, .. } => Some(sheet),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    Tab,
    Semicolon,
    Pipe,
    Comma,
    /// Any run of spaces.
    Spaces,
    /// Each line is one label.
    None,
}

impl Separator {
    /// In order of preference, where two fit a file equally well.
    pub const ALL: [Self; 6] =
        [Self::Tab, Self::Semicolon, Self::Pipe, Self::Comma, Self::Spaces, Self::None];

    pub fn byte(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Pipe => Some(b'|'),
            Self::Comma => Some(b','),
            Self::Spaces => Some(b' '),
            Self::None => None,
        }
    }
}

/// Which rows of a grid are items, and which cells are missing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    /// The row that names the columns.
    pub header: Option<u32>,
    /// Whether the header has no cell for the first column, as R's `write.table` leaves it.
    pub is_header_short: bool,
    pub first_row: u32,
    /// The last row that is read, or `None` to read to the end.
    pub last_row: Option<u32>,
    /// Rows between those two that are no items, in order.
    pub skipped_rows: Vec<u32>,
    /// Whether an empty row is an item without labels, which matters when rows are matched by position.
    pub keeps_empty_rows: bool,
    /// The words that mean a missing label. An empty cell always does.
    pub missing: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// Each row is an item, or several if there is a count column.
    Items(Columns),
    /// The only source is a contingency table, with a row for each cluster.
    Table(Edges),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ColumnId {
    pub source: usize,
    pub index: usize,
}

/// The part that each column plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    pub reference: ColumnId,
    /// The clustering that the headline scores.
    pub clusters: ColumnId,
    /// Further clusterings to compare with the reference.
    pub others: Vec<ColumnId>,
    /// The column that says how many items each row stands for.
    pub count: Option<ColumnId>,
    /// With one source this is [`Matching::Position`].
    pub matching: Matching,
    /// Columns in which labels that differ only in case, spacing or a number's spelling are one label.
    pub merged: Vec<ColumnId>,
    /// Columns in which an empty cell repeats the label above it.
    pub filled_down: Vec<ColumnId>,
}

/// How the rows of two sources find their partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Matching {
    Position,
    /// By the ids in one column of each source. Loosely, `007` is `7.0` and `a1` is `A1`.
    Key {
        columns: [usize; 2],
        is_loose: bool,
    },
}

/// The edges of a contingency table that hold no counts. The layout's header names the classes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edges {
    /// Whether the first column that is not empty names the clusters.
    pub has_row_names: bool,
    pub total_row: Option<Totals>,
    pub total_column: Option<Totals>,
}

/// Where the totals stand among a table's rows, or among its columns of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Totals {
    First,
    /// They follow this many lines of counts. Anything after them, such as a share, is no count either.
    After(usize),
}

impl Totals {
    /// The lines that hold counts, out of this many.
    pub fn counted(totals: Option<Self>, lines: usize) -> Range<usize> {
        match totals {
            None => 0..lines,
            Some(Self::First) => lines.min(1)..lines,
            Some(Self::After(counts)) => 0..counts.min(lines),
        }
    }
}
