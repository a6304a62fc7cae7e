//! Numbers as people type them.

use ari_lab::ari::Ratio;

/// A calculator's float is reliable to about this many decimals, so any more are not compared.
const MOST_PLACES: usize = 15;

/// A number that a student typed, with the precision that they gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typed {
    value: Ratio,
    /// How many decimals were given. A fraction has none.
    places: usize,
}

impl Typed {
    /// Reads a whole number, a fraction, a mixed number, a decimal or a percentage.
    pub fn read(text: &str) -> Option<Self> {
        let plain = |c: char| match c {
            '−' | '–' | '—' | '‐' | '‑' => '-',
            '⁄' | '∕' | '÷' => '/',
            ',' | '，' | '。' => '.',
            // Full-width forms, as East Asian keyboards type them.
            '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
            other => other,
        };
        let text: String = text.chars().map(plain).collect();
        let (sign, text) = signed(text.trim().trim_start_matches('='));
        let (value, places) = match (text.split_once('/'), text.strip_suffix('%')) {
            (Some((top, bottom)), _) => (fraction(top, bottom)?, 0),
            (None, Some(percent)) => {
                let (hundredths, places) = decimal(percent)?;
                (hundredths.over(Ratio::whole(100))?, places + 2)
            }
            (None, None) => decimal(text)?,
        };
        Some(Self { value: value.times(sign)?, places })
    }

    /// The number exactly as it was typed.
    pub fn value(self) -> Ratio {
        self.value
    }

    /// Whether this is the target, or the target rounded to the two or more places given.
    pub fn matches(self, target: Ratio) -> bool {
        self.value == target || (self.places >= 2 && self.is_within(1, target))
    }

    /// Whether this is the target rounded to a single place, which is too coarse to count.
    pub fn is_coarse(self, target: Ratio) -> bool {
        self.places == 1 && self.is_within(1, target)
    }

    /// Whether only the last place is wrong, as when the digits are cut off and not rounded.
    pub fn is_misrounded(self, target: Ratio) -> bool {
        self.places >= 2 && self.is_within(2, target)
    }

    /// Whether the error is at most this many halves of the last place.
    fn is_within(self, most: i128, target: Ratio) -> bool {
        let halves = 2 * 10_i128.pow(self.places.min(MOST_PLACES - 1) as u32);
        let error = self.value.minus(target).and_then(|error| error.times(Ratio::whole(halves)));
        error.is_some_and(|error| error.numerator().abs() <= error.denominator().saturating_mul(most))
    }
}

fn signed(text: &str) -> (Ratio, &str) {
    let text = text.trim();
    match text.strip_prefix('-') {
        Some(rest) => (Ratio::whole(-1), rest),
        None => (Ratio::ONE, text.strip_prefix('+').unwrap_or(text)),
    }
}

fn fraction(top: &str, bottom: &str) -> Option<Ratio> {
    let (sign, bottom) = signed(bottom);
    let bottom = decimal(bottom)?.0.times(sign)?;
    if let Some((top, _)) = decimal(top) {
        return top.over(bottom);
    }
    // A mixed number, such as 5 1/2.
    let (whole, top) = top.trim().split_once(char::is_whitespace)?;
    decimal(whole)?.0.plus(decimal(top)?.0.over(bottom)?)
}

fn decimal(text: &str) -> Option<(Ratio, usize)> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let whole = whole.trim();
    let decimals: String = decimals.split_whitespace().collect();
    if !whole.chars().chain(decimals.chars()).all(|c| c.is_ascii_digit()) {
        return None;
    }
    let places = decimals.len().min(MOST_PLACES);
    let digits: u64 = format!("{whole}{}", &decimals[..places]).parse().ok()?;
    Some((Ratio::new(digits.into(), 10_i128.pow(places as u32))?, places))
}
