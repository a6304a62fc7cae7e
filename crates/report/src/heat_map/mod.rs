//! The contingency table as a picture, with a row for each class and a column for each cluster.

mod drawing;
mod order;
mod shapes;

pub use drawing::{Drawing, HeatMapText, Shading};
pub(crate) use order::DiagonalOrder;

use crate::comparison::{Column, Comparison};
use serde::{Deserialize, Serialize};

/// A side with more groups than this has no names, and neighbouring groups are merged into bands.
const MOST_NAMED: usize = 100;
const BANDS: usize = 64;

/// The counts to draw, ordered so that matches fall on the diagonal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatMap {
    pub classes: Axis,
    pub clusters: Axis,
    /// One row for each class or band of classes. No row or column is empty.
    pub counts: Vec<Vec<u32>>,
}

/// One side of a heat map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Axis {
    Named(Vec<String>),
    Banded { groups: u32, bands: u32 },
}

impl HeatMap {
    pub(crate) fn new(Comparison { reference, clusters, table, .. }: &Comparison) -> Self {
        let order = DiagonalOrder::new(table);
        let (classes, row_of) = Axis::new(reference, &order.classes);
        let (clusters, column_of) = Axis::new(clusters, &order.clusters);
        let mut counts = vec![vec![0; clusters.length()]; classes.length()];
        for cell in table.cells() {
            counts[row_of[cell.column as usize]][column_of[cell.row as usize]] += cell.count;
        }
        Self { classes, clusters, counts }
    }

    /// The counts with a row for each cluster, as in the lesson, unless groups were merged into bands.
    pub fn table(&self) -> Option<Vec<Vec<u32>>> {
        let (Axis::Named(_), Axis::Named(clusters)) = (&self.classes, &self.clusters) else { return None };
        Some(
            (0..clusters.len()).map(|cluster| self.counts.iter().map(|row| row[cluster]).collect()).collect(),
        )
    }
}

impl Axis {
    /// The axis for the groups in `order`, and each label's place on it.
    fn new(column: &Column, order: &[u32]) -> (Self, Vec<usize>) {
        let axis = if order.len() <= MOST_NAMED {
            Self::Named(order.iter().map(|&id| column.label(id)).collect())
        } else {
            Self::Banded { groups: order.len() as u32, bands: BANDS as u32 }
        };
        let mut places = vec![0; column.labeling.labels.len()];
        for (rank, &id) in (0_u64..).zip(order) {
            places[id as usize] = (rank * axis.length() as u64 / order.len() as u64) as usize;
        }
        (axis, places)
    }

    fn length(&self) -> usize {
        match self {
            Self::Named(names) => names.len(),
            Self::Banded { bands, .. } => *bands as usize,
        }
    }

    fn names(&self) -> &[String] {
        match self {
            Self::Named(names) => names,
            Self::Banded { .. } => &[],
        }
    }
}
