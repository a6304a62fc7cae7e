//! A first or last row that is no item, such as a row of units or a sum, with nothing to set it apart
//! but its values.

use crate::labels::column::Column;
use crate::labels::words::{is_missing, is_number, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;

/// Among more labels than this, or fewer items, a rare label is nothing odd.
const MOST_LABELS: usize = 1000;
const LEAST_ITEMS_A_LABEL: usize = 2;
const LEAST_ITEMS: usize = 8;

/// Asks about each such row, and drops it if the user says so.
pub fn settle(columns: &mut [Column; 2], choices: &Choices, notes: &mut Vec<String>) -> Result<()> {
    for end in ["last", "first"] {
        let item = if end == "last" { columns[0].ids.len().saturating_sub(1) } else { 0 };
        if !columns.iter().all(|column| is_alone(column, item))
            || !columns.iter().any(|column| is_odd(column, item))
        {
            continue;
        }
        let [reference, cluster] =
            columns.each_ref().map(|column| quoted(&column.labels.names.name(column.ids[item])));
        let question =
            format!("The {end} row has {reference} and {cluster}, unlike any other. Is it an item?");
        if ask(choices, question, &["No, leave it out", "Yes, it is an item"])? == 0 {
            columns.iter_mut().for_each(|column| _ = column.ids.remove(item));
            notes.push(format!("As you chose, the {end} row was left out."));
        }
    }
    Ok(())
}

fn is_alone(Column { labels, ids, .. }: &Column, item: usize) -> bool {
    let count = labels.names.len();
    ids.len() >= LEAST_ITEMS
        && (2..=MOST_LABELS.min(ids.len() / LEAST_ITEMS_A_LABEL)).contains(&count)
        && !is_missing(&labels.names.name(ids[item]))
        && ids.iter().filter(|&&id| id == ids[item]).nth(1).is_none()
}

/// A number among words, or among whole numbers anything but a nearby one.
fn is_odd(Column { labels, ids, .. }: &Column, item: usize) -> bool {
    let own = labels.names.name(ids[item]);
    let others: Vec<String> = (0..labels.names.len() as u32)
        .filter(|&id| id != ids[item])
        .map(|id| labels.names.name(id))
        .filter(|label| !is_missing(label))
        .collect();
    let whole = |label: &String| label.parse::<f64>().ok().filter(|value| value.fract() == 0.0);
    match others.iter().map(whole).collect::<Option<Vec<f64>>>() {
        Some(numbers) => whole(&own).is_none_or(|own| numbers.iter().all(|other| own > 2.0 * other + 2.0)),
        None => is_number(&own) && !others.iter().any(|label| is_number(label)),
    }
}
