//! The calculator's answers: how good, which clustering, which classes, and what to take away.

mod agreement;
mod classes;
mod headline;
mod heat_map;
mod interval;
mod methods_text;
mod ranking;
mod takeaway;

use classes::ClassTable;
use headline::HeadlineScore;
use import::ColumnId;
use leptos::prelude::*;
use messages::t;
use ranking::Ranking;
use report::{Csv, Report};
use std::sync::Arc;
use takeaway::Takeaway;

#[component]
pub fn Results(
    #[prop(into)] report: Signal<Arc<Report>>,
    /// Asks for another column to be the clustering that the headline scores.
    #[prop(into)]
    on_choose: Callback<ColumnId>,
    /// Asks for a table, which only the worker has in full.
    #[prop(into)]
    on_download: Callback<Csv>,
) -> impl IntoView {
    view! {
        <div class="results">
            <Answer question=t!("results-how-good")><HeadlineScore report/></Answer>
            <Show when=move || compares_clusterings(&report.read())>
                <Answer question=t!("results-which-clustering")><Ranking report on_choose/></Answer>
            </Show>
            <Answer question=t!("results-which-classes")><ClassTable report/></Answer>
            <Answer question=t!("results-take-away")><Takeaway report on_download/></Answer>
        </div>
    }
}

#[component]
fn Answer(question: String, children: Children) -> impl IntoView {
    view! { <div class="result stack"><h2>{question}</h2>{children()}</div> }
}

/// Holds something that may be wider than the screen, and lets the keyboard scroll it.
#[component]
fn Scroller(label: String, children: Children) -> impl IntoView {
    view! { <div class="scroll" role="group" aria-label=label tabindex="0">{children()}</div> }
}

fn compares_clusterings(report: &Report) -> bool {
    report.ranking.len() > 1
}
