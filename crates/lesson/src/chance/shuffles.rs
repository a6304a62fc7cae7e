use super::{Distribution, SeededRng};
use crate::lab::ScoredLab;
use ari_lab::ari::SharedPairs;

/// Everyone sees this seed's first shuffles of the lesson's example, so they are typical ones.
const SEED: u64 = 14;
/// This many shuffles stand in for all of them where counting would be slow.
const MANY: usize = 20_000;
const TRIED_FOR_TYPICAL: usize = 50;

/// A run of shuffles, each of which deals a lab's items into its clusters at random.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffles {
    /// The S of each shuffle, in order.
    pub matched: Vec<u64>,
    /// Each item's cluster after the last shuffle.
    pub clusters: Vec<u32>,
}

impl Shuffles {
    /// A longer run begins with the shuffles of a shorter one.
    pub fn first(count: usize, lab: &ScoredLab) -> Self {
        let (mut rng, mut clusters) = (SeededRng::new(SEED), lab.clusters.ids().to_vec());
        let mut shared = SharedPairs::new(lab.classes.clone(), lab.clusters.groups());
        let shuffle = |_| {
            rng.shuffle(&mut clusters);
            shared.count(&clusters)
        };
        Self { matched: (0..count).map(shuffle).collect(), clusters }
    }

    /// The shortest run that ends on an S near the average.
    pub fn typical(lab: &ScoredLab) -> Self {
        let error = |&(_, &s): &(usize, &u64)| (s as f64 - lab.terms.e().to_f64()).abs().round() as u64;
        let Self { matched, .. } = Self::first(TRIED_FOR_TYPICAL, lab);
        Self::first((1..).zip(&matched).min_by_key(error).map_or(1, |(count, _)| count), lab)
    }

    pub fn distribution(&self) -> Distribution {
        let mut seen = Distribution::default();
        self.matched.iter().for_each(|&s| seen.record(s));
        seen
    }
}

/// How often each S comes up in the long run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LongRun {
    Exact(Distribution),
    Sampled(Distribution),
}

impl LongRun {
    pub fn of(lab: &ScoredLab) -> Self {
        Distribution::exact(&lab.table)
            .map_or_else(|| Self::Sampled(Shuffles::first(MANY, lab).distribution()), Self::Exact)
    }

    pub fn distribution(&self) -> &Distribution {
        let (Self::Exact(distribution) | Self::Sampled(distribution)) = self;
        distribution
    }
}
