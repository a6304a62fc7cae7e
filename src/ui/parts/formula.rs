//! The formula with its numbers put in, as MathML.

use super::{IntoPart, Part, block, run, text};
use crate::ari::{Ratio, Terms};
use leptos::prelude::*;

/// Each step is its own `<math>`, so that a phone can wrap the line.
pub fn formula(terms: &Terms) -> Part {
    let ari = terms.ari();
    let is_rounded = 1000 % terms.e().denominator() != 0;
    let equals = |is_exact| operator(if is_exact { "=" } else { "≈" });
    let result = if terms.is_degenerate() {
        vec![operator("→"), number(None, ari.short())]
    } else if ari.is_whole() || is_rounded {
        vec![equals(1000 % ari.denominator() == 0), number(None, ari.short())]
    } else {
        let [top, bottom] =
            [ari.numerator().abs(), ari.denominator()].map(|whole| number(None, whole.to_string()));
        let sign = (ari < Ratio::ZERO).then(|| operator("−"));
        vec![equals(true), row(sign.into_iter().chain([fraction(top, bottom)]).collect())]
    };
    let letters = quotient(&|index| letter(Some(TERMS[index]), TERMS[index]));
    let values = [terms.s().into(), terms.e(), terms.m()];
    let numbers = quotient(&|index| number(Some(TERMS[index]), values[index].short()));
    block(
        "formula",
        vec![
            step(None, vec![letter(None, "ARI"), equals(true), letters]),
            step(Some("spoiler"), vec![equals(!is_rounded), numbers]),
            step(Some("spoiler"), result),
        ],
    )
}

const TERMS: [&str; 3] = ["S", "E", "M"];

/// (S − E) / (M − E), where `term` draws the one with this index in [`TERMS`].
fn quotient(term: &dyn Fn(usize) -> Part) -> Part {
    let above_luck = |index| row(vec![term(index), operator("−"), term(1)]);
    fraction(above_luck(0), above_luck(2))
}

/// The empty row gives a leading `=` the spacing that it has between two sides.
fn step(class: Option<&'static str>, parts: Vec<Part>) -> Part {
    view! { <math displaystyle="true" class=class>{*row(Vec::new())}{*run(parts)}</math> }.into_part()
}

fn row(parts: Vec<Part>) -> Part {
    view! { <mrow>{*run(parts)}</mrow> }.into_part()
}

fn fraction(top: Part, bottom: Part) -> Part {
    view! { <mfrac>{*run(vec![top, bottom])}</mfrac> }.into_part()
}

fn operator(sign: &str) -> Part {
    view! { <mo>{*text(sign)}</mo> }.into_part()
}

fn letter(class: Option<&'static str>, name: &str) -> Part {
    view! { <mi class=class>{*text(name)}</mi> }.into_part()
}

fn number(class: Option<&'static str>, digits: String) -> Part {
    view! { <mn class=class>{*text(digits)}</mn> }.into_part()
}
