//! What the first rows show about a column.

use crate::Layout;
use crate::grid::{Grid, cell};
use crate::words::{Number, are_consecutive, count_distinct, integer, is_missing};

#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The cells that are not missing, which the other counts are among.
    pub filled: usize,
    pub distinct: usize,
    pub numbers: usize,
    pub fractions: usize,
    /// Whether the cells number the rows, from 0 or from 1.
    pub is_counter: bool,
}

impl Profile {
    pub fn all(grid: &Grid, layout: &Layout) -> Vec<Self> {
        let is_read = |(row, _): &(u32, _)| layout.last_row.is_none_or(|last| *row <= last);
        let rows: Vec<&[String]> =
            grid.filled_rows(layout.first_row).take_while(is_read).map(|(_, cells)| cells).collect();
        (0..grid.width).map(|column| Self::of(rows.iter().map(|row| cell(row, column)))).collect()
    }

    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<&str> = cells.filter(|cell| !is_missing(cell)).collect();
        let numbers: Vec<Number> = cells.iter().filter_map(|cell| Number::parse(cell)).collect();
        let starts_counting = cells.first().is_some_and(|first| matches!(integer(first), Some(0 | 1)));
        Self {
            filled: cells.len(),
            distinct: count_distinct(&cells),
            numbers: numbers.len(),
            fractions: numbers.iter().filter(|number| !number.is_whole()).count(),
            is_counter: starts_counting && are_consecutive(cells.iter().copied()),
        }
    }

    /// A few cells of text, such as a row of units, do not stop a column from being numeric.
    pub fn is_numeric(&self) -> bool {
        self.numbers > 0 && 10 * self.numbers >= 7 * self.filled
    }

    pub fn is_fractional(&self) -> bool {
        self.is_numeric() && 3 * self.fractions > self.numbers
    }

    pub fn has_repeats(&self) -> bool {
        self.distinct < self.filled
    }

    /// Whether the values repeat as labels do. In a handful of rows, any repeat is enough.
    pub fn has_few_values(&self) -> bool {
        self.has_repeats() && (2 * self.distinct <= self.filled || self.filled <= 20)
    }

    /// Ids with a few duplicates still count, so that the duplicates are found and named.
    pub fn could_be_ids(&self) -> bool {
        self.filled > 1 && self.filled - self.distinct <= (self.filled + 3) / 10
    }
}
