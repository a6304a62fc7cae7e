use super::{Distribution, SeededRng};
use ari_lab::ari::{Contingency, Partition, SharedPairs};

/// Where an experiment's counts come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    Sampled,
    Exact,
    /// An exact count was asked for, but would have been slow.
    SampledInstead,
}

/// Shuffles the cluster labels over the items and keeps count of S.
#[derive(Clone, Debug)]
pub struct Experiment {
    pub evidence: Evidence,
    pub seen: Distribution,
    /// Each item's cluster after the latest shuffle.
    pub clusters: Vec<u32>,
    shared: SharedPairs,
    rng: SeededRng,
}

impl Experiment {
    /// Everyone sees this seed's first hundred shuffles of the fixture, so they are a typical hundred.
    pub const FIRST_SEED: u64 = 14;

    pub fn new(reference: &Partition, clusters: &Partition, seed: u64) -> Self {
        Self {
            evidence: Evidence::Sampled,
            seen: Distribution::default(),
            clusters: clusters.ids().to_vec(),
            shared: SharedPairs::new(reference.clone(), clusters.groups()),
            rng: SeededRng::new(seed),
        }
    }

    pub fn shuffle(&mut self, times: u32) {
        if self.evidence == Evidence::Exact {
            (self.evidence, self.seen) = (Evidence::Sampled, Distribution::default());
        }
        for _ in 0..times {
            self.rng.shuffle(&mut self.clusters);
            self.seen.record(self.shared.count(&self.clusters));
        }
    }

    /// Replaces the counts with the exact ones. Where that would be slow it clears them, for the
    /// caller to sample.
    pub fn count_exactly(&mut self, table: &Contingency) {
        (self.evidence, self.seen) = match Distribution::exact(table) {
            Some(exact) => (Evidence::Exact, exact),
            None => (Evidence::SampledInstead, Distribution::default()),
        };
    }
}
