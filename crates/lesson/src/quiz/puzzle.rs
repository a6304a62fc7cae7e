//! Goals to reach by moving items between clusters.

use crate::chance::all_partitions;
use crate::lab::{Lab, Preset, ScoredLab};
use ari_lab::ari::{Partition, Ratio, Terms};

/// A goal to reach by moving items between clusters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// Reach purity 1 with an ARI of 0 or less.
    PureButUseless,
    /// Reach ARI 1 with no cluster named after a class.
    NewNames,
    /// Keep RI above 0.7 while the ARI is negative.
    HighRi,
    /// Find the lowest ARI that the lesson's classes allow.
    Lowest,
    /// Find the lowest ARI that four items allow.
    Floor,
    /// Find the highest ARI below 1.
    RunnerUp,
}

impl Puzzle {
    /// Every puzzle, the easiest first.
    pub const ALL: [Self; 6] =
        [Self::PureButUseless, Self::NewNames, Self::HighRi, Self::Lowest, Self::Floor, Self::RunnerUp];

    /// The key in saved progress.
    pub fn id(self) -> &'static str {
        match self {
            Self::PureButUseless => "puzzle-pure",
            Self::NewNames => "puzzle-names",
            Self::HighRi => "puzzle-high-ri",
            Self::Lowest => "puzzle-lowest",
            Self::Floor => "puzzle-floor",
            Self::RunnerUp => "puzzle-runner-up",
        }
    }

    /// The lab that the puzzle starts from, which never solves it.
    pub fn start(self) -> Lab {
        let ScoredLab { lab, classes, .. } = ScoredLab::new(Preset::Fixture.lab());
        match self {
            Self::NewNames => lab.reclustered(classes.ids(), |class| lab.classes()[class].name.clone()),
            Self::Floor => Lab::numbered(&[0, 0, 1, 1], &[0, 0, 1, 1]).with_animals(),
            _ => lab,
        }
    }

    /// A clustering that solves the puzzle, found by trying them all.
    pub fn solution(self) -> ScoredLab {
        let start = ScoredLab::new(self.start());
        let merit = |ids: &Vec<u32>| {
            let terms = Terms::of(&start.classes, &Partition::from_indices(ids.clone())).ok()?;
            self.merit(&terms)
        };
        let best = all_partitions(start.size()).into_iter().max_by_key(merit).unwrap_or_default();
        ScoredLab::new(start.lab.reclustered(&best, |cluster| (cluster + 1).to_string()))
    }

    /// Whether a clustering meets the goal as well as the puzzle's [`solution`](Self::solution) does.
    pub fn is_solved(self, scored: &ScoredLab, solution: &ScoredLab) -> bool {
        let keeps_a_name =
            scored.lab.classes().iter().any(|class| scored.lab.clusters().contains(&class.name));
        self.merit(&scored.terms) >= self.merit(&solution.terms) && !(self == Self::NewNames && keeps_a_name)
    }

    /// Higher is better. It is `None` where a condition of the goal is broken.
    fn merit(self, terms: &Terms) -> Option<Ratio> {
        let ari = terms.ari();
        match self {
            Self::PureButUseless => {
                (terms.purity() == Ratio::ONE && ari <= Ratio::ZERO).then_some(Ratio::ONE)
            }
            Self::NewNames => Some(ari),
            Self::HighRi => (terms.ri() > Ratio::new(7, 10) && ari < Ratio::ZERO).then_some(Ratio::ONE),
            Self::Lowest | Self::Floor => Ratio::ZERO.minus(ari),
            Self::RunnerUp => (ari < Ratio::ONE).then_some(ari),
        }
    }
}
