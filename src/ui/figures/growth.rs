//! Pairs against cells and items as n grows.

use crate::ari::grouped;
use crate::plot::{self, Growth};
use crate::ui::parts::chart::chart;
use crate::ui::parts::controls::{bar, slider};
use crate::ui::parts::score::stat;
use crate::ui::parts::{Part, block, live, text};
use leptos::prelude::*;

/// 10, 20, 50, 100 … a million.
const LAST_POSITION: usize = 15;

pub fn growth() -> Part {
    let position: RwSignal<usize> = RwSignal::new(9);
    live(move || {
        let at = position.get();
        let work = Growth::at([10, 20, 50][at % 3] * 10_u32.pow(at as u32 / 3));
        let count = |name, count: u64| stat("stat", name, text(grouped(count.into())));
        block(
            "stack",
            vec![
                bar(vec![slider(
                    "Items, n",
                    LAST_POSITION,
                    at,
                    grouped(work.items.into()),
                    Box::new(move |to| position.set(to)),
                )]),
                chart("chart", &plot::growth(work)),
                block(
                    "stats thirds",
                    vec![
                        count("Pairs", work.pairs),
                        count("Cells", work.cells),
                        count("Cells in use, at most", work.cells.min(work.items.into())),
                    ],
                ),
            ],
        )
    })
}
