//! The ARI between each two columns.

use super::Scroller;
use leptos::prelude::*;
use messages::t;
use report::{Agreement, Report};
use std::sync::Arc;

#[component]
pub fn AgreementTable(report: Signal<Arc<Report>>) -> impl IntoView {
    let agreement = Memo::new(move |_| report.read().agreement.clone());
    let is_cut_short = move || report.read().ranking.len() > Agreement::MOST_CLUSTERINGS;
    view! {
        <details>
            <summary>{t!("results-agreement")}</summary>
            <div class="stack">
                <p class="note">
                    {t!("results-agreement-note")}" "
                    <Show when=is_cut_short>{t!("results-agreement-cut", most = Agreement::MOST_CLUSTERINGS)}</Show>
                </p>
                <Scroller label=t!("results-agreement")>{move || table(&agreement.read())}</Scroller>
            </div>
        </details>
    }
}

fn table(agreement: &Agreement) -> impl IntoView + use<> {
    let names = &agreement.names;
    let cell = |row: usize, column: usize| {
        let ari = agreement.between(row, column).filter(|_| row != column);
        let strength = ari.map_or(0.0, |ari| ari.to_f64().max(0.0));
        view! { <td style=format!("--strength: {strength:.2}")>{ari.map_or_else(|| "–".into(), messages::short)}</td> }
    };
    let row = |(row, name): (usize, &String)| {
        let cells = (0..names.len()).map(|column| cell(row, column)).collect_view();
        view! { <tr><th scope="row">{name.clone()}</th>{cells}</tr> }
    };
    view! {
        <table class="result-table agreement">
            <thead>
                <tr><td></td>{names.iter().map(|name| view! { <th scope="col">{name.clone()}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{names.iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
