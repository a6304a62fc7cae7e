//! Which classes?

use super::Scroller;
use ari_lab::ari::Ratio;
use leptos::prelude::*;
use messages::t;
use report::{ClassRow, Report};
use std::sync::Arc;

#[component]
pub fn ClassTable(report: Signal<Arc<Report>>) -> impl IntoView {
    let summary = move || {
        let Report { headline, classes, .. } = &**report.read();
        t!(
            "results-classes-lost",
            clusters = headline.clusters_name,
            lost = classes.lost,
            classes = headline.class_count
        )
    };
    let rows =
        move || report.read().classes.rows.iter().map(|row| view! { <Row row=row.clone()/> }).collect_view();
    let remainder = move || {
        let (shown, all) = (report.read().classes.rows.len(), report.read().headline.class_count as usize);
        (shown < all)
            .then(|| view! { <p class="note">{t!("results-classes-cut", shown = shown, classes = all)}</p> })
    };
    view! {
        <p>{summary}</p>
        <Scroller label=t!("results-classes")>
            <table class="result-table class-table">
                <thead>
                    <tr>
                        <th scope="col">{t!("results-class")}</th>
                        <th scope="col">{t!("results-class-size")}</th>
                        <th scope="col">{t!("results-class-best")}</th>
                        <th scope="col">{t!("results-class-found")}</th>
                        <th scope="col">{t!("results-class-makes-up")}</th>
                    </tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </Scroller>
        {remainder}
    }
}

#[component]
fn Row(row: ClassRow) -> impl IntoView {
    let loss =
        row.lost_to.map(|leader| t!("results-class-lost", cluster = row.best_cluster, leader = leader));
    view! {
        <tr data-class=row.name.clone() data-lost=loss.is_some()>
            <th scope="row">{row.name.clone()}{loss.clone().map(|loss| view! { <small>{loss}</small> })}</th>
            <td>{messages::count(row.size.into())}</td>
            <td>{row.best_cluster}</td>
            <td><ShareBar share=row.share_of_class/></td>
            <td><ShareBar share=row.share_of_cluster/></td>
        </tr>
    }
}

#[component]
fn ShareBar(share: Ratio) -> impl IntoView {
    view! { <span class="share-bar" style=format!("--share: {:.3}", share.to_f64())>{messages::percent(share)}</span> }
}
