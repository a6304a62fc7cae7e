//! What to say about a graded answer. Nothing here gives the right answer away.

use super::definition;
use ari_lab::ari::Term;
use lesson::quiz::{Answer, Diagnosis, Grade, Mistake, Problem, Step};
use messages::t;

pub fn feedback(problem: &Problem, step: Step, grade: Grade) -> String {
    match grade {
        Grade::Blank => t!("problem-answer-first"),
        Grade::Unreadable => t!("problem-unreadable"),
        Grade::Right => t!("problem-right"),
        Grade::FollowsThrough => t!("problem-follows-through"),
        Grade::Mistaken(diagnosis) => advice(diagnosis),
        Grade::TooCoarse => t!("problem-too-coarse"),
        Grade::Misrounded => t!("problem-misrounded"),
        Grade::RoundedTooSoon => t!("problem-rounded-too-soon"),
        Grade::WrongOption(Answer::Pair(chosen)) => t!("problem-wrong-pair", definition = definition(chosen)),
        Grade::WrongOption(_) | Grade::Wrong => match step {
            Step::Pair(..) => t!("question-wrong"),
            Step::Cell { .. } => t!("problem-wrong-cell"),
            Step::Move { item, .. } => t!("problem-wrong-move", item = problem.example.name(item)),
            Step::Term(Term::S) => t!("problem-wrong-s"),
            Step::Term(Term::A) => t!("problem-wrong-a"),
            Step::Term(Term::B) => t!("problem-wrong-b"),
            Step::Term(Term::T) => t!("problem-wrong-t"),
            Step::Term(Term::E) => t!("problem-wrong-e"),
            Step::Term(Term::M) => t!("problem-wrong-m"),
            Step::Term(_) => t!("problem-wrong-ari"),
        },
    }
}

pub fn mistake_name(mistake: Mistake) -> String {
    match mistake {
        Mistake::RiForAri => t!("mistake-ri"),
        Mistake::OrderedPairs => t!("mistake-ordered"),
        Mistake::ItemsForPairs => t!("mistake-items"),
        Mistake::DiagonalOnly => t!("mistake-diagonal"),
        Mistake::SidesSwapped => t!("mistake-swapped"),
        Mistake::DenominatorUnadjusted => t!("mistake-denominator"),
        Mistake::CountFromProportion => t!("mistake-units"),
        Mistake::SignDropped => t!("mistake-sign"),
    }
}

fn advice(Diagnosis { mistake, earlier }: Diagnosis) -> String {
    match (mistake, earlier) {
        (Mistake::OrderedPairs, []) => t!("mistake-ordered-advice"),
        (Mistake::OrderedPairs, _) => t!("mistake-ordered-earlier", terms = list(earlier)),
        (Mistake::ItemsForPairs, []) => t!("mistake-items-advice"),
        (Mistake::ItemsForPairs, _) => t!("mistake-items-earlier", terms = list(earlier)),
        (Mistake::RiForAri, _) => t!("mistake-ri-advice"),
        (Mistake::DiagonalOnly, _) => t!("mistake-diagonal-advice"),
        (Mistake::SidesSwapped, _) => t!("mistake-swapped-advice"),
        (Mistake::DenominatorUnadjusted, _) => t!("mistake-denominator-advice"),
        (Mistake::CountFromProportion, _) => t!("mistake-units-advice"),
        (Mistake::SignDropped, _) => t!("mistake-sign-advice"),
    }
}

fn list(terms: &[Term]) -> String {
    let symbols: Vec<&str> = terms.iter().map(|term| term.symbol()).collect();
    match symbols[..] {
        [ref others @ .., last] if !others.is_empty() => {
            t!("problem-list-end", others = others.join(&t!("problem-list-separator")), last = last)
        }
        _ => symbols.concat(),
    }
}
