//! Pairs the rows of two files: by id where both have one, and by position otherwise.

use super::profile::{Profile, Role};
use super::sheet::Sheet;
use crate::ari::Error;
use crate::lab::counted;
use crate::labels::column::{Column, Dictionary};
use crate::labels::words::{quoted, shown};
use crate::labels::{Result, refuse};

const NO_PARTNER: u32 = u32::MAX;

/// `sheets` and `labels` are in the order reference, clusters.
pub fn join(sheets: &mut [Sheet], labels: [usize; 2], notes: &mut Vec<String>) -> Result<[Column; 2]> {
    let Some(id_columns) = id_columns(sheets, labels) else { return by_position(sheets, labels, notes) };
    let mut ids = Dictionary::default();
    let mut columns = [Column::default(), Column::default()];
    let mut without_id = 0;
    for (side, (sheet, column)) in sheets.iter_mut().zip(&mut columns).enumerate() {
        // Each column is indexed by the number of the id.
        sheet.read([id_columns[side], labels[side]], notes, |[id, label]| {
            if id.is_empty() {
                without_id += 1;
                return Ok(());
            }
            let index = ids.intern(id)? as usize;
            column.ids.resize(ids.len(), NO_PARTNER);
            match std::mem::replace(&mut column.ids[index], column.labels.intern(label)?) {
                NO_PARTNER => Ok(()),
                _ => refuse(format!(
                    "the id {} is a duplicate, so the files cannot be joined on it.",
                    quoted(&shown(id))
                )),
            }
        })?;
    }
    columns.iter_mut().for_each(|column| column.ids.resize(ids.len(), NO_PARTNER));
    let is_paired: Vec<bool> = columns[0]
        .ids
        .iter()
        .zip(&columns[1].ids)
        .map(|(&x, &y)| x != NO_PARTNER && y != NO_PARTNER)
        .collect();
    let [first_title, second_title] =
        [0, 1].map(|side| quoted(&sheets[side].columns[id_columns[side]].title));
    if !is_paired.contains(&true) {
        let [first, second] = [0, 1].map(|side| quoted(sheets[side].sample_cell(0, id_columns[side])));
        return refuse(format!(
            "The two files share no ids: {first_title} has values such as {first}, and {second_title} such as {second}."
        ));
    }
    let unpaired = || (0..).zip(&is_paired).filter(|(_, is_paired)| !**is_paired);
    let examples: Vec<String> = unpaired().take(3).map(|(id, _)| quoted(&ids.name(id))).collect();
    let titles =
        if first_title == second_title { first_title } else { format!("{first_title} and {second_title}") };
    notes.push(match unpaired().count() as u64 + without_id {
        0 => format!("Joined on {titles}. Every row has a partner."),
        count if count == examples.len() as u64 => {
            format!("Joined on {titles}. {} had no partner: {}.", counted(count, "row"), examples.join(", "))
        }
        count => format!(
            "Joined on {titles}. {} had no partner{}.",
            counted(count, "row"),
            examples.first().map_or_else(String::new, |id| format!(", such as {id}"))
        ),
    });
    for column in &mut columns {
        let mut is_paired = is_paired.iter();
        column.ids.retain(|_| is_paired.next() == Some(&true));
    }
    Ok(columns)
}

/// The likeliest pair of id columns: with values in common, and then with the same name.
fn id_columns(sheets: &[Sheet], labels: [usize; 2]) -> Option<[usize; 2]> {
    let candidates = |side: usize| {
        let could_be_id = move |(index, column): &(usize, &Profile)| {
            *index != labels[side] && matches!(column.role, Role::Id | Role::RowNumber)
        };
        sheets[side].columns.iter().enumerate().filter(could_be_id).take(8)
    };
    let merit = |first: &Profile, second: &Profile| {
        let overlaps = first.values.iter().any(|value| second.values.contains(value));
        // Row numbers stand in for ids only against real ids that they match.
        let row_numbers = [first, second].iter().filter(|column| column.role == Role::RowNumber).count();
        let is_usable = row_numbers == 0
            || (row_numbers == 1 && overlaps)
            || (row_numbers == 2 && first.values.contains("0") == second.values.contains("0"));
        is_usable.then_some((row_numbers == 0, overlaps, first.name.eq_ignore_ascii_case(&second.name)))
    };
    let pairs = candidates(0).flat_map(|(x, first)| {
        candidates(1).filter_map(move |(y, second)| Some((merit(first, second)?, std::cmp::Reverse([x, y]))))
    });
    pairs.max().map(|(_, columns)| columns.0)
}

fn by_position(sheets: &mut [Sheet], labels: [usize; 2], notes: &mut Vec<String>) -> Result<[Column; 2]> {
    let ([mut reference], [mut clusters]) =
        (sheets[0].read_labels([labels[0]], notes)?, sheets[1].read_labels([labels[1]], notes)?);
    // Empty rows are missing labels where that lines the files up, and spacing otherwise.
    let lengths = [reference.ids.len(), clusters.ids.len()];
    let inner_gaps =
        |side: usize| sheets[side].gaps.iter().filter(|&&before| (before as usize) < lengths[side]).count();
    let length = (lengths[0] + inner_gaps(0)).max(lengths[1] + inner_gaps(1));
    if sheets[0].gaps != sheets[1].gaps
        && (0..2).all(|side| lengths[side] + sheets[side].gaps.len() >= length)
    {
        for (column, sheet) in [&mut reference, &mut clusters].into_iter().zip(&*sheets) {
            let (missing, mut gaps) = (column.labels.intern(b"")?, sheet.gaps.iter().peekable());
            let mut present = (0..).zip(std::mem::take(&mut column.ids)).peekable();
            let mut next =
                || match gaps.next_if(|&&before| present.peek().is_none_or(|&(index, _)| before <= index)) {
                    Some(_) => Some(missing),
                    None => present.next().map(|(_, id)| id),
                };
            column.ids = std::iter::from_fn(&mut next).take(length).collect();
        }
    }
    if let Err(error) = Error::check_lengths(reference.ids.len(), clusters.ids.len()) {
        return refuse(format!(
            "The files differ in length: {error}. Without an id column in both, rows are paired by position."
        ));
    }
    notes.push("The files have no id column in common, so their rows were paired by position.".into());
    Ok([reference, clusters])
}
