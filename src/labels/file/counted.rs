//! Files whose rows are counts and not items.

use super::sheet::Sheet;
use crate::labels::column::Column;
use crate::labels::words::{is_count_name, is_heading, quoted};
use crate::labels::{Result, ask, limits, refuse};
use crate::messages::labels::Choices;
use hashbrown::HashSet;

const MOST_TABLE_ROWS: usize = 50;

/// Reads both label columns of one file. R's `table`, and this page's own download of a large one,
/// write a row for each cell with its count.
pub async fn read_both(
    sheet: &mut Sheet<'_>,
    labels: [usize; 2],
    choices: &Choices,
    notes: &mut Vec<String>,
) -> Result<[Column; 2]> {
    let rows = 0..sheet.layout.body.len();
    let cells = rows
        .clone()
        .map(|row| labels.map(|column| sheet.sample_cell(row, column)))
        .collect::<HashSet<_>>()
        .len();
    let is_count = |&column: &usize| is_count_name(&sheet.columns[column].name) && !labels.contains(&column);
    let Some(counts) = (0..sheet.columns.len()).find(is_count).filter(|_| cells == rows.len()) else {
        return sheet.read_labels(labels, notes).await;
    };
    let name = quoted(&sheet.columns[counts].name);
    if ask(
        choices,
        format!("No two rows have the same pair of labels. Does {name} count the items in each row?"),
        &["It counts items", "Each row is one item"],
    )? == 1
    {
        return sheet.read_labels(labels, notes).await;
    }
    notes.push(format!("Each row stands for as many items as {name} says."));
    let mut columns = [Column::default(), Column::default()];
    sheet
        .read([labels[0], labels[1], counts], notes, |[reference, clusters, count]| {
            let Some(count) = str::from_utf8(count).ok().and_then(|count| count.parse::<u32>().ok()) else {
                return refuse(format!("{name} is not a whole number."));
            };
            limits::ROWS.check(columns[0].ids.len() as u64 + u64::from(count))?;
            (0..count).try_for_each(|_| columns[0].push(reference).and(columns[1].push(clusters)))
        })
        .await?;
    Ok(columns)
}

/// The file as text, if it is a contingency table: a few named rows of whole numbers, which are either
/// too large to be the labels of so few items, or under a name and numbered columns. The user is asked.
pub fn as_contingency_table(sheet: &Sheet, choices: &Choices) -> Result<Option<String>> {
    let rows @ [first, body @ ..] = sheet.sample() else { return Ok(None) };
    let counts: Option<Vec<usize>> =
        body.iter().flat_map(|row| &row.cells[1..]).map(|cell| cell.parse().ok()).collect();
    let has_other_names =
        sheet.columns[1..].iter().any(|column| column.is_named_for_labels || is_count_name(&column.name));
    let has_row_names = body.iter().map(|row| &row.cells[0]).collect::<HashSet<_>>().len() == body.len();
    let numbers: Option<Vec<i64>> = first.cells[1..].iter().map(|cell| cell.parse().ok()).collect();
    let is_numbered = numbers.is_some_and(|all| all.is_sorted_by(i64::lt));
    let has_corner = is_numbered && (first.cells[0] == "row_0" || is_heading(&first.cells[0]));
    let is_headed = is_numbered || sheet.layout.header.is_some();
    let is_likely = (2..=MOST_TABLE_ROWS).contains(&body.len())
        && first.cells.len() > 2
        && has_row_names
        && !has_other_names
        && counts.is_some_and(|counts| {
            has_corner || (is_headed && counts.iter().any(|&count| count > 2 * body.len()))
        });
    let question = "This looks like a contingency table. Is it one, or is each row one item?";
    let is_table =
        is_likely && ask(choices, question.into(), &["A contingency table", "Each row is one item"])? == 0;
    Ok(is_table.then(|| rows.iter().map(|row| row.cells.join("\t") + "\n").collect()))
}
