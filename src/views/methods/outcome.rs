//! The picture and the scores of one run.

use super::wording;
use crate::components::{Spoiler, TermValue, wording::term_meaning};
use ari_lab::ari::{NoisePolicy, Term, Terms};
use leptos::prelude::*;
use messages::t;
use methods::{Outcome, Settings};
use std::sync::Arc;

#[component]
pub fn Picture(settings: Settings, outcome: Arc<Outcome>) -> impl IntoView {
    let (data, table) = (settings.data(), &outcome.table);
    let found =
        t!("methods-found", method = wording::method_name(settings.method()), count = table.clusters());
    let noise = (table.noise() > 0).then(|| t!("methods-found-noise", count = table.noise()));
    let class = |(class, name): (usize, String)| {
        view! { <span><span inner_html=plot::class_mark(Some(class))/>" "{name}</span> }
    };
    view! {
        <div class="methods-picture fades" role="img" aria-label=t!("methods-picture") inner_html=outcome.picture.clone()/>
        <div class="methods-key fades">
            <p class="methods-classes">
                <span>{wording::marks_meaning(data)}</span>
                {wording::class_names(data).into_iter().enumerate().map(class).collect_view()}
            </p>
            <p>{found}" "{noise}" "{wording::axes(data)}</p>
        </div>
    }
}

#[component]
pub fn Headline(outcome: Memo<Option<Arc<Outcome>>>, is_pending: Memo<bool>) -> impl IntoView {
    let terms = Memo::new(move |_| outcome.get().map(|outcome| outcome.table.contingency().terms()));
    let value = move |term: Term| {
        let terms = terms.get()?;
        // An outdated number holds its place for a moment, but the markup no longer offers it as the score.
        Some(if is_pending.get() {
            view! { <Spoiler><span aria-hidden="true">{terms.get(term).map(messages::short)}</span></Spoiler> }.into_any()
        } else {
            view! { <TermValue term terms/> }.into_any()
        })
    };
    let entry = |term: Term| view! { <div><dt>{term_meaning(term)}</dt><dd>{move || value(term)}</dd></div> };
    view! {
        <div role="status">
            <dl class="methods-headline fades">{[Term::Ari, Term::Ri, Term::N].map(entry)}</dl>
        </div>
    }
}

/// The ARI under each way of counting noise. It is empty when there is no noise.
#[component]
pub fn NoiseScores(outcome: Memo<Option<Arc<Outcome>>>) -> impl IntoView {
    let scores = move || outcome.get().map(|outcome| outcome.noise_terms.clone()).unwrap_or_default();
    let row = |(policy, terms): (NoisePolicy, Option<Terms>)| {
        let ari = terms.map_or_else(|| t!("number-undefined"), |terms| messages::decimal(terms.ari(), 3));
        view! { <tr><th scope="row">{wording::noise_policy(policy)}</th><td>{ari}</td></tr> }
    };
    view! {
        <Show when=move || !scores().is_empty()>
            <Spoiler>
                <table class="methods-table fades">
                    <caption>{t!("methods-noise-scores")}</caption>
                    <tbody>{move || scores().into_iter().map(row).collect_view()}</tbody>
                </table>
            </Spoiler>
        </Show>
    }
}
