//! The Methods view.

mod algorithms;
mod controls;
mod curve;
mod models;
mod outcome;
mod ranking;
mod runs;
mod table;
mod wording;

pub use algorithms::AlgorithmsFigure;
pub use models::ModelsFigure;

use super::Figure;
use leptos::prelude::*;

pub fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "algorithms" => || view! { <AlgorithmsFigure/> }.into_any(),
        "models" => || view! { <models::ModelsOfLinkedLab/> }.into_any(),
        _ => return None,
    })
}
