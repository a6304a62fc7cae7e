//! A number line with three marks: luck, what was observed, and the ceiling.

use super::{Part, block, nothing, paragraph, placed, run, span, text};
use crate::ari::{Ratio, Terms, rounded};
use std::ops::Range;

pub struct Ruler {
    /// The marks' names and values, in the order luck, observed, ceiling.
    pub names: [String; 3],
    pub values: [Ratio; 3],
    /// The values at the two ends of the line.
    pub span: Range<f64>,
}

impl Ruler {
    pub fn view(self) -> Part {
        let at = |value: Ratio| {
            ((value.to_f64() - self.span.start) / (self.span.end - self.span.start) * 1000.0) as i32
        };
        let [luck, observed, ceiling] = self.values.map(at);
        let stretch = |class: &str, from: i32, to: i32| {
            placed(class.into(), format!("--at:{};--to:{}", from.min(to), from.max(to)), nothing())
        };
        let mut parts = vec![stretch("room", luck, ceiling), stretch("gain", luck, observed)];
        for ((class, name), value) in ["pin E", "pin S", "pin M"].into_iter().zip(self.names).zip(self.values)
        {
            let label =
                run(vec![span("pin-value", text(value.short())), text(" "), span("pin-name", text(name))]);
            parts.push(placed(class.into(), format!("--at:{}", at(value)), span("pin-label", label)));
        }
        if luck > 100 {
            let start = span("pin-label", text(rounded(self.span.start, u32::from(self.span.start != 0.0))));
            parts.push(placed("pin start".into(), "--at:0".into(), start));
        }
        block("ruler spoiler asks", parts)
    }

    /// The finished ruler, with room on its left for negative scores.
    pub fn adjusted(terms: &Terms) -> Part {
        if terms.is_degenerate() {
            return paragraph("note no-ruler spoiler", text("E and M coincide, so the ruler has no length."));
        }
        let names = [("E", terms.e()), ("S", terms.s().into()), ("M", terms.m())]
            .map(|(name, value)| format!("{name} = {}", value.short()));
        Self { names, values: [Ratio::ZERO, terms.ari(), Ratio::ONE], span: -0.5..1.0 }.view()
    }
}
