//! Finds a labeling that does not fill one column with one row for each item.

use super::{Draft, columns::LARGE_FILE};
use crate::column::Column;
use crate::grid::{Grid, cell};
use crate::words::{all_distinct, integer};
use crate::{ColumnId, Columns, Doubt};
use hashbrown::HashMap;
use std::cmp::Reverse;
use std::hash::Hash;

/// An unscored column with more values than this is likelier a coordinate than a list of raters.
const MOST_RATERS: usize = 10;
/// Only the columns with the most values are tried as ids.
const MOST_IDS: usize = 4;

pub fn examine(draft: &Draft, columns: &Columns) -> Option<Doubt> {
    summary(draft, columns).or_else(|| long_format(draft, columns)).or_else(|| indicator(draft, columns))
}

/// A summary has one row for each pair of labels, with counts, shares or means beside it.
fn summary(draft: &Draft, columns: &Columns) -> Option<Doubt> {
    let ([grid], None, None) = (draft.grids, columns.count, draft.choices.count) else { return None };
    let scored = [columns.reference, columns.clusters];
    let is_figure = |id: ColumnId| {
        !scored.contains(&id) && draft.profile(id).is_numeric() && !draft.profile(id).is_counter
    };
    let pair = |row: u32| scored.map(|id| grid.body.labels[&id.index].ids[row as usize]);
    let is_summary = scored.iter().all(|&id| draft.profile(id).has_repeats())
        && scored.iter().any(|&id| draft.profile(id).has_few_values())
        && !draft.doubts.iter().any(|doubt| matches!(doubt, Doubt::Count { .. }))
        && draft.columns_of(0).any(is_figure)
        && all_distinct(draft.item_rows(0).into_iter().map(pair));
    is_summary.then_some(Doubt::Summary)
}

/// In long format, each item has a row for each rater or run.
fn long_format(draft: &Draft, columns: &Columns) -> Option<Doubt> {
    let ([grid @ Grid { width: 3.., .. }], None) = (draft.grids, columns.count) else { return None };
    let head = || grid.filled_rows(draft.sources[0].layout.first_row);
    let mut ids: Vec<ColumnId> =
        draft.columns_of(0).filter(|&id| !draft.profile(id).is_fractional()).collect();
    ids.sort_by_key(|&id| Reverse(draft.profile(id).distinct));
    ids.truncate(MOST_IDS);
    let raters = draft.offers.label_columns.iter().map(|id| (*id, &grid.body.labels[&id.index]));
    let raters = raters.filter(|(id, column)| {
        [columns.reference, columns.clusters].contains(id) || column.labels.len() <= MOST_RATERS
    });
    let rows = draft.item_rows(0);

    // The head may not reach an item's second row. The rest is read only if some column looks like raters.
    let mut entries: Vec<Vec<(&str, u32)>> =
        ids.iter().map(|id| head().map(|(row, cells)| (cell(cells, id.index), row)).collect()).collect();
    let sparse: Vec<usize> =
        ids.iter().take_while(|&&id| !draft.profile(id).has_few_values()).map(|id| id.index).collect();
    if !grid.is_all_in_head
        && grid.file_size() <= LARGE_FILE
        && !sparse.is_empty()
        && raters.clone().any(|(_, column)| is_planned(column, &rows))
    {
        entries.splice(..sparse.len(), grid.recurrences(&sparse).ok()?);
    }
    ids.iter().zip(&entries).find_map(|(&items, entries)| {
        let entries = entries.iter().filter(|(id, row)| !id.is_empty() && rows.binary_search(row).is_ok());
        let entries: Vec<_> = entries.collect();
        let (raters, _) = raters.clone().find(|(_, column)| {
            are_crossed(entries.iter().map(|&&(id, row)| (id, column.ids[row as usize])))
        })?;
        Some(Doubt::LongFormat { items, raters })
    })
}

/// Whether a few labels come in blocks or equally often, as raters do.
fn is_planned(column: &Column, rows: &[u32]) -> bool {
    let sizes: Vec<u32> = column.sizes(rows).into_iter().filter(|&size| size > 0).collect();
    let blocks = rows.chunk_by(|&x, &y| column.ids[x as usize] == column.ids[y as usize]);
    (2..=MOST_RATERS).contains(&sizes.len())
        && (sizes.iter().all(|&size| size == sizes[0]) || blocks.take(MOST_RATERS + 1).count() == sizes.len())
}

/// Whether items recur but never with the same rater, and that is no accident.
fn are_crossed<'a>(entries: impl Iterator<Item = (&'a str, u32)> + Clone) -> bool {
    /// The number of distinct values, and of pairs of entries that share one.
    fn tally<Value: Hash + Eq>(values: impl Iterator<Item = Value>) -> (usize, f64) {
        let mut sizes = HashMap::<_, f64>::new();
        values.for_each(|value| *sizes.entry(value).or_default() += 1.0);
        (sizes.len(), sizes.values().map(|size| size * (size - 1.0) / 2.0).sum())
    }
    if !all_distinct(entries.clone()) {
        return false;
    }
    let rows = entries.clone().count();
    let (items, item_pairs) = tally(entries.clone().map(|entry| entry.0));
    let (raters, rater_pairs) = tally(entries.map(|entry| entry.1));
    // Unrelated columns would have this many pairs of rows that agree in both.
    let expected = 2.0 * item_pairs * rater_pairs / (rows as f64 * (rows as f64 - 1.0));
    raters > 1 && items > 2 && (rows == items * raters || expected >= 6.0)
}

/// A scored column is one of several neighbours that have a single 1 in each row, as one-hot labels do.
fn indicator(draft: &Draft, columns: &Columns) -> Option<Doubt> {
    let is_indicator = |scored: &ColumnId| {
        let rows = draft.grids[scored.source].filled_rows(draft.sources[scored.source].layout.first_row);
        let bit = |cells: &[String], index: usize| match &*cell(cells, index).to_lowercase() {
            "true" => Some(1),
            "false" => Some(0),
            text => integer(text).filter(|bit| matches!(bit, 0 | 1)),
        };
        let Some(mut sums) =
            rows.clone().map(|(_, cells)| bit(cells, scored.index)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        // A neighbour joins if it has no 1 in a row that has one already.
        let mut joins = |index: &usize| {
            let added = rows.clone().zip(&sums).map(|((_, cells), sum)| Some(sum + bit(cells, *index)?));
            let added = added.map(|sum| sum.filter(|&sum| sum < 2)).collect::<Option<Vec<_>>>();
            added.map(|added| sums = added).is_some()
        };
        let left = (0..scored.index).rev().take_while(&mut joins).count();
        let right = (scored.index + 1..draft.grids[scored.source].width).take_while(&mut joins).count();
        // With two groups, either column is the whole labeling.
        left + right > 1 && !sums.contains(&0)
    };
    [columns.reference, columns.clusters]
        .into_iter()
        .find(is_indicator)
        .map(|column| Doubt::Indicator { column })
}
