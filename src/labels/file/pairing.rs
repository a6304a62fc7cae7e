//! Which columns hold the ids to join two tables on, and whether their rows are in the same order.

use super::profile::{Profile, Role};
use super::sheet::Sheet;
use crate::labels::words::{number, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;
use std::cmp::Reverse;

/// Of a wide file's columns, only the first few that could be ids are tried.
const MOST_CANDIDATES: usize = 12;
/// And only the first few are checked for their order.
const MOST_NAMESAKES: usize = 40;

/// No measurement goes this many rows without a repeat.
const LONG_SAMPLE: usize = 500;

/// `None` where the rows pair by position.
pub fn id_columns(sheets: &[Sheet], labels: [usize; 2], choices: &Choices) -> Result<Option<[usize; 2]>> {
    if let Some(columns) = likeliest(sheets, labels) {
        return Ok(Some(columns));
    }
    let both = [&sheets[0], &sheets[1]];
    let is_other = |columns: &[usize; 2]| columns[0] != labels[0] && columns[1] != labels[1];
    let never_repeat = |columns: &[usize; 2]| {
        (0..2).all(|side| both[side].columns[columns[side]].values.len() == both[side].layout.body.len())
    };
    let title = |columns: [usize; 2]| quoted(&sheets[0].columns[columns[0]].title);
    let reordered: Vec<[usize; 2]> = reordered_namesakes(both).filter(is_other).collect();
    // These pass for measurements, as times do, and may yet be ids.
    if let Some(&columns) = reordered.iter().find(|columns| never_repeat(columns)) {
        let question = format!(
            "Both files have a column {} in which no value repeats, but row for row they differ. Does it identify the items?",
            title(columns)
        );
        return Ok(
            (ask(choices, question, &["Yes, join on it", "No, pair by position"])? == 0).then_some(columns)
        );
    }
    let is_key = |&&[column, _]: &&[usize; 2]| {
        let own = &sheets[0].columns[column];
        own.role == Role::Labels && !own.is_named_for_labels
    };
    if let Some(&columns) = reordered.iter().find(is_key) {
        let question = format!(
            "The files’ columns {} differ row for row, so their rows may be in different orders. To join them, give both one column of ids.",
            title(columns)
        );
        ask(choices, question, &["Pair by position"])?;
    }
    Ok(None)
}

/// Two tables pasted into one sheet each bring their ids.
pub fn confirm_side_by_side(sheet: &Sheet, choices: &Choices) -> Result<()> {
    let ids =
        reordered_namesakes([sheet; 2]).map(|[column, _]| &sheet.columns[column]).find(|own| own.could_be_id);
    let Some(ids) = ids else { return Ok(()) };
    let question = format!(
        "Two columns are named {}, and row for row they differ. If these are two tables side by side, save them as two files, which are then joined.",
        quoted(&ids.title)
    );
    ask(choices, question, &["Each row is one item"]).map(drop)
}

/// Columns of one name, whose values are alike but in another order.
fn reordered_namesakes<'a>(sheets: [&'a Sheet; 2]) -> impl Iterator<Item = [usize; 2]> + 'a {
    let named = |sheet: &'a Sheet| {
        sheet.columns.iter().enumerate().filter(|(_, own)| !own.name.is_empty()).take(MOST_NAMESAKES)
    };
    let values = move |side: usize, column: usize| -> Vec<_> {
        sheets[side].sample_cells([column]).map(|[cell]| number(cell).ok_or(cell)).collect()
    };
    let are_reordered = move |&[x, y]: &[usize; 2]| {
        let (first, second) = (values(0, x), values(1, y));
        let overlaps = || {
            2 * first.iter().filter(|value| second.contains(value)).count() >= first.len().min(second.len())
        };
        first.iter().zip(&second).any(|(x, y)| x != y) && (first.len() > LONG_SAMPLE || overlaps())
    };
    let pairs = named(sheets[0]).flat_map(move |(x, first)| {
        named(sheets[1])
            .filter(move |(_, second)| {
                !std::ptr::eq(first, *second) && first.name.eq_ignore_ascii_case(&second.name)
            })
            .map(move |(y, _)| [x, y])
    });
    pairs.filter(are_reordered)
}

/// Real ids before row numbers, then shared values, then text before numbers.
fn likeliest(sheets: &[Sheet], labels: [usize; 2]) -> Option<[usize; 2]> {
    let candidates = |side: usize| {
        let columns = sheets[side].columns.iter().enumerate();
        columns
            .filter(move |(index, column)| {
                *index != labels[side] && (column.could_be_id || column.never_repeats)
            })
            .take(MOST_CANDIDATES)
    };
    let pairs = candidates(0).flat_map(|(x, first)| {
        candidates(1).filter_map(move |(y, second)| Some((merit(first, second)?, Reverse([x, y]))))
    });
    pairs.max().map(|(_, columns)| columns.0)
}

/// `None` where the two columns have nothing to do with each other.
fn merit(first: &Profile, second: &Profile) -> Option<[bool; 4]> {
    let shared = first.values.intersection(&second.values).count();
    // Two sorted files can share all their ids and none of their first rows.
    let overlaps = shared * 2 >= first.values.len().min(second.values.len());
    let same_name = !first.name.is_empty() && first.name.eq_ignore_ascii_case(&second.name);
    let are_ids = [first, second].iter().all(|column| matches!(column.role, Role::Id | Role::RowNumber));
    let has_row_numbers = first.role == Role::RowNumber || second.role == Role::RowNumber;
    let is_usable = if has_row_numbers {
        are_ids && first.is_numeric && second.is_numeric
    } else {
        let are_keys = first.is_numeric == second.is_numeric
            && first.never_repeats
            && second.never_repeats
            && (overlaps || first.values.len() > LONG_SAMPLE);
        are_keys
            || (first.could_be_id
                && second.could_be_id
                && (are_ids || same_name || (overlaps && !first.is_numeric)))
    };
    is_usable.then_some([
        !has_row_numbers && (overlaps || same_name || !first.is_numeric),
        !first.is_numeric && (overlaps || same_name),
        overlaps,
        same_name,
    ])
}
