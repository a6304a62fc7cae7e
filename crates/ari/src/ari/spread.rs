//! The variance of S under shuffling.
//!
//! Each side's "these two are together" matrix splits into a part explained by group sizes and a rest.
//! The variance is a sum of two non-negative products of those parts, so floats lose nothing to
//! cancellation and no step passes 128 bits. docs/maths.md has the formula.

use super::{Contingency, Ratio, pairs};

impl Contingency {
    /// The exact variance of S under shuffling; `None` where the fraction outgrows `i128`, which takes thousands of items.
    pub fn variance_of_s(&self) -> Option<Ratio> {
        self.variance_parts().try_fold(Ratio::ZERO, |sum, [rows, columns, freedom]| {
            sum.plus(rows.times(columns)?.over(freedom)?)
        })
    }

    /// The standard deviation of S under shuffling, for any number of items.
    pub fn spread_of_s(&self) -> f64 {
        let product =
            |[rows, columns, freedom]: [Ratio; 3]| rows.to_f64() * columns.to_f64() / freedom.to_f64();
        self.variance_parts().map(product).fold(0.0, |sum, part| sum + part).sqrt()
    }

    /// The standard deviation of ARI under shuffling.
    pub fn spread_of_ari(&self) -> f64 {
        let [_, a, b, t] = self.terms().wide();
        let denominator = a * (t - b) + b * (t - a);
        if denominator == 0 { 0.0 } else { self.spread_of_s() * 2.0 * t as f64 / denominator as f64 }
    }

    fn variance_parts(&self) -> impl Iterator<Item = [Ratio; 3]> {
        let n = i128::from(self.items());
        let (rows, columns) = (sums_of_squares(self.row_sums(), n), sums_of_squares(self.column_sums(), n));
        let freedom = [n - 1, n * (n - 3) / 2];
        (0..2).filter_map(move |part| {
            (freedom[part] > 0).then_some([rows[part]?, columns[part]?, Ratio::whole(freedom[part])])
        })
    }
}

fn sums_of_squares(sizes: &[u32], n: i128) -> [Option<Ratio>; 2] {
    let joined: i128 = sizes.iter().map(|&size| i128::from(pairs(size))).sum();
    let squared_partners: i128 =
        sizes.iter().map(|&size| i128::from(size) * (i128::from(size) - 1).pow(2)).sum();
    // Near 2^32 items a product wraps, but both results fit, so wrapping arithmetic is exact.
    let by_size = n.wrapping_mul(squared_partners).wrapping_sub((joined * joined).wrapping_mul(4));
    let rest = (joined * ((n - 1) * (n - 2)))
        .wrapping_add(2 * joined * joined)
        .wrapping_sub((n - 1).wrapping_mul(squared_partners));
    [Ratio::new(by_size, n * (n - 2)), Ratio::new(rest, (n - 1) * (n - 2))]
}
