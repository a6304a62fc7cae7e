//! A map of the scores around ARI, each with its value for the lab's state.

use crate::ari::{Term, Terms};
use crate::ui::App;
use crate::ui::parts::controls::Button;
use crate::ui::parts::{Part, block, class_if, live, markup, placed, run, score, span, text};
use leptos::prelude::*;

struct Concept {
    name: &'static str,
    /// Percent across and down the map.
    at: (u32, u32),
    /// Indices of the concepts that it grows out of.
    from: &'static [usize],
    value: fn(&Terms) -> Part,
    words: &'static str,
}

const CONCEPTS: [Concept; 8] = [
    Concept {
        name: "Purity",
        at: (15, 11),
        from: &[1],
        value: |terms| score::value(Term::Purity, terms),
        words: "The share of items that belong to their cluster’s most common class. Splitting never lowers it, so singletons score 1.",
    },
    Concept {
        name: "Contingency table",
        at: (50, 11),
        from: &[],
        value: |_| text(""),
        words: "Counts the items in each cluster and class. Every score on this map can be read from it.",
    },
    Concept {
        name: "Mutual information",
        at: (85, 11),
        from: &[1],
        value: |_| text(""),
        words: "How much an item’s cluster tells you about its class, without counting pairs. Luck inflates it too, and adjusted mutual information corrects that as ARI does.",
    },
    Concept {
        name: "Pair precision, recall",
        at: (15, 50),
        from: &[1],
        value: |terms| run(vec![score::ratio(terms.precision()), text(", "), score::ratio(terms.recall())]),
        words: "Precision is S/A, the share of joined pairs that are classmates. Recall is S/B, the share of classmates that were joined.",
    },
    Concept {
        name: "Rand index",
        at: (50, 50),
        from: &[1],
        value: |terms| score::value(Term::Ri, terms),
        words: "The share of pairs on which the two sides agree. It is plain accuracy, on the question “together or apart?”",
    },
    Concept {
        name: "Fowlkes–Mallows",
        at: (15, 89),
        from: &[3],
        value: |terms| score::float(terms.fowlkes_mallows()),
        words: "The geometric mean of pair precision and recall. It ignores the easy TN pairs, but takes nothing off for luck.",
    },
    Concept {
        name: "ARI",
        at: (50, 89),
        from: &[4, 7],
        value: |terms| score::value(Term::Ari, terms),
        words: "The Rand index, rescaled so that luck scores 0 and a perfect match 1. That puts clusterings with few and many clusters on one scale.",
    },
    Concept {
        name: "Cohen’s kappa on pairs",
        at: (85, 89),
        from: &[],
        value: |terms| score::ratio(Some(terms.ari())),
        words: "Agreement between two raters, corrected for chance. Let the two sides rate each pair as together or apart, and their kappa is exactly ARI.",
    },
];

pub fn concepts(app: App) -> Part {
    let chosen: RwSignal<usize> = RwSignal::new(6);
    let edges = |concept: &'static Concept| {
        concept.from.iter().map(|&source| {
            format!("M{} {}L{} {}", concept.at.0, concept.at.1, CONCEPTS[source].at.0, CONCEPTS[source].at.1)
        })
    };
    let path: String = CONCEPTS.iter().flat_map(edges).collect();
    live(move || {
        let terms = app.settled.get().terms;
        let svg = format!(
            r#"<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d="{path}"/></svg>"#
        );
        let (mut nodes, mut descriptions) = (vec![markup("edges", svg)], Vec::new());
        for (index, concept) in CONCEPTS.iter().enumerate() {
            let face =
                run(vec![span("", text(concept.name)), span("node-value spoiler", (concept.value)(&terms))]);
            let button =
                Button::holding(face, Box::new(move |_| chosen.set(index))).pressed(chosen.get() == index);
            nodes.push(placed(
                "node".into(),
                format!("left:{}%;top:{}%", concept.at.0, concept.at.1),
                button.view(),
            ));
            let words = run(vec![span("symbol", text(format!("{}. ", concept.name))), text(concept.words)]);
            descriptions.push(span(class_if("description", chosen.get() == index, "chosen"), words));
        }
        block(
            "concepts stack",
            vec![block("map", nodes), crate::ui::parts::status("verdict", run(descriptions))],
        )
    })
}
