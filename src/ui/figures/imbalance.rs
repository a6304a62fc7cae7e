//! Two mistakes whose cost depends on how large the large class is.

use crate::ari::{Contingency, Term};
use crate::ui::parts::controls::{bar, slider};
use crate::ui::parts::table::Counts;
use crate::ui::parts::{Part, block, live, nothing, panel, score};
use leptos::prelude::*;

const ITEMS: u32 = 100;
/// The size of each small class at the slider's left and right ends.
const EVEN: u32 = 33;
const SMALLEST: u32 = 2;

pub fn imbalance() -> Part {
    let position: RwSignal<usize> = RwSignal::new(EVEN as usize - 5);
    live(move || {
        let small = EVEN - position.get() as u32;
        let (large, most, rest) = (ITEMS - 2 * small, small.div_ceil(2), small / 2);
        let sizes = format!("{large} / {small} / {small}");
        let scrambled = vec![vec![large, 0, 0], vec![0, most, rest], vec![0, rest, most]];
        let halved = vec![vec![large / 2, 0, 0], vec![large / 2, 0, 0], vec![0, small, 0], vec![0, 0, small]];
        block(
            "stack",
            vec![
                bar(vec![slider(
                    "Class sizes",
                    (EVEN - SMALLEST) as usize,
                    position.get(),
                    sizes,
                    Box::new(move |to| position.set(to)),
                )]),
                block(
                    "halves",
                    vec![
                        mistake("Both small classes scrambled", scrambled),
                        mistake("The large class cut in half", halved),
                    ],
                ),
            ],
        )
    })
}

fn mistake(title: &str, rows: Vec<Vec<u32>>) -> Part {
    let Ok(table) = Contingency::from_rows(&rows) else { return nothing() };
    let (classes, clusters) =
        (["large", "small", "small"].map(String::from), ["1", "2", "3", "4"].map(String::from));
    let counts =
        Counts { classes: &classes, clusters: &clusters, marks: &[0, 1, 2], cluster_marks: &[], rows };
    panel(
        "",
        title,
        block("stack", vec![score::stats(&[Term::Ari, Term::Ri], &table.terms()), counts.plain()]),
    )
}
