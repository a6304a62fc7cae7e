//! The two shapes in which M equals E.

use super::lab::history;
use crate::ari::Term;
use crate::lab::{Lab, why};
use crate::ui::bench::Bench;
use crate::ui::parts::board::{Handling, board};
use crate::ui::parts::pointing::pointable;
use crate::ui::parts::{Part, block, live, panel, score, status, text};

pub fn degenerate() -> Part {
    let shape = |title: &str, rows: &[Vec<u32>]| {
        let bench = Bench::new(Lab::from_table(rows).unwrap_or_default());
        let scores = live(move || {
            let terms = bench.picture().terms;
            let scores = score::stats(&[Term::S, Term::E, Term::M, Term::Ari], &terms);
            block("stack", vec![scores, status("note spoiler", text(why(&terms)))])
        });
        panel(
            "",
            title,
            pointable(bench, "stack", vec![board(bench, Handling::Move), scores, history(bench)]),
        )
    };
    block(
        "degenerate halves",
        vec![
            shape("One group on both sides", &[vec![3]]),
            shape("Every item alone on both sides", &[vec![1], vec![0, 1], vec![0, 0, 1]]),
        ],
    )
}
