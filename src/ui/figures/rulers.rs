//! Two rulers, one in pairs and one in RI, that slide and stretch onto the same number.

use crate::ari::{Ratio, Term};
use crate::lab::{Lab, Picture};
use crate::ui::parts::controls::{bar, choice};
use crate::ui::parts::formula::formula;
use crate::ui::parts::ruler::Ruler;
use crate::ui::parts::{Part, block, live, nothing, panel, status, text};
use leptos::prelude::*;

const STAGES: [&str; 3] = ["1. Measure", "2. Subtract luck", "3. Stretch to 1"];

pub fn rulers() -> Part {
    let stage: RwSignal<usize> = RwSignal::new(0);
    let terms = Picture::of(Lab::default()).terms;
    live(move || {
        let now = stage.get();
        let ruler = |names: [&str; 3], measured: [Option<Ratio>; 3], length: f64| {
            let [luck, _, ceiling] = measured;
            let shifted = |value: Option<Ratio>| value?.minus(luck?);
            let at_stage = |value| {
                [value, shifted(value), shifted(value).and_then(|value| value.over(shifted(ceiling)?))][now]
            };
            let [Some(luck), Some(observed), Some(ceiling)] = measured.map(at_stage) else {
                return nothing();
            };
            let span = 0.0..if now == 2 { 1.0 } else { length };
            let name = |name: &str| match now {
                1 if name != names[0] => format!("{name} − {}", names[0]),
                2 => {
                    ["luck", "ARI", "ceiling"][names.iter().position(|&own| own == name).unwrap_or(0)].into()
                }
                _ => name.into(),
            };
            Ruler { names: names.map(name), values: [luck, observed, ceiling], span }.view()
        };
        let in_pairs = ruler(
            ["E", "S", "M"],
            [Term::E, Term::S, Term::M].map(|term| terms.get(term)),
            terms.a().max(terms.b()) as f64,
        );
        let in_ri =
            ruler(["luck", "RI", "perfect"], [terms.expected_ri(), terms.ri(), Some(Ratio::ONE)], 1.0);
        let words = match now {
            0 => "Each ruler marks luck, our clusters and the ceiling, in its own units.".into(),
            1 => "Both rulers have slid, so that luck sits at 0.".into(),
            _ => format!(
                "Both have stretched, so that the ceiling sits at 1. They land together on {}.",
                terms.ari().with_decimal()
            ),
        };
        block(
            "rulers stack",
            vec![
                formula(&terms),
                bar(vec![choice("Stage", &STAGES, Some(now), move |index| stage.set(index))]),
                panel("", "Counting shared pairs", in_pairs),
                panel("", "Using the Rand index", in_ri),
                status("verdict spoiler", text(words)),
            ],
        )
    })
}
