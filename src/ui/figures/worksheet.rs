//! The generated problems on paper, with their key on a page of its own.

use crate::lab::View;
use crate::quiz::{Expects, Kind, Problem, Step};
use crate::ui::App;
use crate::ui::parts::controls::{Button, button, link};
use crate::ui::parts::problem::problem;
use crate::ui::parts::{IntoPart, Part, block, live, nothing, paragraph, run, span, text};
use leptos::prelude::*;

const REMINDER: &str = "An item’s shape is its class, and its box is its cluster. A TP pair shares both, an FP pair only a cluster, an FN pair only a class, and a TN pair neither. A group of k items holds k × (k − 1) / 2 pairs. Add those up over the cells for S, the row totals for A and the column totals for B; T counts all pairs. E = A × B / T, M = (A + B) / 2 and ARI = (S − E) / (M − E).";

pub fn worksheet(app: App) -> Part {
    live(move || {
        if app.link.read().view != View::Worksheet {
            return nothing();
        }
        let seed = app.link.read().seed.unwrap_or(1);
        let problems = Kind::ALL.map(|kind| Problem::new(kind, seed));
        let numbered = |class, title: &str, note: &'static str, content: &dyn Fn(&Problem) -> Part| {
            let entry = |problem: &Problem| view! { <li>{*content(problem)}</li> }.into_part();
            let entries: Vec<Part> = problems.iter().map(entry).collect();
            view! { <div class=class><h2>{format!("{title}, version {seed}")}</h2><p>{note}</p><ol>{*run(entries)}</ol></div> }
                .into_part()
        };
        let controls = vec![
            Button::new("Print", || drop(window().print())).primary().view(),
            button("Another version", move || app.link.write().seed = Some(seed.wrapping_add(1))),
            link("worksheet-exit", "", "?view=lesson".into(), "Back to the lesson"),
        ];
        let question = |own: &Problem| {
            block(
                ["for-pairs", "", "", "for-ari", "for-move"][own.kind as usize],
                vec![problem(own, &|index| blank(&own.steps[index]))],
            )
        };
        let solution = |own: &Problem| paragraph("hint", text(own.hints.last().cloned().unwrap_or_default()));
        block(
            "worksheet",
            vec![
                block("controls", vec![block("group", controls)]),
                paragraph("name-line", text("Name")),
                numbered("sheet", "Adjusted Rand Index worksheet", REMINDER, &question),
                numbered("answer-key", "Answer key", "", &solution),
            ],
        )
    })
}

fn blank(step: &Step) -> Part {
    let room = match &step.expects {
        Expects::Number { .. } => span("write-in", nothing()),
        Expects::Choice { options, .. } => span(
            "tick-boxes",
            crate::ui::parts::run(options.iter().map(|(option, _)| span("", text(*option))).collect()),
        ),
    };
    block("answer", vec![block("field", vec![span("", text(&step.label)), room])])
}
