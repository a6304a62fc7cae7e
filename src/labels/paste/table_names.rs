//! Tells a typed table's names from its counts. Where both readings fit, the user is asked.

use super::counts::{Row, is_count, is_total};
use crate::labels::words::{is_heading, is_number, is_pandas_corner, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;

/// The line above the counts.
#[derive(Default)]
pub struct Heading {
    pub names: Vec<String>,
    /// Whether its shape shows that every row starts with a name.
    is_over_row_names: bool,
}

/// Whether these count up from -1, 0 or 1, before any total.
fn is_numbering<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let numbers: Vec<Option<f64>> =
        cells.filter(|cell| !is_total(cell)).map(|cell| cell.parse().ok()).collect();
    let counts_from =
        |start: i32| numbers.iter().zip(start..).all(|(&number, next)| number == Some(next.into()));
    numbers.len() > 1 && (-1..2).any(counts_from)
}

fn is_ascending<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let numbers: Option<Vec<f64>> =
        cells.filter(|cell| !is_total(cell)).map(|cell| cell.parse().ok()).collect();
    numbers.is_some_and(|numbers| numbers.is_sorted_by(|x, y| x < y))
}

/// Removes titles and the row of column names.
pub fn take_heading(rows: &mut Vec<Row>, choices: &Choices) -> Result<Heading> {
    // Between single spaces, `Cluster 1 Cluster 2` falls apart.
    if let Some(first) = rows.first_mut()
        && let (names @ [[word, _], _, ..], []) = first.cells.as_chunks()
        && names.iter().all(|[own, number]| own == word && !is_count(own) && is_number(number))
    {
        first.cells = names.iter().map(|name| name.join(" ")).collect();
    }
    // A notebook pads the line that names the rows with empty cells.
    if let [first, second, _, ..] = &mut rows[..]
        && !is_count(&second.cells[0])
        && second.cells[1..].iter().all(String::is_empty)
        && (first.cells.iter().all(|cell| !is_number(cell)) || is_ascending(first.cells.iter().skip(1)))
    {
        second.cells.truncate(1);
    }
    let numbers_in = |row: &Row| row.cells.iter().filter(|cell| is_number(cell)).count();
    let is_wide = rows.iter().any(|row| numbers_in(row) > 1);
    // `Table 1` ends in a number, but is a title.
    let is_numbered_title = |row: &Row| {
        is_wide
            && numbers_in(row) == 1
            && !row.cells[..row.cells.len() - 1].iter().any(|cell| is_count(cell))
            && row.cells.len() > 1
    };
    let is_wordy = |row: &Row| {
        numbers_in(row) == 0 || !row.cells.last().is_some_and(|cell| is_count(cell)) || is_numbered_title(row)
    };
    let titles: Vec<Row> = rows.drain(..rows.iter().take_while(|row| is_wordy(row)).count()).collect();
    // pandas puts the rows' name on a line of its own, under the columns' names.
    let is_over_row_names =
        matches!(&titles[..], [.., names, own] if own.cells.len() == 1 && names.cells.len() > 2);
    let names = titles.into_iter().max_by_key(|row| row.cells.len()).map(|row| row.cells).unwrap_or_default();
    let title = Heading { names, is_over_row_names };
    let [first, second, ..] = &rows[..] else { return Ok(title) };

    let is_named = |row: &Row| !is_number(&row.cells[0]);
    let is_crosstab = second.cells.len() == 1 && is_named(second);
    let is_short = rows.len() > 2
        && rows[1..].iter().all(|row| row.cells.len() == first.cells.len() + 1)
        && is_ascending(first.cells.iter());
    let is_only_unnamed = is_count(&first.cells[0])
        && rows[1..].iter().all(|row| !is_count(&row.cells[0]))
        && !is_total(&second.cells[0]);
    let numbers = || first.cells.iter().skip_while(|cell| !is_number(cell));
    let is_corner = is_named(first) && first.cells.len() > 1 && is_ascending(numbers());
    let is_plainly_names = match first.cells[0].is_empty() {
        true => title.names.is_empty() && is_numbering(numbers()),
        false => !is_named(second) || is_pandas_corner(&first.cells[0]),
    };
    let is_under_blank_corner = first.cells[0].is_empty() && title.names.is_empty() && numbers().count() > 1;
    let is_names = if is_crosstab || is_short || is_only_unnamed || (is_corner && is_plainly_names) {
        true
    } else if is_corner && (is_numbering(numbers()) || is_under_blank_corner) {
        let question = format!(
            "Line {} reads {}. Are those the names of the columns, or counts?",
            first.line,
            quoted(&first.cells.join(" "))
        );
        ask(choices, question, &["Names", "Counts"])? == 0
    } else {
        false
    };
    let taken = rows.drain(..usize::from(is_names) + usize::from(is_crosstab)).next();
    Ok(taken.map_or(title, |row| Heading { names: row.cells, is_over_row_names: true }))
}

/// Removes the names from the start of the rows.
pub fn take_row_names(rows: &mut [Row], heading: &Heading, choices: &Choices) -> Result<Vec<String>> {
    let words = |row: &Row| row.cells.iter().take_while(|cell| !is_count(cell)).count();
    let mut names: Vec<Vec<String>> =
        rows.iter_mut().map(|row| row.cells.drain(..words(row)).collect()).collect();
    let groups: Vec<usize> = (0..rows.len())
        .filter(|&row| !is_total(&names[row].join(" ")) && !rows[row].cells.is_empty())
        .collect();
    let narrowest = groups.iter().map(|&row| rows[row].cells.len()).min().unwrap_or(0);
    let first_column = || groups.iter().map(|&row| &rows[row].cells[0]);
    let (columns, is_numbered) = (heading.names.len(), is_numbering(first_column()));

    // In `Cluster 1` and `Cluster 2`, and under some headings, a leading number is a name too.
    let are_alike = groups.len() > 1 && groups.iter().all(|&row| names[row] == names[groups[0]]);
    let (is_sorted, is_one_short) = (is_ascending(first_column()), columns + 1 == narrowest);
    let has_corner = match &heading.names[..] {
        [corner, next, ..] if columns == narrowest => {
            corner.is_empty() || is_pandas_corner(corner) || (is_heading(corner) && !is_heading(next))
        }
        _ => false,
    };
    let is_clear = (is_sorted && heading.is_over_row_names) || (is_numbered && (is_one_short || has_corner));
    let is_possible =
        heading.is_over_row_names || (columns > 1 && (is_numbered || (is_sorted && is_one_short)));
    let question = "Is the first number on each line the row’s name, or a count?";
    let all_start_with_a_name = are_alike
        && (!names[groups[0]].is_empty()
            || is_clear
            || (is_possible && ask(choices, question.into(), &["A name", "A count"])? == 0));
    for row in groups {
        // Beside a row named `Other`, the one named `Type 1` is one too long.
        if all_start_with_a_name || (!names[row].is_empty() && rows[row].cells.len() == narrowest + 1) {
            names[row].push(rows[row].cells.remove(0));
        }
    }
    Ok(names.iter().map(|words| words.join(" ")).collect())
}
