//! The reader's own labels. A worker reads and scores them; nothing here touches the address or storage.

mod desk;
mod inputs;
mod report;

#[cfg(feature = "prerender")]
pub use inputs::inputs;

use crate::messages::labels::{Preview, Question, Verdict};
use crate::ui::browser::dom;
use crate::ui::parts::controls::{bar, button, choice, select, text_field};
use crate::ui::parts::table::{cell, row, scrolling, table};
use crate::ui::parts::{Part, alert, block, live, nothing, run, span, status, text};
use desk::{Desk, Way};
use leptos::prelude::*;

/// A wider preview shows only this many columns, and the two chosen ones.
const MOST_PREVIEWED: usize = 12;

pub fn results() -> Part {
    let desk = Desk::new();
    inputs::connect(desk);
    let preview = live(move || {
        desk.state.read().preview.as_ref().map_or_else(nothing, |preview| columns(desk, preview))
    });
    run(vec![preview, live(move || outcome(desk))])
}

fn columns(desk: Desk, preview: &Preview) -> Part {
    let chosen @ [reference, clusters] = [preview.reference_column, preview.cluster_column];
    let column = |id, label, side: usize| {
        let choose = move |index: usize| {
            desk.choose(&|choices| {
                (choices.reference_column, choices.cluster_column) = (reference, clusters);
                *[&mut choices.reference_column, &mut choices.cluster_column][side] = Some(index as u32);
            });
        };
        select(id, label, preview.columns.clone(), chosen[side].map(|index| index as usize), Box::new(choose))
    };
    let header = choice(
        "First row",
        &["Has a header", "No header"],
        Some(usize::from(!preview.has_header)),
        move |index| {
            desk.choose(&|choices| choices.has_header = Some(index == 0));
        },
    );
    let line = |cells: &[String]| -> Vec<Part> {
        let is_chosen = |index: usize| chosen.contains(&Some(index as u32));
        let shown = cells.iter().enumerate().filter(|&(index, _)| index < MOST_PREVIEWED || is_chosen(index));
        shown
            .map(|(index, words)| {
                span(
                    if is_chosen(index) { "symbol lit" } else { "" },
                    text(if words.is_empty() { "–" } else { words }),
                )
            })
            .collect()
    };
    let rows = preview.rows.iter().map(|cells| row(line(cells).into_iter().map(cell).collect())).collect();
    block(
        "stack",
        vec![
            bar(vec![
                column("reference-column", "Reference column", 0),
                column("cluster-column", "Cluster column", 1),
                header,
            ]),
            scrolling(
                "Preview",
                table("plain labels preview", "The first rows", line(&preview.columns), rows),
            ),
        ],
    )
}

fn outcome(desk: Desk) -> Part {
    let state = desk.state.read();
    let (message, body) = match &state.verdict {
        None if state.way == Way::Files => (
            format!("Reading {}… {}%", state.file_names(), state.progress),
            bar(vec![button("Cancel", move || desk.cancel())]),
        ),
        None => (String::new(), if state.had_report { block("reserved", Vec::new()) } else { nothing() }),
        Some(Verdict::Waiting(words)) => (words.clone(), nothing()),
        Some(Verdict::Refused(fault)) => (String::new(), alert(fault.clone())),
        Some(Verdict::Asks(question)) => (String::new(), ask(desk, question)),
        Some(Verdict::Scored(report)) => (
            format!("Scored {}: ARI {}.", state.subject(), report.terms.ari().with_decimal()),
            report::report(desk, report),
        ),
    };
    let mut options = Vec::new();
    if state.way != Way::Table && matches!(state.verdict, Some(Verdict::Scored(_)))
        || !state.choices.noise.is_empty()
    {
        let mark = move |label: String| desk.choose(&|choices| choices.noise.clone_from(&label));
        options.push(text_field("Noise label, if not -1", state.choices.noise.clone(), Box::new(mark)));
    }
    options.extend(
        (!state.choices.answers.is_empty())
            .then(|| button("Change my answers", move || desk.choose(&|choices| choices.answers.clear()))),
    );
    options.extend(
        state.before_sample.is_some().then(|| button("Put my text back", move || desk.restore_text())),
    );
    run(vec![status("verdict data-status", text(message)), bar(options), body])
}

fn ask(desk: Desk, question: &Question) -> Part {
    let option = |(label, index): (&String, u32)| {
        let asked = question.text.clone();
        button(label, move || {
            desk.choose(&|choices| choices.answers.push((asked.clone(), index)));
            dom::keep_focus(".data-status");
        })
    };
    block(
        "stack",
        vec![
            alert(question.text.clone()),
            block("group", question.options.iter().zip(0..).map(option).collect()),
        ],
    )
}
