use ari_lab::ari::{Partition, Ratio, Terms};
use crate::chance::all_partitions;
use crate::lab::{Lab, Picture, Preset, SHAPES};

/// A goal to reach by moving items between clusters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    PureButUseless,
    NewNames,
    HighRi,
    Lowest,
    Floor,
    RunnerUp,
}

impl Puzzle {
    pub const ALL: [Self; 6] =
        [Self::PureButUseless, Self::NewNames, Self::HighRi, Self::Lowest, Self::Floor, Self::RunnerUp];

    /// The key in saved progress.
    pub fn id(self) -> &'static str {
        self.words()[0]
    }

    pub fn title(self) -> &'static str {
        self.words()[1]
    }

    pub fn goal(self) -> &'static str {
        self.words()[2]
    }

    /// What the solution shows.
    pub fn moral(self) -> &'static str {
        self.words()[3]
    }

    fn words(self) -> [&'static str; 4] {
        match self {
            Self::PureButUseless => [
                "puzzle-pure",
                "Pure but useless",
                "Reach purity 1 with an ARI of 0 or less.",
                "Splitting costs purity nothing, but it leaves no pair for S.",
            ],
            Self::NewNames => [
                "puzzle-names",
                "New names",
                "Get back to ARI 1 without keeping any of these clusters’ names.",
                "Only who is with whom counts.",
            ],
            Self::HighRi => [
                "puzzle-high-ri",
                "Flattering RI",
                "Keep RI above 0.7 while ARI is negative.",
                "Pairs that are apart twice prop RI up, even when every joined pair is wrong.",
            ],
            Self::Lowest => [
                "puzzle-lowest",
                "Rock bottom",
                "Find the lowest ARI that these classes allow.",
                "Join as many pairs as you can, and no classmates.",
            ],
            Self::Floor => [
                "puzzle-floor",
                "Four items",
                "Find the lowest ARI that four items allow.",
                "No two groupings of any size score lower.",
            ],
            Self::RunnerUp => [
                "puzzle-runner-up",
                "Runner-up",
                "Find the best ARI short of 1.",
                "The smallest class has the fewest pairs to lose.",
            ],
        }
    }

    pub fn start(self) -> Lab {
        let fixture = Picture::of(Preset::Fixture.lab());
        match self {
            Self::NewNames => fixture.lab.reclustered(fixture.classes.ids(), &|class| SHAPES[class].into()),
            Self::Floor => Lab::numbered(&[0, 0, 1, 1], &[0, 0, 1, 1]),
            _ => fixture.lab,
        }
    }

    /// A clustering that solves the puzzle, found by trying them all.
    pub fn solution(self) -> Picture {
        let start = Picture::of(self.start());
        let merit = |ids: &Vec<u32>| {
            let terms = Terms::of(&start.classes, &Partition::from_indices(ids.clone())).ok()?;
            self.merit(&terms)
        };
        let best = all_partitions(start.size()).into_iter().max_by_key(merit).unwrap_or_default();
        Picture::of(Lab::numbered(start.classes.ids(), &best))
    }

    pub fn is_solved(self, picture: &Picture, solution: &Picture) -> bool {
        let keeps_a_name = picture.cluster_names.iter().any(|name| picture.class_names.contains(name));
        self.merit(&picture.terms) >= self.merit(&solution.terms) && !(self == Self::NewNames && keeps_a_name)
    }

    /// Higher is better; `None` where a condition of the goal is broken.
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
