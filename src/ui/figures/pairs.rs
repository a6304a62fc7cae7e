//! The fixture's items, and all of its pairs.

use crate::ari::Term;
use crate::lab::{Lab, Picture};
use crate::ui::bench::Bench;
use crate::ui::parts::board::{Handling, board, still_board};
use crate::ui::parts::controls::{Button, bar};
use crate::ui::parts::pointing::{caption, pointable};
use crate::ui::parts::triangle::{tally, triangle};
use crate::ui::parts::{Part, block, live, panel, paragraph, run, score, span, text};
use leptos::prelude::*;

pub fn items() -> Part {
    still_board(&Picture::of(Lab::default()))
}

pub fn pairs() -> Part {
    let bench = Bench::new(Lab::default());
    let is_sorted = RwSignal::new(false);
    let sort = live(move || {
        let label = if is_sorted.get() { "Back to the triangle" } else { "Sort into piles" };
        bar(vec![Button::new(label, move || is_sorted.set(!is_sorted.get())).primary().view()])
    });
    let terms = bench.picture().terms;
    let agreements =
        span("spoiler asks", text(format!("{} agreements / {} pairs", terms.agreements(), terms.t())));
    let ri = paragraph(
        "verdict",
        run(vec![text("RI = "), agreements, text(" = "), score::value(Term::Ri, &terms)]),
    );
    let views = vec![
        triangle(bench, Some(is_sorted)),
        block("key", vec![tally(bench), panel("", "Rand index", ri), sort]),
    ];
    let parts = vec![
        board(bench, Handling::Point),
        block("beside", views),
        caption(
            bench,
            "Shapes are classes and boxes are clusters. Tap or point at a tile to see its two items.",
        ),
    ];
    pointable(bench, "pairs stack", parts)
}
