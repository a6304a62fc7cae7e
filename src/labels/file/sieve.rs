//! Tells a table's items from the other rows among them, as the file goes by.

use super::footer::{is_spaced_out, starts_another_block};
use super::layout::{Layout, is_comment};
use super::{Record, Row, tidy};
use crate::lab::counted;
use crate::labels::words::{TOTAL_NAMES, is_number};
use crate::labels::{Result, limits, refuse};
use crate::messages::labels::Choices;

pub struct Sieve<'a> {
    layout: &'a Layout,
    choices: &'a Choices,
    /// Files joined end to end repeat their header.
    header: Option<&'a [String]>,
    is_single_column: bool,
    first_column: usize,
    least_width: usize,
    end: u64,
    gap: Gap,
    total: Total,
    items: u64,
    short_rows: u64,
    other_rows: u64,
    /// In a single column: for each empty row, how many items came before it.
    pub gaps: Vec<u32>,
}

/// The layout has judged the empty rows in the sample. The first one below it is judged here.
#[derive(PartialEq)]
enum Gap {
    Awaited,
    JustPassed,
    Judged,
}

/// A row named "Total" waits to see whether it is the only one and the last; if not, it is an item.
enum Total {
    Awaited,
    Held(Record),
    Settled,
}

impl<'a> Sieve<'a> {
    pub fn new(layout: &'a Layout, choices: &'a Choices, is_single_column: bool, is_spaced: bool) -> Self {
        let Layout { width, header, body, end, skipped } = layout;
        Self {
            layout,
            choices,
            // A single name, or a number, could be a label too.
            header: header.as_deref().filter(|names| *width > 1 && !names.iter().all(|name| is_number(name))),
            is_single_column,
            first_column: body[0].cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0),
            // Between spaces, a short row does not show which of its cells is absent.
            least_width: if *width > 2 && is_spaced { *width } else { 0 },
            end: *end,
            gap: if is_spaced_out(body) { Gap::Judged } else { Gap::Awaited },
            total: if is_single_column { Total::Settled } else { Total::Awaited },
            items: 0,
            short_rows: 0,
            other_rows: *skipped as u64,
            gaps: Vec::new(),
        }
    }

    /// Gives `take` the wanted cells, if the row is an item.
    #[inline(always)]
    pub fn sift<const N: usize>(
        &mut self,
        (record, place): (&Record, u64),
        wanted: [usize; N],
        take: &mut impl FnMut([&[u8]; N]) -> Result<()>,
    ) -> Result<()> {
        let cells = wanted.map(|column| tidy(record.cell(column)));
        if cells.iter().all(|cell| cell.is_empty()) && record.cells().all(|cell| tidy(cell).is_empty()) {
            return self.note_empty_row(place);
        }
        let is_header = |names: &[String]| {
            cells[0] == names[wanted[0]].as_bytes()
                && record.cells().map(tidy).eq(names.iter().map(String::as_bytes))
        };
        if place >= self.end
            || is_comment(record.cell(0), record.width() == self.layout.width)
            || self.header.is_some_and(is_header)
            || (self.gap == Gap::JustPassed && self.ends_table(record, place)?)
        {
            self.other_rows += 1;
            return Ok(());
        }
        match &self.total {
            Total::Awaited if is_total(record.cell(self.first_column)) => {
                self.total = Total::Held(record.clone());
                return Ok(());
            }
            Total::Held(item) => {
                take(wanted.map(|column| tidy(item.cell(column))))?;
                (self.total, self.items) = (Total::Settled, self.items + 1);
            }
            _ => {}
        }
        if record.width() != self.layout.width {
            self.check_misfit(record)?;
        }
        self.items += 1;
        limits::ROWS.check(self.items)?;
        take(cells)
    }

    fn note_empty_row(&mut self, place: u64) -> Result<()> {
        if self.gap == Gap::Awaited && self.layout.body.last().is_some_and(|last| place > last.place) {
            self.gap = Gap::JustPassed;
        }
        self.gaps.extend(self.is_single_column.then_some(self.items as u32));
        limits::ROWS.check(self.gaps.len() as u64)
    }

    #[cold]
    fn ends_table(&mut self, record: &Record, place: u64) -> Result<bool> {
        self.gap = Gap::Judged;
        if let Some(row) = Row::new(record, place, true)
            && starts_another_block(&self.layout.body, &row, &[], self.choices)?
        {
            self.end = place;
        }
        Ok(self.end == place)
    }

    fn check_misfit(&mut self, record: &Record) -> Result<()> {
        let (cells, columns) = (record.width(), self.layout.width);
        self.short_rows += u64::from(cells < columns);
        let advice = if cells < self.least_width {
            "Between spaces, write NA for a missing label, and put quotes around one that holds a space."
        } else if record.cells().skip(columns).any(|cell| !tidy(cell).is_empty()) {
            "A label that holds the separator needs quotes around it."
        } else {
            return Ok(());
        };
        refuse(format!(
            "it has {}, but the table has {columns} columns. {advice}",
            counted(cells as u64, "cell")
        ))
    }

    /// What was set aside in the file of this name.
    pub fn notes(&self, name: &str) -> impl Iterator<Item = String> {
        let others = self.other_rows + u64::from(matches!(self.total, Total::Held(_)));
        let skipped = (others > 0).then(|| {
            format!(
                "{name}: skipped {} of titles, comments, totals or repeated headers.",
                counted(others, "row")
            )
        });
        let short = (self.short_rows > 0).then(|| {
            format!(
                "{name}: {} ended early; the absent cells count as missing.",
                counted(self.short_rows, "row")
            )
        });
        skipped.into_iter().chain(short)
    }
}

#[inline]
fn is_total(first_cell: &[u8]) -> bool {
    TOTAL_NAMES.iter().any(|name| first_cell.eq_ignore_ascii_case(name.as_bytes()))
}
