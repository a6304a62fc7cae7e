//! The Lesson view.

use super::Figure;
use crate::lab::LabFigure;
use leptos::prelude::*;

pub fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "lab" => || view! { <LabFigure/> }.into_any(),
        _ => return None,
    })
}

pub fn still_figure(_name: &str) -> Option<Figure> {
    None
}
