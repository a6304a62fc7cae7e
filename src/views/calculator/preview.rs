//! The plan, shown on the user's own rows.

use super::controls::Menu;
use super::settings::Settings;
use super::state::{Calculator, InputKind};
use import::{ColumnId, Columns, Doubt, Matching, Preview, PreviewColumn, PreviewRow, Reason, Shape};
use leptos::prelude::*;
use messages::t;
use std::sync::Arc;

#[component]
pub fn PlanPreview(calculator: Calculator) -> impl IntoView {
    let preview = calculator.preview;
    // Pasted text is in sight already, so its rows show unasked only when something is wrong.
    let shows_rows =
        Memo::new(move |_| calculator.kind.get() == InputKind::Files || calculator.report.read().is_none());
    let rows = move || preview.get().map(|preview| view! { <Rows preview doubts=calculator.doubts.get()/> });
    view! {
        <div class="plan">
            <div class="menus">{move || preview.get().map(|preview| view! { <Menus calculator preview/> })}</div>
            <Show when=move || shows_rows.get()>{rows}</Show>
            {move || preview.get().map(|preview| view! { <Accounts preview/> })}
            <details>
                <summary>{t!("calculator-settings")}</summary>
                <Show when=move || !shows_rows.get()>{rows}</Show>
                {move || preview.get().map(|preview| view! { <Settings calculator preview/> })}
            </details>
        </div>
    }
}

pub fn column_name(preview: &Preview, column: ColumnId) -> String {
    preview.column(column).map(|column| column.name.clone()).unwrap_or_default()
}

pub fn matching_name(preview: &Preview, matching: Matching) -> String {
    let Matching::Key { columns, .. } = matching else { return t!("calculator-by-position") };
    let [first, second] = [0, 1].map(|source| {
        let heading =
            preview.column(ColumnId { source, index: columns[source] }).map(|column| column.heading.clone());
        heading
            .filter(|heading| !heading.is_empty())
            .unwrap_or_else(|| t!("calculator-column-number", number = columns[source] + 1))
    });
    if first == second { first } else { t!("calculator-by-keys", first = first, second = second) }
}

/// The choices that are made most often.
#[component]
fn Menus(calculator: Calculator, preview: Arc<Preview>) -> impl IntoView {
    let Shape::Items(Columns { reference, clusters, matching, .. }) = preview.plan.shape else { return None };
    let is_pasted = calculator.kind.get_untracked() == InputKind::Lists;
    let options: Vec<_> = preview.columns.iter().map(|column| (column.id, column.name.clone())).collect();
    let columns = (!is_pasted).then(|| {
        let same_options = options.clone();
        view! {
            <Menu label=t!("calculator-reference-column") options selected=reference on_select=move |column| calculator.choose_reference(column)/>
            <Menu label=t!("calculator-cluster-column") options=same_options selected=clusters on_select=move |column| calculator.choose_clusters(column)/>
        }
    });
    let matchings = (preview.matchings.len() > usize::from(is_pasted)).then(|| {
        let options =
            preview.matchings.iter().map(|&matching| (matching, matching_name(&preview, matching))).collect();
        let on_select = move |matching| calculator.choose(|choices| choices.matching = Some(matching));
        view! { <Menu label=t!("calculator-match-rows") options selected=matching on_select/> }
    });
    Some((columns, matchings))
}

/// The part that a column plays, as a class and in words.
fn role(preview: &Preview, id: ColumnId) -> (&'static str, String) {
    let Shape::Items(columns) = &preview.plan.shape else { return ("counts", String::new()) };
    match columns.matching {
        _ if id == columns.reference => ("reference", t!("calculator-role-reference")),
        _ if id == columns.clusters => ("clusters", t!("calculator-role-clusters")),
        _ if Some(id) == columns.count => ("counts", t!("calculator-role-count")),
        Matching::Key { columns, .. } if columns[id.source] == id.index => ("key", t!("calculator-role-key")),
        _ if columns.others.contains(&id) => ("other", t!("calculator-role-other")),
        _ => ("unused", String::new()),
    }
}

#[component]
fn Rows(preview: Arc<Preview>, doubts: Vec<Doubt>) -> impl IntoView {
    let columns: Vec<&PreviewColumn> = preview.columns.iter().filter(|column| column.is_shown).collect();
    let classes: Vec<&str> = columns.iter().map(|column| role(&preview, column.id).0).collect();
    let heading = |column: &&PreviewColumn| {
        let (class, role) = role(&preview, column.id);
        let is_doubted = doubts.iter().any(|doubt| doubt.column() == Some(column.id));
        view! { <th scope="col" class=class class:doubted=is_doubted><small>{role}</small>{column.name.clone()}</th> }
    };
    let has_notes = preview.rows.iter().any(|row| row.left_out.is_some() || row.is_doubted);
    let row = |row: &PreviewRow| {
        let number = |number: &Option<u32>| {
            number.map_or("–".into(), |number| messages::count(u64::from(number) + 1))
        };
        let numbers = row.numbers.iter().map(number).collect::<Vec<_>>().join(" · ");
        let cells = row
            .cells
            .iter()
            .zip(&classes)
            .map(|(text, class)| view! { <td class=*class>{text.clone()}</td> })
            .collect_view();
        let note =
            row.left_out.map(reason_name).or_else(|| row.is_doubted.then(|| t!("calculator-row-in-doubt")));
        view! {
            <tr class:left-out=row.left_out.is_some() class:doubted=row.is_doubted class:follows-gap=row.follows_gap>
                <th scope="row">{numbers}</th>
                {cells}
                {has_notes.then(|| view! { <td class="reason">{note}</td> })}
            </tr>
        }
    };
    view! {
        <div class="scroll" role="region" tabindex="0" aria-label=t!("calculator-preview")>
            <table class="rows">
                <thead>
                    <tr>
                        <th scope="col" class="number">{t!("calculator-row")}</th>
                        {columns.iter().map(heading).collect_view()}
                        {has_notes.then(|| view! { <th scope="col"><span class="visually-hidden">{t!("calculator-row-note")}</span></th> })}
                    </tr>
                </thead>
                <tbody>{preview.rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

fn reason_name(reason: Reason) -> String {
    match reason {
        Reason::Header => t!("calculator-reason-header"),
        Reason::Empty => t!("calculator-reason-empty"),
        Reason::AboveFirstRow => t!("calculator-reason-above"),
        Reason::BelowLastRow => t!("calculator-reason-below"),
        Reason::Skipped => t!("calculator-reason-skipped"),
        Reason::Totals => t!("calculator-reason-totals"),
        Reason::NoPartner => t!("calculator-reason-no-partner"),
        Reason::ZeroCount => t!("calculator-reason-zero"),
        Reason::MissingLabel => t!("calculator-reason-missing"),
    }
}

/// What became of every row.
#[component]
fn Accounts(preview: Arc<Preview>) -> impl IntoView {
    let left_out = |&(reason, count): &(Reason, u32)| match reason {
        Reason::Header => t!("calculator-account-header"),
        Reason::Empty => t!("calculator-account-empty", count = count),
        Reason::AboveFirstRow => t!("calculator-account-above", count = count),
        Reason::BelowLastRow => t!("calculator-account-below", count = count),
        Reason::Skipped => t!("calculator-account-skipped", count = count),
        Reason::Totals => t!("calculator-account-totals"),
        Reason::NoPartner => t!("calculator-account-no-partner", count = count),
        Reason::ZeroCount => t!("calculator-account-zero", count = count),
        Reason::MissingLabel => t!("calculator-account-missing", count = count),
    };
    let line = |source: &import::PreviewSource| {
        let account = &source.account;
        let name = (preview.sources.len() > 1).then(|| view! { <b>{source.name.clone()}</b> });
        let scored = t!("calculator-account-scored", scored = account.rows_scored, read = account.rows_read);
        let sentences = [scored].into_iter().chain(account.left_out.iter().map(left_out));
        view! { <p class="note account">{name}{sentences.map(|sentence| view! { " "<span>{sentence}</span> }).collect_view()}</p> }
    };
    let is_whole = |source: &import::PreviewSource| {
        source.account.left_out.is_empty() && preview.plan.sources[0].origin.format == import::Format::List
    };
    (!preview.sources.iter().all(is_whole)).then(|| preview.sources.iter().map(line).collect_view())
}
