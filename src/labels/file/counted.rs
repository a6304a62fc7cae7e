//! Files whose rows are counts and not items.

use super::profile::Role;
use super::sheet::Sheet;
use crate::labels::column::Column;
use crate::labels::words::{count_distinct, is_count_name, quoted};
use crate::labels::{Result, ask, limits, refuse};
use crate::messages::labels::Choices;

/// Reads both label columns of one file. R's `table`, and this page's own download of a large one,
/// write a row for each cell with its count.
pub async fn read_both(
    sheet: &mut Sheet<'_>,
    labels: [usize; 2],
    choices: &Choices,
    notes: &mut Vec<String>,
) -> Result<[Column; 2]> {
    let rows = sheet.layout.body.len();
    let cells = count_distinct(sheet.sample_cells(labels));
    let is_count = |&column: &usize| {
        let own = &sheet.columns[column];
        let is_third = column > labels[0].max(labels[1]) && column + 1 == sheet.columns.len() && column <= 3;
        let is_whole = || own.values.iter().all(|value| value.parse::<u32>().is_ok());
        (is_count_name(&own.name) && !labels.contains(&column))
            || (is_third && rows > 3 && own.role != Role::Empty && !own.is_named_for_labels && is_whole())
    };
    let Some(counts) = (0..sheet.columns.len()).find(is_count).filter(|_| cells == rows) else {
        return sheet.read_labels(labels, notes).await;
    };
    let name = quoted(&sheet.columns[counts].title);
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
