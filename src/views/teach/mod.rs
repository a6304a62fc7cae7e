//! The Teach view, and the slides and worksheets that it opens.

mod deck;
mod embed;
mod example;
mod homework;
mod in_class;
mod navigation;
mod offline;
mod paper;
mod pictures;

use super::Figure;
use leptos::prelude::*;

pub fn figure(name: &str) -> Option<Figure> {
    Some(match name {
        "own-example" => || view! { <example::ExampleEditor/> }.into_any(),
        "in-class" => || view! { <in_class::InClass/> }.into_any(),
        "homework" => || view! { <homework::HomeworkForm/> }.into_any(),
        "pictures" => || view! { <pictures::Pictures/> }.into_any(),
        "offline" => || view! { <offline::OfflineDownload/> }.into_any(),
        "deck" => || view! { <deck::DeckSlot/> }.into_any(),
        "worksheet" => || view! { <paper::PaperSlot/> }.into_any(),
        _ => return None,
    })
}
