//! Which columns of two files hold the ids to join them on.

use super::profile::{Profile, Role};
use super::sheet::Sheet;
use crate::labels::words::{number, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;
use std::cmp::Reverse;

/// Of a wide file's columns, only the first few that could be ids are tried.
const MOST_CANDIDATES: usize = 12;

/// No measurement goes this many rows without a repeat.
const LONG_SAMPLE: usize = 500;

/// `None` where the rows pair by position.
pub fn id_columns(sheets: &[Sheet], labels: [usize; 2], choices: &Choices) -> Result<Option<[usize; 2]>> {
    if let Some(columns) = likeliest(sheets, labels) {
        return Ok(Some(columns));
    }
    let Some(columns) = reordered_namesakes(sheets, labels) else { return Ok(None) };
    let question = format!(
        "Both files have a column {} in which no value repeats, but row for row they differ. Does it identify the items?",
        quoted(&sheets[0].columns[columns[0]].title)
    );
    Ok((ask(choices, question, &["Yes, join on it", "No, pair by position"])? == 0).then_some(columns))
}

/// Columns of one name that pass for measurements, such as times, and may yet be ids.
fn reordered_namesakes(sheets: &[Sheet], labels: [usize; 2]) -> Option<[usize; 2]> {
    let rows = |side: usize| sheets[side].layout.body.len();
    let candidates = |side: usize| {
        let columns = sheets[side].columns.iter().enumerate();
        columns
            .filter(move |&(index, own)| {
                index != labels[side] && !own.name.is_empty() && own.values.len() == rows(side)
            })
            .take(MOST_CANDIDATES)
    };
    let values = |side: usize, column: usize| -> Vec<_> {
        (0..rows(side)).map(|row| number(sheets[side].sample_cell(row, column))).collect()
    };
    let are_reordered = |&[x, y]: &[usize; 2]| {
        let (first, second) = (values(0, x), values(1, y));
        let shared = first.iter().filter(|value| value.is_some() && second.contains(value)).count();
        first != second && (2 * shared >= rows(0).min(rows(1)) || rows(0) > LONG_SAMPLE)
    };
    let mut pairs = candidates(0).flat_map(|(x, first)| {
        candidates(1)
            .filter(|(_, second)| first.name.eq_ignore_ascii_case(&second.name))
            .map(move |(y, _)| [x, y])
    });
    pairs.find(are_reordered)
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
