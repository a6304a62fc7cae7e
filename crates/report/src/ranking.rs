//! Which clustering is best, and which are clearly behind it?

use crate::classes::fates;
use crate::comparison::Comparison;
use ari_lab::ari::{Interval, Jackknife, LeaveOneOut, Ratio};
use import::ColumnId;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::HashMap;

/// One clustering's scores against the reference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    pub name: String,
    pub column: Option<ColumnId>,
    /// The items that both it and the reference label.
    pub items: u32,
    pub cluster_count: u32,
    pub ari: Ratio,
    pub interval: Option<Interval>,
    pub ami: f64,
    pub classes_lost: u32,
    pub standing: Standing,
    /// The paired jackknife's standard error of the best ARI less this one.
    pub gap_error: f64,
}

/// How a clustering's ARI compares with the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// No clustering has a higher ARI.
    Best,
    /// The sampling of items could explain the gap.
    Close,
    /// The gap is clear at the 95% level.
    Behind,
    /// There are too few items to judge the gap.
    Unknown,
}

/// Ties keep the order of the columns, so choosing another clustering moves no row.
pub(crate) fn best_first<'a>(comparisons: &'a [Comparison<'a>]) -> Vec<&'a Comparison<'a>> {
    let mut sorted: Vec<_> = comparisons.iter().collect();
    sorted.sort_by_key(|comparison| (Reverse(comparison.ari), comparison.clusters.labeling.column));
    sorted
}

pub(crate) fn rank(best_first: &[&Comparison]) -> Vec<Ranked> {
    let Some((best, others)) = best_first.split_first() else { return Vec::new() };
    let mut ranking = vec![Ranked::new(best, Standing::Best, 0.0)];
    if !others.is_empty() {
        let best_changes = Changes::new(best);
        ranking.extend(others.iter().map(|other| {
            let gap = best_changes.paired_with(&Changes::new(other));
            Ranked::new(other, standing(other, best, &gap), gap.standard_error())
        }));
    }
    ranking
}

fn standing(comparison: &Comparison, best: &Comparison, gap: &Jackknife) -> Standing {
    if comparison.ari == best.ari {
        Standing::Best
    } else if comparison.table.items().min(best.table.items()) < Interval::LEAST_ITEMS {
        Standing::Unknown
    } else if best.ari.to_f64() - comparison.ari.to_f64() > gap.least_clear_difference() {
        Standing::Behind
    } else {
        Standing::Close
    }
}

impl Ranked {
    fn new(comparison: &Comparison, standing: Standing, gap_error: f64) -> Self {
        let Comparison { clusters, table, ari, .. } = comparison;
        Self {
            name: clusters.name(),
            column: clusters.labeling.column,
            items: table.items(),
            cluster_count: comparison.cluster_count(),
            ari: *ari,
            interval: table.ari_interval().ok(),
            ami: table.ami(),
            classes_lost: fates(table).filter(|fate| fate.lost_to.is_some()).count() as u32,
            standing,
            gap_error,
        }
    }
}

/// How a clustering's ARI changes when an item is left out. An item that it does not score changes nothing.
struct Changes<'a> {
    comparison: &'a Comparison<'a>,
    by_cell: ByCell,
}

/// A grid is quicker to look up, and is used unless it would be larger than the labels themselves.
enum ByCell {
    Grid { width: usize, changes: Vec<f64> },
    Map(HashMap<(u32, u32), f64>),
}

impl<'a> Changes<'a> {
    fn new(comparison: &'a Comparison<'a>) -> Self {
        let Comparison { reference, clusters, table, .. } = comparison;
        let leave_one_out = LeaveOneOut::new(table);
        let each = table.cells().iter().map(|&cell| ((cell.row, cell.column), leave_one_out.change(cell)));
        let width = reference.labeling.labels.len();
        let by_cell = match width.checked_mul(clusters.labeling.labels.len()) {
            Some(size) if size <= reference.labeling.ids.len() => {
                let mut changes = vec![0.0; size];
                each.for_each(|((row, column), change)| {
                    changes[row as usize * width + column as usize] = change
                });
                ByCell::Grid { width, changes }
            }
            _ => ByCell::Map(each.collect()),
        };
        Self { comparison, by_cell }
    }

    fn of_each_entry(&self) -> impl Iterator<Item = f64> {
        let Comparison { reference, clusters, .. } = self.comparison;
        clusters.labeling.ids.iter().zip(&reference.labeling.ids).map(|(&row, &column)| match &self.by_cell {
            ByCell::Grid { width, changes } => changes[row as usize * width + column as usize],
            ByCell::Map(changes) => changes.get(&(row, column)).copied().unwrap_or(0.0),
        })
    }

    /// The jackknife of this ARI less the other's, leaving each item out of both at once.
    fn paired_with(&self, other: &Self) -> Jackknife {
        let differences = self.of_each_entry().zip(other.of_each_entry()).map(|(one, other)| one - other);
        match self.comparison.counts {
            Some(counts) => differences.zip(counts.iter().copied()).collect(),
            None => differences.map(|difference| (difference, 1)).collect(),
        }
    }
}
