//! Goals to reach by moving items.

use super::lab::{history, said};
use crate::ari::Term;
use crate::lab::{Edit, Picture, Workbench};
use crate::quiz::Puzzle;
use crate::ui::App;
use crate::ui::bench::Bench;
use crate::ui::browser::dom;
use crate::ui::parts::board::{Handling, board};
use crate::ui::parts::controls::{bar, button, choice};
use crate::ui::parts::pointing::pointable;
use crate::ui::parts::{Part, block, class_if, live, paragraph, score, status, text};
use leptos::prelude::*;
use std::sync::OnceLock;

pub fn puzzles(app: App) -> Part {
    let chosen: RwSignal<usize> = RwSignal::new(0);
    let has_peeked = RwSignal::new(false);
    let puzzle = move || Puzzle::ALL[chosen.get()];
    let bench = Bench::new(Puzzle::ALL[0].start());
    // No puzzle starts solved, so the search waits for the first move.
    let is_solved =
        move || bench.state.read().can_undo() && puzzle().is_solved(&bench.picture(), solution(puzzle()));
    dom::effect(move || {
        if is_solved() && !has_peeked.get() && !untrack(|| app.tracker.progress()).is_solved(puzzle().id()) {
            untrack(|| app.tracker.record(&|progress| progress.record_solved(puzzle().id())));
        }
    });
    let open = move |index: usize| {
        bench.change(&|state| *state = Workbench::new(Puzzle::ALL[index].start()));
        has_peeked.set(false);
        chosen.set(index);
    };
    let peek = move || {
        has_peeked.set(true);
        bench.change(&|state| state.try_out(&Edit::Load(solution(puzzle()).lab.clone())));
    };
    let heading = live(move || {
        let progress = app.tracker.progress();
        let titles = Puzzle::ALL.map(|puzzle| class_if(puzzle.title(), progress.is_solved(puzzle.id()), "✓"));
        let puzzles = choice("Puzzle", &titles.each_ref().map(String::as_str), Some(chosen.get()), open);
        block("stack", vec![bar(vec![puzzles]), paragraph("prompt", text(puzzle().goal()))])
    });
    let outcome = live(move || {
        let terms = bench.picture().terms;
        let solved = if is_solved() {
            format!("Solved, with ARI {}. {}", terms.ari().fraction(), puzzle().moral())
        } else {
            String::new()
        };
        block(
            "stack",
            vec![
                score::stats(&[Term::Ari, Term::Ri, Term::Purity], &terms),
                status("note said", text(said(bench))),
                status("feedback solved", text(solved)),
            ],
        )
    });
    let play = pointable(
        bench,
        "stack",
        vec![
            board(bench, Handling::Move),
            outcome,
            bar(vec![history(bench), button("Show a solution", peek)]),
        ],
    );
    block("puzzle stack", vec![heading, play])
}

fn solution(puzzle: Puzzle) -> &'static Picture {
    static FOUND: [OnceLock<Picture>; Puzzle::ALL.len()] = [const { OnceLock::new() }; _];
    FOUND[puzzle as usize].get_or_init(|| puzzle.solution())
}
