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
use crate::address::use_example;
use leptos::prelude::*;

pub fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "algorithms" => || view! { <AlgorithmsFigure/> }.into_any(),
        "models" => || view! { <ModelsFigure lab=use_example()/> }.into_any(),
        _ => return None,
    })
}
