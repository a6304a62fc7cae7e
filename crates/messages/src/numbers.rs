//! The core rounds a number, and these functions give it the separators of the reader's language.

use crate::t;
use ari_lab::ari::{self, Ratio};

/// A whole number with its thousands set apart.
pub fn count(count: u64) -> String {
    short(count.into())
}

/// Up to three decimals, and more where three would pass an inexact value off as a whole number.
pub fn short(value: Ratio) -> String {
    localised(&value.short())
}

/// A fraction in lowest terms, or a whole number.
pub fn fraction(value: Ratio) -> String {
    localised(&value.fraction())
}

/// Exactly this many decimals.
pub fn decimal(value: Ratio, places: u32) -> String {
    localised(&value.decimal(places))
}

/// Like [`decimal`], for a value that has no exact fraction.
pub fn rounded(value: f64, places: u32) -> String {
    if value.is_finite() { localised(&ari::rounded(value, places)) } else { t!("number-undefined") }
}

/// A share as a whole percentage, with decimals where that would pass it off as none or all.
pub fn percent(share: Ratio) -> String {
    t!("number-percent", number = localised(share.percent().trim_end_matches('%')))
}

fn localised(number: &str) -> String {
    let mut written = String::with_capacity(number.len());
    for character in number.chars() {
        match character {
            '.' => written += &t!("number-decimal-separator"),
            ',' => written += &t!("number-group-separator"),
            other => written.push(other),
        }
    }
    written
}
