//! Concept questions are pre-rendered whole, so that their text stays out of the wasm. This shows the
//! feedback that belongs to a choice.

use super::dom;
use crate::quiz::{Grade, Progress};
use crate::ui::App;

pub fn grade_on_submit(app: App) {
    dom::listen("submit", move |event| {
        event.prevent_default();
        if let Some(form) = dom::closest(&event, "form.concept") {
            grade(app, &form);
        }
    });
    dom::listen("change", |event| {
        if let Some(form) = dom::closest(&event, "form.concept") {
            dom::set(&form, "data-result", None);
            say(&form, "");
        }
    });
}

fn grade(app: App, form: &web_sys::Element) {
    let Some(reason) = dom::first(form, "label:has(:checked) + template") else {
        return say(form, "Choose an answer first.");
    };
    let is_right = reason.has_attribute("data-right");
    if !form.has_attribute("data-result") {
        app.tracker.record(&|progress| {
            progress.record(
                Progress::CONCEPTS,
                &if is_right { Grade::Right } else { Grade::Wrong(String::new()) },
            );
            if is_right {
                progress.record_solved(&form.get_attribute("data-question").unwrap_or_default());
            }
        });
    }
    dom::set(form, "data-result", Some(if is_right { "right" } else { "wrong" }));
    say(form, &reason.inner_html());
}

/// `markup` is the page's own.
fn say(form: &web_sys::Element, markup: &str) {
    if let Some(feedback) = dom::first(form, ".feedback") {
        feedback.set_inner_html(markup);
    }
}
