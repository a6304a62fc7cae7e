//! The arithmetic behind each term.

use super::MAX_ITEMS;
use ari_lab::ari::{Contingency, Ratio, Term, pairs};

/// A longer sum leaves out its zeros.
const MAX_ADDENDS_WITH_ZEROS: usize = 7;

/// The arithmetic that gives a term, such as `3 + 3 + 1`, with each number written by `number`. It is
/// `None` where there is nothing to work out, and where the arithmetic would divide by zero.
pub fn working(term: Term, table: &Contingency, number: impl Fn(Ratio) -> String) -> Option<String> {
    let terms = table.terms();
    let count = |count: u64| number(count.into());
    let [s, a, b, t] = [terms.s(), terms.a(), terms.b(), terms.t()].map(count);
    let n = u64::from(terms.n());
    Some(match term {
        Term::S => sum_of_pairs(&table.cells().iter().map(|cell| cell.count).collect::<Vec<_>>(), count)?,
        Term::A => sum_of_pairs(table.row_sums(), count)?,
        Term::B => sum_of_pairs(table.column_sums(), count)?,
        Term::T => format!("{} × {} / 2", count(n), count(n - 1)),
        Term::E if terms.t() > 0 => format!("{a} × {b} / {t}"),
        Term::M => format!("({a} + {b}) / 2"),
        Term::Ari if !terms.is_degenerate() => {
            format!("({s} − {0}) / ({1} − {0})", number(terms.e()), number(terms.m()))
        }
        _ => return None,
    })
}

fn sum_of_pairs(sizes: &[u32], write: impl Fn(u64) -> String) -> Option<String> {
    let keeps_zeros = sizes.len() <= MAX_ADDENDS_WITH_ZEROS;
    let counts: Vec<u64> =
        sizes.iter().copied().map(pairs).filter(|&count| count > 0 || keeps_zeros).collect();
    // Every sum of the lab is written in full. A user's own table may need many more addends.
    let is_cut = counts.len() > MAX_ITEMS / 2;
    let shown = if is_cut { &counts[..MAX_ADDENDS_WITH_ZEROS.div_ceil(2)] } else { &counts[..] };
    let addends: Vec<String> =
        shown.iter().map(|&count| write(count)).chain(is_cut.then(|| "…".into())).collect();
    (addends.len() > 1).then(|| addends.join(" + "))
}
