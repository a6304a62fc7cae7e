use super::{IntoPart, Part, block, markup, placed, run, span, text};
use crate::plot::{Axis, Chart, Note};
use leptos::prelude::*;

/// A plotters chart, with its words set as HTML around it.
pub fn chart(class: &'static str, chart: &Chart) -> Part {
    let ticks = |class, axis: &Axis| {
        block(
            class,
            axis.ticks
                .iter()
                .map(|tick| placed(String::new(), format!("--at:{}", tick.at), text(&tick.text)))
                .collect(),
        )
    };
    let note = |note: &Note| {
        let style = format!("--at:{};--top:{};color:var(--{})", note.at.0, note.at.1, note.ink.token());
        placed("chart-note".into(), style, text(&note.text))
    };
    let parts = vec![
        span("y-title", text(&chart.y.title)),
        ticks("y-ticks", &chart.y),
        block(
            "plot",
            [markup("marks", chart.svg.clone())].into_iter().chain(chart.notes.iter().map(note)).collect(),
        ),
        ticks("x-ticks", &chart.x),
        span("x-title", text(&chart.x.title)),
    ];
    view! { <div class=class role="img" aria-label=chart.description.clone()>{*run(parts)}</div> }.into_part()
}
