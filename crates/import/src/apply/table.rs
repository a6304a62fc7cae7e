//! Labels from a grid that is a contingency table.

use super::items::renumbered;
use super::{Naming, item_rows};
use crate::grid::{Grid, cell};
use crate::words::{count, shortened};
use crate::{Edges, Error, Fault, Labeling, Labels, Layout, Limit, Names, Plan, Reason, Totals};

/// The columns in which the header or one of these rows has something.
pub fn used_columns(grid: &Grid, layout: &Layout, rows: &[&[String]]) -> Vec<usize> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0).max(grid.width);
    let is_used = |&column: &usize| {
        !grid.heading(layout, column).is_empty() || rows.iter().any(|row| !cell(row, column).is_empty())
    };
    (0..width).filter(is_used).collect()
}

pub fn labels(
    grid: &Grid,
    plan: &Plan,
    edges: Edges,
    reasons: &mut [Option<Reason>],
    naming: &Naming,
) -> Result<Labels, Error> {
    let layout = &plan.sources[0].layout;
    let rows = item_rows(grid, layout);
    if rows.last().is_some_and(|&row| row as usize >= grid.head.len()) {
        return Err(Fault::TooLarge(Limit::TableRows).into());
    }
    let cells: Vec<&[String]> = rows.iter().map(|&row| &grid.head[row as usize][..]).collect();
    let mut columns = used_columns(grid, layout, &cells);
    let names = (edges.has_row_names && !columns.is_empty()).then(|| columns.remove(0));
    let columns = &columns[Totals::counted(edges.total_column, columns.len())];
    let counted = Totals::counted(edges.total_row, rows.len());
    for (_, &row) in rows.iter().enumerate().filter(|(place, _)| !counted.contains(place)) {
        reasons[row as usize] = Some(Reason::Totals);
    }
    let (rows, cells) = (&rows[counted.clone()], &cells[counted]);

    let (mut classes, mut clusters, mut counts, mut total) = (Vec::new(), Vec::new(), Vec::new(), 0_u64);
    for (cluster, (&row, cells)) in (0..).zip(rows.iter().zip(cells)) {
        let is_name_alone = names.is_some() && cells.len() == 1;
        if !is_name_alone && grid.body.uneven_rows.binary_search_by_key(&row, |uneven| uneven.0).is_ok() {
            return Err(Fault::RaggedTable { row: row + 1 }.into());
        }
        let before = total;
        for (class, &column) in (0..).zip(columns) {
            let text = cell(cells, column);
            let count =
                count(text).ok_or_else(|| Fault::NotACount { row: row + 1, cell: shortened(text) })?;
            total = total.saturating_add(count);
            Limit::Items.check(total)?;
            if count > 0 {
                classes.push(class);
                clusters.push(cluster);
                counts.push(count as u32);
            }
        }
        if total == before {
            reasons[row as usize] = Some(Reason::ZeroCount);
        } else if names.is_some_and(|column| layout.missing.iter().any(|word| word == cell(cells, column))) {
            reasons[row as usize] = Some(Reason::MissingLabel);
        }
    }
    if total == 0 {
        return Err(Fault::NoItems.into());
    }

    let side = |written: Vec<&str>, ids, name: &String| {
        // A row or a column without a name is still a group, and goes by its number.
        let named =
            |(number, name): (u32, &str)| if name.is_empty() { number.to_string() } else { name.into() };
        let written: Names = (1..).zip(written).map(named).collect();
        Labeling { name: name.clone(), ..renumbered(&written, ids, &layout.missing, false, &plan.noise) }
    };
    let class_names = columns.iter().map(|&column| grid.heading(layout, column)).collect();
    let cluster_names = cells.iter().map(|row| names.map_or("", |column| cell(row, column))).collect();
    let reference = side(class_names, classes, &naming.table_sides[0]);
    let clustering = side(cluster_names, clusters, &naming.table_sides[1]);
    let is_complete =
        |entry: usize| [&reference, &clustering].iter().all(|side| Some(side.ids[entry]) != side.missing);
    if !(0..counts.len()).any(is_complete) {
        return Err(Fault::NoCompleteRow.into());
    }
    Ok(Labels { reference, clusterings: vec![clustering], counts: Some(counts), accounts: Vec::new() })
}
