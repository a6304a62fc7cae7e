//! What the teacher chooses. A key that is downloaded later must fit, so what a choice deals must never change.

use crate::versions::Dealer;
use lesson::quiz::{Kind, Problem};

/// Every kind has at least this many different versions at every difficulty.
pub const MAX_VERSIONS: usize = 500;

/// How much arithmetic a problem takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Two clusters.
    Easy,
    /// Three clusters.
    #[default]
    Medium,
    /// Four clusters.
    Hard,
}

/// What every version of a problem has in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// More than any problem of that kind in Practice has, so no student has met a version there.
    pub items: usize,
    /// The rows of the table.
    pub clusters: usize,
    /// The columns of the table.
    pub classes: usize,
}

impl Difficulty {
    /// From the easiest to the hardest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The difficulty's name in links and file names.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The difficulty with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.id() == id)
    }

    /// A problem that lists its items has fewer of them than one that gives only their table.
    pub fn size(self, kind: Kind) -> Size {
        let (clusters, listed, counted) = match self {
            Self::Easy => (2, 11, 15),
            Self::Medium => (3, 12, 16),
            Self::Hard => (4, 14, 25),
        };
        let items = match kind {
            Kind::Pairs | Kind::Table | Kind::Move => listed,
            Kind::Steps | Kind::Ari => counted,
        };
        Size { items, clusters, classes: 3 }
    }
}

/// A homework before it is put into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// Each version has one problem of each of these.
    pub kinds: Vec<Kind>,
    /// The same for every version.
    pub difficulty: Difficulty,
    /// At most [`MAX_VERSIONS`] are dealt.
    pub versions: usize,
    /// Another number gives other problems, for another class or a second attempt.
    pub set: u32,
}

impl Default for Assignment {
    fn default() -> Self {
        Self { kinds: vec![Kind::Ari], difficulty: Difficulty::default(), versions: 30, set: 1 }
    }
}

impl Assignment {
    /// Every version of one kind. A version stays the same when more versions or other kinds are chosen.
    pub fn problems(&self, kind: Kind) -> Vec<Problem> {
        let mut dealer = Dealer::new(kind, self.difficulty.size(kind), self.set);
        (1..=self.versions.min(MAX_VERSIONS)).map(|version| dealer.deal(version)).collect()
    }

    /// A name that no other assignment has, for its files and its [`Bank`](crate::Bank).
    pub fn id(&self) -> String {
        let kinds: Vec<&str> = self.kinds.iter().map(|kind| kind.id()).collect();
        format!("homework-{}-{}-set{}-{}", kinds.join("-"), self.difficulty.id(), self.set, self.versions)
    }
}
