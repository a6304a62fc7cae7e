//! Why a perfect score takes (A + B) / 2 matched pairs, even where the clusters hold fewer.

use super::drawing::{Bracket, Label, Layer, Rectangle, Span};
use super::layout::{Area, WIDTH, round};
use super::scene::{Scene, Stage, Stepper, Steps};
use ari_lab::ari::Ratio;
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::{short, t};
use std::sync::Arc;

const LEFT: f64 = 6.0;
const LENGTH: f64 = 348.0;
const A_TOP: f64 = 52.0;
const B_TOP: f64 = 88.0;
const ROW_HEIGHT: f64 = 30.0;
const METER_TOP: f64 = 186.0;

#[component]
pub fn PerfectMatches(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let terms = example.terms;
    let (s, a, b, all, m) = (terms.s(), terms.a(), terms.b(), terms.t(), terms.m());
    let (fewer, more) = (a.min(b), a.max(b));
    let agreements =
        move |s: Ratio| terms.ri_at(s).and_then(|share| share.times(all.into())).unwrap_or(Ratio::ZERO);

    let half_gap = short(m.minus(fewer.into()).unwrap_or(Ratio::ZERO));

    // Each step supposes a larger S: the real one, then the most that the shorter row allows, and then M.
    let mut supposed = vec![(
        Ratio::from(s),
        Stage::new(
            t!("perfect-start", s = s, frames = a - s, fills = b - s, agreeing = terms.agreements()),
            t!("perfect-raise"),
        ),
    )];
    if s < fewer {
        let sentence = t!("perfect-raised", s = fewer, agreeing = short(agreements(fewer.into())));
        supposed.push((fewer.into(), Stage::new(sentence, t!("perfect-raise-again"))));
    }
    if fewer < more {
        let sentence = t!("perfect-reached", left = more - fewer, extra = half_gap, m = short(m));
        supposed.push((m, Stage::new(sentence, t!("perfect-name"))));
    }
    let sentence = if fewer < more {
        t!("perfect-named-unequal", m = short(m), fewer = fewer)
    } else {
        t!("perfect-named-equal", m = short(m))
    };
    supposed.push((m, Stage::last(sentence)));
    let (values, stages): (Vec<Ratio>, Vec<Stage>) = supposed.into_iter().unzip();
    let named = steps.reached(stages.len() - 1);
    let current = Memo::new(move |_| values[steps.get().min(values.len() - 1)]);

    let pitch = (LENGTH / more.max(1) as f64).min(60.0);
    let tile = |index: u64, top: f64, class: &'static str| {
        let area =
            Area { x: LEFT + (index as f64 + 0.05) * pitch, y: top, width: pitch * 0.9, height: ROW_HEIGHT };
        view! { <Rectangle area class radius=round(pitch / 8.0)/> }
    };
    let frames = (0..a).map(|index| tile(index, A_TOP, "tile FP")).collect_view();
    let fills = (0..b).map(|index| tile(index, B_TOP, "tile FN")).collect_view();
    let [short_end, middle, long_end] =
        [fewer as f64, m.to_f64(), more as f64].map(|count| LEFT + count * pitch);
    let matched_width = move || current.get().to_f64() * pitch;
    let reach = move || format!("translateX({}px)", round(LEFT + matched_width()));
    let meter = move || {
        format!("translateX({LEFT}px) scaleX({:.3})", agreements(current.get()).to_f64() / all.max(1) as f64)
    };
    let agreeing = move || t!("perfect-agreeing", agreeing = short(agreements(current.get())), all = all);
    let marker = move || format!("{} = {}", if named.get() { "M" } else { "S" }, short(current.get()));
    view! {
        <Scene height=252.0 description=t!("perfect-description") words=move || view! { <Stepper steps stages/> }>
            {frames}
            {fills}
            <rect
                class="matched travels"
                y=A_TOP - 5.0
                width=1
                height=B_TOP + ROW_HEIGHT - A_TOP + 10.0
                style:transform=move || format!("translateX({LEFT}px) scaleX({})", round(matched_width()))
            />
            <Layer when=Signal::derive(move || fewer < more && current.get() == m)>
                <Bracket left=short_end right=middle y=A_TOP - 7.0 depth=-5.0 class="M"/>
                <Label x=(short_end + middle) / 2.0 y=A_TOP - 16.0 class="strong M" text=half_gap.clone()/>
                <Bracket left=middle right=long_end y=B_TOP + ROW_HEIGHT + 7.0 depth=5.0 class="M"/>
                <Label x=(middle + long_end) / 2.0 y=B_TOP + ROW_HEIGHT + 26.0 class="strong M" text=half_gap/>
            </Layer>
            <Label x=LEFT y=A_TOP - 11.0 class="start strong A" text=t!("perfect-frames", a = a)/>
            <Label x=LEFT y=B_TOP + ROW_HEIGHT + 20.0 class="start strong B" text=t!("perfect-fills", b = b)/>
            <g class="travels" class:S=move || !named.get() class:M=named style:transform=reach>
                <path class="line pair" d=format!("M0 {}V{}", A_TOP - 6.0, B_TOP + ROW_HEIGHT + 6.0)/>
            </g>
            <g class:S=move || !named.get() class:M=named>
                <Label x=WIDTH / 2.0 y=18.0 class="large telling" text=Signal::derive(marker)/>
            </g>
            <Label x=LEFT y=METER_TOP - 7.0 class="start strong telling" text=Signal::derive(agreeing)/>
            <rect class="track" x=LEFT y=METER_TOP width=LENGTH height=16/>
            <rect class="solid travels" class:S=move || current.get() != m class:M=move || current.get() == m y=METER_TOP width=LENGTH height=16 style:transform=meter/>
            <Layer when=named>
                <text x=WIDTH / 2.0 y=240 class="large telling">
                    <Span class="M" text="M"/>" = ("<Span class="A" text="A"/>" + "<Span class="B" text="B"/>") / 2 = ("
                    <Span class="A" text=messages::count(a)/>" + "<Span class="B" text=messages::count(b)/>
                    ") / 2 = "<Span class="M" text=short(m)/>
                </text>
            </Layer>
        </Scene>
    }
}
