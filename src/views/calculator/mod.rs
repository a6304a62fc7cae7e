//! The Calculator view.

mod controls;
mod doubts;
mod faults;
mod inputs;
mod preview;
pub mod results;
mod settings;
mod state;

use super::Figure;
use doubts::Doubts;
use inputs::Inputs;
use leptos::prelude::*;
use messages::t;
use preview::PlanPreview;
use results::Results;
use state::{Activity, Calculator};

pub fn figure(name: &str) -> Option<Figure> {
    (name == "your-data").then_some(|| view! { <YourData/> }.into_any())
}

#[component]
fn YourData() -> impl IntoView {
    let calculator = Calculator::new();
    let report = calculator.report;
    // The results stay mounted from one report to the next, so that focus and scroll stay where they are.
    let latest = Memo::new(move |last: Option<&Option<_>>| report.get().or_else(|| last.cloned().flatten()));
    let results = move || {
        let first = latest.get_untracked()?;
        let report = Signal::derive(move || latest.get().unwrap_or_else(|| first.clone()));
        let on_choose = move |column| calculator.choose_clusters(column);
        Some(view! { <Results report on_choose on_download=move |table| calculator.download(table)/> })
    };
    let is_busy = move || matches!(calculator.activity.get(), Activity::Reading(_));
    view! {
        <p class="note still-only">{t!("calculator-needs-scripts")}</p>
        <div class="calculator needs-scripts">
            <Inputs calculator/>
            <Status calculator/>
            <Doubts calculator/>
            <Show when=move || calculator.preview.read().is_some()><PlanPreview calculator/></Show>
            <div class="outcome" aria-busy=move || is_busy().to_string()>
                <Show when=move || report.read().is_some()>{results}</Show>
            </div>
        </div>
    }
}

/// Says what the calculator is doing or waiting for.
#[component]
fn Status(calculator: Calculator) -> impl IntoView {
    let activity = calculator.activity;
    let text = move || match activity.get() {
        Activity::Idle | Activity::Reading(None) | Activity::Failed => String::new(),
        Activity::NeedsReference => t!("calculator-needs-reference"),
        Activity::NeedsClusters => t!("calculator-needs-clusters"),
        Activity::Reading(Some(percent)) => t!("calculator-reading", percent = u32::from(percent)),
        Activity::Cancelled => t!("calculator-cancelled"),
    };
    view! {
        <div class="row data-status">
            <span class="note" role="status">{text}</span>
            <Show when=move || matches!(activity.get(), Activity::Reading(Some(_)))>
                <button type="button" class="button quiet" on:click=move |_| calculator.cancel()>{t!("calculator-cancel")}</button>
            </Show>
            <Show when=move || activity.get() == Activity::Failed>
                <p class="alert" role="alert">{t!("calculator-worker-failed")}</p>
            </Show>
            <Show when=move || matches!(activity.get(), Activity::Cancelled | Activity::Failed)>
                <button type="button" class="button quiet" on:click=move |_| calculator.submit()>{t!("calculator-retry")}</button>
            </Show>
        </div>
    }
}
