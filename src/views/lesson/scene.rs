//! The frame that the lesson's figures share: a picture, a sentence about it, and a button that goes on.

use super::layout::WIDTH;
use crate::browser;
use crate::components::use_concealment;
use leptos::ev;
use leptos::html::Button;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_window::use_window;
use lesson::lab::{Mark, ScoredLab};
use messages::{Argument, FluentValue, t};

/// How far a figure has been stepped through. A slide passes its own, so that a clicker can step it.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    current: RwSignal<usize>,
    last: StoredValue<usize>,
}

impl Steps {
    /// Returns false at the last step.
    pub fn advance(self) -> bool {
        self.go(self.current.get_untracked() + 1)
    }

    /// Returns false at the first step.
    pub fn back(self) -> bool {
        self.current.get_untracked().checked_sub(1).is_some_and(|step| self.go(step))
    }

    pub fn restart(self) {
        self.go(0);
    }

    pub fn finish(self) {
        self.go(self.last.get_value());
    }

    /// Makes the handle ready for another figure, which may have no steps.
    pub fn clear(self) {
        self.end_at(0);
        self.restart();
    }

    /// The current step, counted from 0.
    pub fn get(self) -> usize {
        self.current.get()
    }

    pub fn is_finished(self) -> bool {
        self.get() >= self.last.get_value()
    }

    pub(super) fn end_at(self, last: usize) {
        self.last.set_value(last);
    }

    pub(super) fn reached(self, step: usize) -> Signal<bool> {
        Signal::derive(move || self.get() >= step)
    }

    pub(super) fn before(self, step: usize) -> Signal<bool> {
        Signal::derive(move || self.get() < step)
    }

    pub(super) fn at(self, step: usize) -> Signal<bool> {
        Signal::derive(move || self.get() == step)
    }

    pub(super) fn go(self, step: usize) -> bool {
        let exists = step <= self.last.get_value();
        if exists {
            self.current.set(step);
        }
        exists
    }
}

/// One step of a figure.
#[derive(Clone)]
pub struct Stage {
    pub sentence: Signal<String>,
    /// The label of the button that leads to the next step. The last step has none.
    pub action: Option<String>,
}

impl Stage {
    pub fn new(sentence: impl Into<Signal<String>>, action: String) -> Self {
        Self { sentence: sentence.into(), action: Some(action) }
    }

    pub fn last(sentence: impl Into<Signal<String>>) -> Self {
        Self { sentence: sentence.into(), action: None }
    }
}

/// Which words a figure uses. Messages select on it.
#[derive(Clone, Copy)]
pub enum Story {
    /// Photos, albums and animals.
    Photos,
    /// Items, clusters and classes.
    Items,
}

impl Argument for Story {
    fn to_fluent(&self) -> FluentValue<'static> {
        match self {
            Self::Photos => "photos".into(),
            Self::Items => "items".into(),
        }
    }
}

pub fn story(example: &ScoredLab) -> Story {
    let are_animals = example.lab.classes().iter().all(|class| matches!(class.mark, Mark::Animal(_)));
    if are_animals { Story::Photos } else { Story::Items }
}

#[component]
pub fn Scene(
    /// The height of the picture, whose width is [`WIDTH`].
    height: f64,
    /// What the picture shows, for screen readers.
    description: String,
    /// Whether the picture holds controls.
    #[prop(optional)]
    is_interactive: bool,
    /// What goes beside the picture, or below it on a phone.
    #[prop(into)]
    words: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let concealment = use_concealment();
    view! {
        <div class="scene" class:concealing=move || concealment.hides_any()>
            <svg
                class="picture"
                viewBox=format!("0 0 {WIDTH} {height}")
                role=if is_interactive { "group" } else { "img" }
                aria-label=description
            >
                {children()}
            </svg>
            <div class="scene-words">{words.run()}</div>
        </div>
    }
}

/// The current step's sentence, and the buttons that step. Children are further controls.
#[component]
pub fn Stepper(
    steps: Steps,
    stages: Vec<Stage>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let last = stages.len() - 1;
    steps.end_at(last);
    // On paper there is nothing to press, so the picture shows its end.
    let before_printing = StoredValue::new(0);
    _ = use_event_listener(use_window(), ev::beforeprint, move |_| {
        before_printing.set_value(steps.current.get_untracked());
        steps.finish();
    });
    _ = use_event_listener(use_window(), ev::afterprint, move |_| _ = steps.go(before_printing.get_value()));

    let every_sentence =
        stages.iter().map(|&Stage { sentence, .. }| view! { <p>{sentence}</p> }).collect_view();
    let stages = StoredValue::new(stages);
    let stage = move || stages.read_value()[steps.get().min(last)].clone();
    let forward = NodeRef::<Button>::new();
    let go_back = move |_| {
        steps.back();
        // The first step hides this button, so it hands on the focus.
        if steps.current.get_untracked() == 0 {
            browser::focus(forward.get_untracked());
        }
    };
    let dot = move |step| view! { <i class:done=steps.reached(step)></i> };
    view! {
        <span class="progress-dots needs-scripts" aria-hidden="true">{(0..=last).map(dot).collect_view()}</span>
        <div class="sentences">
            <p class="live-only" class:telling=steps.reached(1) role="status">{move || stage().sentence.get()}</p>
            <div class="every-sentence">{every_sentence}</div>
        </div>
        {children.map(|children| children())}
        <div class="row needs-scripts">
            <button
                type="button"
                class="button"
                node_ref=forward
                class:primary=steps.before(last)
                on:click=move |_| if !steps.advance() { steps.restart() }
            >
                {move || stage().action.unwrap_or_else(|| t!("scene-again"))}
            </button>
            <button
                type="button"
                class="button quiet"
                class:concealed=steps.at(0)
                on:click=go_back
            >
                {t!("scene-back")}
            </button>
        </div>
    }
}
