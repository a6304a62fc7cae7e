//! Lines up two sources that have no ids, where a heading or an empty row would shift every pair.

use super::{Draft, hints};
use crate::Doubt;
use crate::grid::Syntax;
use crate::words::{is_number, may_be_missing};

pub fn line_up(draft: &mut Draft) {
    headings(draft);
    empty_rows(draft);
}

/// A first label that could be its list's heading.
struct Heading {
    row: u32,
    /// Whether it is text above numbers.
    is_typed: bool,
    is_in_column: bool,
    is_hinted: bool,
}

fn possible_heading(draft: &Draft, source: usize) -> Option<Heading> {
    let grid = &draft.grids[source];
    let (Syntax::Plain { is_one_a_line }, None) = (grid.syntax(), draft.choices.sources[source].header)
    else {
        return None;
    };
    let (column, (row, cells)) = (grid.body.labels.get(&0)?, grid.filled_rows(0).next()?);
    let (text, id) = (&*cells[0], column.ids[row as usize]);
    let is_lone = column.ids.iter().filter(|&&other| other == id).count() == 1;
    let others = || {
        column
            .labels
            .iter()
            .filter_map(|label| str::from_utf8(label).ok())
            .filter(|&label| label != text && !may_be_missing(label))
    };
    let is_typed = others().next().is_some() && others().all(is_number);
    let has_repeats = column.labels.len() < column.ids.len();
    (is_lone && !is_number(text) && !may_be_missing(text) && (has_repeats || is_typed)).then(|| Heading {
        row,
        is_typed,
        is_in_column: is_one_a_line,
        is_hinted: hints::of_labels(text),
    })
}

/// The first row, if it is read as an item but could be a header.
fn doubted_item(draft: &Draft, source: usize) -> Option<u32> {
    draft.doubts.iter().find_map(|doubt| match *doubt {
        Doubt::Header { source: doubted, row, is_header: false } if doubted == source => Some(row),
        _ => None,
    })
}

/// pandas heads an unnamed column 0. Labels start with 0 in both files too if they are sorted, but then more zeros follow.
fn have_pandas_headers(draft: &Draft) -> bool {
    let is_zero =
        |source: usize, row: usize| draft.grids[source].head.get(row).is_some_and(|cells| cells == &["0"]);
    (0..2).all(|source| is_zero(source, 0) && doubted_item(draft, source) == Some(0))
        && !(0..2).all(|source| is_zero(source, 1))
}

fn headings(draft: &mut Draft) {
    let lengths = [0, 1].map(|source| draft.item_rows(source).len());
    let take = |draft: &mut Draft, source: usize, row: u32, is_header: bool, is_certain: bool| {
        if is_header {
            let layout = &mut draft.sources[source].layout;
            (layout.header, layout.first_row) = (Some(row), layout.first_row.max(row + 1));
        }
        draft
            .doubts
            .retain(|doubt| !matches!(doubt, Doubt::Header { source: doubted, .. } if *doubted == source));
        draft.doubts.extend((!is_certain).then_some(Doubt::Header { source, row, is_header }));
    };
    let possible = [0, 1].map(|source| possible_heading(draft, source));
    let longer = (0..2).find(|&source| lengths[source] == lengths[1 - source] + 1);
    match (longer, &possible) {
        (Some(source), _) if let Some(heading) = &possible[source] => {
            take(draft, source, heading.row, true, heading.is_typed && heading.is_in_column);
        }
        (Some(source), _) => {
            // A file's doubtful first row is likelier a header if that makes the lengths agree.
            if let Some(row) = doubted_item(draft, source) {
                take(draft, source, row, true, false);
            }
        }
        (None, _) if have_pandas_headers(draft) => {
            (0..2).for_each(|source| take(draft, source, 0, true, false))
        }
        (None, [Some(first), Some(second)]) => {
            let (is_typed, are_columns) =
                (first.is_typed || second.is_typed, first.is_in_column && second.is_in_column);
            let is_hinted = first.is_hinted || second.is_hinted;
            if is_typed || are_columns {
                for (source, heading) in [first, second].into_iter().enumerate() {
                    take(draft, source, heading.row, is_typed || is_hinted, is_typed && are_columns);
                }
            }
        }
        _ => {}
    }
}

/// Empty rows are items without a label if that makes the lengths agree.
fn empty_rows(draft: &mut Draft) {
    let rows = [0, 1].map(|source| draft.item_rows(source));
    let first_rows = [0, 1].map(|source| draft.sources[source].layout.first_row);
    let ends = [0, 1].map(|source| {
        draft.sources[source]
            .layout
            .last_row
            .map_or(u32::MAX, |last| last.saturating_add(1))
            .min(draft.grids[source].body.rows)
    });
    let skipped = [0, 1].map(|source| draft.sources[source].layout.skipped_rows.len() as u32);
    let length = |source: usize, end: u32| end.saturating_sub(first_rows[source] + skipped[source]);
    // Empty rows at the very end count only as far as they are needed.
    let needed = (0..2)
        .map(|source| length(source, rows[source].last().map_or(0, |last| last + 1)))
        .max()
        .unwrap_or(0);
    let agree_if_kept = (0..2).all(|source| length(source, ends[source]) >= needed);
    let agree_if_skipped = rows[0].len() == rows[1].len();
    let are_alike =
        rows[0].iter().map(|row| row - first_rows[0]).eq(rows[1].iter().map(|row| row - first_rows[1]));
    let keeps = agree_if_kept && !are_alike;
    for source in 0..2 {
        let chosen = draft.choices.sources[source].keeps_empty_rows;
        let has_empty_rows = (rows[source].len() as u32) < needed;
        let doubt = (keeps && agree_if_skipped && has_empty_rows).then_some(Doubt::EmptyRows { source });
        let keeps = draft.settle(chosen, keeps && has_empty_rows, doubt);
        let (layout, last_row) = (
            &mut draft.sources[source].layout,
            (first_rows[source] + skipped[source] + needed).saturating_sub(1),
        );
        layout.keeps_empty_rows = keeps;
        if keeps && layout.last_row.is_none() && last_row + 1 < ends[source] {
            layout.last_row = Some(last_row);
        }
    }
}
