//! The refusal or the doubts that stand between the input and a score.

use super::faults::Refusal;
use super::preview::{column_name, matching_name};
use super::settings::{change_grid, use_two_sheets};
use super::state::{Calculator, InputKind};
use crate::browser;
use import::{Choices, Doubt, Fault, Matching, Preview};
use leptos::prelude::*;
use messages::t;

#[component]
pub fn Doubts(calculator: Calculator) -> impl IntoView {
    let Calculator { doubts, error, preview, .. } = calculator;
    let root = NodeRef::<leptos::html::Div>::new();
    // The button that was pressed is about to go, so the keyboard's place is kept here.
    let keep_focus = move || browser::after_render(move || browser::focus(root.get_untracked()));
    // Until a second file comes, doubts about the first are only noise.
    let is_waiting = move || error.read().as_ref().is_some_and(|error| error.fault == Fault::OneColumn);
    // On a small screen a file's answer would otherwise appear below the fold, unseen.
    let has_file_answer =
        Memo::new(move |_| calculator.kind.get() == InputKind::Files && preview.read().is_some());
    Effect::new(move || {
        if has_file_answer.get() && !untrack(is_waiting) {
            browser::after_render(move || {
                if let Some(root) = root.get_untracked() {
                    root.scroll_into_view();
                }
            });
        }
    });
    let item = move |preview: &Preview, doubt: &Doubt| {
        let source = doubt_source(doubt)
            .filter(|_| preview.sources.len() > 1)
            .map(|source| preview.sources[source].name.clone());
        let button = |OtherReading { label, change }| {
            let on_click = move |_| {
                calculator.choose(&change);
                keep_focus();
            };
            view! { <button type="button" class="button" on:click=on_click>{label}</button> }
        };
        view! {
            <li>
                <p>{source.map(|name| view! { <b>{name}</b>" " })}{sentence(preview, doubt)}</p>
                {answers(preview, doubt).into_iter().map(button).collect_view()}
            </li>
        }
    };
    let items = move || {
        let preview = preview.get().filter(|_| !doubts.read().is_empty() && !is_waiting())?;
        Some(view! { <ul>{doubts.read().iter().map(|doubt| item(&preview, doubt)).collect_view()}</ul> })
    };
    let accept = move |_| {
        calculator.accept_doubts();
        keep_focus();
    };
    view! {
        <div class="verdict" tabindex="-1" node_ref=root>
            <Show when=move || error.read().is_some() || !doubts.read().is_empty()>
                <div class="doubts" class:refused=move || error.read().is_some() && !is_waiting() role="alert">
                    {move || error.get().map(|error| view! { <Refusal error/> })}
                    {items}
                    <Show when=move || error.read().is_none()>
                        <button type="button" class="button primary" on:click=accept>{t!("calculator-score-as-shown")}</button>
                    </Show>
                </div>
            </Show>
        </div>
    }
}

fn doubt_source(doubt: &Doubt) -> Option<usize> {
    match *doubt {
        Doubt::Formulas { source }
        | Doubt::Transposed { source }
        | Doubt::RowsInQuotes { source, .. }
        | Doubt::EmptyRows { source }
        | Doubt::Word { source, .. } => Some(source),
        _ => doubt.rows().map(|(source, _)| source),
    }
}

fn sentence(preview: &Preview, doubt: &Doubt) -> String {
    let column = doubt.column().map(|column| column_name(preview, column)).unwrap_or_default();
    match doubt.clone() {
        Doubt::Sheet { sheet } if preview.sources.len() > 1 => t!("doubt-two-sheets", sheet = sheet),
        Doubt::Sheet { sheet } => t!("doubt-sheet", sheet = sheet),
        Doubt::Formulas { .. } => t!("doubt-formulas"),
        Doubt::Transposed { .. } => t!("doubt-transposed"),
        Doubt::Header { row, is_header: true, .. } => t!("doubt-header", row = row + 1),
        Doubt::Header { row, .. } => t!("doubt-no-header", row = row + 1),
        Doubt::ShortHeader { .. } => t!("doubt-short-header"),
        Doubt::RowsAbove { row, .. } => t!("doubt-rows-above", row = row + 1),
        Doubt::FirstRows { from, to, are_left_out: true, .. } => {
            t!("doubt-first-rows-out", count = to - from + 1)
        }
        Doubt::FirstRows { from, to, .. } => t!("doubt-first-rows-in", count = to - from + 1),
        Doubt::LastRows { from, are_left_out: true, .. } => t!("doubt-last-rows-out", row = from + 1),
        Doubt::LastRows { from, .. } => t!("doubt-last-rows-in", row = from + 1),
        Doubt::OddRows { rows, count, are_left_out: true, .. } => {
            t!("doubt-odd-rows-out", count = count, row = rows[0] + 1)
        }
        Doubt::OddRows { rows, count, .. } => t!("doubt-odd-rows-in", count = count, row = rows[0] + 1),
        Doubt::RowsInQuotes { line, .. } => t!("doubt-rows-in-quotes", line = line),
        Doubt::EmptyRows { .. } => t!("doubt-empty-rows"),
        Doubt::Shape { is_table: true } => t!("doubt-table"),
        Doubt::Shape { .. } => t!("doubt-items"),
        Doubt::RowNames { has_row_names: true } => t!("doubt-row-names"),
        Doubt::RowNames { .. } => t!("doubt-no-row-names"),
        Doubt::Totals { row: true, column: true } => t!("doubt-totals"),
        Doubt::Totals { row: true, .. } => t!("doubt-total-row"),
        Doubt::Totals { .. } => t!("doubt-total-column"),
        Doubt::Count { is_used: true, .. } => t!("doubt-count", column = column),
        Doubt::Count { .. } => t!("doubt-no-count", column = column),
        Doubt::Word { word, is_missing: true, .. } => t!("doubt-word-missing", word = word),
        Doubt::Word { word, .. } => t!("doubt-word-label", word = word),
        Doubt::LookAlikes { labels: [first, second], sets, .. } => {
            t!("doubt-look-alikes", column = column, first = first, second = second, sets = sets)
        }
        Doubt::FillDown { .. } => t!("doubt-fill-down", column = column),
        Doubt::Measurements { .. } => t!("doubt-measurements", column = column),
        Doubt::AllDistinct { .. } => t!("doubt-all-distinct", column = column),
        Doubt::Damaged { label, .. } => t!("doubt-damaged", column = column, label = label),
        Doubt::Summary => t!("doubt-summary"),
        Doubt::LongFormat { raters, .. } => {
            t!("doubt-long-format", items = column, raters = column_name(preview, raters))
        }
        Doubt::Indicator { .. } => t!("doubt-indicator", column = column),
        Doubt::Copy => t!("doubt-copy"),
        Doubt::OneItem => t!("doubt-one-item"),
        Doubt::OtherMatching { other } => t!("doubt-other-matching", other = matching_name(preview, other)),
        Doubt::LooseIds { .. } => t!("doubt-loose-ids"),
        Doubt::PartialMatch { matched, unmatched } => {
            t!("doubt-partial-match", matched = matched, unmatched = unmatched)
        }
        Doubt::Renumbered { .. } => t!("doubt-renumbered", column = column),
        Doubt::UnsharedIds => t!("doubt-unshared-ids"),
        Doubt::OtherOrder { .. } => t!("doubt-other-order", column = column),
        Doubt::Reordered { .. } => t!("doubt-reordered", column = column),
        Doubt::SideBySide { columns: [first, _] } => {
            t!("doubt-side-by-side", first = column_name(preview, first), second = column)
        }
    }
}

/// A button that takes a doubt's other reading.
struct OtherReading {
    label: String,
    change: Box<dyn Fn(&mut Choices) + Send + Sync>,
}

fn answers(preview: &Preview, doubt: &Doubt) -> Vec<OtherReading> {
    fn answer(label: String, change: impl Fn(&mut Choices) + Send + Sync + 'static) -> OtherReading {
        OtherReading { label, change: Box::new(change) }
    }
    let rows_label =
        |are_left_out| if are_left_out { t!("answer-score-rows") } else { t!("answer-leave-out") };
    vec![match doubt.clone() {
        Doubt::Sheet { .. } if preview.sources.len() > 1 => {
            answer(t!("answer-one-sheet"), |choices| use_two_sheets(choices, false))
        }
        Doubt::Transposed { source } => answer(t!("answer-rows-are-items"), move |choices| {
            change_grid(choices, source, |chosen| chosen.is_transposed = Some(false))
        }),
        Doubt::Header { source, is_header: true, .. } => {
            answer(t!("answer-no-header"), move |choices| choices.sources[source].header = Some(None))
        }
        Doubt::Header { source, row, .. } => {
            answer(t!("answer-header"), move |choices| choices.sources[source].header = Some(Some(row)))
        }
        Doubt::ShortHeader { source, .. } => answer(t!("answer-full-header"), move |choices| {
            choices.sources[source].is_header_short = Some(false)
        }),
        Doubt::FirstRows { source, from, to, are_left_out } => {
            answer(rows_label(are_left_out), move |choices| {
                choices.sources[source].first_row = Some(if are_left_out { from } else { to + 1 })
            })
        }
        Doubt::LastRows { source, from, are_left_out } => answer(rows_label(are_left_out), move |choices| {
            choices.sources[source].last_row = Some(from.checked_sub(1).filter(|_| !are_left_out))
        }),
        Doubt::OddRows { source, are_left_out, .. } => answer(rows_label(are_left_out), move |choices| {
            choices.sources[source].skips_odd_rows = Some(!are_left_out)
        }),
        Doubt::EmptyRows { .. } => answer(t!("answer-skip-empty"), |choices| {
            choices.sources.iter_mut().for_each(|chosen| chosen.keeps_empty_rows = Some(false))
        }),
        Doubt::Shape { is_table: true } => {
            answer(t!("answer-rows-are-items"), |choices| choices.is_table = Some(false))
        }
        Doubt::Shape { .. } => answer(t!("answer-counts"), |choices| choices.is_table = Some(true)),
        Doubt::RowNames { has_row_names: true } => {
            answer(t!("answer-counts"), |choices| choices.has_row_names = Some(false))
        }
        Doubt::RowNames { .. } => answer(t!("answer-names"), |choices| choices.has_row_names = Some(true)),
        Doubt::Totals { .. } => answer(t!("answer-no-totals"), |choices| {
            (choices.has_total_row, choices.has_total_column) = (Some(false), Some(false))
        }),
        Doubt::Count { is_used: true, .. } => {
            answer(t!("answer-rows-are-items"), |choices| choices.count = Some(None))
        }
        Doubt::Count { column, .. } => {
            answer(t!("answer-counts"), move |choices| choices.count = Some(Some(column)))
        }
        Doubt::Word { source, word, is_missing } => {
            let label = if is_missing { t!("answer-label") } else { t!("answer-missing") };
            answer(label, move |choices| {
                _ = choices.sources[source].missing.insert(word.clone(), !is_missing)
            })
        }
        Doubt::LookAlikes { column, .. } => {
            let merge =
                |label, is_merged| answer(label, move |choices| _ = choices.merged.insert(column, is_merged));
            return vec![merge(t!("answer-one-label"), true), merge(t!("answer-different-labels"), false)];
        }
        Doubt::FillDown { column } => {
            answer(t!("answer-missing"), move |choices| _ = choices.filled_down.insert(column, false))
        }
        Doubt::OtherMatching { other } => {
            answer(t!("answer-other-matching"), move |choices| choices.matching = Some(other))
        }
        Doubt::LooseIds { columns } => answer(t!("answer-exact-ids"), move |choices| {
            choices.matching = Some(Matching::Key { columns, is_loose: false })
        }),
        _ => return Vec::new(),
    }]
}
