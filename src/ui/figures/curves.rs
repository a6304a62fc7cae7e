//! RI and ARI of random labels against the number of groups.

use crate::chance::RandomLabels;
use crate::plot::random_labels;
use crate::ui::parts::chart::chart;
use crate::ui::parts::controls::{bar, button, slider};
use crate::ui::parts::{Part, block, live};
use leptos::prelude::*;

const SIZES: [u32; 9] = [20, 30, 40, 60, 100, 150, 250, 500, 1000];
const MOST_GROUPS: u32 = 12;

pub fn curves() -> Part {
    let (position, seed): (RwSignal<usize>, RwSignal<usize>) = (RwSignal::new(2), RwSignal::new(1));
    live(move || {
        let n = SIZES[position.get()];
        let items = slider(
            "Items, n",
            SIZES.len() - 1,
            position.get(),
            n.to_string(),
            Box::new(move |to| position.set(to)),
        );
        let drawn = random_labels(&RandomLabels::series(n, MOST_GROUPS, seed.get() as u64));
        block(
            "stack",
            vec![
                bar(vec![items, button("Draw again", move || seed.set(seed.get() + 1))]),
                chart("chart spoiler asks", &drawn),
            ],
        )
    })
}
