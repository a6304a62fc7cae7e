//! Rows at either end that are no items, such as a row of units or a few sums, with nothing to set
//! them apart but their values.

use crate::labels::column::Column;
use crate::labels::words::{is_missing, is_number, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;
use std::ops::Range;

/// Among more labels than this, or fewer items, a rare label is nothing odd.
const MOST_LABELS: usize = 1000;
const LEAST_ITEMS_A_LABEL: usize = 2;
const LEAST_ITEMS: usize = 8;
const LONGEST_SUMMARY: usize = 10;

/// Asks about such rows, and drops them if the user says so.
pub fn settle(columns: &mut [Column; 2], choices: &Choices, notes: &mut Vec<String>) -> Result<()> {
    let items = columns[0].ids.len();
    if items < LEAST_ITEMS {
        return Ok(());
    }
    let has_rare_label = |&item: &usize| columns.iter().any(|column| is_alone(column, item));
    let tail = (1..items).rev().take(LONGEST_SUMMARY).take_while(has_rare_label).last().unwrap_or(items);
    for (end, suspects) in [("last", tail..items), ("first", 0..1)] {
        let stands_out = |&item: &usize| {
            columns.iter().all(|column| is_alone(column, item))
                && columns.iter().any(|column| is_odd(column, item, &suspects))
        };
        let Some(start) = suspects.clone().find(stands_out) else { continue };
        let [reference, cluster] =
            columns.each_ref().map(|column| quoted(&column.labels.names.name(column.ids[start])));
        let (question, options, left_out) = match suspects.end - start {
            1 => (
                format!("The {end} row has {reference} and {cluster}, unlike any other. Is it an item?"),
                ["No, leave it out", "Yes, it is an item"],
                "row was".into(),
            ),
            rows => (
                format!(
                    "The {end} {rows} rows, from {reference} and {cluster} on, are unlike the others. Are they items?"
                ),
                ["No, leave them out", "Yes, they are items"],
                format!("{rows} rows were"),
            ),
        };
        if ask(choices, question, &options)? == 0 {
            columns.iter_mut().for_each(|column| _ = column.ids.drain(start..suspects.end));
            notes.push(format!("As you chose, the {end} {left_out} left out."));
        }
    }
    Ok(())
}

fn is_alone(Column { labels, ids, .. }: &Column, item: usize) -> bool {
    labels.names.len() <= MOST_LABELS
        && !is_missing(&labels.names.name(ids[item]))
        && ids.iter().filter(|&&id| id == ids[item]).nth(1).is_none()
}

/// Beside the labels of the rows that are not `suspects`: a number among words, or among whole
/// numbers anything but a nearby one.
fn is_odd(Column { labels, ids, .. }: &Column, item: usize, suspects: &Range<usize>) -> bool {
    let mut is_used = vec![false; labels.names.len()];
    ids[..suspects.start].iter().chain(&ids[suspects.end..]).for_each(|&id| is_used[id as usize] = true);
    let others: Vec<String> = (0..labels.names.len() as u32)
        .filter(|&id| is_used[id as usize])
        .map(|id| labels.names.name(id))
        .filter(|label| !is_missing(label))
        .collect();
    let own = labels.names.name(ids[item]);
    let whole = |label: &String| label.parse::<f64>().ok().filter(|value| value.fract() == 0.0);
    (1..ids.len() / LEAST_ITEMS_A_LABEL).contains(&others.len())
        && match others.iter().map(whole).collect::<Option<Vec<f64>>>() {
            Some(numbers) => {
                whole(&own).is_none_or(|own| numbers.iter().all(|other| own > 2.0 * other + 2.0))
            }
            None => is_number(&own) && !others.iter().any(|label| is_number(label)),
        }
}
