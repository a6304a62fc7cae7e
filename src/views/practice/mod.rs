//! The Practice view.

mod problem_link;
mod problems;
mod progress;
mod puzzles;

pub use problems::Problems;
pub use puzzles::Puzzles;

use super::Figure;
use crate::questions::ConceptCheck;
use leptos::prelude::*;
use progress::ProgressReport;

pub fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "problems" => || view! { <Problems/> }.into_any(),
        "puzzles" => || view! { <Puzzles/> }.into_any(),
        "concept-check" => || view! { <ConceptCheck/> }.into_any(),
        "progress" => || view! { <ProgressReport/> }.into_any(),
        _ => return None,
    })
}
