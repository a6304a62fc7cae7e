//! The Lesson view. Most figures take their example as a prop, so that the slides can show a teacher's own.

mod albums;
mod all_pairs;
mod bet;
mod beyond_luck;
mod build_formula;
mod charts;
mod choose_two;
mod counting_table;
mod degenerate;
mod drawing;
mod expected_matches;
mod guess;
mod layout;
mod one_pair;
mod perfect_matches;
mod relatives;
mod scene;
mod spoil;

pub use albums::Albums;
pub use all_pairs::AllPairs;
pub use bet::Bet;
pub use beyond_luck::BeyondLuck;
pub use build_formula::BuildFormula;
pub use charts::{Growth, RandomLabelsChart};
pub use choose_two::ChooseTwo;
pub use counting_table::CountingTable;
pub use degenerate::Degenerate;
pub use expected_matches::ExpectedMatches;
pub use guess::Guess;
pub use one_pair::OnePair;
pub use perfect_matches::PerfectMatches;
pub use relatives::{RareClasses, RelatedScores};
pub use scene::{Steps, story};
pub use spoil::Spoil;

use super::Figure;
use crate::lab::LessonLab;
use crate::questions::{ConceptCheck, GuidedProblem};
use leptos::prelude::*;
use lesson::lab::{Lab, ScoredLab};
use std::sync::Arc;

fn example() -> Arc<ScoredLab> {
    Arc::new(ScoredLab::new(Lab::default()))
}

pub fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "guess" => || view! { <Guess/> }.into_any(),
        "one-pair" => || view! { <OnePair example=example()/> }.into_any(),
        "all-pairs" => || view! { <AllPairs example=example()/> }.into_any(),
        "bet" => || view! { <Bet example=example()/> }.into_any(),
        "beyond-luck" => || view! { <BeyondLuck example=example()/> }.into_any(),
        "choose-two" => || view! { <ChooseTwo/> }.into_any(),
        "counting-table" => || view! { <CountingTable example=example()/> }.into_any(),
        "expected-matches" => || view! { <ExpectedMatches example=example()/> }.into_any(),
        "perfect-matches" => || view! { <PerfectMatches example=example()/> }.into_any(),
        "build-formula" => || view! { <BuildFormula example=example()/> }.into_any(),
        "guided" => || view! { <GuidedProblem/> }.into_any(),
        "lab" => || view! { <LessonLab/> }.into_any(),
        "spoil" => || view! { <Spoil/> }.into_any(),
        "degenerate" => || view! { <Degenerate/> }.into_any(),
        "concept-check" => || view! { <ConceptCheck/> }.into_any(),
        _ => return None,
    })
}

/// These have no controls in the lesson, so they are pre-rendered and stay out of its module.
pub fn still_figure(name: &str) -> Option<Figure> {
    Some(match name {
        "albums" => || view! { <Albums example=example()/> }.into_any(),
        "random-labels" => || view! { <RandomLabelsChart/> }.into_any(),
        "random-relatives" => || view! { <RandomLabelsChart relatives=true/> }.into_any(),
        "growth" => || view! { <Growth/> }.into_any(),
        "related-scores" => || view! { <RelatedScores example=example()/> }.into_any(),
        "rare-classes" => || view! { <RareClasses/> }.into_any(),
        _ => return None,
    })
}
