//! Why a perfect score takes (A + B) / 2 matched pairs, even where the clusters hold fewer.

use super::drawing::{Label, Layer, Rectangle, Span};
use super::layout::{Area, WIDTH, round};
use super::scene::{Scene, Stage, Stepper, Steps};
use ari_lab::ari::{Ratio, Terms};
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::{count, short, t};
use std::sync::Arc;

const LEFT: f64 = 6.0;
const LENGTH: f64 = 348.0;
const A_TOP: f64 = 52.0;
const B_TOP: f64 = 88.0;
const ROW_HEIGHT: f64 = 30.0;
const B_BOTTOM: f64 = B_TOP + ROW_HEIGHT;
const METER_TOP: f64 = 184.0;

/// What a step supposes.
#[derive(Clone, Copy, PartialEq)]
struct Supposed {
    /// The pairs that share a cluster.
    a: u64,
    s: Ratio,
    /// Whether S has reached M, and the picture says so.
    is_named: bool,
}

/// The real S, one match more, the S at which nothing disagrees, and last the clusters that could reach it.
fn stages(terms: Terms) -> Vec<(Supposed, Stage)> {
    let (s, a, b, m) = (terms.s(), terms.a(), terms.b(), terms.m());
    let disagreeing = terms.t() - terms.agreements();
    let supposing = |s: Ratio, is_named| Supposed { a, s, is_named };
    let start = t!("perfect-start", s = s, frames = a - s, fills = b - s, disagreeing = disagreeing);
    let mut stages = vec![(supposing(s.into(), false), Stage::new(start, t!("perfect-raise")))];
    if s < a.min(b) {
        stages.push((
            supposing((s + 1).into(), false),
            Stage::new(t!("perfect-raised"), t!("perfect-raise-again")),
        ));
    }
    if disagreeing > 0 {
        let extra = short(m.minus(s.into()).unwrap_or(Ratio::ZERO));
        let sentence = t!("perfect-reached", disagreeing = disagreeing, extra = extra, s = s, m = short(m));
        stages.push((supposing(m, false), Stage::new(sentence, t!("perfect-name"))));
    }
    if a == b {
        stages.push((supposing(m, true), Stage::last(t!("perfect-named-equal"))));
    } else {
        let sentence = t!("perfect-named-unequal", m = short(m), fewer = a.min(b));
        stages.push((supposing(m, true), Stage::new(sentence, t!("perfect-why"))));
        let sentence = t!("perfect-fair", fewer = a.min(b), left = a.abs_diff(b));
        stages.push((supposing(a.min(b).into(), false), Stage::new(sentence, t!("perfect-resize"))));
        stages.push((
            Supposed { a: b, s: b.into(), is_named: true },
            Stage::last(t!("perfect-resized", b = b)),
        ));
    }
    stages
}

#[component]
pub fn PerfectMatches(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let terms = example.terms;
    let (a, b, all, m) = (terms.a(), terms.b(), terms.t(), terms.m());
    let (supposed, stages): (Vec<Supposed>, Vec<Stage>) = stages(terms).into_iter().unzip();
    let now = Memo::new(move |_| supposed[steps.get().min(supposed.len() - 1)]);
    let is_named = Signal::derive(move || now.get().is_named);
    // Where the rows differ in length, the matches beyond the real ones can only be imagined.
    let real_matches = move || if now.get().a == b { now.get().s.to_f64() } else { terms.s() as f64 };

    let pitch = (LENGTH / a.max(b).max(1) as f64).min(60.0);
    let x_of = move |tiles: f64| round(LEFT + tiles * pitch);
    let piece = move |from: f64, to: f64, top: f64, height: f64, class: &'static str| {
        let area = Area { x: x_of(from + 0.05), y: top, width: (to - from - 0.1) * pitch, height };
        view! { <Rectangle area class radius=round(pitch / 8.0)/> }
    };

    // At S = M, what the longer row has beyond M moves to the shorter row, so that the leftovers stand in twos.
    let middle = m.to_f64();
    let is_levelled = Memo::new(move |_| now.get().a != b && now.get().s == m);
    let row_tile = move |index: u64, top: f64, other_top: f64, class: &'static str| {
        let (from, to) = (index as f64, index as f64 + 1.0);
        let parts = move || {
            if is_levelled.get() && from < middle && middle < to {
                vec![(from, middle), (middle, to)]
            } else {
                vec![(from, to)]
            }
        };
        let part = move |(from, to): (f64, f64)| {
            let shift =
                format!("translate({}px,{}px)", round(((a + b) as f64 - to - from) * pitch), other_top - top);
            let transform = move || (is_levelled.get() && from >= middle).then(|| shift.clone());
            view! { <g class="travels" style:transform=transform>{piece(from, to, top, ROW_HEIGHT, class)}</g> }
        };
        view! { <For each=parts key=|(from, to)| (from.to_bits(), to.to_bits()) children=part/> }
    };
    let column = move |index: u64| {
        let has_frame = Signal::derive(move || index < now.get().a);
        let is_matched = Signal::derive(move || (index as f64) < real_matches());
        view! {
            <Layer when=has_frame>{row_tile(index, A_TOP, B_TOP, "tile FP")}</Layer>
            {(index < b).then(|| row_tile(index, B_TOP, A_TOP, "tile FN"))}
            <Layer when=is_matched>{piece(index as f64, index as f64 + 1.0, A_TOP, B_BOTTOM - A_TOP, "tile TP")}</Layer>
        }
    };
    let imagined = move || {
        let (from, to) = (real_matches(), now.get().s.to_f64());
        let (x, y) = (x_of(from), A_TOP - 3.0);
        let area = Area { x, y, width: x_of(to) - x, height: B_BOTTOM + 3.0 - y };
        let text = t!("perfect-imagined", count = short(now.get().s.minus(terms.s().into())?));
        (to > from).then(|| view! {
            <Rectangle area class="imagined" radius=5.0/>
            <Label x=(x + area.width / 2.0).clamp(170.0, 300.0) y=B_BOTTOM + 20.0 class="strong S telling" text/>
        })
    };

    let disagreeing = move || {
        let Supposed { a, s, .. } = now.get();
        s.plus(s).and_then(|twice| Ratio::from(a + b).minus(twice)).unwrap_or(Ratio::ZERO)
    };
    let meter = move || {
        format!("translateX({LEFT}px) scaleX({:.3})", 1.0 - disagreeing().to_f64() / all.max(1) as f64)
    };
    let tally = move || {
        let agreeing = Ratio::from(all).minus(disagreeing()).unwrap_or(Ratio::ZERO);
        t!("perfect-tally", agreeing = short(agreeing), disagreeing = short(disagreeing()))
    };
    let heading = move || match now.get() {
        Supposed { is_named: true, s, .. } => format!("M = {}", short(s)),
        Supposed { s, .. } if s == terms.s().into() => format!("S = {}", short(s)),
        Supposed { s, .. } => t!("perfect-imagine", s = short(s)),
    };
    view! {
        <Scene height=246.0 description=t!("perfect-description") words=move || view! { <Stepper steps stages/> }>
            {(0..a.max(b)).map(column).collect_view()}
            {imagined}
            <Label x=LEFT y=A_TOP - 11.0 class="start strong A" text=Signal::derive(move || t!("perfect-frames", a = now.get().a))/>
            <Label x=LEFT y=B_BOTTOM + 20.0 class="start strong B" text=t!("perfect-fills", b = b)/>
            <g class:S=move || !is_named.get() class:M=is_named>
                <Label x=WIDTH / 2.0 y=18.0 class="large telling" text=Signal::derive(heading)/>
                <rect class="track" x=LEFT y=METER_TOP width=LENGTH height=14/>
                <rect class="solid travels" y=METER_TOP width=LENGTH height=14 style:transform=meter/>
            </g>
            <Label x=LEFT y=METER_TOP - 7.0 class="start strong telling" text=Signal::derive(tally)/>
            <Layer when=is_named>
                <text x=WIDTH / 2.0 y=232 class="large telling">
                    <Span class="M" text="M"/>" = ("<Span class="A" text="A"/>" + "<Span class="B" text="B"/>") / 2 = ("
                    <Span class="A" text=Signal::derive(move || count(now.get().a))/>" + "<Span class="B" text=count(b)/>") / 2 = "
                    <Span class="M" text=Signal::derive(move || short(now.get().s))/>
                </text>
            </Layer>
        </Scene>
    }
}
