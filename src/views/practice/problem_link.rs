//! The part of the address that names a problem.

use ari_lab::ari::Term;
use lesson::lab::Link;
use lesson::quiz::{Kind, Problem, Progress, STEP_TERMS};
use messages::t;

/// The value of `step` that asks for every step.
const EVERY_STEP: &str = "all";

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ProblemLink {
    pub kind: Kind,
    pub seed: u64,
    pub asks: Asks,
}

/// Which steps of a problem's table are asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asks {
    AsDealt,
    EveryStep,
    Only(Term),
}

impl ProblemLink {
    /// The problem that Practice starts with.
    const FIRST: Self = Self { kind: Kind::Ari, seed: 1, asks: Asks::AsDealt };

    /// Reads what it can, and says what it cannot.
    pub fn read(link: &Link) -> (Self, Option<String>) {
        let mut read = Self { seed: link.seed.unwrap_or(Self::FIRST.seed), ..Self::FIRST };
        let Some(id) = link.get("problem") else { return (Self::FIRST, None) };
        let Some(kind) = Kind::from_id(id) else {
            return (
                read,
                Some(t!(
                    "practice-unknown-kind",
                    kinds = Kind::ALL.map(Kind::id).join(&t!("list-separator"))
                )),
            );
        };
        read.kind = kind;
        let Some(step) = link.get("step").filter(|_| matches!(kind, Kind::Steps | Kind::Ari)) else {
            return (read, None);
        };
        match STEP_TERMS.into_iter().find(|term| term.symbol() == step) {
            Some(term) => (Self { asks: Asks::Only(term), ..read }, None),
            None if step == EVERY_STEP => (Self { asks: Asks::EveryStep, ..read }, None),
            None => (
                read,
                Some(t!(
                    "practice-unknown-step",
                    steps = STEP_TERMS.map(Term::symbol).join(&t!("list-separator"))
                )),
            ),
        }
    }

    pub fn write(self, link: &mut Link) {
        let step = match self.asks {
            Asks::AsDealt => None,
            Asks::EveryStep => Some(EVERY_STEP),
            Asks::Only(term) => Some(term.symbol()),
        };
        link.set("problem", Some(self.kind.id()));
        link.set("step", step);
        link.seed = Some(self.seed);
    }

    /// A link to this problem and nothing else.
    pub fn alone(self) -> Link {
        let mut link = Link::default();
        self.write(&mut link);
        link
    }

    pub fn problem(self) -> Problem {
        let dealt = Problem::new(self.kind, self.seed);
        match self.asks {
            Asks::AsDealt => dealt,
            Asks::EveryStep => Problem::in_steps(dealt.example, &STEP_TERMS),
            Asks::Only(term) => Problem::in_steps(dealt.example, &[term]),
        }
    }

    /// The name in saved progress. Every way of asking about one table shares it, as they share their working.
    pub fn id(self) -> String {
        format!("{}-{}", self.kind.id(), self.seed)
    }

    /// The next problem like this one that the reader has neither solved nor seen the answer to.
    pub fn next(self, progress: &Progress) -> Self {
        let asks = if self.asks == Asks::EveryStep { Asks::AsDealt } else { self.asks };
        let mut later = (1..).map(|ahead| Self { seed: self.seed.wrapping_add(ahead), asks, ..self });
        later.find(|link| progress.counts(&link.id())).unwrap_or(self)
    }
}
