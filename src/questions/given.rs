//! What a problem shows before anything is answered, on screen and on paper.

use crate::components::wording::{cluster_heading, group_name};
use crate::components::{Board, ClassHeading, ContingencyTable, Icon};
use leptos::prelude::*;
use lesson::lab::{Class, ScoredLab};
use lesson::quiz::{Kind, Problem};
use messages::t;
use std::sync::Arc;

/// The items, the labels or the table that a problem asks about.
#[component]
pub fn Given(problem: Arc<Problem>) -> impl IntoView {
    let example = Arc::new(problem.example.clone());
    match problem.kind {
        Kind::Pairs | Kind::Move => view! { <Board lab=example/> }.into_any(),
        Kind::Table => view! { <LabelLists example/> }.into_any(),
        Kind::Steps | Kind::Ari => view! { <ContingencyTable lab=example/> }.into_any(),
    }
}

#[component]
fn LabelLists(example: Arc<ScoredLab>) -> impl IntoView {
    let row = |item: usize| {
        let class = &example.lab.classes()[example.class(item)];
        view! {
            <tr>
                <th scope="row">{example.name(item).to_owned()}</th>
                <td><Icon mark=class.mark/>" "{group_name(&class.name)}</td>
                <td>{group_name(&example.lab.clusters()[example.cluster(item)])}</td>
            </tr>
        }
    };
    view! {
        <table class="label-lists" aria-label=t!("problem-labels-caption")>
            <thead>
                <tr>
                    <th scope="col">{t!("problem-labels-item")}</th>
                    <th scope="col">{t!("problem-labels-class")}</th>
                    <th scope="col">{t!("problem-labels-cluster")}</th>
                </tr>
            </thead>
            <tbody>{(0..example.size()).map(row).collect_view()}</tbody>
        </table>
    }
}

/// The example's contingency table with no counts in it.
#[component]
pub fn CellGrid<Cell: IntoView + 'static>(
    example: Arc<ScoredLab>,
    /// Fills the cell with this index, counting row by row as a problem's steps do.
    cell: impl Fn(usize) -> Cell + 'static,
) -> impl IntoView {
    let classes = example.lab.classes();
    let heading = |class: &Class| view! { <th scope="col"><ClassHeading class=class.clone()/></th> };
    let row = |(row, name): (usize, &String)| {
        let cells = (0..classes.len()).map(|column| view! { <td>{cell(row * classes.len() + column)}</td> });
        view! { <tr><th scope="row">{cluster_heading(name)}</th>{cells.collect_view()}</tr> }
    };
    view! {
        <table class="counts cell-grid" aria-label=t!("problem-grid-caption")>
            <thead>
                <tr>
                    <th scope="col"><span class="visually-hidden">{t!("table-corner")}</span></th>
                    {classes.iter().map(heading).collect_view()}
                </tr>
            </thead>
            <tbody>{example.lab.clusters().iter().enumerate().map(row).collect_view()}</tbody>
        </table>
    }
}
