//! From two columns of labels to a contingency table, with missing labels and noise accounted for.

use super::column::Column;
use super::names::Names;
use super::words::{number, quoted, spellings_of_missing, trimmed};
use super::{Result, blanks, refuse, spelling};
use crate::ari::{Contingency, NoisePolicy, Partition, Terms};
use crate::lab::counted;
use crate::messages::labels::Choices;

/// Two equally long columns, and how they were read.
pub struct Labels {
    pub reference: Column,
    pub clusters: Column,
    pub notes: Vec<String>,
}

/// A group may be empty, where all its items were left out or merged into another.
pub struct Tabulated {
    pub table: Contingency,
    pub classes: Names,
    pub clusters: Names,
    pub notes: Vec<String>,
    pub alternatives: Vec<(String, Option<Terms>)>,
}

impl Labels {
    pub fn tabulate(self, choices: &Choices) -> Result<Tabulated> {
        let Self { mut reference, mut clusters, mut notes } = self;
        for (column, side) in [(&mut reference, "reference"), (&mut clusters, "cluster")] {
            blanks::settle(column, side, choices, &mut notes)?;
            spelling::settle(column, side, choices, &mut notes)?;
        }
        let mark = trimmed(&choices.noise);
        let missing = [&mut reference, &mut clusters].map(|column| gather_missing(column, mark));
        // Dropping the hash tables here leaves room for the table.
        let [(classes, reference), (cluster_names, clusters)] =
            [reference, clusters].map(|column| (column.labels.names, column.ids));
        let mut sides = [reference, clusters].map(Partition::from_indices);

        let mut if_kept = None;
        if missing != [None; 2] {
            let is_complete =
                |item: &usize| (0..2).all(|side| Some(sides[side].ids()[*item]) != missing[side]);
            let items = 0..sides[0].ids().len();
            let complete = sides.each_ref().map(|side| {
                Partition::from_indices(
                    items.clone().filter(is_complete).map(|item| side.ids()[item]).collect(),
                )
            });
            let left_out = items.len() - complete[0].ids().len();
            notes.push(format!("{} left out, for a missing label.", counted(left_out as u64, "row")));
            if_kept = Contingency::new(&sides[0], &sides[1])
                .ok()
                .map(|table| ("Missing kept, as one more label".into(), Some(table.terms())));
            sides = complete;
        }
        let Ok(table) = Contingency::new(&sides[0], &sides[1]) else {
            return refuse("No row has both labels, so there is nothing to score.");
        };

        let noise = [
            find_noise(&classes, table.column_sums(), mark),
            find_noise(&cluster_names, table.row_sums(), mark),
        ];
        let mut alternatives = Vec::new();
        if noise != [None; 2] {
            notes.push(format!(
                "{} marks noise. The headline treats it as one cluster, as scikit-learn does.",
                quoted(if mark.is_empty() { "-1" } else { mark })
            ));
            alternatives = NoisePolicy::compare((&sides[0], noise[0]), (&sides[1], noise[1]));
        } else if !mark.is_empty() {
            notes.push(format!("No item has the noise label {}.", quoted(mark)));
        }
        alternatives.extend(if_kept);
        Ok(Tabulated { table, classes, clusters: cluster_names, notes, alternatives })
    }
}

/// Gives every spelling of "missing" one id, and returns it.
fn gather_missing(column: &mut Column, noise_mark: &str) -> Option<u32> {
    let spellings: Vec<u32> = spellings_of_missing()
        .filter(|&label| label != noise_mark || label.is_empty())
        .filter_map(|label| column.labels.find(label.as_bytes()))
        .collect();
    let (&first, others) = spellings.split_first()?;
    column.ids.iter_mut().filter(|id| others.contains(id)).for_each(|id| *id = first);
    // A join may have dropped every row that had one.
    column.ids.contains(&first).then_some(first)
}

fn find_noise(labels: &Names, sizes: &[u32], mark: &str) -> Option<u32> {
    let mark = if mark.is_empty() { "-1" } else { mark };
    let is_used = |id: &u32| sizes.get(*id as usize).is_some_and(|&size| size > 0);
    let respelled = || {
        let value = number(mark)?;
        let candidates = labels.texts(|label| {
            (label.first() == Some(&b'-') || label.first_chunk() == "−".as_bytes().first_chunk::<3>())
                == value.0
        });
        candidates.filter(|(_, label)| number(label).as_ref() == Some(&value)).map(|(id, _)| id).find(is_used)
    };
    labels.texts(|label| label == mark.as_bytes()).map(|(id, _)| id).find(is_used).or_else(respelled)
}
