//! Whether an empty row ends the table, with a summary or another table below it.

use super::Row;
use super::header::has_digit;
use crate::labels::words::{is_heading, is_missing, is_number, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;

/// A label that fills this many of the rows below starts a group of items.
const LEAST_GROUP: usize = 3;
/// With more empty rows than this, one more says nothing.
const MOST_GAPS: usize = 12;

fn gaps(body: &[Row]) -> Vec<usize> {
    (1..body.len()).filter(|&index| body[index].follows_gap).collect()
}

/// Whether the empty rows only space the items out.
pub fn is_spaced_out(body: &[Row]) -> bool {
    let count = gaps(body).len();
    count > MOST_GAPS || (count > 1 && 2 * count >= body.len())
}

/// The index of the first row below the table.
pub fn end_of_table(body: &[Row], choices: &Choices) -> Result<Option<usize>> {
    for gap in gaps(body).into_iter().filter(|_| !is_spaced_out(body)) {
        if starts_another_block(&body[..gap], &body[gap], &body[gap + 1..], choices)? {
            return Ok(Some(gap));
        }
    }
    Ok(None)
}

/// For a row that follows an empty one. The user is asked when it is unlike the table `above`.
pub fn starts_another_block(above: &[Row], row: &Row, below: &[Row], choices: &Choices) -> Result<bool> {
    fn column(rows: &[Row], index: usize) -> impl Iterator<Item = &String> {
        rows.iter().filter_map(move |row| row.cells.get(index))
    }
    let is_known = |index, cell: &String| column(above, index).any(|other| other == cell);
    let fits = |(index, cell): (usize, &String)| {
        let starts_group = !is_number(cell)
            && column(below, index).take_while(|&other| other == cell).count() + 1 >= LEAST_GROUP;
        let is_next_id = index == 0 && has_digit(cell) && column(above, 0).all(|other| has_digit(other));
        !cell.is_empty() && (is_known(index, cell) || starts_group || is_next_id)
    };
    // The numbers over a crosstab's columns fit by accident, so its corner has to give it away.
    let jars = |(index, cell): (usize, &String)| {
        let changes_kind =
            || column(above, index).all(|other| is_missing(other) || is_number(other) != is_number(cell));
        let is_corner = index == 0 && (cell.is_empty() || is_heading(cell));
        column(above, index).filter(|other| !is_missing(other)).nth(1).is_some()
            && !is_known(index, cell)
            && (is_corner || (!is_missing(cell) && changes_kind()))
    };
    let cells = || row.cells.iter().enumerate();
    if row.cells.len() < 2 || (cells().any(fits) && !cells().any(jars)) {
        return Ok(false);
    }
    let question = format!(
        "After an empty row comes {}. Is that still part of the table?",
        quoted(&row.cells.join(", "))
    );
    Ok(ask(choices, question, &["The table ends above it", "It is part of the table"])? == 0)
}
