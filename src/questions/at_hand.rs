//! The formula or the rule that a problem needs, kept beside it.

use super::wording;
use crate::components::Symbol;
use ari_lab::ari::Term;
use leptos::prelude::*;
use lesson::quiz::Kind;
use messages::t;

#[component]
pub fn AtHand(kind: Kind) -> impl IntoView {
    let contents = match kind {
        Kind::Steps | Kind::Ari => view! { <Recipes/> }.into_any(),
        _ => {
            wording::reminder(kind).into_iter().map(|line| view! { <p>{line}</p> }).collect_view().into_any()
        }
    };
    view! { <div class="at-hand" role="group" aria-label=t!("problem-at-hand")>{contents}</div> }
}

#[component]
fn Recipes() -> impl IntoView {
    let recipe = |term| view! { <li><Symbol term/>" = "{wording::recipe(term)}</li> };
    view! {
        <p class="formula">
            "ARI = "
            <span class="quotient">
                <span><Symbol term=Term::S/>" − "<Symbol term=Term::E/></span>
                <span class="visually-hidden">" ÷ "</span>
                <span><Symbol term=Term::M/>" − "<Symbol term=Term::E/></span>
            </span>
        </p>
        <ul>{Term::BREAKDOWN.map(recipe).collect_view()}</ul>
        <p class="note">{t!("problem-reminder-pairs")}</p>
    }
}
