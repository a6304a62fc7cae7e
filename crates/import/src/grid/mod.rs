//! Every source as rows and columns.
//!
//! A grid holds its first and last rows whole. Of the rest it keeps only the columns that are asked for, so
//! memory does not grow with the width of a file.

pub mod delimited;
mod file;
mod npy;
mod sheet;
mod workbook;

pub use file::{Content, Document, TextFile, Upload};
pub use sheet::{Sheet, Syntax};

use crate::column::{Column, ColumnBuilder};
use crate::error::Result;
use crate::words::shown;
use crate::{Fault, Format, Layout, Limit, Names, Origin, Separator};
use delimited::{Quotes, Visit};
use hashbrown::HashMap;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

const HEAD_ROWS: usize = Limit::TableRows.most() as usize;
/// The head of a wide grid stops at this many cells, once it has `LEAST_HEAD_ROWS`.
const HEAD_CELLS: usize = 300_000;
const LEAST_HEAD_ROWS: usize = 12;
const TAIL_ROWS: usize = 24;

pub enum Rows {
    Text(TextFile, Separator),
    Sheet(Rc<Sheet>),
}

impl Rows {
    /// Visits the rows in order.
    pub fn scan(&self, visit: &mut Visit) -> Result<Quotes> {
        match self {
            Self::Text(file, separator) => delimited::scan(file.text(), *separator, visit),
            Self::Sheet(sheet) => {
                for index in 0..sheet.len() {
                    if !visit(sheet.row(index), sheet.len() - index <= TAIL_ROWS)? {
                        break;
                    }
                }
                Ok(Quotes::default())
            }
        }
    }
}

pub struct Grid {
    pub origin: Origin,
    rows: Rows,
    /// The first rows. An empty one has no cells.
    pub head: Vec<Vec<String>>,
    pub is_all_in_head: bool,
    /// The number of cells in a usual row.
    pub width: usize,
    pub body: Body,
}

/// What a pass over all the rows has kept.
#[derive(Default)]
pub struct Body {
    pub rows: u32,
    pub empty_rows: Vec<u32>,
    /// The rows with too many or too few cells, and how many they have.
    pub uneven_rows: Vec<(u32, u32)>,
    pub quotes: Quotes,
    tail: VecDeque<(u32, Vec<String>)>,
    pub labels: BTreeMap<usize, Column>,
    /// Columns of ids, with one text for each row.
    pub keys: BTreeMap<usize, Names>,
}

impl Grid {
    pub fn new(origin: Origin, rows: Rows) -> Result<Self> {
        let (mut head, mut cells, mut is_all_in_head) = (Vec::new(), 0, true);
        rows.scan(&mut |row, _| {
            Limit::Columns.check(row.cells.len() as u64)?;
            let is_full = head.len() >= if cells < HEAD_CELLS { HEAD_ROWS } else { LEAST_HEAD_ROWS };
            is_all_in_head = !is_full || origin.format == Format::TypedTable;
            if is_all_in_head {
                cells += row.cells.len();
                head.push(row.to_strings());
            }
            Ok(is_all_in_head)
        })?;
        let mut grid = Self { origin, rows, head, is_all_in_head, width: 0, body: Body::default() };
        let mut widths: Vec<usize> = grid.head.iter().map(Vec::len).filter(|&width| width > 0).collect();
        widths.sort_unstable();
        grid.width = match (grid.syntax(), &widths[..]) {
            (_, []) if is_all_in_head => return Err(Fault::NoLabels),
            (_, []) => 1,
            // A lone far-off cell makes no columns.
            (Syntax::Spreadsheet, &[.., second, widest]) if widest > 2 * second + 1 => second,
            (Syntax::Spreadsheet, &[.., widest]) => widest,
            _ => usual_width(&widths),
        };
        Ok(grid)
    }

    /// The grid with its rows as columns. Only the head is turned, so it should hold every row.
    pub fn transposed(&self) -> Result<Self> {
        let rows: Vec<_> = self.head.iter().filter(|row| !row.is_empty()).collect();
        let mut sheet = Sheet::new(Syntax::Delimited);
        for column in 0..rows.iter().map(|row| row.len()).max().unwrap_or(0) {
            sheet.push_row(rows.iter().map(|row| cell(row, column)))?;
        }
        Self::new(Origin { is_transposed: true, ..self.origin.clone() }, Rows::Sheet(Rc::new(sheet)))
    }

    pub fn sheet(&self) -> Option<&Sheet> {
        match &self.rows {
            Rows::Text(..) => None,
            Rows::Sheet(sheet) => Some(sheet),
        }
    }

    pub fn file_size(&self) -> u64 {
        match &self.rows {
            Rows::Text(file, _) => file.upload.size,
            Rows::Sheet(_) => 0,
        }
    }

    pub fn syntax(&self) -> Syntax {
        self.sheet().map_or(Syntax::Delimited, |sheet| sheet.syntax)
    }

    /// Reads all the rows, unless these columns are in hand already.
    pub fn load(&mut self, labels: &[usize], keys: &[usize]) -> Result<()> {
        let old = &mut self.body;
        let is_new = |index: &&usize| !old.labels.contains_key(*index);
        let mut labels: Vec<_> =
            labels.iter().filter(is_new).map(|&index| (index, ColumnBuilder::default())).collect();
        let is_new = |index: &&usize| !old.keys.contains_key(*index);
        let mut keys: Vec<_> = keys.iter().filter(is_new).map(|&index| (index, Names::default())).collect();
        if old.rows > 0 && labels.is_empty() && keys.is_empty() {
            return Ok(());
        }
        let (mut body, width, may_be_short) =
            (Body::default(), self.width, self.syntax() == Syntax::Spreadsheet);
        body.quotes = self.rows.scan(&mut |row, is_near_end| {
            for (index, column) in &mut labels {
                column.push(row.cell(*index))?;
            }
            for (index, ids) in &mut keys {
                ids.push(row.cell(*index));
                Limit::LabelBytes.check(ids.text_length() as u64)?;
            }
            if row.is_empty_from(0) {
                body.empty_rows.push(body.rows);
            } else {
                if !may_be_short && (row.cells.len() < width || !row.is_empty_from(width)) {
                    body.uneven_rows.push((body.rows, row.cells.len() as u32));
                }
                if is_near_end {
                    body.tail.push_front((body.rows, row.to_strings()));
                    body.tail.truncate(TAIL_ROWS);
                }
            }
            body.rows += 1;
            Limit::Rows.check(body.rows.into()).map(|()| true)
        })?;
        if ![0, body.rows].contains(&self.body.rows) {
            return Err(Fault::Unreadable);
        }
        body.labels = labels.into_iter().map(|(index, column)| (index, column.finish())).collect();
        body.labels.append(&mut self.body.labels);
        body.keys = keys.into_iter().collect();
        body.keys.append(&mut self.body.keys);
        self.body = body;
        Ok(())
    }

    /// For each of these columns, the rows that have one of the head's values, up to a limit, with that value.
    pub fn recurrences(&self, columns: &[usize]) -> Result<Vec<Vec<(&str, u32)>>> {
        const MOST: usize = 20 * HEAD_ROWS;
        let values = |&column: &usize| {
            self.head.iter().map(|row| cell(row, column)).map(|text| (text.as_bytes(), text)).collect()
        };
        let known: Vec<HashMap<&[u8], &str>> = columns.iter().map(values).collect();
        let (mut found, mut number) = (vec![Vec::new(); columns.len()], 0);
        self.rows.scan(&mut |row, _| {
            for ((&column, known), found) in columns.iter().zip(&known).zip(&mut found) {
                found.extend(
                    known.get(row.cell(column)).filter(|_| found.len() < MOST).map(|&text| (text, number)),
                );
            }
            number += 1;
            Ok(true)
        })?;
        Ok(found)
    }

    /// All the cells of a row near either end.
    pub fn whole_row(&self, row: u32) -> Option<&[String]> {
        let in_tail = || self.body.tail.iter().find(|(number, _)| *number == row).map(|(_, cells)| cells);
        self.head.get(row as usize).or_else(in_tail).map(Vec::as_slice)
    }

    /// A cell, if its row or its column has been kept.
    pub fn kept_cell(&self, row: u32, column: usize) -> Option<String> {
        let in_labels = || self.body.labels.get(&column).map(|labels| shown(labels.label(row)));
        let in_keys = || self.body.keys.get(&column).map(|ids| ids.name(row));
        self.whole_row(row).map(|cells| cell(cells, column).to_owned()).or_else(in_labels).or_else(in_keys)
    }

    /// What the header calls a column, which may be nothing.
    pub fn heading(&self, layout: &Layout, column: usize) -> &str {
        let cells = layout.header.and_then(|row| self.whole_row(row)).unwrap_or_default();
        column.checked_sub(layout.is_header_short.into()).map_or("", |place| cell(cells, place))
    }

    /// The rows of the head from `first_row` on that are not empty, with their numbers.
    pub fn filled_rows(&self, first_row: u32) -> impl Iterator<Item = (u32, &[String])> + Clone {
        let rows = (0..).zip(&self.head).skip(first_row as usize);
        rows.filter(|(_, cells)| !cells.is_empty()).map(|(row, cells)| (row, &cells[..]))
    }
}

/// A cell of a row, which is empty past the row's end.
pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// Of these sorted widths, the one whose rows hold the most separators.
pub fn usual_width(widths: &[usize]) -> usize {
    let alike = widths.chunk_by(|x, y| x == y);
    // One very long line, such as a comment, must not outweigh the table.
    let weight = |rows: &&[usize]| rows.len() * rows[0].saturating_sub(1).min(3);
    alike.max_by_key(weight).map_or(1, |rows| rows[0])
}
