//! Files that could pass for a few items: a contingency table, or two labelings that each fill a row.

use super::{Contents, Row};
use crate::labels::words::{count_distinct, is_count_name, is_heading, is_number, is_pandas_corner, number};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;
use hashbrown::HashSet;

const MOST_ROWS: usize = 50;
/// So few rows are more often a table than a data set, whatever their numbers.
const FEW_ROWS: usize = 5;
/// Shorter rows are more likely items.
const LEAST_ACROSS: usize = 6;

/// The rows as text to paste, if they have such a shape and the user agrees.
pub fn recognise(sample: &[Row], choices: &Choices) -> Result<Option<Contents>> {
    if sample.len() > 2 * MOST_ROWS {
        return Ok(None);
    }
    let margin = sample.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min();
    let rows: Vec<&[String]> = sample.iter().map(|row| &row.cells[margin.unwrap_or(0)..]).collect();
    let table = || Contents::Table(rows.iter().map(|row| row.join("\t") + "\n").collect());
    let repeats = |row: &[String]| row.len() >= LEAST_ACROSS && count_distinct(row) < row.len();
    if let [.., first, second] = rows[..]
        && rows.len() <= 3
        && repeats(first)
        && repeats(second)
    {
        let question = "This file is two long rows. What do they hold?";
        let are_named = [first, second].iter().all(|row| !row[1..].contains(&row[0]));
        let labelings = if are_named { "Two labelings, each after its name" } else { "Two labelings" };
        return Ok(match ask(choices, question.into(), &[labelings, "A contingency table", "Two items"])? {
            0 => Some(Contents::Lists([first, second].map(|row| row[usize::from(are_named)..].join("\n")))),
            1 => Some(table()),
            _ => None,
        });
    }
    let question = "This looks like a contingency table. Is it one, or is each row one item?";
    let is_agreed = is_table(&rows)
        && ask(choices, question.into(), &["A contingency table", "Each row is one item"])? == 0;
    Ok(is_agreed.then(table))
}

fn is_table(rows: &[&[String]]) -> bool {
    let is_count = |cell: &String| cell.is_empty() || number(cell).is_some_and(|(_, _, power)| power >= 0);
    let (above, body) =
        rows.split_at(rows.iter().rposition(|row| !row[1..].iter().all(is_count)).map_or(0, |last| last + 1));
    let [first, _, ..] = body else { return false };
    let has_other_names = above
        .last()
        .is_some_and(|names| names[1..].iter().any(|name| is_heading(name) || is_count_name(name)));
    let row_names: HashSet<&String> = body.iter().map(|row| &row[0]).collect();
    let is_bare = above.is_empty() && row_names.iter().all(|name| is_number(name));
    let values =
        |row: &[String]| -> Vec<f64> { row[1..].iter().filter_map(|cell| cell.parse().ok()).collect() };
    let has_corner = above.is_empty()
        && (is_pandas_corner(&first[0]) || is_heading(&first[0]))
        && values(first).is_sorted_by(f64::lt);
    // Large labels, such as years, come again in their column; large counts seldom do.
    let is_large =
        |(_, cell): &(usize, &String)| cell.parse().is_ok_and(|count: f64| count > 2.0 * body.len() as f64);
    let large: Vec<_> = body.iter().flat_map(|row| row.iter().enumerate().skip(1)).filter(is_large).collect();
    let exceeds_labels = 3 * count_distinct(&large) > 2 * large.len();
    body.len() <= MOST_ROWS
        && above.len() <= FEW_ROWS
        && first.len() > 2
        && (row_names.len() == body.len() || is_bare)
        && !has_other_names
        && (has_corner || exceeds_labels || body.len() <= FEW_ROWS)
}
