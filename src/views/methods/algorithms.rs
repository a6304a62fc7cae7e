//! Real methods on small data sets, each scored against its reference.

use super::controls::{Parameters, Pickers};
use super::curve::Curve;
use super::outcome::{Headline, NoiseScores, Picture};
use super::ranking::Ranking;
use super::runs::Runs;
use super::table::CountsTable;
use super::wording;
use crate::components::{Alert, Spoiler};
use leptos::prelude::*;
use messages::t;

#[component]
pub fn AlgorithmsFigure() -> impl IntoView {
    let runs = Runs::start();
    let is_pending = Memo::new(move |_| runs.is_pending());
    let fault = Memo::new(move |_| match runs.wanted.get() {
        Err(error) => Some(wording::link_error(error)),
        Ok(_) => runs.has_worker_failed.get().then(|| t!("methods-worker-failed")),
    });
    let run = Memo::new(move |_| runs.latest.get().filter(|_| fault.read().is_none()));
    let shown = Memo::new(move |_| run.read().as_ref().map_or_else(|| runs.settings(), |run| run.settings));
    let outcome = Memo::new(move |_| run.get()?.outcome.ok());
    let failure = Memo::new(move |_| run.get()?.outcome.err().map(wording::failure));

    let recovery = move || match runs.wanted.get() {
        Err(_) => t!("methods-run"),
        Ok(_) => t!("methods-retry"),
    };
    let recover = move |_| match runs.wanted.get_untracked() {
        Err(_) => runs.change(|usual| usual),
        Ok(_) => runs.ask(),
    };
    view! {
        <p class="note still-only">{t!("methods-need-scripts")}</p>
        <div class="methods live-only" class:pending=is_pending data-loading=is_pending>
            <Pickers runs/>
            <div class="methods-stage">
                <Alert message=Signal::derive(move || fault.get().or(failure.get()))/>
                <Show when=move || fault.read().is_some()>
                    <button type="button" class="button primary" on:click=recover>{recovery}</button>
                </Show>
                <Show when=move || is_pending.get() && run.read().is_none()>
                    <p class="note">{t!("methods-loading")}</p>
                </Show>
                {move || outcome.get().map(|outcome| view! { <Picture settings=shown.get() outcome/> })}
            </div>
            <div class="methods-side">
                <Headline outcome is_pending/>
                <Parameters runs/>
                <CountsTable settings=shown outcome/>
                <NoiseScores outcome/>
            </div>
            <div class="methods-story">
                <Spoiler><p>{move || wording::story(runs.settings().data())}</p></Spoiler>
                <p class="note">{move || wording::credit(runs.settings().data())}</p>
            </div>
            <Show when=move || run.read().is_some()>
                <Spoiler>
                    <div class="methods-overview fades">
                        <Curve runs settings=shown/>
                        <Ranking runs settings=shown/>
                    </div>
                </Spoiler>
            </Show>
        </div>
    }
}
