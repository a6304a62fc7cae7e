//! What fits in a worker's 4 GB of memory, with room to spare. docs/your-data.md states the same limits.

use super::{Result, refuse};
use crate::ari::grouped;

const MEGABYTE: u64 = 1_000_000;

pub struct Limit {
    pub most: u64,
    subject: &'static str,
    /// Empty for a size in bytes.
    unit: &'static str,
}

pub const FILE: Limit = Limit { most: 4_000 * MEGABYTE, subject: "A file may hold", unit: "" };
pub const UNPACKED_WORKBOOK: Limit =
    Limit { most: 1_000 * MEGABYTE, subject: "A workbook may unpack to", unit: "" };
pub const PASTE: Limit = Limit { most: 20 * MEGABYTE, subject: "Pasted text may be", unit: "" };
pub const ROW: Limit = Limit { most: 16 * MEGABYTE, subject: "A row may be", unit: "" };
pub const LABEL_TEXT: Limit =
    Limit { most: 500 * MEGABYTE, subject: "A column's distinct labels may fill", unit: "" };
pub const ROWS: Limit = Limit { most: 50_000_000, subject: "A file may have", unit: "rows" };
pub const DISTINCT_LABELS: Limit =
    Limit { most: 20_000_000, subject: "A column may have", unit: "distinct values" };
pub const COLUMNS: Limit = Limit { most: 100_000, subject: "A file may have", unit: "columns" };

impl Limit {
    #[inline]
    pub fn check(&self, amount: u64) -> Result<()> {
        if amount <= self.most { Ok(()) } else { refuse(format!("This is too large. {}", self.describe())) }
    }

    #[cold]
    pub fn describe(&self) -> String {
        let (most, unit) =
            if self.unit.is_empty() { (self.most / MEGABYTE, "MB") } else { (self.most, self.unit) };
        format!("{} at most {} {unit}.", self.subject, grouped(most.into()))
    }
}
