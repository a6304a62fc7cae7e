//! What the guided problem says at each step.

use ari_lab::ari::{Term, Terms};
use lesson::quiz::{Grade, Mistake};
use messages::t;

pub fn title(term: Term) -> String {
    match term {
        Term::S => t!("guided-title-s"),
        Term::A => t!("guided-title-a"),
        Term::B => t!("guided-title-b"),
        Term::T => t!("guided-title-t"),
        Term::E => t!("guided-title-e"),
        Term::M => t!("guided-title-m"),
        _ => t!("guided-title-ari"),
    }
}

pub fn question(term: Term, terms: &Terms) -> String {
    match term {
        Term::S => t!("guided-ask-s"),
        Term::A => t!("guided-ask-a"),
        Term::B => t!("guided-ask-b"),
        Term::T => t!("guided-ask-t", items = terms.n()),
        Term::E => t!("guided-ask-e", a = terms.a(), b = terms.b(), t = terms.t()),
        Term::M => t!("guided-ask-m"),
        _ => t!("guided-ask-ari"),
    }
}

/// The reader has no table here, so the usual advice for these grades would not help.
pub fn speaks_of_table(grade: Grade) -> bool {
    match grade {
        Grade::Mistaken(found) => matches!(found.mistake, Mistake::DiagonalOnly | Mistake::SidesSwapped),
        other => other == Grade::Wrong,
    }
}

pub fn hint(term: Term) -> String {
    match term {
        Term::S => t!("guided-hint-s"),
        Term::A | Term::B => t!("guided-hint-groups"),
        Term::T => t!("problem-wrong-t"),
        Term::E => t!("problem-wrong-e"),
        Term::M => t!("problem-wrong-m"),
        _ => t!("guided-hint-ari"),
    }
}
