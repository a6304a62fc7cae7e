//! A 95% interval for ARI, given only where simulations show that it holds.

use super::Contingency;
use super::jackknife::Z_95;

/// A 95% interval for the ARI of the population that the items were sampled from.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Interval {
    /// The lower end, which is at least −1/2.
    pub low: f64,
    /// The upper end, which is at most 1.
    pub high: f64,
}

impl Interval {
    /// The fewest items that get an interval.
    pub const LEAST_ITEMS: u32 = 100;
    /// The fewest cases of each other kind that [`NoInterval`] lists.
    pub const LEAST_CASES: u32 = 10;
}

/// Why a table gets no interval. In each case the jackknife's would miss far more often than 1 time in 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum NoInterval {
    /// There are fewer than [`Interval::LEAST_ITEMS`] items.
    FewItems,
    /// Hardly any item lies outside both the class and the cluster of the fullest cell.
    FewOutsideLargest,
    /// Hardly any pair shares both a class and a cluster.
    FewSharedPairs,
    /// Hardly any item lies outside its class's main cluster, or outside its cluster's main class.
    FewMisplaced,
    /// The table is so regular that every item counts alike, so the interval would have no width.
    NoSpread,
}

impl Contingency {
    /// ARI ± 1.96 jackknife standard errors. It covers the sampling of items, and nothing else.
    pub fn ari_interval(&self) -> Result<Interval, NoInterval> {
        let terms = self.terms();
        if self.items() < Interval::LEAST_ITEMS {
            Err(NoInterval::FewItems)
        } else if self.outside_largest() < Interval::LEAST_CASES {
            Err(NoInterval::FewOutsideLargest)
        } else if terms.s() < Interval::LEAST_CASES.into() {
            Err(NoInterval::FewSharedPairs)
        } else if self.misplaced() < Interval::LEAST_CASES {
            Err(NoInterval::FewMisplaced)
        } else {
            let (ari, margin) = (terms.ari().to_f64(), Z_95 * self.ari_jackknife().standard_error());
            let interval = Interval { low: (ari - margin).max(-0.5), high: (ari + margin).min(1.0) };
            if margin > 0.0 { Ok(interval) } else { Err(NoInterval::NoSpread) }
        }
    }

    fn outside_largest(&self) -> u32 {
        self.cells().iter().max_by_key(|cell| cell.count).map_or(0, |fullest| {
            let (cluster, class) =
                (self.row_sums()[fullest.row as usize], self.column_sums()[fullest.column as usize]);
            (self.items() - cluster) - (class - fullest.count)
        })
    }

    /// The items outside their group's fullest cell, on the side that has more of them.
    fn misplaced(&self) -> u32 {
        let (mut in_rows, mut in_columns) =
            (vec![0; self.row_sums().len()], vec![0; self.column_sums().len()]);
        for cell in self.cells() {
            let (row, column) = (cell.row as usize, cell.column as usize);
            in_rows[row] = cell.count.max(in_rows[row]);
            in_columns[column] = cell.count.max(in_columns[column]);
        }
        self.items() - u32::min(in_rows.iter().sum(), in_columns.iter().sum())
    }
}
