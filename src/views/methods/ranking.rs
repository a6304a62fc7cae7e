//! Every method on the same data, in order of ARI, with the related scores.

use super::runs::Runs;
use super::wording;
use crate::components::wording::score_name;
use ari_lab::ari::{Contingency, Score, Value};
use leptos::prelude::*;
use messages::t;
use methods::{Failure, Settings};
use std::cmp::Reverse;

const FIRST_SCORES: [Score; 4] = [Score::Ari, Score::Ri, Score::Nmi, Score::Ami];

#[component]
pub fn Ranking(runs: Runs, settings: Memo<Settings>) -> impl IntoView {
    let is_whole = RwSignal::new(false);
    let scores = move || if is_whole.get() { &Score::ALL[..] } else { &FIRST_SCORES[..] };
    let ranked = Memo::new(move |_| {
        let mut ranked = settings.get().rivals().map(|rival| (rival, runs.table(rival)));
        ranked.sort_by_cached_key(|(_, table)| {
            Reverse(table.iter().flatten().next().map(|table| table.terms().ari()))
        });
        ranked
    });
    let heading = |&score: &Score| view! { <th scope="col">{score_name(score)}</th> };
    let row = move |(rival, table)| view! { <Rank rival table scores=scores() is_chosen={rival == settings.get()}/> };
    let toggle = move || if is_whole.get() { t!("methods-fewer-scores") } else { t!("methods-all-scores") };
    view! {
        <div class="methods-ranking" class:whole=is_whole>
            <p class="methods-title" aria-hidden="true">{t!("methods-ranking")}</p>
            <div class="scroll" tabindex="0" role="group" aria-label=t!("methods-ranking")>
                <table class="methods-table">
                    <thead>
                        <tr><th scope="col">{t!("methods-method")}</th>{move || scores().iter().map(heading).collect_view()}</tr>
                    </thead>
                    <tbody>{move || ranked.get().into_iter().map(row).collect_view()}</tbody>
                </table>
            </div>
            <button type="button" class="button quiet" on:click=move |_| is_whole.set(!is_whole.get())>{toggle}</button>
        </div>
    }
}

/// The table is `None` until the run arrives.
#[component]
fn Rank(
    rival: Settings,
    table: Option<Result<Contingency, Failure>>,
    scores: &'static [Score],
    is_chosen: bool,
) -> impl IntoView {
    let cells = match table {
        Some(Ok(table)) => {
            let cell = |&score| view! { <td>{messages::rounded(table.score(score).map_or(f64::NAN, Value::to_f64), 3)}</td> };
            scores.iter().map(cell).collect_view().into_any()
        }
        Some(Err(_)) => view! { <td colspan=scores.len()>{t!("methods-no-result")}</td> }.into_any(),
        None => view! { <td colspan=scores.len()>"…"</td> }.into_any(),
    };
    view! {
        <tr aria-current=is_chosen.then_some("true")>
            <th scope="row">{wording::method_name(rival.method())}" "<small>{wording::settings(rival)}</small></th>
            {cells}
        </tr>
    }
}
