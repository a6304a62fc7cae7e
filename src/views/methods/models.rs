//! The lab's example under three meanings of "by chance".

use crate::address::LAB_FRAGMENT;
use crate::components::{Icon, Spoiler, TermValue, is_crowded, wording::term_meaning};
use ari_lab::ari::Term;
use leptos::prelude::*;
use lesson::chance::{Model, RandomModels, SeededRng, Sides};
use lesson::lab::{MAX_ITEMS, ScoredLab};
use messages::t;
use std::sync::Arc;

const DRAWS: usize = 3;

#[component]
pub fn ModelsFigure(#[prop(into)] lab: Signal<Arc<ScoredLab>>) -> impl IntoView {
    let models = Arc::new(RandomModels::new(MAX_ITEMS).expect("the lab is small enough for the models"));
    let seed = RwSignal::new(1_u64);
    let summary =
        move || t!("models-example", items = lab.read().size(), clusters = lab.read().clusters.groups());
    let panel = |model| view! { <Panel model models=models.clone() lab seed/> };
    view! {
        <div class="models" class:crowded=move || is_crowded(&lab.read())>
            <div class="models-example">
                {move || view! { <Draw lab=lab.get() groups=lab.read().clusters.ids().to_vec()/> }}
                <p>
                    {summary}" "
                    <a class="models-change" href=format!("?view=lesson#{LAB_FRAGMENT}")>{t!("models-change")}</a>
                </p>
                <dl>
                    <dt>{term_meaning(Term::Ri)}</dt>
                    <dd><TermValue term=Term::Ri terms=Signal::derive(move || lab.read().terms)/></dd>
                </dl>
                <button type="button" class="button primary needs-scripts" on:click=move |_| *seed.write() += 1>
                    {t!("models-draw")}
                </button>
            </div>
            {Model::ALL.map(panel)}
        </div>
    }
}

#[component]
fn Panel(
    model: Model,
    models: Arc<RandomModels>,
    lab: Signal<Arc<ScoredLab>>,
    seed: RwSignal<u64>,
) -> impl IntoView {
    let (title, suits) = match model {
        Model::Permutation => (t!("models-permutation"), t!("models-permutation-suits")),
        Model::FixedCount => (t!("models-fixed-count"), t!("models-fixed-count-suits")),
        Model::AnyPartition => (t!("models-any"), t!("models-any-suits")),
    };
    let models = StoredValue::new(models);
    let draws = move || {
        let (lab, mut rng) = (lab.get(), SeededRng::new(seed.get()));
        let draw = |_| view! { <li><Draw lab=lab.clone() groups=models.read_value().draw(&lab.clusters, model, &mut rng)/></li> };
        (0..DRAWS).map(draw).collect_view()
    };
    let row = move |name: String, sides: Sides| {
        let written = |score: Option<f64>| messages::rounded(score.unwrap_or(f64::NAN), 3);
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{move || written(models.read_value().expected_ri(&lab.read().table, model, sides))}</td>
                <td>{move || written(models.read_value().adjusted(&lab.read().table, model, sides))}</td>
            </tr>
        }
    };
    let label = title.clone();
    view! {
        <div class="models-panel">
            <div>
                <p class="methods-title">{title}</p>
                <p class="note">{suits}</p>
            </div>
            <ol>{draws}</ol>
            <Spoiler>
                <table class="methods-table" aria-label=label>
                    <thead>
                        <tr>
                            <th scope="col">{t!("models-random")}</th>
                            <th scope="col">{t!("models-mean-ri")}</th>
                            <th scope="col">{t!("models-adjusted")}</th>
                        </tr>
                    </thead>
                    <tbody>{row(t!("models-both"), Sides::Both)}{row(t!("models-clusters-only"), Sides::ReferenceHeld)}</tbody>
                </table>
            </Spoiler>
        </div>
    }
}

/// One clustering of the lab's items, drawn small. `groups` gives each item's cluster.
#[component]
fn Draw(lab: Arc<ScoredLab>, groups: Vec<u32>) -> impl IntoView {
    let mut items: Vec<usize> = (0..groups.len()).collect();
    items.sort_by_key(|&item| (groups[item], lab.class(item)));
    let clusters: Vec<&[usize]> = items.chunk_by(|&first, &second| groups[first] == groups[second]).collect();
    let sizes: Vec<String> = clusters.iter().map(|members| members.len().to_string()).collect();
    let cluster = |members: &&[usize]| {
        view! { <span>{members.iter().map(|&item| view! { <Icon mark=lab.mark(item)/> }).collect_view()}</span> }
    };
    view! {
        <div class="models-draw" role="img" aria-label=t!("models-sizes", sizes = sizes.join(&t!("list-separator")))>
            {clusters.iter().map(cluster).collect_view()}
        </div>
    }
}
