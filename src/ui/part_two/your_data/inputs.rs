//! The fields. They are pre-rendered and never replaced, so that they work before this module has loaded.

use super::desk::{Desk, Field};
use crate::ui::browser::dom;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

/// Made-up cells: each type's name, and how many of it each cluster holds.
const SAMPLE: [(&str, [usize; 5]); 4] = [
    ("T cell", [9, 7, 0, 1, 0]),
    ("B cell", [0, 0, 10, 0, 1]),
    ("NK cell", [0, 3, 0, 0, 0]),
    ("monocyte", [0, 0, 0, 8, 1]),
];

#[cfg(feature = "prerender")]
pub fn inputs() -> crate::ui::parts::Part {
    use crate::ui::parts::IntoPart;
    use leptos::prelude::*;

    let area = |field: Field, label: &'static str, example: &'static str| {
        view! {
            <div class="text-area">
                <label for=field.id()>{label}</label>
                <textarea id=field.id() rows="5" spellcheck="false" placeholder=example></textarea>
            </div>
        }
    };
    view! {
        <div class="your-data stack">
            <div class="halves">
                {area(Field::Reference, "Reference labels", "x x x y y y z z")}
                {area(Field::Clusters, "Cluster labels", "1 1 2 2 3 3 4 4")}
            </div>
            <div class="controls">
                <label class="field">"One or two files (CSV, TSV, text or xlsx)" <input id="label-files" type="file" multiple /></label>
                <button id="load-sample" type="button" class="button primary">"Load a sample"</button>
            </div>
            <details>
                <summary>"Or type a contingency table"</summary>
                {area(Field::Table, "Contingency table, one row per cluster", "2 0 0\n1 1 0\n0 2 0\n0 0 2")}
            </details>
            <div class="reading-room stack"></div>
        </div>
    }
    .into_part()
}

/// Starts listening, and catches up with whatever the reader has done already.
pub fn connect(desk: Desk) {
    for field in [Field::Table, Field::Reference, Field::Clusters] {
        let Some(area) = field.area() else { continue };
        area.set_oninput(Some(&dom::callback(move |_| desk.score_typed(field))));
        if !area.value().is_empty() {
            desk.score_typed(field);
        }
    }
    for button in dom::all("#load-sample") {
        button.set_onclick(Some(&dom::callback(move |_| load_sample(desk))));
        // boot.js leaves this on a button that was pressed too early.
        if button.has_attribute("data-pressed") {
            load_sample(desk);
        }
    }
    for picker in dom::all("#label-files") {
        let input: HtmlInputElement = picker.clone().unchecked_into();
        let take = move || {
            desk.take_files(input.files());
            // Otherwise choosing the same file again, after mending it, would do nothing.
            input.set_value("");
        };
        take();
        picker.set_onchange(Some(&dom::callback(move |_| take())));
    }
    // Loads the worker while the reader is still looking for their data.
    dom::when_seen("#your-data", move || desk.warm_up());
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
