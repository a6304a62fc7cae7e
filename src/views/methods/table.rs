//! A run's contingency table. It can have dozens of rows, so it shows the first few until asked for the rest.

use super::wording;
use leptos::prelude::*;
use messages::t;
use methods::{DataSet, Outcome, Settings, Table};
use std::sync::Arc;

const FIRST_CLUSTERS: usize = 8;

#[component]
pub fn CountsTable(settings: Memo<Settings>, outcome: Memo<Option<Arc<Outcome>>>) -> impl IntoView {
    let is_whole = RwSignal::new(false);
    let clusters = move || outcome.get().map_or(0, |outcome| outcome.table.clusters());
    let table = move || {
        let most = if is_whole.get() { usize::MAX } else { FIRST_CLUSTERS };
        outcome
            .get()
            .map(|outcome| view! { <Counts data=settings.get().data() table=outcome.table.clone() most/> })
    };
    let toggle = move || {
        if is_whole.get() {
            t!("methods-fewer-clusters")
        } else {
            t!("methods-all-clusters", count = clusters())
        }
    };
    let is_long = move || clusters() > FIRST_CLUSTERS;
    view! {
        <div class="methods-counts fades">
            {table}
            <Show when=is_long>
                <button type="button" class="button quiet" on:click=move |_| is_whole.set(!is_whole.get())>{toggle}</button>
            </Show>
        </div>
    }
}

/// `most` limits the rows of clusters. The row of noise always shows.
#[component]
fn Counts(data: DataSet, table: Table, most: usize) -> impl IntoView {
    let (names, classes, clusters) = (wording::class_names(data), table.classes(), table.clusters());
    let columns = classes + usize::from(table.has_noise_column);
    let heading = |column: usize| {
        let class = Some(column).filter(|&column| column < classes);
        let name = match class {
            Some(class) => names.get(class).cloned().unwrap_or_else(|| messages::count(class as u64 + 1)),
            None => t!("methods-noise"),
        };
        view! { <th scope="col"><div inner_html=plot::class_mark(class)/>{name}</th> }
    };
    let row = |index: usize| {
        let name = if index < clusters { t!("cluster-named", name = index + 1) } else { t!("methods-noise") };
        let cell = |&count: &u32| view! { <td data-cell class:zero={count == 0}>{count}</td> };
        view! { <tr><th scope="row">{name}</th>{table.counts[index].iter().map(cell).collect_view()}</tr> }
    };
    let left_out = clusters.saturating_sub(most);
    let gap = (left_out > 0).then(|| {
        view! { <tr><td class="note" colspan=columns + 1>{t!("methods-more-clusters", count = left_out)}</td></tr> }
    });
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=t!("methods-counts")>
            <table class="counts">
                <thead>
                    <tr>
                        <th scope="col"><span class="visually-hidden">{t!("table-corner")}</span></th>
                        {(0..columns).map(heading).collect_view()}
                    </tr>
                </thead>
                <tbody>
                    {(0..clusters - left_out).map(row).collect_view()}
                    {gap}
                    {table.has_noise_row.then(|| row(clusters))}
                </tbody>
            </table>
        </div>
    }
}
