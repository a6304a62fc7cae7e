use crate::components::Formula;
use crate::lab::{LabState, MovableBoard, Narration};
use leptos::prelude::*;
use lesson::lab::{Edit, Lab};
use messages::t;

/// The two kinds of example in which M equals E.
#[component]
pub fn Degenerate() -> impl IntoView {
    view! {
        <div class="halves">
            <Case title=t!("degenerate-together") start=Lab::numbered(&[0, 0, 0], &[0, 0, 0]).with_animals()/>
            <Case title=t!("degenerate-alone") start=Lab::numbered(&[0, 1, 2], &[0, 1, 2]).with_animals()/>
        </div>
    }
}

#[component]
fn Case(title: String, start: Lab) -> impl IntoView {
    let state = LabState::new(start.clone());
    view! {
        <div class="stack">
            <b>{title}</b>
            <MovableBoard state/>
            <Formula terms=state.terms/>
            <Narration state prompt=t!("degenerate-prompt")/>
            <button type="button" class="button quiet needs-scripts" on:click=move |_| state.edit(Edit::Load(start.clone()))>
                {t!("lab-reset")}
            </button>
        </div>
    }
}
