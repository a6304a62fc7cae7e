use super::Slide;
use crate::views::lesson::Steps;
use leptos::prelude::*;
use lesson::lab::{Link, ScoredLab};
use std::sync::Arc;

/// A slide's figure, which starts afresh when the slide or the example changes.
#[component]
pub fn SlideFigure(
    #[prop(into)] slide: Signal<&'static Slide>,
    example: Memo<Arc<ScoredLab>>,
    steps: Steps,
    /// Starts the figure at its last step.
    #[prop(optional)]
    finished: bool,
) -> impl IntoView {
    let figure = move |(slide, example): (&'static Slide, Arc<ScoredLab>)| {
        steps.clear();
        let figure = untrack(|| (slide.figure)(example, steps));
        if finished {
            steps.finish();
        }
        figure
    };
    // Without a key, Leptos would reuse the last figure's elements, and they would glide to their new places.
    view! {
        <For
            each=move || [(slide.get(), example.get())]
            key=|(slide, example)| (slide.name, Link::to_lab(example.lab.clone()).query())
            children=figure
        />
    }
}
