//! The reader's own labels. A worker reads and scores them; nothing here touches the address or storage.

mod desk;
mod report;

use crate::ui::browser::dom;
use crate::ui::parts::controls::{Button, bar, button, choice, labelled, select, text_field};
use crate::ui::parts::table::{cell, row, scrolling, table};
use crate::ui::parts::{alert, block, live, nothing, run, span, status, text};
use ari_lab::messages::labels::{Preview, Question, Verdict};
use desk::{Desk, Field, Way};
use leptos::prelude::*;
use web_sys::{DragEvent, Event};

/// Made-up cells: each type's name, and how many of it each cluster holds.
const SAMPLE: [(&str, [usize; 5]); 4] = [
    ("T cell", [9, 7, 0, 1, 0]),
    ("B cell", [0, 0, 10, 0, 1]),
    ("NK cell", [0, 3, 0, 0, 0]),
    ("monocyte", [0, 0, 0, 8, 1]),
];
/// A wider preview shows only this many columns, and the two chosen ones.
const MOST_PREVIEWED: usize = 12;

pub fn your_data() -> AnyView {
    let desk = Desk::new();
    let area = |field: Field, label: &'static str, example: &'static str| {
        let input = move |event: Event| desk.type_into(field, event_target_value(&event));
        view! {
            <div class="text-area">
                <label for=field.id()>{label}</label>
                <textarea id=field.id() rows="5" spellcheck="false" placeholder=example on:input=input on:focus=move |_| desk.warm_up()></textarea>
            </div>
        }
        .into_any()
    };
    let pick = move |event: Event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        desk.take_files(input.files());
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    };
    let picker = view! { <input type="file" multiple on:change=pick on:click=move |_| desk.warm_up() /> };
    let typed = view! {
        <details>
            <summary>"Or type a contingency table"</summary>
            {area(Field::Table, "Contingency table, one row per cluster", "2 0 0\n1 1 0\n0 2 0\n0 0 2")}
        </details>
    };
    let parts = vec![
        block(
            "halves",
            vec![
                area(Field::Reference, "Reference labels", "x x x y y y z z"),
                area(Field::Clusters, "Cluster labels", "1 1 2 2 3 3 4 4"),
            ],
        ),
        bar(vec![
            labelled("One or two files: CSV, TSV, text or xlsx", picker.into_any()),
            Button::new("Load a sample", move || load_sample(desk)).primary().view(),
        ]),
        typed.into_any(),
        live(move || {
            desk.state.read().preview.as_ref().map_or_else(nothing, |preview| columns(desk, preview))
        }),
        live(move || outcome(desk)),
    ];
    let hover = move |event: DragEvent| {
        if event.data_transfer().is_some_and(|dragged| dragged.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            desk.warm_up();
        }
    };
    let drop = move |event: DragEvent| {
        if let Some(files) =
            event.data_transfer().and_then(|dragged| dragged.files()).filter(|files| files.length() > 0)
        {
            event.prevent_default();
            desk.take_files(Some(files));
        }
    };
    dom::effect(move || {
        // The whole section takes a drop: beside the figure, the browser would leave the page for the file.
        for section in dom::all("#your-data") {
            section.set_ondragover(Some(&dom::callback(move |event| {
                hover(wasm_bindgen::JsCast::unchecked_into(event))
            })));
            section.set_ondrop(Some(&dom::callback(move |event| {
                drop(wasm_bindgen::JsCast::unchecked_into(event))
            })));
        }
    });
    block("your-data stack", parts)
}

fn load_sample(desk: Desk) {
    let (mut reference, mut clusters) = (String::new(), String::new());
    for (name, counts) in SAMPLE {
        for (cluster, count) in counts.into_iter().enumerate() {
            reference += &format!("{name}, ").repeat(count);
            clusters += &format!("{cluster}, ").repeat(count);
        }
    }
    desk.show_sample([reference, clusters].map(|list| list.trim_end_matches([',', ' ']).into()));
}

fn columns(desk: Desk, preview: &Preview) -> AnyView {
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
    let line = |cells: &[String]| -> Vec<AnyView> {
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

fn outcome(desk: Desk) -> AnyView {
    let state = desk.state.read();
    let (message, body) = match &state.verdict {
        None if state.way == Way::Files => (
            format!("Reading {}… {}%", state.file_names(), state.progress),
            bar(vec![button("Cancel", move || desk.cancel())]),
        ),
        None => (String::new(), block("reserved", Vec::new())),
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

fn ask(desk: Desk, question: &Question) -> AnyView {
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
