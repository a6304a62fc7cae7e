use super::{Icon, wording};
use crate::browser;
use ari_lab::ari::Term;
use leptos::prelude::*;
use lesson::lab::{Class, Highlight, ScoredLab};
use messages::t;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTableCellElement, HtmlTableRowElement, MouseEvent};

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
    let hover = move |highlight| {
        if let Some(on_hover) = on_hover {
            on_hover.run(highlight);
        }
    };
    let pointed_at = move |event: &Event| highlight_at(event, &lab.read_untracked());
    let pick = move |event: MouseEvent| {
        if let Some((on_pick, highlight)) = on_pick.zip(pointed_at(&event)) {
            on_pick.run(highlight);
        }
    };
    let contents = move || {
        let (lab, lit) = (lab.get(), lit.get());
        let count = |highlight: Highlight, count: u32, class: &'static str| {
            let is_cell = matches!(highlight, Highlight::Cell { .. });
            view! { <td class=class class:lit=lit.contains(&highlight) data-cell=is_cell>{count}</td> }
        };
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
                    {count(Highlight::Term(Term::T), lab.table.items(), "total")}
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
    // A table may have two thousand cells, so it listens for them all and they need no effects of their own.
    view! {
        <table class="counts" on:pointerover=move |event| hover(pointed_at(&event)) on:pointerleave=move |_| hover(None) on:click=pick>
            {contents}
        </table>
    }
}

/// What the count under an event stands for. The totals are the last row and the last column.
fn highlight_at(event: &Event, lab: &ScoredLab) -> Option<Highlight> {
    let cell: HtmlTableCellElement = browser::closest(event, "td")?.unchecked_into();
    let line: HtmlTableRowElement = cell.parent_element()?.unchecked_into();
    let (row, column) = (line.section_row_index() as usize, cell.cell_index() as usize - 1);
    Some(match (row < lab.lab.clusters().len(), column < lab.lab.classes().len()) {
        (true, true) => Highlight::Cell { row, column },
        (true, false) => Highlight::Cluster(row),
        (false, true) => Highlight::Class(column),
        (false, false) => Highlight::Term(Term::T),
    })
}

/// A class's picture above its name.
#[component]
pub fn ClassHeading(class: Class) -> impl IntoView {
    view! { <span class="class-heading"><Icon mark=class.mark/><span>{wording::group_name(&class.name)}</span></span> }
}
