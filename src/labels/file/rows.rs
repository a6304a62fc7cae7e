//! Rows, from text or from a workbook.

use super::Record;
use super::delimited::Delimited;
use super::workbook::Workbook;
use crate::labels::Result;
use crate::labels::words::{shown, trimmed};

/// A row among the first few, as trimmed text.
#[derive(Clone)]
pub struct Row {
    pub place: u64,
    pub cells: Vec<String>,
    pub follows_gap: bool,
}

/// A source of rows. A row's place only orders it; `line` turns that into something to show.
pub enum Rows<'a> {
    Text(Delimited<'a>),
    Cells(Box<Workbook>),
}

impl Rows<'_> {
    /// The first rows that are not empty.
    pub fn sample(&self) -> &[Row] {
        match self {
            Self::Text(text) => &text.sample,
            Self::Cells(workbook) => &workbook.sample,
        }
    }

    pub fn is_spaced(&self) -> bool {
        matches!(self, Self::Text(text) if text.separator == b' ')
    }

    /// Visits every row from `place` on.
    pub async fn read_from(&mut self, place: u64, mut visit: impl Visit) -> Result<()> {
        match self {
            Self::Text(text) => text.read_from(place, visit).await,
            Self::Cells(workbook) => workbook.read_from(place, &mut visit),
        }
    }

    pub fn line(&self, place: u64) -> String {
        match self {
            Self::Text(text) => text.line(place),
            Self::Cells(workbook) => workbook.line(place),
        }
    }
}

pub trait Visit: FnMut(&Record, u64) -> Result<()> {}
impl<T: FnMut(&Record, u64) -> Result<()>> Visit for T {}

/// A cell without its padding. Most cells have none, and take the first branch.
#[inline(always)]
pub fn tidy(cell: &[u8]) -> &[u8] {
    let is_plain = |byte: &u8| (b'#'..0x80).contains(byte);
    if cell.first().is_none_or(is_plain) && cell.last().is_none_or(is_plain) {
        return cell;
    }
    unpadded(cell)
}

fn unpadded(cell: &[u8]) -> &[u8] {
    let trim = |cell| str::from_utf8(cell).map_or(<[u8]>::trim_ascii(cell), |text| trimmed(text).as_bytes());
    // Padding before an opening quote leaves the quotes in the cell.
    match trim(cell) {
        [b'"', inner @ .., b'"'] if cell[0] != b'"' => trim(inner),
        trimmed => trimmed,
    }
}

impl Row {
    /// `None` for a row with nothing in it.
    pub fn new(record: &Record, place: u64, follows_gap: bool) -> Option<Self> {
        let cells: Vec<String> = record.cells().map(|cell| shown(tidy(cell))).collect();
        cells.iter().any(|cell| !cell.is_empty()).then_some(Self { place, cells, follows_gap })
    }
}
