//! The table as a picture, ordered so that matches fall on the diagonal.

use crate::ari::{Contingency, grouped};
use crate::lab::counted;
use crate::labels::names::Names;
use crate::labels::tabulate::Tabulated;
use crate::labels::words::shortened;
use crate::plot::{Chart, Ink};
use std::cmp::Reverse;

/// With more groups than this on a side, neighbours share a band.
const MOST_BANDS: usize = 64;
const MOST_NAMED: usize = 32;
const MOST_NUMBERED: usize = 8;
const SHADES: f64 = 10.0;

pub struct HeatMap {
    /// Items in each band of clusters and band of classes.
    pub counts: Vec<Vec<u32>>,
    /// For rows and then columns: the bands' names, if they fit, and the axis's title.
    pub axes: [(Vec<String>, String); 2],
    pub fullest: u32,
}

impl HeatMap {
    pub fn new(Tabulated { table, classes, clusters, .. }: &Tabulated) -> Self {
        let [rows, columns] = diagonal_order(table);
        let bands = |order: &[u32], groups: usize| {
            let (mut band_of, count) = (vec![0; groups], order.len().min(MOST_BANDS));
            (0..).zip(order).for_each(|(rank, &group): (u64, _)| {
                band_of[group as usize] = (rank * count as u64 / order.len() as u64) as u8
            });
            (band_of, count)
        };
        let ((row_band, height), (column_band, width)) =
            (bands(&rows, table.row_sums().len()), bands(&columns, table.column_sums().len()));
        let mut counts = vec![vec![0; width]; height];
        for cell in table.cells() {
            counts[usize::from(row_band[cell.row as usize])]
                [usize::from(column_band[cell.column as usize])] += cell.count;
        }
        let axis = |order: &[u32], names: &Names, noun| {
            let named = order
                .iter()
                .filter(|_| order.len() <= MOST_NAMED)
                .map(|&group| shortened(&names.name(group), 14));
            let banding =
                if order.len() > MOST_BANDS { format!(", in {MOST_BANDS} bands") } else { String::new() };
            (named.collect(), counted(order.len() as u64, noun) + &banding)
        };
        let fullest = counts.iter().flatten().copied().max().unwrap_or(1);
        Self { counts, axes: [axis(&rows, clusters, "cluster"), axis(&columns, classes, "class")], fullest }
    }

    /// Each filled cell as (row, column, count, opacity). The square root keeps small cells visible.
    pub fn cells(&self) -> Vec<(usize, usize, u32, f64)> {
        let shade =
            |count: u32| ((f64::from(count) / f64::from(self.fullest)).sqrt() * SHADES).ceil() / SHADES;
        let all = self.counts.iter().enumerate().flat_map(|(row, counts)| {
            counts.iter().enumerate().map(move |(column, &count)| (row, column, count, shade(count)))
        });
        let mut filled: Vec<_> = all.filter(|cell| cell.2 > 0).collect();
        filled.sort_by_key(|cell| cell.2);
        filled
    }

    pub fn key(&self) -> String {
        format!("The strongest colour is {}.", counted(self.fullest.into(), "item"))
    }

    pub fn chart(&self) -> Chart {
        let (height, width) = (self.counts.len() as f64, self.counts[0].len() as f64);
        let [(row_names, row_title), (column_names, column_title)] = &self.axes;
        let description = format!(
            "Heat map of {row_title} against {column_title}, with the best matches on the diagonal. The table’s download has every count."
        );
        Chart::draw(0.0..width, 0.0..height, description, &mut |canvas| {
            canvas.y_axis(
                &format!("{row_title}. {}", self.key()),
                row_names
                    .iter()
                    .zip(0..)
                    .map(|(name, row)| (height - f64::from(row) - 0.5, name.clone()))
                    .collect(),
            );
            canvas.x_axis(
                column_title,
                column_names
                    .iter()
                    .zip(0..)
                    .map(|(name, column)| (f64::from(column) + 0.5, name.clone()))
                    .collect(),
            );
            for (row, column, count, opacity) in self.cells() {
                let (x, y) = (column as f64, height - row as f64);
                canvas.rectangle([(x, y), (x + 1.0, y - 1.0)], Ink::S, opacity);
                if height.max(width) <= MOST_NUMBERED as f64 && self.fullest < 100_000 {
                    canvas.note((x + 0.5, y - 0.5), grouped(count.into()), Ink::Text);
                }
            }
        })
    }
}

/// The non-empty rows and columns. Each cluster goes with the class it has most of, largest class
/// first; a class that leads no cluster goes with the cluster that took most of it.
pub fn diagonal_order(table: &Contingency) -> [Vec<u32>; 2] {
    let (row_sums, column_sums) = (table.row_sums(), table.column_sums());
    let (mut best_column, mut best_row) = (vec![(0, 0); row_sums.len()], vec![(0, 0); column_sums.len()]);
    for cell in table.cells() {
        best_column[cell.row as usize] = best_column[cell.row as usize].max((cell.count, cell.column));
        best_row[cell.column as usize] = best_row[cell.column as usize].max((cell.count, cell.row));
    }
    let mut leads = vec![false; column_sums.len()];
    best_column.iter().filter(|best| best.0 > 0).for_each(|best| leads[best.1 as usize] = true);
    let sorted = |sizes: &[u32], key: &dyn Fn(usize) -> (u32, u32)| {
        let keyed = |group: usize| {
            let (leader, weight) = key(group);
            (Reverse(column_sums[leader as usize]), leader, Reverse(weight), group as u32)
        };
        let mut groups: Vec<_> = (0..sizes.len()).filter(|&group| sizes[group] > 0).map(keyed).collect();
        groups.sort_unstable();
        groups.into_iter().map(|(.., group)| group).collect()
    };
    let column_key = |column: usize| match leads[column] {
        true => (column as u32, u32::MAX),
        false => (best_column[best_row[column].1 as usize].1, best_row[column].0),
    };
    [sorted(row_sums, &|row| (best_column[row].1, best_column[row].0)), sorted(column_sums, &column_key)]
}
