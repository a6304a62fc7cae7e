//! The whole idea without a letter: of the pairs that luck leaves, how many did the clustering get?

use super::drawing::{Label, Layer, Lowered};
use super::layout::round;
use super::scene::{Scene, Stage, Stepper, Steps, story};
use ari_lab::ari::{Ratio, Terms};
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::{decimal, fraction, t};
use std::sync::Arc;

const LEFT: f64 = 12.0;
const LENGTH: f64 = 336.0;
const BAR_HEIGHT: f64 = 30.0;
const AXIS_Y: f64 = 212.0;
/// With more pairs than this, the gaps between them would hide the bars.
const MAX_DIVIDED: u64 = 80;

const LUCK_SHOWN: usize = 1;
const LUCK_REMOVED: usize = 2;
const STRETCHED: usize = 3;

/// The pairs on which a shuffle agrees with the reference, on average.
pub fn agreements_by_luck(terms: Terms) -> Ratio {
    terms.expected_ri().and_then(|share| share.times(terms.t().into())).unwrap_or(Ratio::ZERO)
}

#[component]
pub fn BeyondLuck(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let (terms, story) = (example.terms, story(&example));
    let (luck, own, all) =
        (agreements_by_luck(terms), Ratio::from(terms.agreements()), Ratio::from(terms.t()));
    let beyond = |count: Ratio| messages::short(count.minus(luck).unwrap_or(Ratio::ZERO));
    let (ari, [by_luck, reached, total]) = (terms.ari(), [luck, own, all].map(Ratio::to_f64));

    // The bars are drawn with a pair as their unit, and one transform fits the part in view to the picture.
    let stretched_from = if terms.is_degenerate() { 0.0 } else { by_luck.min(reached) };
    let unit = move |from: f64| LENGTH / (total - from).max(0.01);
    let x_of = move |pairs: f64, from: f64| round(LEFT + (pairs - from) * unit(from));
    let from = move || if steps.get() < STRETCHED { 0.0 } else { stretched_from };
    let transform = move || format!("translateX({}px) scaleX({:.3})", x_of(0.0, from()), unit(from()));

    let bar = move |top: f64, length: f64, colour: &'static str| {
        let class = format!("solid {colour}");
        view! {
            <rect class=class.clone() class:faded=steps.reached(LUCK_REMOVED) y=top width=length.min(by_luck) height=BAR_HEIGHT/>
            <rect class=class x=by_luck y=top width=(length - by_luck).max(0.0) height=BAR_HEIGHT/>
        }
    };
    let gaps: String =
        (1..terms.t()).filter(|_| terms.t() <= MAX_DIVIDED).map(|pair| format!("M{pair} 20V190")).collect();
    let label = |top: f64, class: &'static str, before: String, after: String| {
        let text =
            Signal::derive(move || if steps.get() < LUCK_REMOVED { before.clone() } else { after.clone() });
        view! { <Label x=LEFT y=top - 7.0 class text/> }
    };
    let [luck_count, own_count, all_count] = [luck, own, all].map(messages::short);
    let luck_label =
        label(24.0, "start strong E telling", t!("beyond-luck", count = luck_count), t!("beyond-luck-after"));
    let own_label = label(
        88.0,
        "start strong S",
        t!("beyond-own", story = story, count = own_count),
        t!("beyond-own-after", story = story, count = beyond(own)),
    );
    let all_label = label(
        152.0,
        "start strong M",
        t!("beyond-perfect", count = all_count),
        t!("beyond-perfect-after", count = beyond(all)),
    );

    let tick = |pairs: f64, y: f64, class: &'static str, text: String| {
        let x = x_of(pairs, stretched_from);
        view! { <path class="line" d=format!("M{x} {}v12", AXIS_Y - 6.0)/><Label x=x.clamp(LEFT, 360.0 - LEFT) y class text/> }
    };
    // Where luck is perfect, the scale has no 0.
    let ticks = (
        (!terms.is_degenerate()).then(|| tick(by_luck, AXIS_Y + 24.0, "large E", messages::count(0))),
        tick(total, AXIS_Y + 24.0, "large M", messages::count(1)),
    );
    let own_x = x_of(reached, stretched_from);

    let sentence = match ari {
        _ if terms.is_degenerate() => t!("why-degenerate"),
        _ if ari < Ratio::ZERO => t!("beyond-removed-negative", left = beyond(all), gained = beyond(own)),
        _ => t!("beyond-removed", story = story, left = beyond(all), gained = beyond(own)),
    };
    let stages = vec![
        Stage::new(t!("beyond-start", story = story, own = own_count, all = all_count), t!("beyond-add")),
        Stage::new(
            t!(
                "beyond-added",
                share = terms.expected_ri().map(messages::percent).unwrap_or_default(),
                luck = luck_count,
                all = all_count
            ),
            t!("beyond-remove"),
        ),
        Stage::new(sentence, t!("beyond-stretch")),
        Stage::last(t!(
            "beyond-stretched",
            story = story,
            fraction = fraction(ari),
            decimal = decimal(ari, 2)
        )),
    ];
    view! {
        <Scene height=270.0 description=t!("beyond-description") words=move || view! { <Stepper steps stages/> }>
            <Lowered by=Signal::derive(move || if steps.get() < STRETCHED { 36.0 } else { 0.0 })>
                <svg x=0 y=0 width=360 height=200>
                    <g class="travels slowly" class:telling=steps.reached(LUCK_REMOVED) style:transform=transform>
                        <path class="track" d=format!("M0 24h{total}v30H0ZM0 88h{total}v30H0Z")/>
                        <Layer when=steps.reached(LUCK_SHOWN)><g class="telling">{bar(24.0, by_luck, "E")}</g></Layer>
                        {bar(88.0, reached, "S")}
                        {bar(152.0, total, "M")}
                        <path class="gaps" d=gaps/>
                    </g>
                </svg>
                <Layer when=steps.before(LUCK_SHOWN)>
                    <Label x=LEFT y=17.0 class="start strong E" text=t!("beyond-luck-unknown")/>
                </Layer>
                <Layer when=steps.reached(LUCK_SHOWN)>{luck_label}</Layer>
                <g class:telling=steps.reached(LUCK_REMOVED)>{own_label}{all_label}</g>
            </Lowered>
            <Layer when=steps.reached(STRETCHED)>
                <path class="line" d=format!("M{LEFT} {AXIS_Y}h{LENGTH}")/>
                {ticks}
                <circle class="solid S telling" cx=own_x cy=AXIS_Y r=7/>
                <Label x=own_x.clamp(80.0, 280.0) y=AXIS_Y + 50.0 class="huge telling" text=format!("ARI = {}", fraction(ari))/>
                <path class="line dashed S telling" d=format!("M{own_x} {}v16", AXIS_Y + 9.0)/>
            </Layer>
        </Scene>
    }
}
