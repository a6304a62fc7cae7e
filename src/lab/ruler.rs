use crate::components::{TermValue, use_concealment};
use ari_lab::ari::{Term, Terms};
use leptos::prelude::*;
use messages::t;

/// No ARI is lower than this.
const LOWEST: f64 = -0.5;

/// The ARI in large type, and its place between luck and a perfect match.
#[component]
pub fn ScoreRuler(#[prop(into)] terms: Signal<Terms>) -> impl IntoView {
    let concealment = use_concealment();
    let place = move || {
        let ari = if concealment.hides(Term::Ari) { 0.0 } else { terms.read().ari().to_f64() };
        format!("translateX({:.1}%)", 100.0 * (ari - LOWEST) / (1.0 - LOWEST))
    };
    view! {
        <div class="score">
            <p class="score-value"><span>"ARI"</span>" "<TermValue term=Term::Ari terms/></p>
            <div class="ruler" aria-hidden="true">
                <span class="ruler-needle" class:concealed=move || concealment.hides(Term::Ari) style:transform=place></span>
                <span class="ruler-luck E">{t!("ruler-luck")}</span>
                <span class="ruler-perfect M">{t!("ruler-perfect")}</span>
            </div>
        </div>
    }
}
