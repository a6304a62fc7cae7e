//! How each skill stands.

use crate::ui::App;
use crate::ui::browser::dom;
use crate::ui::parts::controls::button;
use crate::ui::parts::copy::Copier;
use crate::ui::parts::{Part, block, live, paragraph, run, span, text};
use leptos::prelude::*;

pub fn progress(app: App) -> Part {
    let (tracker, copier, is_confirming) = (app.tracker, Copier::default(), RwSignal::new(false));
    dom::effect(move || {
        tracker.progress();
        copier.clear();
    });
    let reset = move || {
        if is_confirming.get() {
            tracker.reset();
        }
        is_confirming.set(!is_confirming.get());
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
        let mut buttons = vec![
            copier.button("Copy summary", move || tracker.progress().summary()),
            button(if is_confirming.get() { "Yes, erase my progress" } else { "Reset progress" }, reset),
        ];
        buttons.extend(is_confirming.get().then(|| button("Keep it", move || is_confirming.set(false))));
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
