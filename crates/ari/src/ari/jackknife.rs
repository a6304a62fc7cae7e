//! The delete-one jackknife of ARI. Items in one cell are alike, so it takes one step for each cell.

use super::{Cell, Contingency, Terms, pairs};

/// The 97.5th percentile of the normal distribution.
pub(super) const Z_95: f64 = 1.959_963_984_540_054;

/// How a table's ARI changes when one item is left out.
#[derive(Clone, Copy, Debug)]
pub struct LeaveOneOut<'a> {
    table: &'a Contingency,
    terms: Terms,
    shortfall: f64,
}

impl<'a> LeaveOneOut<'a> {
    /// Prepares to leave out items of this table.
    pub fn new(table: &'a Contingency) -> Self {
        let terms = table.terms();
        Self { table, terms, shortfall: shortfall(terms.s(), terms.a(), terms.b(), terms.t()) }
    }

    /// The ARI without one item of `cell`, less the ARI of all items. The cell must be one of the table's.
    pub fn change(&self, cell: Cell) -> f64 {
        let partners = |size: u32| u64::from(size - 1);
        let s = self.terms.s() - partners(cell.count);
        let a = self.terms.a() - partners(self.table.row_sums()[cell.row as usize]);
        let b = self.terms.b() - partners(self.table.column_sums()[cell.column as usize]);
        self.shortfall - shortfall(s, a, b, pairs(self.terms.n() - 1))
    }
}

/// 1 − ARI, in a form whose subtractions are all between exact integers.
fn shortfall(s: u64, a: u64, b: u64, t: u64) -> f64 {
    let disagreements = (a - s) + (b - s);
    let denominator = a as f64 * (t - b) as f64 + b as f64 * (t - a) as f64;
    if disagreements == 0 { 0.0 } else { t as f64 * disagreements as f64 / denominator }
}

/// Collects the change in an estimate as each item is left out in turn, as `(change, items)` pairs.
///
/// To compare two clusterings of the same items, collect the difference of each item's two changes. That is
/// the paired jackknife, in which the mistakes that the clusterings share cancel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Jackknife {
    items: f64,
    sum: f64,
    squares: f64,
    largest: f64,
}

impl FromIterator<(f64, u32)> for Jackknife {
    fn from_iter<Changes: IntoIterator<Item = (f64, u32)>>(changes: Changes) -> Self {
        let changes = changes.into_iter().filter(|&(_, items)| items > 0);
        changes.fold(Self::default(), |so_far, (change, items)| Self {
            items: so_far.items + f64::from(items),
            sum: so_far.sum + f64::from(items) * change,
            squares: so_far.squares + f64::from(items) * change * change,
            largest: if change.abs() > so_far.largest { change.abs() } else { so_far.largest },
        })
    }
}

impl Jackknife {
    /// The standard error of the estimate over samples of items.
    pub fn standard_error(&self) -> f64 {
        if self.items < 2.0 {
            return 0.0;
        }
        let scatter = self.squares - self.sum * self.sum / self.items;
        // When every change is the same, all that is left here is rounding error.
        let is_zero = scatter <= 1e-10 * self.squares;
        if is_zero { 0.0 } else { (scatter * (self.items - 1.0) / self.items).sqrt() }
    }

    /// The least difference that is clear at the 95% level. It adds the largest change from one item to the
    /// usual 1.96 standard errors, as a continuity correction, so that a handful of items never suffices.
    pub fn least_clear_difference(&self) -> f64 {
        Z_95 * self.standard_error() + self.largest
    }
}

impl Contingency {
    /// The jackknife of this table's ARI. [`Contingency::ari_interval`] also checks that it can be trusted.
    pub fn ari_jackknife(&self) -> Jackknife {
        let leave_one_out = LeaveOneOut::new(self);
        self.cells().iter().map(|&cell| (leave_one_out.change(cell), cell.count)).collect()
    }
}
