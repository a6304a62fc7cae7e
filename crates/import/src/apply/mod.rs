//! Obeys a plan. Nothing here guesses.

mod items;
mod pairing;
mod table;

pub use pairing::{Pairing, Pairings};
pub use table::used_columns;

use crate::grid::Grid;
use crate::{Account, ColumnId, Error, Labels, Layout, Plan, Reason, Shape};
use std::rc::Rc;

pub struct Applied {
    pub labels: Result<Labels, Error>,
    /// For each row of each source, why it is left out.
    pub reasons: Vec<Vec<Option<Reason>>>,
    pub accounts: Vec<Account>,
    pub pairing: Option<Rc<Pairing>>,
}

/// What to call the labelings.
pub struct Naming<'a> {
    pub column: &'a dyn Fn(ColumnId) -> String,
    /// The classes and the clusters of a contingency table.
    pub table_sides: &'a [String; 2],
}

/// The grids must have loaded every column that the plan names.
pub fn apply(grids: &[Grid], plan: &Plan, pairings: &mut Pairings, naming: &Naming) -> Applied {
    let sources = grids.iter().zip(&plan.sources);
    let mut reasons: Vec<_> = sources.map(|(grid, source)| reasons(grid, &source.layout)).collect();
    let (mut labels, pairing) = match &plan.shape {
        Shape::Table(edges) => (table::labels(&grids[0], plan, *edges, &mut reasons[0], naming), None),
        Shape::Items(columns) => {
            let pairing = pairings.get(grids, &plan.sources, columns.matching);
            (items::labels(grids, plan, columns, &pairing, &mut reasons, naming), Some(pairing))
        }
    };
    let accounts: Vec<Account> = reasons.iter().map(|reasons| account(reasons)).collect();
    if let Ok(labels) = &mut labels {
        labels.accounts.clone_from(&accounts);
    }
    Applied { labels, reasons, accounts, pairing }
}

/// Why the layout alone leaves each row out.
fn reasons(grid: &Grid, layout: &Layout) -> Vec<Option<Reason>> {
    let rows = grid.body.rows;
    let mut reasons = vec![None; rows as usize];
    let mut mark = |rows: &mut dyn Iterator<Item = u32>, reason| {
        for row in rows.filter(|&row| row < grid.body.rows) {
            reasons[row as usize] = Some(reason);
        }
    };
    mark(&mut layout.skipped_rows.iter().copied(), Reason::Skipped);
    mark(&mut (0..layout.first_row.min(rows)), Reason::AboveFirstRow);
    mark(&mut (layout.last_row.map_or(rows, |last| last.saturating_add(1))..rows), Reason::BelowLastRow);
    let is_item = |row: &u32| {
        layout.keeps_empty_rows && (layout.first_row..=layout.last_row.unwrap_or(rows)).contains(row)
    };
    mark(&mut grid.body.empty_rows.iter().copied().filter(|row| !is_item(row)), Reason::Empty);
    mark(&mut layout.header.into_iter(), Reason::Header);
    reasons
}

/// The rows that the layout takes as items.
pub fn item_rows(grid: &Grid, layout: &Layout) -> Vec<u32> {
    let mut rows = Vec::with_capacity(grid.body.rows as usize);
    rows.extend((0..).zip(reasons(grid, layout)).filter(|(_, reason)| reason.is_none()).map(|(row, _)| row));
    rows
}

fn account(reasons: &[Option<Reason>]) -> Account {
    let mut account = Account { rows_read: reasons.len() as u32, ..Account::default() };
    for reason in reasons {
        let Some(reason) = *reason else {
            account.rows_scored += 1;
            continue;
        };
        match account.left_out.iter_mut().find(|(listed, _)| *listed == reason) {
            Some((_, rows)) => *rows += 1,
            None => account.left_out.push((reason, 1)),
        }
    }
    account
}
