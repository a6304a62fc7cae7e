//! The calculation by hand: the six terms, and the formula that they go into.

use super::{Form, Symbol, TermValue, use_concealment, wording};
use ari_lab::ari::{Contingency, Term, Terms};
use leptos::prelude::*;
use lesson::lab::working;

/// Every term with its arithmetic, and then the formula.
#[component]
pub fn Working(#[prop(into)] table: Signal<Contingency>) -> impl IntoView {
    let line = |term| view! { <div class="working-line"><WorkingLine term table/></div> };
    view! {
        <div class="working">{Term::BREAKDOWN.map(line).collect_view()}</div>
        <Formula terms=Signal::derive(move || table.read().terms())/>
    }
}

/// The contents of an element of the class `working-line`.
#[component]
pub fn WorkingLine(term: Term, table: Signal<Contingency>) -> impl IntoView {
    let concealment = use_concealment();
    let arithmetic = move || {
        let sum = working(term, &table.read(), messages::short).filter(|_| !concealment.hides(term));
        sum.map(|sum| sum + " = ")
    };
    view! {
        <Symbol term/>
        <span class="meaning">{wording::term_meaning(term)}</span>
        <span class="arithmetic">
            {arithmetic}<b class=term.symbol()><TermValue term terms=Signal::derive(move || table.read().terms())/></b>
        </span>
    }
}

/// ARI = (S − E)/(M − E), then with its numbers, then its value.
#[component]
pub fn Formula(#[prop(into)] terms: Signal<Terms>) -> impl IntoView {
    let quotient = |part: &dyn Fn(Term) -> AnyView| {
        view! {
            <span class="quotient">
                <span>{part(Term::S)}" − "{part(Term::E)}</span>
                <span class="visually-hidden">" ÷ "</span>
                <span>{part(Term::M)}" − "{part(Term::E)}</span>
            </span>
        }
    };
    let letters = quotient(&|term| view! { <Symbol term/> }.into_any());
    let numbers = quotient(&|term| view! { <b class=term.symbol()><TermValue term terms/></b> }.into_any());
    // Where the formula reads 0/0, the score is defined rather than computed.
    let relation = move || if terms.read().is_degenerate() { " → " } else { " = " };
    view! {
        <p class="formula">
            "ARI = "{letters}" = "{numbers}{relation}<b><TermValue term=Term::Ari terms form=Form::Fraction/></b>
        </p>
    }
}
