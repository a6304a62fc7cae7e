use std::cmp::Ordering;
use std::fmt;

/// An exact fraction in lowest terms. `Display` gives the machine form, such as `-1/2` or `3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Ratio {
    numerator: i128,
    denominator: i128,
}

impl Ratio {
    /// The fraction 0/1.
    pub const ZERO: Self = Self::whole(0);
    /// The fraction 1/1.
    pub const ONE: Self = Self::whole(1);

    /// A whole number as a fraction.
    pub const fn whole(value: i128) -> Self {
        Self { numerator: value, denominator: 1 }
    }

    /// Reduces a fraction to lowest terms; `None` when the denominator is zero.
    pub fn new(numerator: i128, denominator: i128) -> Option<Self> {
        if denominator == 0 {
            return None;
        }
        let (mut a, mut b) = (numerator.unsigned_abs(), denominator.unsigned_abs());
        while b != 0 {
            (a, b) = (b, a % b);
        }
        let divisor = i128::try_from(a).ok()? * denominator.signum();
        Some(Self {
            numerator: numerator.checked_div(divisor)?,
            denominator: denominator.checked_div(divisor)?,
        })
    }

    /// The numerator, which carries the sign.
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// The denominator, which is always positive.
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    /// Whether the denominator is 1.
    pub fn is_whole(self) -> bool {
        self.denominator == 1
    }

    /// The fraction as a float.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The sum; `None` on overflow.
    pub fn plus(self, other: Self) -> Option<Self> {
        let left = self.numerator.checked_mul(other.denominator)?;
        let right = other.numerator.checked_mul(self.denominator)?;
        Self::new(left.checked_add(right)?, self.denominator.checked_mul(other.denominator)?)
    }

    /// The difference; `None` on overflow.
    pub fn minus(self, other: Self) -> Option<Self> {
        self.plus(other.times(Self::whole(-1))?)
    }

    /// The product; `None` on overflow.
    pub fn times(self, other: Self) -> Option<Self> {
        Self::new(
            self.numerator.checked_mul(other.numerator)?,
            self.denominator.checked_mul(other.denominator)?,
        )
    }

    /// The quotient; `None` on overflow, or when `other` is zero.
    pub fn over(self, other: Self) -> Option<Self> {
        self.times(Self::new(other.denominator, other.numerator)?)
    }

    /// The fraction for a reader: `−1/2`.
    pub fn fraction(self) -> String {
        let sign = if self.numerator < 0 { "−" } else { "" };
        let top = grouped(self.numerator.unsigned_abs());
        if self.is_whole() {
            format!("{sign}{top}")
        } else {
            format!("{sign}{top}/{}", grouped(self.denominator as u128))
        }
    }

    /// Rounded half away from zero to exactly `places` decimals, at most 18.
    pub fn decimal(self, places: u32) -> String {
        let (whole, digits) = self.round_magnitude(places);
        let sign = if self.numerator < 0 && (whole, digits) != (0, 0) { "−" } else { "" };
        let (whole, width) = (grouped(whole), places as usize);
        if places == 0 { format!("{sign}{whole}") } else { format!("{sign}{whole}.{digits:0width$}") }
    }

    /// Up to three decimals, and more where three would make an inexact value look like a whole number.
    pub fn short(self) -> String {
        let looks_whole = |places| self.round_magnitude(places).1 == 0;
        let below_two = self.numerator.unsigned_abs() / 2 < self.denominator as u128;
        match (0..3).find(|&places| 10_i128.pow(places) % self.denominator == 0) {
            Some(places) => self.decimal(places),
            None if below_two => self.decimal((3..12).find(|&places| !looks_whole(places)).unwrap_or(12)),
            None => self.decimal(3),
        }
    }

    /// `5.5`, or `4/9 ≈ 0.444` where a short decimal would not be exact.
    pub fn with_decimal(self) -> String {
        if 1000 % self.denominator == 0 {
            self.short()
        } else {
            format!("{} ≈ {}", self.fraction(), self.short())
        }
    }

    /// A share as a whole percentage, with decimals where it would otherwise look like exactly 0% or 100%.
    pub fn percent(self) -> String {
        let Some(hundreds) = self.times(Self::whole(100)) else { return self.short() };
        let misleads = |places| !self.is_whole() && matches!(hundreds.round_magnitude(places), (0 | 100, 0));
        format!("{}%", hundreds.decimal((0..9).find(|&places| !misleads(places)).unwrap_or(9)))
    }

    /// The whole part and the decimals of the rounded absolute value.
    pub fn round_magnitude(self, places: u32) -> (u128, u64) {
        let (magnitude, denominator) = (self.numerator.unsigned_abs(), self.denominator as u128);
        let (mut rest, mut digits) = (magnitude % denominator, 0_u64);
        for _ in 0..places {
            // Ten additions, because `rest * 10` can pass 2^128.
            let step = std::mem::take(&mut rest);
            digits *= 10;
            for _ in 0..10 {
                rest += step;
                if rest >= denominator {
                    rest -= denominator;
                    digits += 1;
                }
            }
        }
        digits += u64::from(2 * rest >= denominator);
        let unit = 10_u64.pow(places);
        (magnitude / denominator + u128::from(digits / unit), digits % unit)
    }
}

/// A count with its thousands set apart: `2,520`.
pub fn grouped(count: u128) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

/// A float, rounded and written as [`Ratio::decimal`] writes a fraction.
pub fn rounded(value: f64, places: u32) -> String {
    let unit = 10_i128.pow(places);
    match Ratio::new((value * unit as f64).round() as i128, unit) {
        Some(ratio) if value.is_finite() => ratio.decimal(places),
        _ => "undefined".into(),
    }
}

impl From<u64> for Ratio {
    fn from(count: u64) -> Self {
        Self::whole(count.into())
    }
}

impl Ord for Ratio {
    /// Compares continued fractions, because cross products can overflow.
    fn cmp(&self, other: &Self) -> Ordering {
        let split = |r: &Self| (r.numerator.div_euclid(r.denominator), r.numerator.rem_euclid(r.denominator));
        let ((whole, rest), (other_whole, other_rest)) = (split(self), split(other));
        if whole != other_whole || rest == 0 || other_rest == 0 {
            return (whole, rest).cmp(&(other_whole, other_rest));
        }
        let inverse = Self { numerator: self.denominator, denominator: rest };
        Self { numerator: other.denominator, denominator: other_rest }.cmp(&inverse)
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_whole() {
            write!(f, "{}", self.numerator)
        } else {
            write!(f, "{}/{}", self.numerator, self.denominator)
        }
    }
}
