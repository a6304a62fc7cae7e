//! Rows of cells, and a grid that is held in memory.

use crate::Limit;
use crate::error::Result;
use crate::words::{shown, trimmed};
use std::ops::Range;

/// One row, borrowed from the text that holds it.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub text: &'a [u8],
    pub cells: &'a [Range<usize>],
}

impl<'a> Row<'a> {
    /// The cell without its padding. It is empty past the row's end.
    #[inline]
    pub fn cell(self, index: usize) -> &'a [u8] {
        let cell = self.cells.get(index).map_or(&[][..], |cell| &self.text[cell.clone()]);
        match (cell.first(), cell.last()) {
            (Some(first), Some(last)) if !(first.is_ascii_graphic() && last.is_ascii_graphic()) => {
                str::from_utf8(cell).map_or(cell.trim_ascii(), |text| trimmed(text).as_bytes())
            }
            _ => cell,
        }
    }

    #[inline]
    pub fn is_empty_from(self, first: usize) -> bool {
        (first..self.cells.len()).all(|index| self.cell(index).is_empty())
    }

    /// The cells as text. An empty row has none.
    pub fn to_strings(self) -> Vec<String> {
        let width = if self.is_empty_from(0) { 0 } else { self.cells.len() };
        (0..width).map(|index| shown(self.cell(index))).collect()
    }
}

/// What a source's own syntax says about its rows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Syntax {
    /// Every row should have the same number of cells.
    #[default]
    Delimited,
    /// A row stops at its last cell that is not empty.
    Spreadsheet,
    /// Every row is an item.
    Exact,
    /// A plain list, whose first label could be a heading.
    Plain { is_one_a_line: bool },
}

#[derive(Default)]
pub struct Sheet {
    text: Vec<u8>,
    cells: Vec<Range<usize>>,
    /// Where each row ends in `cells`.
    row_ends: Vec<usize>,
    pub syntax: Syntax,
    /// Words for a missing value that were in quotes, which makes them labels.
    pub quoted_words: Vec<String>,
    pub has_uncalculated_formulas: bool,
}

impl Sheet {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.row_ends.len()
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let start = index.checked_sub(1).map_or(0, |before| self.row_ends[before]);
        Row { text: &self.text, cells: &self.cells[start..self.row_ends[index]] }
    }

    pub fn push_row(&mut self, cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<()> {
        for cell in cells {
            let start = self.text.len();
            self.text.extend_from_slice(cell.as_ref());
            self.cells.push(start..self.text.len());
        }
        self.row_ends.push(self.cells.len());
        Limit::UnpackedBytes.check(self.text.len() as u64)?;
        Limit::SheetCells.check((self.cells.len() + self.len()) as u64)
    }
}
