//! The random models of Gates and Ahn (JMLR 18, 2017).

use super::SeededRng;
use ari_lab::ari::{Contingency, Partition, pairs};

/// What a random partition keeps of the observed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// Every group's size.
    Permutation,
    /// The number of groups.
    FixedCount,
    /// Nothing.
    AnyPartition,
}

impl Model {
    pub const ALL: [Self; 3] = [Self::Permutation, Self::FixedCount, Self::AnyPartition];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Both,
    ReferenceHeld,
}

/// Stirling numbers of the second kind as floats. They are sums of positive terms, so they keep
/// their relative accuracy.
#[derive(Clone, Debug)]
pub struct RandomModels {
    stirling: Vec<Vec<f64>>,
}

impl RandomModels {
    /// Bell(218) is the last Bell number that a float holds.
    pub const MOST_ITEMS: usize = 218;

    /// Prepares for tables of up to `items` items; `None` past [`Self::MOST_ITEMS`].
    pub fn new(items: usize) -> Option<Self> {
        if items > Self::MOST_ITEMS {
            return None;
        }
        let mut stirling = vec![vec![0.0; items + 1]; items + 1];
        stirling[0][0] = 1.0;
        for n in 1..=items {
            for k in 1..=n {
                stirling[n][k] = k as f64 * stirling[n - 1][k] + stirling[n - 1][k - 1];
            }
        }
        Some(Self { stirling })
    }

    /// `None` with no pairs.
    pub fn expected_ri(&self, table: &Contingency, model: Model, sides: Sides) -> Option<f64> {
        let reference_model = if sides == Sides::Both { model } else { Model::Permutation };
        let p = self.joining_chance(table.row_sums(), model)?;
        let q = self.joining_chance(table.column_sums(), reference_model)?;
        Some(p * q + (1.0 - p) * (1.0 - q))
    }

    /// (RI − E[RI]) / (1 − E[RI]), and 1 where luck too is sure to agree.
    pub fn adjusted(&self, table: &Contingency, model: Model, sides: Sides) -> Option<f64> {
        let (ri, expected) = (table.terms().ri()?.to_f64(), self.expected_ri(table, model, sides)?);
        Some(if expected < 1.0 { (ri - expected) / (1.0 - expected) } else { 1.0 })
    }

    /// Draws each item's group, uniformly among the partitions that the model allows.
    pub fn draw(&self, observed: &Partition, model: Model, rng: &mut SeededRng) -> Vec<u32> {
        let mut ids = observed.ids().to_vec();
        let n = ids.len();
        let mut groups = match model {
            Model::Permutation => {
                rng.shuffle(&mut ids);
                return ids;
            }
            Model::FixedCount => observed.groups(),
            Model::AnyPartition => {
                let mut rest = rng.unit() * self.bell(n);
                let passes = |&k: &usize| {
                    rest -= self.stirling[n][k];
                    rest < 0.0
                };
                (1..=n).find(passes).unwrap_or(n)
            }
        };
        // Follows the recurrence: the last item either founded the newest group or joined any of them.
        for item in (0..n).rev() {
            if rng.unit() * self.stirling[item + 1][groups] < self.stirling[item][groups - 1] {
                groups -= 1;
                ids[item] = groups as u32;
            } else {
                ids[item] = rng.below(groups) as u32;
            }
        }
        ids
    }

    /// The chance that a given pair shares a group.
    fn joining_chance(&self, sizes: &[u32], model: Model) -> Option<f64> {
        let items: u32 = sizes.iter().sum();
        let (n, k) = (items as usize, sizes.iter().filter(|&&size| size > 0).count());
        (2..self.stirling.len()).contains(&n).then(|| match model {
            Model::Permutation => sizes.iter().copied().map(pairs).sum::<u64>() as f64 / pairs(items) as f64,
            Model::FixedCount => self.stirling[n - 1][k] / self.stirling[n][k],
            Model::AnyPartition => self.bell(n - 1) / self.bell(n),
        })
    }

    fn bell(&self, n: usize) -> f64 {
        self.stirling[n].iter().sum()
    }
}
