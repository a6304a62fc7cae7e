//! An ARI's interval, in numbers and as a mark on a scale.

use ari_lab::ari::{Interval, Value};
use leptos::prelude::*;
use messages::t;

/// The two ends, with enough decimals to tell them apart.
pub fn written_ends(Interval { low, high }: Interval) -> [String; 2] {
    let places = (3..8).find(|&places| high - low >= 2.0 / f64::from(10_u32.pow(places))).unwrap_or(8);
    [low, high].map(|end| messages::rounded(end, places))
}

#[component]
pub fn IntervalEnds(interval: Interval) -> impl IntoView {
    let [low, high] = written_ends(interval);
    view! {
        <span class="interval-ends">
            <data data-term="ARI-low" value=Value::from(interval.low).to_string()>{low}</data>
            " "{t!("results-interval-to")}" "
            <data data-term="ARI-high" value=Value::from(interval.high).to_string()>{high}</data>
        </span>
    }
}

/// The values at the two ends of a scale.
#[derive(Clone, Copy, PartialEq)]
pub struct Scale {
    pub from: f64,
    pub to: f64,
}

impl Scale {
    /// The shortest scale in whole tenths that holds every value.
    pub fn around(values: impl Iterator<Item = f64>) -> Self {
        let (low, high) = values.fold((1.0, -1.0), |(low, high), value| (value.min(low), value.max(high)));
        let from = ((low * 10.0).floor() / 10.0).min(0.9);
        Self { from, to: ((high * 10.0).ceil() / 10.0).max(from + 0.1) }
    }

    /// A value's distance from the left, as a CSS percentage.
    pub fn place(self, value: f64) -> String {
        format!("{:.2}%", 100.0 * (value - self.from) / (self.to - self.from))
    }
}

/// A tick at the ARI, on a bar that spans its interval.
#[component]
pub fn IntervalMark(ari: f64, interval: Option<Interval>, scale: Scale) -> impl IntoView {
    let Interval { low, high } = interval.unwrap_or(Interval { low: ari, high: ari });
    let [low, ari, high] = [low, ari, high].map(|value| scale.place(value));
    view! { <span class="interval-mark" style=format!("--low: {low}; --at: {ari}; --high: {high}")></span> }
}
