use super::{Icon, wording};
use leptos::prelude::*;
use lesson::lab::{Class, Highlight, ScoredLab};
use messages::t;
use std::sync::Arc;

/// A row for each cluster and a column for each class. Each count is a `<td data-cell>`.
#[component]
pub fn ContingencyTable(
    #[prop(into)] lab: Signal<Arc<ScoredLab>>,
    #[prop(default = true)] totals: bool,
    /// The cells and totals to light.
    #[prop(optional, into)]
    lit: Signal<Vec<Highlight>>,
    /// Runs when the mouse enters a count, and with `None` when it leaves.
    #[prop(optional, into)]
    on_hover: Option<Callback<Option<Highlight>>>,
    #[prop(optional, into)] on_pick: Option<Callback<Highlight>>,
) -> impl IntoView {
    let count = move |highlight: Highlight, count: u32, class: &'static str| {
        let hover = move |highlight| _ = on_hover.map(|on_hover| on_hover.run(highlight));
        view! {
            <td
                class=class
                class:lit=move || lit.read().contains(&highlight)
                data-cell=matches!(highlight, Highlight::Cell { .. })
                on:pointerenter=move |_| hover(Some(highlight))
                on:pointerleave=move |_| hover(None)
                on:click=move |_| _ = on_pick.map(|on_pick| on_pick.run(highlight))
            >
                {count}
            </td>
        }
    };
    let contents = move || {
        let lab = lab.get();
        let heading = |class: &Class| view! { <th scope="col"><ClassHeading class=class.clone()/></th> };
        let row = |(row, counts): (usize, Vec<u32>)| {
            let cell = |(column, size)| {
                count(Highlight::Cell { row, column }, size, if size == 0 { "zero" } else { "" })
            };
            view! {
                <tr>
                    <th scope="row">{wording::cluster_heading(&lab.lab.clusters()[row])}</th>
                    {counts.into_iter().enumerate().map(cell).collect_view()}
                    {totals.then(|| count(Highlight::Cluster(row), lab.table.row_sums()[row], "total A"))}
                </tr>
            }
        };
        let class_total = |(column, &size)| count(Highlight::Class(column), size, "total B");
        let last_row = || {
            view! {
                <tr>
                    <th scope="row">{t!("table-total")}</th>
                    {lab.table.column_sums().iter().enumerate().map(class_total).collect_view()}
                    {count(Highlight::Term(ari_lab::ari::Term::T), lab.table.items(), "total")}
                </tr>
            }
        };
        view! {
            <thead>
                <tr>
                    <th scope="col"><span class="visually-hidden">{t!("table-corner")}</span></th>
                    {lab.lab.classes().iter().map(heading).collect_view()}
                    {totals.then(|| view! { <th scope="col">{t!("table-total")}</th> })}
                </tr>
            </thead>
            <tbody>{lab.table.dense().into_iter().enumerate().map(row).collect_view()}{totals.then(last_row)}</tbody>
        }
    };
    view! { <table class="counts">{contents}</table> }
}

/// A class's picture above its name.
#[component]
pub fn ClassHeading(class: Class) -> impl IntoView {
    view! { <span class="class-heading"><Icon mark=class.mark/><span>{wording::group_name(&class.name)}</span></span> }
}
