//! Whether the numbers that pandas or R put before the rows name the same items in two files.

use super::profile::Role;
use super::sheet::Sheet;
use crate::labels::words::quoted;
use crate::labels::{Result, ask, refuse};
use crate::messages::labels::Choices;

/// How the ids of two files overlap.
pub struct Overlap {
    /// For each file, how many of the other's ids it lacks.
    pub absent: [usize; 2],
    pub is_empty: bool,
    /// Whether only one file has the id 0.
    pub has_lone_zero: bool,
}

/// Whether to join on `columns`, and not by position. Real ids are always joined on.
pub fn are_ids(sheets: &[Sheet], columns: [usize; 2], overlap: &Overlap, choices: &Choices) -> Result<bool> {
    let profiles = [0, 1].map(|side| &sheets[side].columns[columns[side]]);
    let numbers = |side: usize| -> Vec<Option<u64>> {
        sheets[side].sample_cells([columns[side]]).map(|[cell]| cell.parse().ok()).collect()
    };
    let counts_up = [0, 1]
        .map(|side| (0..2).any(|start| (start..).zip(numbers(side)).all(|(next, own)| own == Some(next))));
    // Such numbers may be the items' own, or have been made afresh when the file was saved.
    let may_be_fresh = |side: usize| {
        profiles[side].role == Role::RowNumber && sheets[side].layout.header.is_some() && counts_up[side]
    };
    let name = |side: usize| quoted(&sheets[side].upload.name);
    let by_numbers = |doubt: String| {
        let question = format!("{doubt} How should the rows be paired?");
        Ok(ask(choices, question, &["By these numbers", "By position"])? == 0)
    };
    match overlap.absent {
        _ if profiles.iter().all(|column| column.role != Role::RowNumber) => Ok(true),
        [0, 0] => match (0..2).find(|&side| may_be_fresh(side) && !counts_up[1 - side]) {
            Some(fresh) => by_numbers(format!(
                "{} numbers its rows in order, and {} has the same numbers in another order. If the first was numbered afresh when it was saved, they name other items.",
                name(fresh),
                name(1 - fresh)
            )),
            None => Ok(true),
        },
        [0, _] | [_, 0] => match (0..2).find(|&side| overlap.absent[side] > 0 && may_be_fresh(side)) {
            Some(shorter) => {
                let question = format!(
                    "{} has fewer rows, numbered without a gap. If rows were dropped before it was numbered, its numbers name other items, and both files need real ids.",
                    name(shorter)
                );
                ask(choices, question, &["The numbers name the same items"]).map(|_| true)
            }
            None => Ok(true),
        },
        // R counts from 1 and pandas from 0.
        [1, 1] if overlap.has_lone_zero => match (0..2).all(|side| numbers(side).is_sorted()) {
            true => Ok(false),
            false => refuse(
                "One file numbers its rows from 0 and the other from 1, and their orders differ. Give both the same ids.",
            ),
        },
        _ if overlap.is_empty => Ok(false),
        _ => {
            let [first, second] = profiles.map(|column| quoted(&column.title));
            by_numbers(format!("{first} and {second} only partly match, and one just numbers the rows."))
        }
    }
}
