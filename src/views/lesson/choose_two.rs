//! Why n items make n × (n − 1) / 2 pairs.

use super::drawing::{Label, Layer, Travelling};
use super::layout::{Place, round};
use super::scene::{Scene, Stage, Stepper, Steps};
use crate::components::SvgIcon;
use ari_lab::ari::pairs;
use leptos::prelude::*;
use lesson::lab::{Animal, Mark};
use messages::t;

/// The corners of a pentagon, in an order that keeps every smaller group spread out.
const CORNERS: [(f64, f64); 5] = [(30.0, 88.0), (200.0, 88.0), (115.0, 26.0), (62.0, 188.0), (168.0, 188.0)];
const FEWEST: u32 = 2;
const MOST: u32 = CORNERS.len() as u32;
/// The last step cuts every line in two.
const HALVED: usize = (MOST - FEWEST + 1) as usize;

/// The step at which a group has this many items.
fn step_of(items: u32) -> usize {
    items.saturating_sub(FEWEST) as usize
}

#[component]
pub fn ChooseTwo(#[prop(optional)] steps: Steps) -> impl IntoView {
    // Each item owns the halves of the lines that start at it.
    let half = move |from: usize, to: usize| {
        let ((x, y), (other_x, other_y)) = (CORNERS[from], CORNERS[to]);
        let part = |share: f64| {
            format!("M{x} {y}l{} {}", round((other_x - x) * share), round((other_y - y) * share))
        };
        let (whole, cut, step) = (part(0.5), part(0.46), step_of(from.max(to) as u32 + 1));
        let is_marked = move || if steps.get() == HALVED { from == 2 } else { steps.get() == step };
        view! {
            <path
                class="line pair layer"
                class:absent=steps.before(step)
                class:marked=is_marked
                d=move || if steps.get() == HALVED { cut.clone() } else { whole.clone() }
            />
        }
    };
    let all = 0..CORNERS.len();
    let lines = all
        .clone()
        .flat_map(|from| all.clone().filter(move |&to| to != from).map(move |to| half(from, to)))
        .collect_view();
    let item = move |(items, (x, y))| {
        view! {
            <Layer when=steps.reached(step_of(items))>
                <Travelling place=Place::new(x, y, 46.0)><SvgIcon mark=Mark::Animal(Animal::Cat)/></Travelling>
            </Layer>
        }
    };
    let row = move |items: u32| {
        let y = 56.0 + 30.0 * step_of(items) as f64;
        view! {
            <Layer when=steps.reached(step_of(items))>
                <Label x=268.0 y class="large" text=messages::count(items.into())/>
                <Label x=326.0 y class="large accent telling" text=messages::count(pairs(items))/>
            </Layer>
        }
    };

    let grown = |items: u32| {
        let sentence = match items {
            FEWEST => t!("choose-start", items = items, pairs = pairs(items)),
            _ => t!("choose-grown", items = items, others = items - 1, pairs = pairs(items)),
        };
        Stage::new(sentence, if items < MOST { t!("choose-add") } else { t!("choose-rule") })
    };
    let rule =
        t!("choose-halved", items = MOST, others = MOST - 1, halves = MOST * (MOST - 1), pairs = pairs(MOST));
    let stages = (FEWEST..=MOST).map(grown).chain([Stage::last(rule)]).collect();
    view! {
        <Scene height=216.0 description=t!("choose-description") words=move || view! { <Stepper steps stages/> }>
            {lines}
            {(1..).zip(CORNERS).map(item).collect_view()}
            <Label x=268.0 y=24.0 class="muted" text=t!("choose-items")/>
            <Label x=326.0 y=24.0 class="muted" text=t!("choose-pairs")/>
            <path class="line faint" d="M242 32H354"/>
            {(FEWEST..=MOST).map(row).collect_view()}
            <Layer when=steps.reached(HALVED)>
                <Label x=290.0 y=194.0 class="large telling" text=format!("{MOST} × {} / 2 = {}", MOST - 1, pairs(MOST))/>
            </Layer>
        </Scene>
    }
}
