//! Terms and the breakdown, with numbers from the core.

use super::table::{headed_row, table};
use super::{IntoPart, Part, block, run, span, text};
use crate::ari::{Ratio, Term, Terms, rounded};
use leptos::prelude::*;

/// A term as the page contract has it: exact in `value`, rounded in its text.
pub fn value(term: Term, terms: &Terms) -> Part {
    match terms.get(term) {
        Some(exact) => {
            view! { <data data-term=term.symbol() value=exact.to_string()>{exact.short()}</data> }.into_part()
        }
        None => ratio(None),
    }
}

pub fn ratio(value: Option<Ratio>) -> Part {
    text(value.map_or_else(|| "undefined".into(), Ratio::short))
}

pub fn float(value: Option<f64>) -> Part {
    text(rounded(value.unwrap_or(f64::NAN), 3))
}

/// A term's letter, in its colour.
pub fn symbol(term: Term) -> Part {
    span(["symbol term", term.symbol()].join(" "), text(term.symbol()))
}

pub fn meaning(term: Term) -> &'static str {
    match term {
        Term::S => "same cluster and class",
        Term::A => "same cluster",
        Term::B => "same class",
        Term::T => "all pairs",
        Term::E => "S by luck",
        _ => "ceiling on S",
    }
}

/// One line of the breakdown: `S  same cluster and class  1 + 1 + 1 = 3`.
pub fn breakdown_line(term: Term, terms: &Terms, working: &str) -> Vec<Part> {
    let sum = vec![span("working", text(working)), span("equals", text("\u{a0}=\u{a0}")), value(term, terms)];
    vec![
        symbol(term),
        span("meaning", text(meaning(term))),
        span(format!("sum-of-{}", term.symbol()), run(sum)),
    ]
}

/// A name over a large number.
pub fn stat(class: &'static str, name: &str, value: Part) -> Part {
    block(class, vec![span("stat-name", text(name)), text(" "), span("stat-value", value)])
}

fn term_stat(term: Term, terms: &Terms) -> Part {
    let name = if term == Term::Purity { "Purity" } else { term.symbol() };
    stat(if term == Term::Ari { "stat headline" } else { "stat" }, name, value(term, terms))
}

pub fn stats(shown: &[Term], terms: &Terms) -> Part {
    block("stats", shown.iter().map(|&term| term_stat(term, terms)).collect())
}

/// ARI, and beside it the scores that do not correct for chance.
pub fn headline(terms: &Terms) -> Part {
    let fowlkes_mallows = stat(
        "stat",
        "Fowlkes–Mallows",
        span(
            "spoiler asks",
            terms
                .fowlkes_mallows_squared()
                .filter(|square| square.is_whole())
                .map_or_else(|| float(terms.fowlkes_mallows()), |exact| ratio(Some(exact))),
        ),
    );
    block(
        "stats",
        vec![
            term_stat(Term::Ari, terms),
            term_stat(Term::Purity, terms),
            term_stat(Term::Ri, terms),
            fowlkes_mallows,
            term_stat(Term::N, terms),
        ],
    )
}

/// The same labels scored under other policies.
pub fn alternatives(policies: &[(String, Option<Terms>)]) -> Part {
    let policy = |(name, terms): &(String, Option<Terms>)| {
        let scores = terms.map(|terms| vec![value(Term::N, &terms), value(Term::Ari, &terms)]);
        headed_row(text(name), scores.unwrap_or_else(|| vec![text("0"), ratio(None)]))
    };
    match policies {
        [] => super::nothing(),
        _ => table(
            "plain",
            "The score under each policy",
            ["Policy", "Items", "ARI"].map(text).into(),
            policies.iter().map(policy).collect(),
        ),
    }
}
