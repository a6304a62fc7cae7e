//! What a problem asks, and its answers.

use crate::lab::{Edit, ScoredLab};
use ari_lab::ari::{PairKind, Ratio, Term};

/// The steps of working out an ARI by hand, in order.
pub const STEP_TERMS: [Term; 7] = [Term::S, Term::A, Term::B, Term::T, Term::E, Term::M, Term::Ari];

/// A kind of problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Say whether each of a few pairs is a TP, FP, FN or TN.
    Pairs,
    /// Fill in the contingency table from the labels.
    Table,
    /// Work out each term of a table in turn.
    Steps,
    /// Give the ARI of a table.
    Ari,
    /// Predict whether a move raises or lowers the ARI.
    Move,
}

impl Kind {
    /// Every kind, in the order of a worksheet.
    pub const ALL: [Self; 5] = [Self::Pairs, Self::Table, Self::Steps, Self::Ari, Self::Move];

    /// The name in links and in saved progress.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Table => "table",
            Self::Steps => "steps",
            Self::Ari => "ari",
            Self::Move => "move",
        }
    }

    /// The kind with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.id() == id)
    }
}

/// An example and what is asked about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// How the problem is set out.
    pub kind: Kind,
    /// The items, their table and their scores.
    pub example: ScoredLab,
    /// One step for each answer. A table's cells come row by row.
    pub steps: Vec<Step>,
}

/// One thing to answer. Items and groups are indices into the problem's example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Which kind of pair do these two items make?
    Pair(usize, usize),
    /// How many items are in this cluster and this class?
    Cell { cluster: usize, class: usize },
    /// What is this term?
    Term(Term),
    /// Does the ARI rise or fall when this item moves to this cluster?
    Move { item: usize, cluster: usize },
}

/// The answer to a step, or one of its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A count or a score.
    Number(Ratio),
    /// A kind of pair.
    Pair(PairKind),
    /// What a move does to the ARI.
    Direction(Direction),
}

/// Which way the ARI goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The ARI is higher after the move.
    Rises,
    /// The ARI is lower after the move.
    Falls,
}

impl Answer {
    /// The text that gives this answer to [`Problem::grade`]. It is the same in every language.
    pub fn entry(self) -> String {
        match self {
            Self::Number(value) => value.to_string(),
            Self::Pair(kind) => kind.symbol().into(),
            Self::Direction(Direction::Rises) => "rises".into(),
            Self::Direction(Direction::Falls) => "falls".into(),
        }
    }
}

impl Step {
    /// The options to choose from. There are none where a number is typed.
    pub fn options(self) -> Vec<Answer> {
        match self {
            Self::Pair(..) => PairKind::ALL.map(Answer::Pair).into(),
            Self::Move { .. } => [Direction::Rises, Direction::Falls].map(Answer::Direction).into(),
            Self::Cell { .. } | Self::Term(_) => Vec::new(),
        }
    }
}

impl Problem {
    /// The problem of kind [`Kind::Steps`] that asks for these terms.
    pub fn in_steps(example: ScoredLab, terms: &[Term]) -> Self {
        Self { kind: Kind::Steps, example, steps: terms.iter().copied().map(Step::Term).collect() }
    }

    /// The right answer to a step.
    pub fn answer(&self, step: Step) -> Answer {
        let example = &self.example;
        match step {
            Step::Pair(first, second) => Answer::Pair(example.kind((first, second))),
            Step::Cell { cluster, class } => {
                Answer::Number(u64::from(example.table.dense()[cluster][class]).into())
            }
            Step::Term(term) => Answer::Number(example.terms.get(term).unwrap_or(Ratio::ZERO)),
            Step::Move { item, cluster } => {
                let rises = moved(example, item, cluster).terms.ari() > example.terms.ari();
                Answer::Direction(if rises { Direction::Rises } else { Direction::Falls })
            }
        }
    }

    /// The example as it is after the problem's move, or as it stands where nothing moves.
    pub fn after_move(&self) -> ScoredLab {
        match self.steps[..] {
            [Step::Move { item, cluster }] => moved(&self.example, item, cluster),
            _ => self.example.clone(),
        }
    }

    /// The earlier terms that a step-by-step problem needs and does not ask for. They are shown with it.
    pub fn given_terms(&self) -> Vec<Term> {
        let is_asked = |term: Term| self.steps.contains(&Step::Term(term));
        let is_needed =
            |term: Term| STEP_TERMS.iter().any(|&later| is_asked(later) && inputs(later).contains(&term));
        let is_given = |&term: &Term| self.kind == Kind::Steps && is_needed(term) && !is_asked(term);
        STEP_TERMS.into_iter().filter(is_given).collect()
    }
}

/// The terms that the formula for this term names.
fn inputs(term: Term) -> &'static [Term] {
    match term {
        Term::E => &[Term::A, Term::B, Term::T],
        Term::M => &[Term::A, Term::B],
        Term::Ari => &[Term::S, Term::E, Term::M],
        _ => &[],
    }
}

pub(super) fn moved(example: &ScoredLab, item: usize, cluster: usize) -> ScoredLab {
    Edit::Move { item, cluster }.apply(&example.lab).map_or_else(|_| example.clone(), ScoredLab::new)
}
