//! Controls for the fields of the plan that seldom need changing.

use super::controls::{Menu, RowField, Tick};
use super::state::Calculator;
use import::{Choices, Columns, Edges, Format, Matching, Preview, Separator, Shape, Source, SourceChoices};
use leptos::prelude::*;
use messages::t;
use std::sync::Arc;

#[component]
pub fn Settings(calculator: Calculator, preview: Arc<Preview>) -> impl IntoView {
    let sources = (0..preview.sources.len()).map(|source| {
        let preview = preview.clone();
        view! { <SourceSettings calculator preview source/> }
    });
    let is_table = matches!(preview.plan.shape, Shape::Table(_));
    let could_be_table = matches!(&preview.sources[..], [only] if only.is_small);
    let shape = could_be_table.then(|| {
        let options =
            vec![(false, t!("calculator-rows-are-items")), (true, t!("calculator-rows-are-clusters"))];
        let on_select = move |is_table| calculator.choose(|choices| choices.is_table = Some(is_table));
        view! { <Menu label=t!("calculator-rows-are") options selected=is_table on_select/> }
    });
    let is_lone_workbook =
        preview.sources[0].sheets.len() > 1 && calculator.files.read_untracked().len() == 1;
    let two_sheets = is_lone_workbook.then(|| {
        let on_toggle = move |is_on| calculator.choose(|choices| use_two_sheets(choices, is_on));
        view! { <Tick label=t!("calculator-two-sheets") is_on={ preview.sources.len() == 2 } on_toggle/> }
    });
    let by_shape = match preview.plan.shape.clone() {
        Shape::Items(columns) => {
            view! { <ColumnSettings calculator preview=preview.clone() columns/> }.into_any()
        }
        Shape::Table(edges) => view! { <EdgeSettings calculator edges/> }.into_any(),
    };
    let sources = sources.collect_view();
    view! {
        <div class="settings">
            {sources}
            <fieldset>
                <legend>{t!("calculator-scoring")}</legend>
                {shape}
                <label class="field">
                    <span>{t!("calculator-noise")}</span>
                    <input
                        type="text"
                        size="8"
                        placeholder="-1"
                        prop:value=calculator.choices.read_untracked().noise.clone()
                        on:input:target=move |event| calculator.choose(|choices| choices.noise = event.target().value())
                    />
                </label>
                {by_shape}
                {two_sheets}
            </fieldset>
        </div>
    }
}

pub fn use_two_sheets(choices: &mut Choices, is_on: bool) {
    *choices = Choices { uses_two_sheets: Some(is_on), noise: choices.noise.clone(), ..Choices::default() };
}

/// Changes how a source becomes a grid. What was chosen about its old rows and columns no longer applies.
pub fn change_grid(choices: &mut Choices, source: usize, change: impl FnOnce(&mut SourceChoices)) {
    let mut sources = choices.sources.clone();
    let SourceChoices { sheet, separator, is_transposed, .. } = sources[source].clone();
    sources[source] = SourceChoices { sheet, separator, is_transposed, ..SourceChoices::default() };
    change(&mut sources[source]);
    *choices = Choices {
        sources,
        uses_two_sheets: choices.uses_two_sheets,
        noise: choices.noise.clone(),
        ..Choices::default()
    };
}

fn separator_name(separator: Separator) -> String {
    match separator {
        Separator::Tab => t!("calculator-separator-tab"),
        Separator::Semicolon => t!("calculator-separator-semicolon"),
        Separator::Pipe => t!("calculator-separator-pipe"),
        Separator::Comma => t!("calculator-separator-comma"),
        Separator::Spaces => t!("calculator-separator-spaces"),
        Separator::None => t!("calculator-separator-none"),
    }
}

#[component]
fn SourceSettings(calculator: Calculator, preview: Arc<Preview>, source: usize) -> impl IntoView {
    let (about, Source { origin, layout }) =
        (preview.sources[source].clone(), preview.plan.sources[source].clone());
    let set = move |change: &dyn Fn(&mut SourceChoices)| {
        calculator.choose(|choices| change(&mut choices.sources[source]))
    };
    let regrid = move |change: &dyn Fn(&mut SourceChoices)| {
        calculator.choose(|choices| change_grid(choices, source, change))
    };
    let flag = move |is_offered: bool,
                     label: String,
                     is_on: bool,
                     field: fn(&mut SourceChoices) -> &mut Option<bool>| {
        is_offered.then(
            || view! { <Tick label is_on on_toggle=move |is_on| set(&|chosen| *field(chosen) = Some(is_on))/> },
        )
    };

    let sheet = origin.format.sheet().filter(|_| about.sheets.len() > 1).map(|sheet| {
        let options = about.sheets.iter().map(|sheet| (sheet.clone(), sheet.clone())).collect();
        let on_select = move |sheet: String| regrid(&|chosen| chosen.sheet = Some(sheet.clone()));
        view! { <Menu label=t!("calculator-sheet") options selected=sheet.to_owned() on_select/> }
    });
    let separator = match origin.format {
        Format::Text { separator: selected, .. } => {
            let options = Separator::ALL.map(|separator| (separator, separator_name(separator))).to_vec();
            let on_select = move |separator| regrid(&|chosen| chosen.separator = Some(separator));
            Some(view! { <Menu label=t!("calculator-separator") options selected on_select/> })
        }
        _ => None,
    };
    let transposed = (origin.is_transposed || (about.is_small && origin.format != Format::List)).then(|| {
        let on_toggle = move |is_on| regrid(&|chosen| chosen.is_transposed = Some(is_on));
        view! { <Tick label=t!("calculator-transposed") is_on=origin.is_transposed on_toggle/> }
    });
    let word = |word: &String| {
        let (word, is_on) = (word.clone(), layout.missing.contains(word));
        let label = t!("calculator-word-is-missing", word = word);
        view! { <Tick label is_on on_toggle=move |is_on| set(&|chosen| _ = chosen.missing.insert(word.clone(), is_on))/> }
    };
    let words = about.missing_words.iter().map(word).collect_view();
    let add_word = move |field: web_sys::HtmlInputElement| {
        let word = field.value().trim().to_owned();
        field.set_value("");
        if !word.is_empty() {
            set(&|chosen| _ = chosen.missing.insert(word.clone(), true));
        }
    };
    let missing = matches!(preview.plan.shape, Shape::Items(_)).then(|| {
        view! {
            <label class="field">
                <span>{t!("calculator-add-missing")}</span>
                <input type="text" size="8" on:change:target=move |event| add_word(event.target())/>
            </label>
        }
    });
    let may_keep_empty = about.has_empty_rows && preview.sources.len() > 1;
    let flags = [
        flag(
            layout.header.is_some() && about.width > 1,
            t!("calculator-short-header"),
            layout.is_header_short,
            |chosen| &mut chosen.is_header_short,
        ),
        flag(about.has_odd_rows, t!("calculator-skip-odd-rows"), !layout.skipped_rows.is_empty(), |chosen| {
            &mut chosen.skips_odd_rows
        }),
        flag(may_keep_empty, t!("calculator-keep-empty-rows"), layout.keeps_empty_rows, |chosen| {
            &mut chosen.keeps_empty_rows
        }),
    ];
    let legend = if about.name.is_empty() { t!("calculator-typed-table") } else { about.name };
    view! {
        <fieldset>
            <legend>{legend}</legend>
            {sheet}
            {separator}
            <RowField label=t!("calculator-header-row") row=layout.header placeholder=t!("calculator-no-header") on_change=move |row| set(&|chosen| chosen.header = Some(row))/>
            <RowField label=t!("calculator-first-row") row=Some(layout.first_row) placeholder=String::new() on_change=move |row| set(&|chosen| chosen.first_row = row)/>
            <RowField label=t!("calculator-last-row") row=layout.last_row placeholder=t!("calculator-to-the-end") on_change=move |row| set(&|chosen| chosen.last_row = Some(row))/>
            {missing}
            <div class="ticks">{words}{flags}{transposed}</div>
        </fieldset>
    }
}

#[component]
fn ColumnSettings(calculator: Calculator, preview: Arc<Preview>, columns: Columns) -> impl IntoView {
    let count = (preview.columns.len() > 2).then(|| {
        let named = preview.columns.iter().map(|column| (Some(column.id), column.name.clone()));
        let options = [(None, t!("calculator-no-count"))].into_iter().chain(named).collect();
        let on_select = move |column| calculator.choose(|choices| choices.count = Some(column));
        view! { <Menu label=t!("calculator-count-column") options selected=columns.count on_select/> }
    });
    let loose = match columns.matching {
        Matching::Key { columns, is_loose: is_on } => {
            let on_toggle = move |is_loose| {
                calculator.choose(|choices| choices.matching = Some(Matching::Key { columns, is_loose }))
            };
            Some(view! { <Tick label=t!("calculator-loose-ids") is_on on_toggle/> })
        }
        Matching::Position => None,
    };
    let mut ticks = Vec::new();
    for column in &preview.columns {
        let (id, name) = (column.id, &column.name);
        let mut tick =
            |label: String,
             is_on: bool,
             field: fn(&mut Choices) -> &mut std::collections::BTreeMap<_, bool>| {
                let on_toggle =
                    move |is_on| calculator.choose(|choices| _ = field(choices).insert(id, is_on));
                ticks.push(view! { <Tick label is_on on_toggle/> });
            };
        if column.has_look_alikes {
            tick(t!("calculator-merge", column = *name), columns.merged.contains(&id), |choices| {
                &mut choices.merged
            });
        }
        if column.has_empty_cells {
            tick(t!("calculator-fill-down", column = *name), columns.filled_down.contains(&id), |choices| {
                &mut choices.filled_down
            });
        }
        if column.could_be_labels && ![columns.reference, columns.clusters].contains(&id) {
            tick(t!("calculator-compare", column = *name), columns.others.contains(&id), |choices| {
                &mut choices.compared
            });
        }
    }
    view! { {count}<div class="ticks">{loose}{ticks}</div> }
}

#[component]
fn EdgeSettings(calculator: Calculator, edges: Edges) -> impl IntoView {
    let tick = move |label: String, is_on: bool, field: fn(&mut Choices) -> &mut Option<bool>| {
        view! { <Tick label is_on on_toggle=move |is_on| calculator.choose(|choices| *field(choices) = Some(is_on))/> }
    };
    view! {
        <div class="ticks">
            {tick(t!("calculator-row-names"), edges.has_row_names, |choices| &mut choices.has_row_names)}
            {tick(t!("calculator-total-row"), edges.total_row.is_some(), |choices| &mut choices.has_total_row)}
            {tick(t!("calculator-total-column"), edges.total_column.is_some(), |choices| &mut choices.has_total_column)}
        </div>
    }
}
