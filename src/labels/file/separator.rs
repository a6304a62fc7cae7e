//! Which character separates a text file's columns.

use super::Row;
use super::record::Splitter;
use crate::labels::words::{all_distinct, is_number};

/// Enough rows to tell labels from ids and measurements.
pub const SAMPLE_ROWS: usize = 600;
/// For files with one label a line. No text file holds it.
pub const NONE: u8 = 0x1f;

/// The separator that makes the most rows of `head` equally wide, with those rows. A file that
/// `must_have_columns` holds both labelings.
pub fn detect(head: &[u8], must_have_columns: bool) -> (u8, Vec<Row>) {
    let first_line = head.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', declared, ..] =
        *first_line.strip_prefix(b"\"").unwrap_or(first_line)
    {
        return (declared, sample(head, declared).into_iter().skip(1).collect());
    }
    let mut best = (0, NONE, None);
    // On a tie the earlier wins: commas turn up inside cells far more often than tabs do.
    for separator in [b'\t', b';', b'|', b',', b' '] {
        if !head.contains(&separator) || (separator == b' ' && best.0 > 0) {
            continue;
        }
        let rows = sample(head, separator);
        let width = usual_width(&rows);
        let table: Vec<&Row> = rows.iter().skip_while(|row| row.cells.len() != width).collect();
        let fitting = table.iter().filter(|row| row.cells.len() == width).count();
        // In a list of labels such as `B cell, naive`, spaces and commas are part of the text.
        let is_punctuation = separator == b' '
            || (separator == b',' && head.windows(2).all(|pair| pair[0] != b',' || pair[1] == b' '));
        let starts_with_ids = || all_distinct(table.iter().map(|row| &*row.cells[0])) && table.len() > 2;
        let is_numeric = || table.iter().skip(1).flat_map(|row| &row.cells).all(|cell| is_number(cell));
        let is_table = width > 1
            && (fitting > 1 || rows.len() <= 2)
            && fitting * 2 > table.len()
            && (must_have_columns || fitting * 4 > rows.len() || !is_punctuation);
        if is_table
            && fitting > best.0
            && (must_have_columns
                || !is_punctuation
                || (fitting == table.len() && starts_with_ids())
                || is_numeric())
        {
            best = (fitting, separator, Some(rows));
        }
    }
    (best.1, best.2.unwrap_or_else(|| sample(head, NONE)))
}

/// The width that accounts for the most cells, so that a long preamble does not outvote the table.
pub fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    let weight = |alike: &&[usize]| (alike.len() - 1) * alike[0].min(4);
    widths.chunk_by(|x, y| x == y).max_by_key(weight).map_or(1, |alike| alike[0])
}

fn sample(head: &[u8], separator: u8) -> Vec<Row> {
    let (mut splitter, mut text) = (Splitter::new(separator), head);
    let (mut rows, mut follows_empty_row) = (Vec::new(), false);
    while rows.len() < SAMPLE_ROWS && (splitter.advance(&mut text) || splitter.finish()) {
        let follows_gap = follows_empty_row || splitter.blank_lines() > 0;
        let row = Row::new(splitter.record(), splitter.place(), follows_gap);
        follows_empty_row = row.is_none();
        rows.extend(row);
    }
    rows
}
