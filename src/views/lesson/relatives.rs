//! ARI beside its relatives, on the examples where they part.

use crate::components::wording::score_name;
use crate::components::{Icon, ScoreValue, Slider};
use ari_lab::ari::{Contingency, Score};
use leptos::prelude::*;
use lesson::lab::{Mark, ScoredLab};
use messages::t;
use std::sync::Arc;

/// Every score of an example, and of the same items each in a cluster of its own.
#[component]
pub fn RelatedScores(example: Arc<ScoredLab>) -> impl IntoView {
    let alone: Vec<u32> = (0..example.terms.n()).collect();
    let singletons = ScoredLab::new(example.lab.reclustered(&alone, |index| index.to_string()));
    let row = |score| {
        view! {
            <tr>
                <th scope="row"><b>{score_name(score)}</b>" "<span class="note">{meaning(score)}</span></th>
                <td><ScoreValue score value=example.table.score(score)/></td>
                <td><ScoreValue score value=singletons.table.score(score)/></td>
            </tr>
        }
    };
    view! {
        <table class="related">
            <thead>
                <tr><th scope="col">{t!("related-score")}</th><th scope="col">{t!("related-example")}</th><th scope="col">{t!("related-singletons")}</th></tr>
            </thead>
            <tbody>{Score::ALL.map(row)}</tbody>
        </table>
    }
}

fn meaning(score: Score) -> String {
    match score {
        Score::Ari => t!("related-ari"),
        Score::Ri => t!("related-ri"),
        Score::Nmi => t!("related-nmi"),
        Score::Ami => t!("related-ami"),
        Score::Homogeneity => t!("related-homogeneity"),
        Score::Completeness => t!("related-completeness"),
        Score::Purity => t!("related-purity"),
        Score::FowlkesMallows => t!("related-fowlkes-mallows"),
        Score::PairF => t!("related-pair-f"),
        Score::Jaccard => t!("related-jaccard"),
    }
}

const ITEMS: u32 = 100;

/// Two mistakes whose cost depends on how rare two of three classes are.
#[component]
pub fn RareClasses(#[prop(optional)] adjustable: bool) -> impl IntoView {
    let small = RwSignal::new(5);
    let large = move || ITEMS - 2 * small.get();
    let mixed = Signal::derive(move || {
        let (most, rest) = (small.get().div_ceil(2), small.get() / 2);
        vec![[large(), 0, 0], [0, most, rest], [0, rest, most]]
    });
    let halved = Signal::derive(move || {
        vec![[large() / 2, 0, 0], [large() / 2, 0, 0], [0, small.get(), 0], [0, 0, small.get()]]
    });
    let shown = Signal::derive(move || format!("{0} / {1} / {1}", large(), small.get()));
    view! {
        <div class="halves">
            <Mistake title=t!("rare-mixed") rows=mixed/>
            <Mistake title=t!("rare-halved") rows=halved/>
        </div>
        {adjustable.then(|| view! { <Slider label=t!("rare-sizes") value=small min=2 max=ITEMS / 3 shown/> })}
    }
}

#[component]
fn Mistake(title: String, rows: Signal<Vec<[u32; 3]>>) -> impl IntoView {
    let share = |(&count, mark): (&u32, Mark)| {
        (count > 0).then(|| view! { <span class="share"><Icon mark/>"×"{count}</span> })
    };
    let cluster = move |counts: &[u32; 3]| view! { <div class="cluster">{counts.iter().zip(Mark::animals()).map(share).collect_view()}</div> };
    let score = move |score| {
        let value = Signal::derive(move || Contingency::from_rows(rows.get()).ok()?.score(score));
        view! { <div><dt>{score_name(score)}</dt><dd><ScoreValue score value/></dd></div> }
    };
    view! {
        <div class="stack">
            <b>{title}</b>
            <div class="board shares">{move || rows.read().iter().map(cluster).collect_view()}</div>
            <dl class="figures">{[Score::Ari, Score::Ami].map(score)}</dl>
        </div>
    }
}
