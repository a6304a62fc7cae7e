//! A score in words, and the arithmetic behind each term.

use super::counted;
use ari_lab::ari::{Contingency, Ratio, Term, Terms, grouped, pairs};

/// A longer sum is cut short.
const MOST_ADDENDS: usize = 8;

/// Why the score is what it is.
pub fn why(terms: &Terms) -> String {
    let (ari, e, m) = (terms.ari(), terms.e().short(), terms.m().short());
    let shared = format!("S is {}", grouped(terms.s().into()));
    if terms.t() == 0 {
        "One item makes no pairs. The two sides cannot differ, so ARI is 1.".into()
    } else if terms.is_degenerate() {
        format!(
            "E and M are both {m}, so the formula reads 0/0. Only identical groupings do that, so ARI is 1."
        )
    } else if ari == Ratio::ONE {
        format!("The clusters are the classes, whatever their names. {shared}, which reaches the ceiling M.")
    } else if terms.a() == 0 || terms.b() == 0 {
        let side = if terms.a() == 0 { "cluster" } else { "class" };
        format!(
            "Every item has a {side} to itself, so no pair can be shared. {shared} and so is E: nothing above luck."
        )
    } else if terms.a() == terms.t() || terms.b() == terms.t() {
        format!(
            "One side puts everything in one group, so every shuffle scores the same. {shared} and so is E."
        )
    } else if ari == Ratio::ZERO {
        format!("{shared}, exactly what a shuffle gives on average. These clusters do no better than luck.")
    } else if ari < Ratio::ZERO {
        format!(
            "{shared}, but a shuffle gives {e} on average. These clusters join classmates less often than luck does."
        )
    } else {
        let shared = counted(terms.s(), "pair");
        format!(
            "Both sides join {shared}. Luck gives {e} and the ceiling is {m}, so this is {} of the way up.",
            ari.percent()
        )
    }
}

/// The arithmetic that gives a term, such as `3 + 3 + 1`. Empty for terms that are not worked out.
pub fn working(term: Term, table: &Contingency, terms: &Terms) -> String {
    let [n, a, b, t] = [terms.n().into(), terms.a(), terms.b(), terms.t()].map(|count| grouped(count.into()));
    match term {
        Term::S => sum_of_pairs(&table.cells().iter().map(|cell| cell.count).collect::<Vec<_>>()),
        Term::A => sum_of_pairs(table.row_sums()),
        Term::B => sum_of_pairs(table.column_sums()),
        Term::T => format!("{n} × {} / 2", grouped((terms.n() - 1).into())),
        Term::E if terms.t() == 0 => "0 (no pairs)".into(),
        Term::E => format!("{a} × {b} / {t}"),
        Term::M => format!("({a} + {b}) / 2"),
        Term::Ari => format!(
            "({0} − {1}) / ({2} − {1})",
            Ratio::from(terms.s()).short(),
            terms.e().fraction(),
            terms.m().short()
        ),
        Term::N | Term::Ri | Term::Purity => String::new(),
    }
}

fn sum_of_pairs(sizes: &[u32]) -> String {
    // The lab's sums are written in full, less their zeros once they grow long.
    let is_long = sizes.len() > MOST_ADDENDS;
    let counts: Vec<u64> = sizes.iter().copied().map(pairs).filter(|&count| count > 0 || !is_long).collect();
    let fits = counts.iter().sum::<u64>() <= pairs(super::MOST_ITEMS as u32)
        && counts.len() <= super::MOST_ITEMS / 2;
    let shown = if fits { counts.len() } else { MOST_ADDENDS / 2 };
    let mut addends: Vec<String> = counts.iter().take(shown).map(|&count| grouped(count.into())).collect();
    if counts.len() > shown {
        addends.push(format!("… ({} in all)", grouped(counts.len() as u128)));
    }
    if addends.is_empty() { "0".into() } else { addends.join(" + ") }
}
