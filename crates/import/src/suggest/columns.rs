//! Suggests which columns are the reference, the clusterings and the counts.

use super::{Draft, hints, table};
use crate::apply::Pairing;
use crate::grid::cell;
use crate::words::{all_distinct, count_distinct, is_missing};
use crate::{ColumnId, Columns, Doubt, Format};
use hashbrown::HashSet;
use std::cmp::Reverse;

/// Each kept column takes four bytes a row, so a very large file keeps only a few unasked.
const MOST_KEPT: usize = 40;
const MOST_KEPT_OF_LARGE_FILE: usize = 4;
pub const LARGE_FILE: u64 = 400_000_000;

/// How well a column's values would serve as labels, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    Measurements,
    ManyValues,
    Labels,
}

fn fit(draft: &Draft, column: ColumnId) -> Fit {
    let (grid, profile) = (&draft.grids[column.source], draft.profile(column));
    let is_hinted = hints::of_labels(draft.heading(column));
    // Beside the names of a printed list's items, the last column holds its labels.
    if grid.origin.format == Format::List || grid.width == 1 {
        return if column.index + 1 == grid.width { Fit::Labels } else { Fit::None };
    }
    match (profile.has_repeats(), profile.is_fractional()) {
        // Labels may begin below the rows that were looked at.
        _ if profile.filled == 0 && !grid.is_all_in_head && is_hinted => Fit::Labels,
        (true, true) if is_hinted && profile.has_few_values() && profile.distinct <= 30 => Fit::Labels,
        (true, true) => Fit::Measurements,
        (true, false) if is_hinted || (profile.has_few_values() && !profile.could_be_ids()) => Fit::Labels,
        (true, false) => Fit::ManyValues,
        (false, false) if is_hinted && profile.filled > 0 => Fit::ManyValues,
        (false, _) => Fit::None,
    }
}

pub fn exists(draft: &Draft, column: ColumnId) -> bool {
    draft.grids.get(column.source).is_some_and(|grid| column.index < grid.width)
}

/// A column that may say how many items each row stands for.
#[derive(Clone, Copy)]
pub struct Counts {
    pub column: ColumnId,
    /// Whether no two rows have the same labels beside it, as in one table's counts.
    pub are_rows_distinct: bool,
}

/// A column of whole numbers beside the labels, if its name or its distinct rows suggest counts.
pub fn count(draft: &Draft) -> Option<Counts> {
    let [grid] = draft.grids else { return None };
    let is_data = |column: &ColumnId| draft.profile(*column).filled > 0 && !draft.profile(*column).is_counter;
    let mut labels: Vec<ColumnId> = draft.columns_of(0).filter(is_data).collect();
    let named = labels.iter().rposition(|&column| hints::of_count(draft.heading(column)));
    let counts = labels.remove(named.or(labels.len().checked_sub(1))?);
    // Shares often stand beside the counts.
    labels.retain(|&column| named.is_none() || !draft.profile(column).is_fractional());
    let rows = grid.filled_rows(draft.sources[0].layout.first_row).map(|(_, cells)| cells);
    let is_labels =
        |column: &ColumnId| draft.profile(*column).has_repeats() && !draft.profile(*column).is_fractional();
    let is_named = named.is_some();
    // Columns of numbers are likelier a table's counts, unless they are long and read as labels.
    let are_codes = |column: &ColumnId| {
        let numbers: Option<Vec<u64>> =
            rows.clone().map(|row| crate::words::count(cell(row, column.index))).collect();
        numbers.map(|numbers| numbers.len() > 4 && table::are_codes(&numbers))
    };
    let is_table = !is_named
        && labels.iter().map(are_codes).collect::<Option<Vec<_>>>().is_some_and(|all| all.contains(&false));
    let is_counted = !is_table
        && (labels.len() == 2 || (labels.len() > 2 && is_named))
        && (labels.iter().all(is_labels) || (is_named && labels.len() == 2 && labels.iter().any(is_labels)))
        && rows.clone().all(|row| crate::words::count(cell(row, counts.index)).is_some());
    if !is_counted {
        return None;
    }
    let are_rows_distinct =
        all_distinct(rows.map(|row| labels.iter().map(|column| cell(row, column.index)).collect::<Vec<_>>()));
    // Several tables may be stacked, and then the labels repeat.
    let is_stacked = is_named && labels.len() == 2 && labels.iter().all(is_labels);
    (are_rows_distinct || is_stacked).then_some(Counts { column: counts, are_rows_distinct })
}

/// The columns to read in full: those that the user chose, and those that could hold labels.
pub fn candidates(draft: &Draft, count: Option<ColumnId>) -> Vec<ColumnId> {
    let choices = draft.choices;
    let ticked = choices.compared.iter().filter(|(_, is_compared)| **is_compared).map(|(&column, _)| column);
    let chosen = choices.reference.into_iter().chain(choices.clusters).chain(ticked);
    let mut candidates: Vec<ColumnId> = chosen.filter(|&column| exists(draft, column)).collect();
    for (source, grid) in draft.grids.iter().enumerate() {
        let mut fitting: Vec<ColumnId> =
            draft.columns_of(source).filter(|&column| Some(column) != count).collect();
        let rank = |&column: &ColumnId| (fit(draft, column), hints::of_labels(draft.heading(column)));
        // With nothing better, the last column is shown, so that there is a plan to change.
        let last = fitting.last().copied().unwrap_or(ColumnId { source, index: 0 });
        fitting.retain(|&column| fit(draft, column) > Fit::None);
        fitting.sort_by_cached_key(|column| Reverse(rank(column)));
        let good = fitting.iter().filter(|&&column| fit(draft, column) == Fit::Labels).count();
        let most = if grid.file_size() > LARGE_FILE { MOST_KEPT_OF_LARGE_FILE } else { MOST_KEPT };
        fitting.truncate(good.clamp(2 / draft.grids.len(), most));
        candidates.extend(if fitting.is_empty() { vec![last] } else { fitting });
    }
    candidates.sort_unstable();
    candidates.dedup();
    candidates
}

/// The reference, the headline's clustering and the other clusterings.
pub fn roles(
    draft: &mut Draft,
    candidates: &[ColumnId],
    are_pasted: bool,
) -> (ColumnId, ColumnId, Vec<ColumnId>) {
    let [chosen_reference, chosen_clusters] = [draft.choices.reference, draft.choices.clusters]
        .map(|column| column.filter(|&column| exists(draft, column)));
    let distinct = |column: ColumnId| {
        let (labels, heading) =
            (&draft.grids[column.source].body.labels[&column.index].labels, draft.heading(column));
        let is_label =
            |label: &&[u8]| *label != heading.as_bytes() && !str::from_utf8(label).is_ok_and(is_missing);
        if labels.len() > 100 { labels.len() } else { labels.iter().filter(is_label).count() }
    };
    // A column without a heading may be named by its file.
    let name = |column: ColumnId| {
        Some(draft.heading(column))
            .filter(|name| name.len() > 1)
            .unwrap_or(&draft.grids[column.source].origin.name)
    };
    // A column that both sources carry, such as sex, is seldom what they are compared on.
    let is_carried = |column: ColumnId| {
        let is_namesake = |other: &ColumnId| {
            other.source != column.source && draft.heading(*other) == draft.heading(column)
        };
        !hints::of_labels(name(column))
            && !draft.heading(column).is_empty()
            && candidates.iter().any(is_namesake)
    };
    let best = |apart_from: Option<ColumnId>,
                hint: fn(&str) -> bool,
                other_hint: fn(&str) -> bool,
                wants_numbers: bool| {
        let is_free = |column: &ColumnId| {
            Some(*column) != apart_from && !(are_pasted && column.source != usize::from(wants_numbers))
        };
        let rank = |&column: &ColumnId| {
            let (name, is_numeric) = (name(column), draft.profile(column).is_numeric());
            let is_apart = apart_from.is_none_or(|other| other.source != column.source);
            let by_name = (hint(name), !is_carried(column), !other_hint(name), hint(hints::last_word(name)));
            let by_values = (
                distinct(column) > 1,
                is_numeric == wants_numbers,
                if hint(name) && !wants_numbers { distinct(column) } else { 0 },
            );
            (
                is_apart,
                fit(draft, column) == Fit::Labels || hint(name),
                by_name,
                fit(draft, column),
                by_values,
                Reverse(column),
            )
        };
        candidates.iter().copied().filter(is_free).max_by_key(rank)
    };
    let reference =
        chosen_reference.or_else(|| best(chosen_clusters, hints::of_reference, hints::of_clusters, false));
    let clusters = chosen_clusters.or_else(|| best(reference, hints::of_clusters, hints::of_reference, true));
    let lacks_clusters = reference.is_none() || clusters.is_none();
    let reference = reference.unwrap_or(candidates[0]);
    let clusters = clusters.unwrap_or(reference);

    let holds_labels = |column: &ColumnId| {
        let rows = draft.grids[column.source].body.rows as usize;
        let has_few = 2 * distinct(*column) <= rows || hints::of_labels(name(*column));
        fit(draft, *column) == Fit::Labels
            && !draft.profile(*column).is_fractional()
            && distinct(*column) > 1
            && has_few
    };
    let is_compared = |column: &ColumnId| {
        draft.choices.compared.get(column).copied().unwrap_or_else(|| holds_labels(column))
    };
    let others = candidates
        .iter()
        .copied()
        .filter(|column| ![reference, clusters].contains(column) && is_compared(column))
        .collect();
    (draft.offers.label_columns, draft.offers.lacks_clusters) = (candidates.to_vec(), lacks_clusters);
    (reference, clusters, others)
}

/// Doubts about the two columns together.
pub fn examine_pairs(draft: &mut Draft, columns: &Columns, pairing: &Pairing) {
    if pairing.matched() == 1 && columns.count.is_none() && pairing.error.is_none() {
        draft.doubts.push(Doubt::OneItem);
    }
    let is_suggested = draft.choices.reference.is_none() && draft.choices.clusters.is_none();
    if is_suggested
        && draft.offers.label_columns.len() > 2
        && pairing.error.is_none()
        && group_alike(draft, columns, pairing)
    {
        draft.doubts.push(Doubt::Copy);
    }
    if let ([_], Some(columns)) = (draft.grids, reordered_ids(draft)) {
        draft.doubts.push(Doubt::SideBySide { columns });
    }
}

fn group_alike(draft: &Draft, columns: &Columns, pairing: &Pairing) -> bool {
    let [(reference, mut forward), (clusters, mut backward)] =
        [columns.reference, columns.clusters].map(|id| {
            let column = &draft.grids[id.source].body.labels[&id.index];
            (
                pairing.rows[id.source].iter().map(|&row| column.ids[row as usize]),
                vec![None; column.labels.len()],
            )
        });
    reference.zip(clusters).all(|(class, cluster)| {
        *forward[class as usize].get_or_insert(cluster) == cluster
            && *backward[cluster as usize].get_or_insert(class) == class
    })
}

/// Two columns of the first source that hold the same ids on different rows. Ranks do so by nature, so
/// numbers count only under one heading.
fn reordered_ids(draft: &Draft) -> Option<[ColumnId; 2]> {
    let is_ids =
        |column: &ColumnId| draft.profile(*column).could_be_ids() && !draft.profile(*column).is_fractional();
    let ids: Vec<ColumnId> = draft.columns_of(0).filter(is_ids).take(6).collect();
    let cells = |column: ColumnId| {
        draft.grids[0]
            .filled_rows(draft.sources[0].layout.first_row)
            .map(move |(_, row)| cell(row, column.index))
    };
    let is_reordered = |&[one, other]: &[ColumnId; 2]| {
        let known: HashSet<&str> = cells(one).collect();
        let is_namesake = !draft.heading(one).is_empty() && draft.heading(one) == draft.heading(other);
        // In a long file, most partners lie below the head.
        let needed = if draft.grids[0].is_all_in_head { known.len() / 2 } else { 2 };
        let shares_text = !draft.profile(one).is_numeric()
            && count_distinct(cells(other).filter(|id| known.contains(id))) > needed;
        (is_namesake || shares_text) && !cells(one).eq(cells(other))
    };
    ids.iter()
        .enumerate()
        .flat_map(|(place, &one)| ids[place + 1..].iter().map(move |&other| [one, other]))
        .find(is_reordered)
}
