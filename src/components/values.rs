//! Numbers from the core, each with its exact value in the markup.

use super::use_concealment;
use ari_lab::ari::{Ratio, Score, Term, Terms, Value};
use leptos::prelude::*;
use messages::t;

const HIDDEN: &str = "?";

/// How an exact value is written.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Short,
    Fraction,
}

impl Form {
    pub fn write(self, value: Ratio) -> String {
        match self {
            Self::Short => messages::short(value),
            Self::Fraction => messages::fraction(value),
        }
    }
}

/// A term's letter, in its colour.
#[component]
pub fn Symbol(term: Term) -> impl IntoView {
    view! { <var class=term.symbol()>{term.symbol()}</var> }
}

#[component]
pub fn TermValue(
    term: Term,
    #[prop(into)] terms: Signal<Terms>,
    #[prop(optional)] form: Form,
) -> impl IntoView {
    let concealment = use_concealment();
    let value = Memo::new(move |_| terms.read().get(term));
    let shown = move || match value.get() {
        _ if concealment.hides(term) => HIDDEN.into(),
        Some(value) => form.write(value),
        None => t!("number-undefined"),
    };
    let exact = move || value.get().map_or_else(String::new, |value| value.to_string());
    view! { <data data-term=term.symbol() value=exact>{shown}</data> }
}

#[component]
pub fn ScoreValue(score: Score, #[prop(into)] value: Signal<Option<Value>>) -> impl IntoView {
    let concealment = use_concealment();
    let term = Term::ALL.into_iter().find(|term| term.symbol() == score.symbol());
    let shown = move || match value.get() {
        _ if term.map_or_else(|| concealment.hides_any(), |term| concealment.hides(term)) => HIDDEN.into(),
        Some(Value::Exact(value)) => messages::short(value),
        Some(Value::Approximate(value)) => messages::rounded(value, 3),
        None => t!("number-undefined"),
    };
    let exact = move || value.get().map_or_else(String::new, |value| value.to_string());
    view! { <data data-term=score.symbol() value=exact>{shown}</data> }
}
