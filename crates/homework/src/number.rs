//! Numbers as course systems read them.

use ari_lab::ari::Ratio;

/// How far a fractional answer may be off. It allows for two decimals, rounded or cut short, and for an
/// ARI that was worked from a rounded E.
pub const TOLERANCE: f64 = 0.01;

/// Canvas keeps this many decimals of an answer.
const PLACES: u32 = 4;

/// How far off an answer may be: a count must be exact.
pub fn tolerance(value: Ratio) -> f64 {
    if value.is_whole() { 0.0 } else { TOLERANCE }
}

/// The value with a point and a hyphen, and without trailing zeros.
pub fn decimal(value: Ratio) -> String {
    without_trailing_zeros(&fixed(value, PLACES)).to_owned()
}

/// The least and the greatest number that count as right, written like [`decimal`].
pub fn bounds(value: Ratio) -> [String; 2] {
    let written: f64 = decimal(value).parse().unwrap_or_default();
    [written - tolerance(value), written + tolerance(value)]
        .map(|bound| without_trailing_zeros(&format!("{bound:.0$}", PLACES as usize)).to_owned())
}

/// The ways to type a right answer, for a blank that is marked by comparing text. The first is the usual one.
pub fn spellings(value: Ratio) -> Vec<String> {
    let mut decimals = vec![decimal(value)];
    if !value.is_whole() {
        let hundredths = value.to_f64() * 100.0;
        let neighbours = [hundredths.floor(), hundredths.ceil()].map(|near| format!("{:.2}", near / 100.0));
        decimals = [2, 3, PLACES].map(|places| fixed(value, places)).into_iter().chain(neighbours).collect();
    }
    let mut spellings = Vec::new();
    for decimal in &decimals {
        for form in [decimal, without_trailing_zeros(decimal)] {
            spellings.extend([form.to_owned(), form.replace('.', ","), without_leading_zero(form)]);
        }
    }
    spellings.push(value.to_string());
    let mut seen = std::collections::HashSet::new();
    spellings.retain(|spelling| seen.insert(spelling.clone()));
    spellings
}

fn fixed(value: Ratio, places: u32) -> String {
    let (whole, digits) = value.round_magnitude(places);
    let sign = if value < Ratio::ZERO && (whole, digits) != (0, 0) { "-" } else { "" };
    format!("{sign}{whole}.{digits:0width$}", width = places as usize)
}

fn without_trailing_zeros(decimal: &str) -> &str {
    if decimal.contains('.') { decimal.trim_end_matches('0').trim_end_matches('.') } else { decimal }
}

fn without_leading_zero(decimal: &str) -> String {
    match decimal.split_once('.') {
        Some(("0", digits)) => format!(".{digits}"),
        Some(("-0", digits)) => format!("-.{digits}"),
        _ => decimal.to_owned(),
    }
}
