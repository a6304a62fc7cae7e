//! An axis with its title and labelled ticks, as a plotters coordinate.

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::Ranged;
use std::ops::Range;

/// More ticks than this would touch on a phone.
const MOST_TICKS: usize = 7;

/// One axis of a chart.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub(crate) title: String,
    pub(crate) ticks: Vec<(f64, String)>,
    range: Range<f64>,
    is_logarithmic: bool,
}

impl Axis {
    /// An even scale with ticks at round numbers. An empty or endless range is taken as 0 to 1.
    pub fn linear(title: impl Into<String>, range: Range<f64>) -> Self {
        let range = if is_usable(&range) { range } else { 0.0..1.0 };
        let ticks = RangedCoordf64::from(range.clone()).key_points(MOST_TICKS);
        let ticks = ticks.into_iter().map(|value| (value, plain_number(value))).collect();
        Self { title: title.into(), ticks, range, is_logarithmic: false }
    }

    /// A logarithmic scale with ticks at powers of ten. A range that is not positive is taken as 1 to 10.
    pub fn logarithmic(title: impl Into<String>, range: Range<f64>) -> Self {
        let range = if is_usable(&range) && range.start > 0.0 { range } else { 1.0..10.0 };
        let powers = range.start.log10().ceil() as i32..=range.end.log10().floor() as i32;
        let step = powers.clone().count().div_ceil(MOST_TICKS).max(1);
        let ticks = powers.step_by(step).map(|power| (10_f64.powi(power), power_of_ten(power))).collect();
        Self { title: title.into(), ticks, range, is_logarithmic: true }
    }

    /// Replaces the ticks with the given values and labels.
    pub fn with_ticks(self, ticks: impl IntoIterator<Item = (f64, String)>) -> Self {
        Self { ticks: ticks.into_iter().collect(), ..self }
    }

    /// How far along the axis a value lies, from 0 to 1. A value beyond an end is put at that end.
    pub(crate) fn share(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.is_logarithmic { value.log10() } else { value };
        let Range { start, end } = self.range;
        (scaled(value.clamp(start, end)) - scaled(start)) / (scaled(end) - scaled(start))
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (self.share(*value) * f64::from(end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let is_minor_grid = hint.weight().allow_light_points();
        if is_minor_grid { Vec::new() } else { self.ticks.iter().map(|tick| tick.0).collect() }
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks.iter().find(|tick| tick.0 == *value).map(|tick| tick.1.clone()).unwrap_or_default()
    }
}

fn is_usable(range: &Range<f64>) -> bool {
    range.start < range.end && (range.end - range.start).is_finite()
}

fn plain_number(value: f64) -> String {
    // Adding zero turns a negative zero into a plain one.
    ((value * 1e9).round() / 1e9 + 0.0).to_string().replace('-', "−")
}

fn power_of_ten(power: i32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raised = |symbol: char| symbol.to_digit(10).map_or('⁻', |digit| DIGITS[digit as usize]);
    match power {
        0 => "1".into(),
        1 => "10".into(),
        _ => format!("10{}", power.to_string().chars().map(raised).collect::<String>()),
    }
}
