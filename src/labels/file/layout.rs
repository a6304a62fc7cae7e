//! Where a file's table starts and ends.

use super::Row;
use super::footer::end_of_table;
use super::header::{Table, header_in_comment, is_decoration};
use super::separator::usual_width;
use crate::labels::{Result, limits, refuse};
use crate::messages::labels::Choices;

pub struct Layout {
    pub width: usize,
    /// One name for each column.
    pub header: Option<Vec<String>>,
    /// The sampled rows of data; never empty.
    pub body: Vec<Row>,
    /// The place of the first row below the table.
    pub end: u64,
    /// Titles, comments and metadata above the table.
    pub skipped: usize,
}

/// A comment, or a Markdown table's rule. `#ff0000` and `# 1` may be labels, so in a row as wide as the
/// table only `##`, or `# ` and a word, starts a comment.
#[inline]
pub fn is_comment(first_cell: &[u8], is_table_width: bool) -> bool {
    match first_cell {
        [b'#', b' ', next, ..] if is_table_width => !next.is_ascii_digit(),
        [b'#', b'#', ..] => true,
        [b'#', ..] => !is_table_width && first_cell != b"#N/A",
        _ => false,
    }
}

impl Layout {
    pub fn find(sample: &[Row], choices: &Choices) -> Result<Self> {
        let uncommented: Vec<Row> =
            sample.iter().filter(|row| !is_comment(row.cells[0].as_bytes(), true)).cloned().collect();
        let width = usual_width(&uncommented);
        limits::COLUMNS.check(width as u64)?;
        let rows: Vec<Row> = uncommented
            .into_iter()
            .filter(|row| !is_comment(row.cells[0].as_bytes(), row.cells.len() == width))
            .collect();
        if rows.is_empty() {
            return refuse("There are no labels in this file.");
        }
        let table = Table::new(&rows, width);
        let first_full = (0..rows.len()).find(|&index| table.is_full(index)).unwrap_or(0);
        let found = table.header(first_full, choices);
        let (header, start) = match (choices.has_header, found) {
            (Some(false), found) => (None, found.ok().flatten().unwrap_or(first_full)),
            (Some(true), found) => {
                found.ok().flatten().or(Some(first_full)).map_or((None, 0), |index| (Some(index), index + 1))
            }
            (None, found) => {
                found?.map_or((None, table.start_of_data(first_full)), |index| (Some(index), index + 1))
            }
        };
        let start = start + usize::from(header.is_some() && rows.get(start).is_some_and(is_decoration));
        let Some(first) = rows.get(start) else {
            return refuse(
                "This file has a header but no rows. To score a list on one line, paste it instead.",
            );
        };
        let above = &sample[..sample.iter().take_while(|row| row.place < first.place).count()];
        let names = |index| (0..width).map(|column| table.cell(index, column).to_owned()).collect();
        let header = header.map(names).or_else(|| {
            header_in_comment(above.last().filter(|_| choices.has_header != Some(false))?, width)
        });
        let body = &rows[start..];
        let end = end_of_table(body, choices)?;
        Ok(Self {
            width,
            skipped: above.len() - usize::from(header.is_some()),
            header,
            end: end.map_or(u64::MAX, |index| body[index].place),
            body: body[..end.unwrap_or(body.len())].to_vec(),
        })
    }
}
