//! The groups that lose the most pairs.

use crate::ari::{Cell, grouped, pairs};
use crate::lab::counted;
use crate::labels::names::Names;
use crate::labels::tabulate::Tabulated;
use crate::labels::words::quoted;
use crate::messages::labels::Cost;

const MOST_GROUPS: usize = 5;
const MOST_PARTS: usize = 3;

/// Classes whose pairs end up in different clusters: the FN pairs.
pub fn splits(Tabulated { table, classes, clusters, .. }: &Tabulated) -> Vec<Cost> {
    let parts = || table.cells().iter().map(|&Cell { row, column, count }| (column, row, count));
    costliest(table.column_sums(), parts, [classes, clusters], ["is split over", "cluster"])
}

/// Clusters whose pairs come from different classes: the FP pairs.
pub fn merges(Tabulated { table, classes, clusters, .. }: &Tabulated) -> Vec<Cost> {
    let parts = || table.cells().iter().map(|&Cell { row, column, count }| (row, column, count));
    costliest(table.row_sums(), parts, [clusters, classes], ["mixes", "class"])
}

/// `parts` gives each cell as (group, the other side's group, count).
fn costliest<Parts: Iterator<Item = (u32, u32, u32)>>(
    sizes: &[u32],
    parts: impl Fn() -> Parts,
    [own, other]: [&Names; 2],
    [verb, noun]: [&str; 2],
) -> Vec<Cost> {
    let mut lost: Vec<u64> = sizes.iter().copied().map(pairs).collect();
    parts().for_each(|(group, _, count)| lost[group as usize] -= pairs(count));
    let cost = |(pairs, group): (u64, u32)| {
        let pieces: Vec<(u64, u32)> =
            parts().filter(|part| part.0 == group).map(|(_, other, count)| (count.into(), other)).collect();
        let piece =
            |(count, id): (u64, u32)| format!("{} ({})", quoted(&other.name(id)), grouped(count.into()));
        let named: Vec<String> = largest(pieces.iter().copied(), MOST_PARTS).into_iter().map(piece).collect();
        let more = if pieces.len() > MOST_PARTS { "…" } else { "" };
        Cost {
            what: format!(
                "{} {verb} {}: {}{more}",
                quoted(&own.name(group)),
                counted(pieces.len() as u64, noun),
                named.join(", ")
            ),
            pairs,
        }
    };
    largest(lost.iter().copied().zip(0..), MOST_GROUPS).into_iter().map(cost).collect()
}

/// The few with the largest non-zero amounts, largest first, in one pass.
fn largest(entries: impl Iterator<Item = (u64, u32)>, most: usize) -> Vec<(u64, u32)> {
    let mut top: Vec<(u64, u32)> = Vec::new();
    for entry in entries.filter(|&(amount, _)| amount > 0) {
        top.insert(top.partition_point(|other| other.0 >= entry.0), entry);
        top.truncate(most);
    }
    top
}
