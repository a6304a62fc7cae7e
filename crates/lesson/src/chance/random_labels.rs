use super::SeededRng;
use ari_lab::ari::{Contingency, Partition};

/// Two unrelated labelings of `n` items, each into `groups` groups of near-equal size.
#[derive(Clone, Debug, PartialEq)]
pub struct RandomLabels {
    pub groups: u32,
    /// One seeded draw.
    pub table: Contingency,
}

impl RandomLabels {
    /// One draw for each number of groups from 2 to `most_groups`.
    pub fn series(n: u32, most_groups: u32, seed: u64) -> Vec<Self> {
        let mut rng = SeededRng::new(seed);
        let draw = |groups| {
            let mut ids: Vec<u32> = (0..n).map(|item| item % groups).collect();
            let reference = Partition::from_indices(ids.clone());
            rng.shuffle(&mut ids);
            let table = Contingency::new(&reference, &Partition::from_indices(ids)).ok()?;
            Some(Self { groups, table })
        };
        (2..=most_groups).filter_map(draw).collect()
    }
}
