//! The pictures for M and for the ARI, which both measure in pairs.

use super::WIDTH;
use ari_lab::ari::{Ratio, Term, Terms};
use leptos::prelude::*;
use messages::{fraction, short, t};

/// The space on either side of a scale.
const MARGIN: f64 = 34.0;

/// A, M and B as bars, with M halfway between the other two.
#[component]
pub fn Halfway(terms: Terms, is_answered: Memo<bool>) -> impl IntoView {
    let unit = (WIDTH - 2.0 * MARGIN) / terms.a().max(terms.b()) as f64;
    let end = move |term| MARGIN + unit * terms.get(term).map_or(0.0, Ratio::to_f64);
    let bar = move |term: Term, top: f64| {
        let is_unknown = move || term == Term::M && !is_answered.get();
        let value = move || if is_unknown() { Some("?".into()) } else { terms.get(term).map(short) };
        view! {
            <g class=term.symbol()>
                <text class="letter" x=MARGIN / 2.0 y=top + 26.0>{term.symbol()}</text>
                <rect class="bar" class:unknown=is_unknown x=MARGIN y=top width=end(term) - MARGIN height="38" rx="6"/>
                <text class="strong" x=end(term) - 20.0 y=top + 25.0>{value}</text>
            </g>
        }
    };
    let guide = move |term| view! { <path class="guide" d=format!("M{:.1} 14V206", end(term))/> };
    view! { {guide(Term::A)}{guide(Term::B)}{bar(Term::A, 30.0)}{bar(Term::M, 91.0)}{bar(Term::B, 152.0)} }
}

/// The ruler from E to M, with S on it.
#[component]
pub fn Ruler(terms: Terms, is_answered: Memo<bool>) -> impl IntoView {
    let (e, s, m) = (terms.e(), Ratio::from(terms.s()), terms.m());
    let share = move |value: f64| (value - e.to_f64()) / (m.to_f64() - e.to_f64());
    let x = move |value: f64| (MARGIN + (WIDTH - 2.0 * MARGIN) * share(value)).round();
    let whole_numbers = e.to_f64().ceil() as u32..=m.to_f64() as u32;
    let ticks: String = whole_numbers.map(|tick| format!("M{} 104v12", x(tick.into()))).collect();
    let stop = move |term: Term, value: Ratio, score: Signal<String>, name: String| {
        view! {
            <g class=term.symbol() transform=format!("translate({} 110)", x(value.to_f64()))>
                <text y="-50">{name}</text>
                <text class="strong" y="-24">{format!("{} = {}", term.symbol(), short(value))}</text>
                <circle r="9"/>
                <text class="score-mark" y="50">{score}</text>
            </g>
        }
    };
    let ari = Signal::derive(move || if is_answered.get() { fraction(terms.ari()) } else { "?".into() });
    view! {
        <path class="track" d=format!("M{MARGIN} 110H{}{ticks}", WIDTH - MARGIN)/>
        <path class="gain S" d=format!("M{MARGIN} 110H{}", x(s.to_f64()))/>
        {stop(Term::E, e, short(Ratio::ZERO).into(), t!("guided-luck"))}
        {stop(Term::S, s, ari, t!("guided-these-albums"))}
        {stop(Term::M, m, short(Ratio::ONE).into(), t!("guided-perfect"))}
    }
}
