//! Where the input has more than one reading. Each doubt says which reading the plan took.

use crate::{ColumnId, Matching};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Doubt {
    /// Other sheets hold labels too.
    Sheet {
        sheet: String,
    },
    /// The formulas of a sheet have no stored results.
    Formulas {
        source: usize,
    },
    /// Each labeling seems to fill a row.
    Transposed {
        source: usize,
    },

    /// The row could be a header or an item.
    Header {
        source: usize,
        row: u32,
        is_header: bool,
    },
    /// The header lacks a cell, and the first column does not look like row names.
    ShortHeader {
        source: usize,
        row: u32,
    },
    /// Rows as wide as the table lie right above its header.
    RowsAbove {
        source: usize,
        row: u32,
    },
    /// The rows from `from` to `to` start the table and are unlike the others.
    FirstRows {
        source: usize,
        from: u32,
        to: u32,
        are_left_out: bool,
    },
    /// The rows from `from` on are unlike the others.
    LastRows {
        source: usize,
        from: u32,
        are_left_out: bool,
    },
    /// Rows between the items do not look like items. Only the first few are listed.
    OddRows {
        source: usize,
        rows: Vec<u32>,
        count: u32,
        are_left_out: bool,
    },
    /// A quote that opens on this line encloses lines that look like rows. Lines are counted from 1.
    RowsInQuotes {
        source: usize,
        line: u32,
    },
    /// Empty rows could be spacing, or items without a label.
    EmptyRows {
        source: usize,
    },

    /// The numbers could be counts or labels.
    Shape {
        is_table: bool,
    },
    RowNames {
        has_row_names: bool,
    },
    Totals {
        row: bool,
        column: bool,
    },
    /// The column may say how many items each row stands for.
    Count {
        column: ColumnId,
        is_used: bool,
    },

    /// The word could be a label or the lack of one.
    Word {
        source: usize,
        word: String,
        is_missing: bool,
    },
    /// Sets of labels differ only in how they are written. The first set is given.
    LookAlikes {
        column: ColumnId,
        labels: [String; 2],
        sets: u32,
    },
    /// Each label comes once, above empty cells.
    FillDown {
        column: ColumnId,
    },
    Measurements {
        column: ColumnId,
    },
    /// No label comes twice, as with ids.
    AllDistinct {
        column: ColumnId,
    },
    /// A label holds a line break, or a character that was lost in decoding.
    Damaged {
        column: ColumnId,
        label: String,
    },
    /// No two rows have the same pair of labels, so each may stand for several items.
    Summary,
    /// Each item seems to have a row for each rater or run.
    LongFormat {
        items: ColumnId,
        raters: ColumnId,
    },
    /// The column marks one group, and its neighbours mark the others.
    Indicator {
        column: ColumnId,
    },
    /// The two columns group the items alike, and other columns were on offer.
    Copy,
    OneItem,

    /// Another way to match the rows gives other pairs.
    OtherMatching {
        other: Matching,
    },
    /// Some ids match only if their case or a number's spelling is ignored.
    LooseIds {
        columns: [usize; 2],
    },
    PartialMatch {
        matched: u32,
        unmatched: u32,
    },
    /// The ids have no gaps although rows are absent, so they may have been made afresh.
    Renumbered {
        column: ColumnId,
    },
    /// Both sources have ids but share too few, so rows are matched by position.
    UnsharedIds,
    /// A column that both sources have differs between the rows that position matches.
    OtherOrder {
        column: ColumnId,
    },
    /// Rows are matched by position, although a column numbers them in another order.
    Reordered {
        column: ColumnId,
    },
    /// One source has the same ids in two columns, in different orders.
    SideBySide {
        columns: [ColumnId; 2],
    },
}

impl Doubt {
    /// The source and rows to mark in the preview.
    pub fn rows(&self) -> Option<(usize, Vec<u32>)> {
        match *self {
            Self::Header { source, row, .. }
            | Self::ShortHeader { source, row }
            | Self::RowsAbove { source, row }
            | Self::LastRows { source, from: row, .. } => Some((source, vec![row])),
            Self::FirstRows { source, from, to, .. } => Some((source, (from..=to).collect())),
            Self::OddRows { source, ref rows, .. } => Some((source, rows.clone())),
            _ => None,
        }
    }

    /// The column to mark in the preview.
    pub fn column(&self) -> Option<ColumnId> {
        match *self {
            Self::Count { column, .. }
            | Self::LookAlikes { column, .. }
            | Self::FillDown { column }
            | Self::Measurements { column }
            | Self::AllDistinct { column }
            | Self::Damaged { column, .. }
            | Self::Renumbered { column }
            | Self::OtherOrder { column }
            | Self::Reordered { column }
            | Self::Indicator { column }
            | Self::LongFormat { items: column, .. }
            | Self::SideBySide { columns: [_, column] } => Some(column),
            _ => None,
        }
    }

    /// The labels to mark in the preview.
    pub fn labels(&self) -> &[String] {
        match self {
            Self::Word { word: label, .. } | Self::Damaged { label, .. } => std::slice::from_ref(label),
            Self::LookAlikes { labels, .. } => labels,
            _ => &[],
        }
    }
}
