//! Tells a contingency table from rows of items, and suggests which of its edges are names or totals.

use super::{Draft, header, hints};
use crate::apply::used_columns;
use crate::grid::{Grid, cell};
use crate::words::{
    all_distinct, are_consecutive, count, count_distinct, integer, is_missing, is_number, suggests_total,
};
use crate::{Doubt, Edges, Format, Layout, Totals};

pub fn is_table(draft: &mut Draft, has_count_column: bool) -> bool {
    let [grid] = draft.grids else { return false };
    let layout = &draft.sources[0].layout;
    let rows: Vec<&[String]> = grid.filled_rows(layout.first_row).map(|(_, cells)| cells).collect();
    let used = used_columns(grid, layout, &rows);
    let column = |index: usize| rows.iter().map(move |row| cell(row, index));
    let has_names = used.first().is_some_and(|&first| all_distinct(column(first)));
    let counts: Option<Vec<Vec<u64>>> =
        used.iter().skip(has_names.into()).map(|&index| column(index).map(count).collect()).collect();
    let names_both = [hints::of_reference, hints::of_clusters]
        .iter()
        .all(|hint| used.iter().any(|&index| hint(grid.heading(layout, index))));
    let is_long = |columns: usize| rows.len() > columns + 1;

    let (suggested, is_doubtful) = if grid.origin.format == Format::TypedTable {
        let label_columns = draft.profiles[0]
            .iter()
            .filter(|profile| profile.has_few_values() && !profile.is_fractional())
            .count();
        let are_codes = counts.as_ref().is_none_or(|counts| counts.iter().all(|column| are_codes(column)));
        let are_pairs = label_columns >= 2 && used.len() <= 3 && rows.len() > 2 * used.len() && are_codes;
        let are_items = are_pairs || (has_count_column && is_long(2) && !has_names_in_text(&rows, &used));
        (!are_items, are_items)
    } else if let Some(counts) = counts
        .filter(|counts| counts.len() > 1 && grid.is_all_in_head && !has_count_column && !rows.is_empty())
    {
        let codes = counts.iter().filter(|column| are_codes(column)).count();
        let is_sparse =
            2 * counts.iter().flatten().filter(|&&count| count == 0).count() >= rows.len() * counts.len();
        let could_be = !is_long(counts.len())
            || (is_sparse && codes < counts.len() && has_names)
            || (codes < 2 && rows.len() <= 100);
        // An empty corner over names, with no column that reads as labels, leaves one reading.
        let has_corner = layout.header.is_some() && grid.heading(layout, used[0]).is_empty();
        let is_plain = has_corner && codes == 0 && !names_both;
        (could_be && !(names_both && counts.len() == 2), could_be && !is_plain)
    } else {
        (false, false)
    };
    draft.settle(
        draft.choices.is_table,
        suggested,
        is_doubtful.then_some(Doubt::Shape { is_table: suggested }),
    )
}

fn has_names_in_text(rows: &[&[String]], used: &[usize]) -> bool {
    used.first().is_some_and(|&first| {
        all_distinct(rows.iter().map(|row| cell(row, first)))
            && rows.iter().all(|row| !is_number(cell(row, first)))
    })
}

/// Whether the numbers repeat as labels do: they are few, or they run from 0 or 1 with hardly a gap.
pub fn are_codes(column: &[u64]) -> bool {
    let (distinct, zeros) = (count_distinct(column), column.iter().filter(|&&value| value == 0).count());
    let is_dense = distinct < column.len() && column.iter().all(|&value| value <= distinct as u64 + 1);
    is_dense || (3 * distinct <= column.len() && 2 * zeros <= column.len())
}

/// Also replaces the layout, since a table's header is told by other signs than a file's.
pub fn edges(draft: &mut Draft) -> Edges {
    let (grid, choices) = (&draft.grids[0], draft.choices);
    let (top, is_header, is_certain) = top_row(grid);
    let doubt = (!is_certain).then_some(Doubt::Header { source: 0, row: top, is_header });
    let header = draft.settle(choices.sources[0].header, is_header.then_some(top), doubt);
    let layout = Layout {
        header,
        is_header_short: choices.sources[0]
            .is_header_short
            .unwrap_or(header.is_some_and(|row| header::is_short(grid, row))),
        first_row: choices.sources[0].first_row.unwrap_or(header.map_or(top, |row| row.saturating_add(1))),
        last_row: choices.sources[0].last_row.flatten(),
        ..Layout::default()
    };
    let is_read = |(row, _): &(u32, _)| layout.last_row.is_none_or(|last| *row <= last);
    let rows: Vec<&[String]> =
        grid.filled_rows(layout.first_row).take_while(is_read).map(|(_, cells)| cells).collect();
    let used = used_columns(grid, &layout, &rows);
    let first = used.first().copied().unwrap_or(0);

    let (names, corner) = (rows.iter().map(|row| cell(row, first)), grid.heading(&layout, first));
    let numbers: Vec<i64> = names.clone().filter_map(integer).collect();
    // A typed title of a few words looks like a header with an empty corner, so the names must also be in order.
    let are_in_order = numbers.is_sorted_by(|x, y| x < y) && numbers.first().is_some_and(|&first| first <= 3);
    let has_corner =
        header.is_some() && corner.is_empty() && (grid.origin.format != Format::TypedTable || are_in_order);
    let is_certain = has_corner || names.clone().any(|name| !is_number(name) && count(name).is_none());
    let is_dense = numbers.iter().all(|number| (-1..=rows.len() as i64).contains(number));
    let has_title = grid.filled_rows(0).next().is_some_and(|(row, _)| row < top);
    let is_numbered = are_consecutive(names.clone()) && is_dense && (rows.len() > 2 || has_title);
    let is_evenly_spaced = numbers.len() > 2
        && numbers.len() == rows.len()
        && numbers[0] < numbers[1]
        && count_distinct(numbers.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]))) == 1;
    let could_be =
        used.len() > 2 && all_distinct(names) && (header.is_some() || is_numbered || is_evenly_spaced);
    let has_numbered_columns = header.is_some()
        && all_distinct(rows.iter().map(|row| cell(row, first)))
        && !is_number(corner)
        && used[1.min(used.len())..].iter().all(|&column| is_number(grid.heading(&layout, column)));
    let is_certain = is_certain || (has_numbered_columns && used.len() > 1);
    let suggested = is_certain || (could_be && (is_dense || hints::of_labels(corner)));
    let doubt = (could_be && !is_certain).then_some(Doubt::RowNames { has_row_names: suggested });
    let has_row_names = draft.settle(choices.has_row_names, suggested, doubt);

    let columns = &used[usize::from(has_row_names).min(used.len())..];
    let value = |row: &[String], column: usize| u128::from(count(cell(row, column)).unwrap_or(0));
    let by_row: Vec<Vec<u128>> =
        rows.iter().map(|row| columns.iter().map(|&column| value(row, column)).collect()).collect();
    let by_column: Vec<Vec<u128>> =
        columns.iter().map(|&column| rows.iter().map(|row| value(row, column)).collect()).collect();
    let row_names: Vec<&str> = rows.iter().map(|row| cell(row, first)).collect();
    let column_names: Vec<&str> = columns.iter().map(|&column| grid.heading(&layout, column)).collect();
    let sums = [summing_line(&by_row), summing_line(&by_column)];
    let (row, column) = (sums[0].or(named_total(&row_names)), sums[1].or(named_total(&column_names)));
    let last_row = Totals::After(rows.len().saturating_sub(1));
    let last_column = Totals::After(columns.len().saturating_sub(1));
    // Sums along the last row and column of a table with names are no accident.
    let is_certain = sums == [Some(last_row), Some(last_column)] && has_row_names;
    let (is_row_open, is_column_open) = (
        row.is_some() && choices.has_total_row.is_none(),
        column.is_some() && choices.has_total_column.is_none(),
    );
    if (is_row_open || is_column_open) && !is_certain {
        draft.doubts.push(Doubt::Totals { row: is_row_open, column: is_column_open });
    }
    let missing = missing_names(draft, row_names.iter().filter(|_| has_row_names).chain(&column_names));
    draft.sources[0].layout = Layout { missing, ..layout };
    let settled = |chosen: Option<bool>, found: Option<Totals>, last| match chosen {
        None => found,
        Some(has_totals) => has_totals.then_some(found.unwrap_or(last)),
    };
    Edges {
        has_row_names,
        total_row: settled(choices.has_total_row, row, last_row),
        total_column: settled(choices.has_total_column, column, last_column),
    }
}

/// The row or column that is the sum of those before it, or that comes first and is the sum of the rest.
fn summing_line(lines: &[Vec<u128>]) -> Option<Totals> {
    let add = |sum: &mut Vec<u128>, line: &Vec<u128>| {
        sum.iter_mut().zip(line).for_each(|(sum, count)| *sum += count)
    };
    let (first, rest) = lines.split_first().filter(|(_, rest)| rest.len() > 1)?;
    let (mut sum, mut found) = (vec![0; first.len()], None);
    for (place, line) in lines.iter().enumerate() {
        // Two counts often add up by chance, so short lines are believed only at the end.
        if place > 1 && *line == sum && (place == rest.len() || line.len() > 2) {
            found = Some(Totals::After(place));
        }
        add(&mut sum, line);
    }
    let is_first = first.len() > 2 && first.iter().map(|count| 2 * count).eq(sum);
    found.or(is_first.then_some(Totals::First))
}

fn named_total(names: &[&str]) -> Option<Totals> {
    let (last, before) = names.split_last()?;
    (!before.is_empty() && suggests_total(last)).then_some(Totals::After(before.len()))
}

/// R and pandas can give the items without a label a row or a column, which is then no group.
fn missing_names<'a>(draft: &mut Draft, names: impl Iterator<Item = &'a &'a str>) -> Vec<String> {
    let mut missing = Vec::new();
    for &word in names.filter(|name| !name.is_empty() && is_missing(name)) {
        if draft.offers.missing_words[0].iter().all(|known| known != word) {
            draft.offers.missing_words[0].push(word.into());
            let doubt = Doubt::Word { source: 0, word: word.into(), is_missing: true };
            if draft.settle(draft.choices.sources[0].missing.get(word).copied(), true, Some(doubt)) {
                missing.push(word.into());
            }
        }
    }
    missing
}

/// The first row below any titles, whether it is a header, and whether that is certain.
fn top_row(grid: &Grid) -> (u32, bool, bool) {
    let is_filled = |cell: &String| !cell.is_empty();
    let right =
        grid.filled_rows(0).filter_map(|(_, cells)| cells.iter().rposition(is_filled)).max().unwrap_or(0);
    let is_title = |&(row, cells): &(u32, &[String])| {
        let is_cut_short = cell(cells, right).is_empty() && !(header::is_short(grid, row) && cells.len() > 1);
        is_cut_short && !cells.iter().any(|cell| is_number(cell))
    };
    let Some((top, cells)) = grid.filled_rows(0).find(|row| !is_title(row)) else { return (0, false, true) };
    let below: Vec<&[String]> = grid.filled_rows(top + 1).map(|(_, cells)| cells).collect();
    let left =
        grid.filled_rows(top).filter_map(|(_, cells)| cells.iter().position(is_filled)).min().unwrap_or(0);
    let is_short = header::is_short(grid, top);
    let corner = if is_short { "" } else { cell(cells, left) };
    let names: Vec<&str> =
        (left + 1..=right).map(|column| cell(cells, column - usize::from(is_short))).collect();

    let is_text = |cell: &str| !is_number(cell) && count(cell).is_none();
    let numbers: Option<Vec<i64>> = names.iter().map(|name| integer(name)).collect();
    let rises =
        numbers.as_ref().is_some_and(|numbers| numbers.len() > 1 && numbers.is_sorted_by(|x, y| x < y));
    let is_numbered =
        are_consecutive(names.iter().copied()) && matches!(numbers.as_deref(), Some([-1..=1, ..]));
    let has_text_below = below.iter().all(|row| is_text(cell(row, left)));
    let has_numbers_below = below.iter().rev().skip(1).all(|row| is_number(cell(row, left)));
    // pandas names its index on a line of its own, under the header.
    let has_index_name = below.first().is_some_and(|row| {
        is_text(cell(row, left)) && row.iter().filter(|cell| is_filled(cell)).count() == 1
    });
    let has_title = grid.filled_rows(0).next().is_some_and(|(row, _)| row < top);
    let could_be_names = all_distinct(&names) && !names.contains(&"");

    let (is_header, is_certain) = if below.is_empty() {
        (false, true)
    } else if names.iter().any(|name| is_text(name)) {
        (true, true)
    } else if corner.is_empty() {
        (
            could_be_names,
            !could_be_names
                || has_text_below
                || is_numbered
                || (rises && !is_short && grid.syntax() == crate::grid::Syntax::Delimited),
        )
    } else if is_text(corner) && could_be_names && (has_index_name || (has_numbers_below && below.len() > 1))
    {
        (true, rises || has_index_name)
    } else if is_text(corner) {
        let is_likely =
            is_numbered || hints::of_labels(corner) && !corner.contains(|c: char| c.is_ascii_digit());
        (could_be_names && (is_likely || (rises && has_title)), !(rises || could_be_names && is_likely))
    } else {
        let starts_counting = corner == "0" || (corner == "1" && names.len() > 1);
        (false, !(starts_counting && are_consecutive([corner].into_iter().chain(names))))
    };
    (top, is_header, is_certain)
}
