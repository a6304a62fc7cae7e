use crate::classes::Fullest;
use ari_lab::ari::{Cell, Contingency};
use std::cmp::Reverse;

/// The groups that have an item, in an order that puts matches on the diagonal.
pub struct DiagonalOrder {
    pub classes: Vec<u32>,
    pub clusters: Vec<u32>,
}

impl DiagonalOrder {
    /// Larger classes come first. Each cluster goes with its commonest class, and a class that is the
    /// commonest in no cluster follows the class that leads its best cluster.
    pub fn new(table: &Contingency) -> Self {
        let Fullest { in_row, in_column } = Fullest::new(table);
        let is_filled = |cell: &&Cell| cell.count > 0;
        let place =
            |leader: u32, count: u32| (Reverse(table.column_sums()[leader as usize]), leader, Reverse(count));

        let mut clusters: Vec<&Cell> = in_row.iter().filter(is_filled).collect();
        clusters.sort_by_key(|cell| place(cell.column, cell.count));

        let mut leads = vec![false; in_column.len()];
        clusters.iter().for_each(|cell| leads[cell.column as usize] = true);
        let mut classes: Vec<&Cell> = in_column.iter().filter(is_filled).collect();
        classes.sort_by_key(|cell| {
            if leads[cell.column as usize] {
                place(cell.column, u32::MAX)
            } else {
                place(in_row[cell.row as usize].column, cell.count)
            }
        });

        Self {
            classes: classes.iter().map(|cell| cell.column).collect(),
            clusters: clusters.iter().map(|cell| cell.row).collect(),
        }
    }
}
