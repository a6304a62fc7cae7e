//! Problems in plain words, for the screen, for paper and for question banks.

mod feedback;
mod solution;

pub use feedback::{feedback, mistake_name};
pub use solution::{solution, term_line};

use crate::components::wording::{class_name, cluster_name};
use ari_lab::ari::{PairKind, Term};
use lesson::quiz::{Answer, Direction, Kind, Problem, STEP_TERMS, Step};
use messages::t;

pub fn kind_title(kind: Kind) -> String {
    match kind {
        Kind::Pairs => t!("problem-kind-pairs"),
        Kind::Table => t!("problem-kind-table"),
        Kind::Steps => t!("problem-kind-steps"),
        Kind::Ari => t!("problem-kind-ari"),
        Kind::Move => t!("problem-kind-move"),
    }
}

pub fn prompt(problem: &Problem) -> String {
    let example = &problem.example;
    match problem.steps[..] {
        [Step::Term(Term::Ari)] => t!("problem-prompt-ari"),
        [Step::Term(term)] => t!("problem-prompt-term", term = term.symbol()),
        [Step::Move { item, cluster }] => {
            t!("problem-prompt-move", item = example.name(item), cluster = cluster_name(example, cluster))
        }
        [Step::Pair(..), ..] => t!("problem-prompt-pairs"),
        [Step::Cell { .. }, ..] => t!("problem-prompt-table"),
        _ => t!("problem-prompt-steps"),
    }
}

pub fn step_label(problem: &Problem, step: Step) -> String {
    let example = &problem.example;
    match step {
        Step::Pair(first, second) => {
            t!("problem-label-pair", first = example.name(first), second = example.name(second))
        }
        Step::Cell { cluster, class } => {
            t!(
                "problem-label-cell",
                cluster = cluster_name(example, cluster),
                class = class_name(example, class)
            )
        }
        Step::Term(term) => term.symbol().into(),
        Step::Move { .. } => t!("problem-label-move"),
    }
}

pub fn answer_text(answer: Answer) -> String {
    match answer {
        Answer::Number(value) => messages::fraction(value),
        Answer::Pair(kind) => kind.symbol().into(),
        Answer::Direction(Direction::Rises) => t!("problem-option-rises"),
        Answer::Direction(Direction::Falls) => t!("problem-option-falls"),
    }
}

/// What a student may keep at hand for this kind of problem, line by line.
pub fn reminder(kind: Kind) -> Vec<String> {
    match kind {
        Kind::Pairs => {
            [t!("problem-reminder-pictures")].into_iter().chain(PairKind::ALL.map(definition)).collect()
        }
        Kind::Table => vec![t!("problem-reminder-table")],
        Kind::Move => vec![t!("problem-reminder-pictures"), t!("problem-reminder-move")],
        Kind::Steps | Kind::Ari => {
            let recipes = STEP_TERMS.map(|term| format!("{} = {}", term.symbol(), recipe(term)));
            [t!("problem-reminder-pairs")].into_iter().chain(recipes).collect()
        }
    }
}

/// How a term is found from the table.
pub fn recipe(term: Term) -> String {
    match term {
        Term::S => t!("problem-recipe-s"),
        Term::A => t!("problem-recipe-a"),
        Term::B => t!("problem-recipe-b"),
        Term::T => t!("problem-recipe-t"),
        Term::E => "A × B / T".into(),
        Term::M => "(A + B) / 2".into(),
        Term::Ari => "(S − E) / (M − E)".into(),
        Term::N | Term::Ri | Term::Purity => String::new(),
    }
}

fn definition(kind: PairKind) -> String {
    match kind {
        PairKind::TruePositive => t!("problem-reminder-tp"),
        PairKind::FalsePositive => t!("problem-reminder-fp"),
        PairKind::FalseNegative => t!("problem-reminder-fn"),
        PairKind::TrueNegative => t!("problem-reminder-tn"),
    }
}
