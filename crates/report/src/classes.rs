//! Which classes were found, and which were lost?

use crate::comparison::Comparison;
use ari_lab::ari::{Cell, Contingency, Ratio};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The page lists this many classes at most. The CSV has them all.
const MOST_ROWS: usize = 100;

/// What became of the reference's classes in the chosen clustering.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Classes {
    /// Lost classes come first, and larger ones before smaller ones. A long list is cut short.
    pub rows: Vec<ClassRow>,
    /// The number of lost classes, whether or not they are listed.
    pub lost: u32,
}

/// One class, and the cluster that holds most of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassRow {
    pub name: String,
    pub size: u32,
    pub best_cluster: String,
    pub share_of_class: Ratio,
    pub share_of_cluster: Ratio,
    /// If this class is the commonest in no cluster, the class that is commonest in its best cluster.
    pub lost_to: Option<String>,
}

impl Classes {
    pub(crate) fn new(Comparison { reference, clusters, table, .. }: &Comparison) -> Self {
        let fates = sorted_fates(table);
        let row = |fate: &Fate| ClassRow {
            name: reference.label(fate.best.column),
            size: fate.size,
            best_cluster: clusters.label(fate.best.row),
            share_of_class: fate.share_of_class(),
            share_of_cluster: fate.share_of_cluster(),
            lost_to: fate.lost_to.map(|class| reference.label(class)),
        };
        Self {
            rows: fates.iter().take(MOST_ROWS).map(row).collect(),
            lost: fates.partition_point(|fate| fate.lost_to.is_some()) as u32,
        }
    }
}

/// A [`ClassRow`] by its ids.
pub(crate) struct Fate {
    /// The fullest cell of the class.
    pub best: Cell,
    pub size: u32,
    pub cluster_size: u32,
    pub lost_to: Option<u32>,
}

impl Fate {
    pub fn share_of_class(&self) -> Ratio {
        Ratio::new(self.best.count.into(), self.size.into()).unwrap_or(Ratio::ZERO)
    }

    pub fn share_of_cluster(&self) -> Ratio {
        Ratio::new(self.best.count.into(), self.cluster_size.into()).unwrap_or(Ratio::ZERO)
    }
}

/// The fullest cell of each row and of each column, with a count of 0 for an empty group.
pub(crate) struct Fullest {
    pub in_row: Vec<Cell>,
    pub in_column: Vec<Cell>,
}

impl Fullest {
    /// Of two equal cells, the one that makes up more of its other group wins, and then the earlier one.
    pub fn new(table: &Contingency) -> Self {
        let (row_sums, column_sums) = (table.row_sums(), table.column_sums());
        let within_row =
            |cell: &Cell| (cell.count, Reverse((column_sums[cell.column as usize], cell.column)));
        let within_column = |cell: &Cell| (cell.count, Reverse((row_sums[cell.row as usize], cell.row)));
        let empty = Cell { row: 0, column: 0, count: 0 };
        let (mut in_row, mut in_column) = (vec![empty; row_sums.len()], vec![empty; column_sums.len()]);
        for &cell in table.cells() {
            let (row, column) = (cell.row as usize, cell.column as usize);
            in_row[row] = std::cmp::max_by_key(in_row[row], cell, within_row);
            in_column[column] = std::cmp::max_by_key(in_column[column], cell, within_column);
        }
        Self { in_row, in_column }
    }
}

/// The fate of each class that has an item. A class that ties for commonest in a cluster is not lost.
pub(crate) fn fates(table: &Contingency) -> impl Iterator<Item = Fate> {
    let Fullest { in_row, in_column } = Fullest::new(table);
    let mut leads = vec![false; in_column.len()];
    for cell in table.cells().iter().filter(|cell| cell.count == in_row[cell.row as usize].count) {
        leads[cell.column as usize] = true;
    }
    in_column.into_iter().filter(|best| best.count > 0).map(move |best| Fate {
        best,
        size: table.column_sums()[best.column as usize],
        cluster_size: table.row_sums()[best.row as usize],
        lost_to: (!leads[best.column as usize]).then_some(in_row[best.row as usize].column),
    })
}

pub(crate) fn sorted_fates(table: &Contingency) -> Vec<Fate> {
    let mut fates: Vec<Fate> = fates(table).collect();
    fates.sort_by_key(|fate| (fate.lost_to.is_none(), Reverse(fate.size)));
    fates
}
