//! The working of one example, to paste into a teacher's own notes.

use super::tabular;
use crate::Table;
use crate::number::decimal;
use ari_lab::ari::{Contingency, Ratio};

/// A longer sum continues on the next line.
const ADDENDS_ON_A_LINE: usize = 8;

/// The table as `shown`, and each term worked out from its `counts`. It needs the package amsmath.
pub fn working(shown: &Table, counts: &Contingency) -> String {
    let terms = counts.terms();
    let (s, a, b, t) = (terms.s(), terms.a(), terms.b(), terms.t());
    let (e, m) = (fraction(terms.e()), fraction(terms.m()));
    // With no pairs, or with no room above chance, the formulas would divide by zero.
    let e_formula =
        if t == 0 { String::new() } else { format!(r"\frac{{AB}}{{T}} = \frac{{{a} \times {b}}}{{{t}}} = ") };
    let ari_formula = if terms.is_degenerate() {
        String::new()
    } else {
        format!(r"\frac{{S - E}}{{M - E}} = \frac{{{s} - {e}}}{{{m} - {e}}} = ")
    };
    let lines = [
        format!("S &= {}{s}", sum_of_pairs(counts.dense().concat())),
        format!("A &= {}{a}", sum_of_pairs(counts.row_sums().to_vec())),
        format!("B &= {}{b}", sum_of_pairs(counts.column_sums().to_vec())),
        format!("T &= {}{t}", sum_of_pairs(vec![terms.n()])),
        format!("E &= {e_formula}{}", with_decimal(terms.e())),
        format!(r"M &= \frac{{A + B}}{{2}} = \frac{{{a} + {b}}}{{2}} = {}", with_decimal(terms.m())),
        format!(r"\mathrm{{ARI}} &= {ari_formula}{}", with_decimal(terms.ari())),
    ];
    format!(
        "% \\usepackage{{amsmath}}\n\\begin{{center}}\n{}\\end{{center}}\n\\begin{{align*}}\n{}\n\\end{{align*}}\n",
        tabular(shown, "c"),
        lines.join(" \\\\\n")
    )
}

/// The groups that hold a pair, as binomials and an equals sign. It is empty when no group does.
fn sum_of_pairs(sizes: Vec<u32>) -> String {
    let addends: Vec<String> =
        sizes.into_iter().filter(|&size| size > 1).map(|size| format!(r"\binom{{{size}}}{{2}}")).collect();
    let lines: Vec<String> = addends.chunks(ADDENDS_ON_A_LINE).map(|line| line.join(" + ")).collect();
    if lines.is_empty() { String::new() } else { lines.join(" \\\\\n&\\quad + ") + " = " }
}

fn fraction(value: Ratio) -> String {
    let sign = if value < Ratio::ZERO { "-" } else { "" };
    if value.is_whole() {
        value.to_string()
    } else {
        format!(r"{sign}\frac{{{}}}{{{}}}", value.numerator().abs(), value.denominator())
    }
}

fn with_decimal(value: Ratio) -> String {
    match value.denominator() {
        1 => fraction(value),
        divisor if 10_000 % divisor == 0 => format!("{} = {}", fraction(value), decimal(value)),
        _ => format!(r"{} \approx {}", fraction(value), decimal(value)),
    }
}
