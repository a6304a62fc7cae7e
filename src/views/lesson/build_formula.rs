//! E, S and M take the places of luck, the clustering and a perfect score, and the formula follows.

use super::beyond_luck::agreements_by_luck;
use super::drawing::{Bracket, Label, Layer, Lowered, Span};
use super::layout::round;
use super::scene::{Scene, Stage, Stepper, Steps, story};
use ari_lab::ari::{Ratio, Term};
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::{fraction, short, t};
use std::sync::Arc;

const LEFT: f64 = 34.0;
const LENGTH: f64 = 286.0;
const UPPER: f64 = 62.0;
const LOWER: f64 = 134.0;
const FORMULA: f64 = 262.0;
/// The clustering's label keeps this far from the labels at the two ends.
const LABEL_GAP: f64 = 72.0;

const RELABELLED: usize = 1;
const MEASURED: usize = 2;
const DIVIDED: usize = 3;

#[component]
pub fn BuildFormula(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let (terms, story) = (example.terms, story(&example));
    let (ari, s, e, m) = (terms.ari(), Ratio::from(terms.s()), terms.e(), terms.m());
    let [gained, possible] = [s, m].map(|count| short(count.minus(e).unwrap_or(Ratio::ZERO)));

    // Both rulers are the scale of the ARI, and leave room on the left for a negative one.
    let lowest = if ari < Ratio::ZERO { -0.5 } else { 0.0 };
    let [luck_x, own_x, perfect_x] =
        [0.0, ari.to_f64(), 1.0].map(|score| round(LEFT + LENGTH * (score - lowest) / (1.0 - lowest)));
    let own_label_x = if ari < Ratio::ZERO {
        own_x.min(luck_x - LABEL_GAP)
    } else {
        own_x.clamp(luck_x + LABEL_GAP, perfect_x - LABEL_GAP)
    };
    let marks = [
        (Term::E, luck_x, luck_x, t!("build-luck"), agreements_by_luck(terms), e),
        (Term::S, own_x, own_label_x, t!("build-own", story = story), terms.agreements().into(), s),
        (Term::M, perfect_x, perfect_x, t!("build-perfect"), terms.t().into(), m),
    ];
    let upper = marks.clone().map(|(term, x, label_x, name, agreeing, _)| {
        view! {
            <g class=term.symbol()>
                <Label x=label_x y=UPPER - 30.0 text=name/>
                <Label x=label_x y=UPPER - 12.0 class="large" text=short(agreeing)/>
                <circle class="solid" cx=x cy=UPPER r=6/>
            </g>
        }
    });
    // An E with decimals would run off the picture at full size.
    let size = if e.is_whole() { "large" } else { "strong" };
    let lower = marks.map(|(term, x, label_x, _, _, matched)| view! {
        <g class=term.symbol()>
            <path class="line dashed" d=format!("M{x} {}V{}", UPPER + 9.0, LOWER - 32.0)/>
            <Label x=label_x y=LOWER - 13.0 class=size text=format!("{} = {}", term.symbol(), short(matched))/>
            <circle class="solid" cx=x cy=LOWER r=6/>
        </g>
    });
    let ruler = |y: f64| view! { <path class="line ruler-line" d=format!("M{LEFT} {y}h{LENGTH}")/> };
    let slide =
        move || format!("translateY({}px)", if steps.get() < RELABELLED { UPPER - LOWER } else { 0.0 });
    let difference = |from: Term, x: f64, y: f64| {
        view! {
            <text x=x y=y class="large"><Span class=from.symbol() text=from.symbol()/>" − "<Span class="E" text="E"/></text>
        }
    };

    let stages = vec![
        Stage::new(t!("build-start", story = story), t!("build-relabel")),
        Stage::new(t!("build-relabelled"), t!("build-measure")),
        Stage::new(
            t!("build-measured", story = story, gained = gained, possible = possible),
            t!("build-divide"),
        ),
        Stage::last(if terms.is_degenerate() {
            t!("why-degenerate")
        } else {
            t!("build-divided", score = fraction(ari))
        }),
    ];
    let lowered = Signal::derive(move || match steps.get() {
        0 => 105.0,
        RELABELLED => 65.0,
        MEASURED => 45.0,
        _ => 0.0,
    });
    let score_class = if fraction(ari).len() > 5 { "start strong telling" } else { "start huge telling" };
    let [gained_label, possible_label] = [format!("S − E = {gained}"), format!("M − E = {possible}")];
    view! {
        <Scene height=296.0 description=t!("build-description") words=move || view! { <Stepper steps stages/> }>
            <Lowered by=lowered>
                <Label x=180.0 y=12.0 class="small muted" text=t!("build-agreeing")/>
                {ruler(UPPER)}
                {upper}
                <g class="travels" style:transform=slide>
                    <Layer when=steps.reached(RELABELLED)>
                        {ruler(LOWER)}
                        {lower}
                        <Layer when=steps.before(MEASURED)><Label x=180.0 y=LOWER + 24.0 class="small muted" text=t!("build-matched")/></Layer>
                    </Layer>
                </g>
                <Layer when=steps.reached(MEASURED)>
                    <Bracket left=luck_x right=own_x y=LOWER + 11.0 depth=7.0 class="S"/>
                    <Label x=((luck_x + own_x) / 2.0).max(56.0) y=LOWER + 35.0 class="strong S telling" text=gained_label/>
                    <Bracket left=luck_x right=perfect_x y=LOWER + 42.0 depth=7.0 class="M"/>
                    <Label x=(luck_x + perfect_x) / 2.0 y=LOWER + 66.0 class="strong M telling" text=possible_label/>
                </Layer>
            </Lowered>
            <Layer when=steps.reached(DIVIDED)>
                <Label x=68.0 y=FORMULA + 2.0 class="end large" text="ARI ="/>
                {difference(Term::S, 110.0, FORMULA - 12.0)}
                {difference(Term::M, 110.0, FORMULA + 17.0)}
                <path class="line" d=format!("M78 {0}h64M176 {0}h60", FORMULA - 4.0)/>
                <Label x=159.0 y=FORMULA + 2.0 class="large" text="="/>
                <Label x=206.0 y=FORMULA - 12.0 class="large S telling" text=gained/>
                <Label x=206.0 y=FORMULA + 17.0 class="large M telling" text=possible/>
                <Label x=246.0 y=FORMULA + 3.0 class=score_class text=format!("= {}", fraction(ari))/>
            </Layer>
        </Scene>
    }
}
