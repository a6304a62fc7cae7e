//! The scores that come from information theory.
//!
//! Each is 1 less a ratio of two sums whose terms are never negative, so nothing cancels however large
//! the table is. Entropies here are totals over the items, in nats. docs/maths.md has the formulas.

use super::{Cell, Contingency};

/// A count that is this much less likely than the likeliest one adds nothing to a float.
const NEGLIGIBLE: f64 = 1e-16;
/// The logarithms of counts up to this one are looked up.
const LARGEST_TABULATED: u32 = 4096;

impl Contingency {
    /// How nearly each cluster holds a single class, from 0 to 1.
    pub fn homogeneity(&self) -> f64 {
        let within_clusters = |cell: &Cell| surprisal(cell.count, self.row_sums()[cell.row as usize]);
        share_explained(self.cells().iter().map(within_clusters).sum(), self.entropy(self.column_sums()))
    }

    /// How nearly each class lies in a single cluster, from 0 to 1.
    pub fn completeness(&self) -> f64 {
        let within_classes = |cell: &Cell| surprisal(cell.count, self.column_sums()[cell.column as usize]);
        share_explained(self.cells().iter().map(within_classes).sum(), self.entropy(self.row_sums()))
    }

    /// Normalized mutual information, with the arithmetic mean of the entropies.
    pub fn nmi(&self) -> f64 {
        share_explained(self.variation(), self.entropy(self.row_sums()) + self.entropy(self.column_sums()))
    }

    /// Adjusted mutual information, with the arithmetic mean of the entropies.
    pub fn ami(&self) -> f64 {
        let variation = self.variation();
        if variation == 0.0 {
            1.0
        } else if self.has_trivial_side() {
            0.0
        } else {
            1.0 - variation / self.expected_variation()
        }
    }

    fn entropy(&self, sizes: &[u32]) -> f64 {
        sizes.iter().filter(|&&size| size > 0).map(|&size| surprisal(size, self.items())).sum()
    }

    /// The variation of information: the entropy that each side keeps once the other is known.
    fn variation(&self) -> f64 {
        let of_cell = |&Cell { row, column, count }| {
            cell_variation(count, self.row_sums()[row as usize], self.column_sums()[column as usize])
        };
        self.cells().iter().map(of_cell).sum()
    }

    /// The mean variation over all shuffles. Groups of equal size add equal amounts, so each size is
    /// visited once, and n items have fewer than √(2n) distinct sizes.
    fn expected_variation(&self) -> f64 {
        let (clusters, classes) = (distinct_sizes(self.row_sums()), distinct_sizes(self.column_sums()));
        let largest = clusters.last().map_or(0, |&(size, _)| size);
        let logs: Vec<f64> =
            (0..=largest.min(LARGEST_TABULATED)).map(|count| f64::from(count.max(1)).ln()).collect();
        let mut total = 0.0;
        for &(a, rows) in &clusters {
            for &(b, columns) in &classes {
                let log_ab = (f64::from(a) * f64::from(b)).ln();
                let variation = |count: u32| match logs.get(count as usize) {
                    Some(log) => f64::from(count) * (log_ab - 2.0 * log),
                    None => cell_variation(count, a, b),
                };
                total += rows * columns * hypergeometric_mean(self.items(), a, b, variation);
            }
        }
        total
    }
}

/// With no entropy to explain, the score is 1, as in scikit-learn.
fn share_explained(remaining: f64, entropy: f64) -> f64 {
    if entropy == 0.0 { 1.0 } else { (1.0 - remaining / entropy).max(0.0) }
}

/// `part · ln(whole / part)`, which stays accurate when the two are nearly equal.
fn surprisal(part: u32, whole: u32) -> f64 {
    f64::from(part) * (f64::from(whole - part) / f64::from(part)).ln_1p()
}

/// `count · ln(ab / count²)`, for a cell in a cluster of `a` items and a class of `b`.
fn cell_variation(count: u32, a: u32, b: u32) -> f64 {
    let square = u64::from(count).pow(2);
    f64::from(count) * ((u64::from(a) * u64::from(b) - square) as f64 / square as f64).ln_1p()
}

/// Each size above zero, in rising order, with the number of groups that have it.
fn distinct_sizes(sizes: &[u32]) -> Vec<(u32, f64)> {
    let mut sizes: Vec<u32> = sizes.iter().copied().filter(|&size| size > 0).collect();
    sizes.sort_unstable();
    sizes.chunk_by(u32::eq).map(|equal| (equal[0], equal.len() as f64)).collect()
}

/// The mean of `value(k)`, where k is the overlap of random groups of `a` and `b` items among `n`.
///
/// It starts at the likeliest k and walks outward. Each chance follows from its neighbour's by a ratio,
/// and dividing by their total at the end takes the place of the factorials.
fn hypergeometric_mean(n: u32, a: u32, b: u32, value: impl Fn(u32) -> f64) -> f64 {
    let (least, most) = (a.saturating_sub(n - b), a.min(b));
    let [n, a, b] = [n, a, b].map(f64::from);
    let mode = (((a + 1.0) * (b + 1.0) / (n + 2.0)) as u32).clamp(least, most);
    // The chance of k + 1 over the chance of k, as a numerator and a denominator.
    let step = |k: f64| ((a - k) * (b - k), (k + 1.0) * (n - a - b + k + 1.0));
    let (mut sum, mut total) = (value(mode), 1.0);

    let (mut k, mut weight) = (mode, 1.0);
    while k < most && weight > NEGLIGIBLE {
        let (above, below) = step(k.into());
        k += 1;
        weight *= above / below;
        sum += weight * value(k);
        total += weight;
    }
    let (mut k, mut weight) = (mode, 1.0);
    while k > least && weight > NEGLIGIBLE {
        k -= 1;
        let (above, below) = step(k.into());
        weight *= below / above;
        sum += weight * value(k);
        total += weight;
    }
    sum / total
}
