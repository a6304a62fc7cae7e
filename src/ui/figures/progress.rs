//! How each skill stands.

use crate::ui::App;
use crate::ui::browser::dom;
use crate::ui::parts::controls::button;
use crate::ui::parts::copy::Copier;
use crate::ui::parts::{Part, block, live, nothing, paragraph, run, span, text};
use leptos::prelude::*;

pub fn progress(app: App) -> Part {
    let (tracker, copier, is_confirming) = (app.tracker, Copier::default(), RwSignal::new(false));
    dom::effect(move || {
        tracker.progress();
        copier.clear();
    });
    let erase = move || {
        tracker.reset();
        is_confirming.set(false);
        dom::keep_focus("#figure-progress button");
    };
    let figure = live(move || {
        let progress = tracker.progress();
        let skill = |(name, standing)| {
            block("skill", vec![span("", text(name)), text(" "), span("note", text(standing))])
        };
        let unsaved = if tracker.is_saved() {
            ""
        } else {
            " This browser is not saving your progress, so it lasts only for this visit."
        };
        let buttons = vec![
            copier.button("Copy summary", move || tracker.progress().summary()),
            button(if is_confirming.get() { "Keep my progress" } else { "Reset progress" }, move || {
                is_confirming.set(!is_confirming.get())
            }),
            if is_confirming.get() { button("Yes, erase my progress", erase) } else { nothing() },
        ];
        block(
            "stack",
            vec![
                block("skills", progress.skills().into_iter().map(skill).collect()),
                paragraph("note", text(progress.slips() + unsaved)),
                block("controls", vec![block("group", buttons)]),
            ],
        )
    });
    run(vec![figure, copier.view()])
}
