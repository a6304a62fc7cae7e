//! A slider spoils a perfect clustering, to give a feeling for the scores between 1 and 0.

use super::drawing::{Label, Rectangle, Span};
use super::layout::{Area, Place, WIDTH};
use super::scene::Scene;
use crate::components::{Slider, SvgIcon};
use ari_lab::ari::{Contingency, Partition, Ratio};
use leptos::prelude::*;
use lesson::lab::Mark;
use messages::{decimal, percent, t};

const CLASSES: u32 = 4;
const CLASS_SIZE: u32 = 60;
/// At this notch every cluster holds each class equally.
const LAST_NOTCH: u32 = CLASS_SIZE / CLASSES;
const ACROSS: u32 = 6;
const PITCH: f64 = 13.4;
const BOX_PITCH: f64 = WIDTH / CLASSES as f64;
const TOP: f64 = 36.0;

/// Each notch sends one more item of every class to each of the other clusters.
fn cluster_of(class: u32, index: u32, notch: u32) -> u32 {
    let others = CLASSES - 1;
    if index < notch * others { (class + 1 + index % others) % CLASSES } else { class }
}

fn items() -> impl Iterator<Item = (u32, u32)> {
    (0..CLASSES).flat_map(|class| (0..CLASS_SIZE).map(move |index| (class, index)))
}

fn ari(notch: u32) -> Ratio {
    let (classes, clusters) = items().map(|(class, index)| (class, cluster_of(class, index, notch))).unzip();
    let table = Contingency::new(&Partition::from_indices(classes), &Partition::from_indices(clusters));
    table.map_or(Ratio::ONE, |table| table.terms().ari())
}

fn misplaced(notch: u32) -> String {
    Ratio::new((notch * (CLASSES - 1)).into(), CLASS_SIZE.into()).map(percent).unwrap_or_default()
}

#[component]
pub fn Spoil() -> impl IntoView {
    let notch = RwSignal::new(0);
    let below_half =
        (1..=LAST_NOTCH).find(|&notch| Some(ari(notch)) < Ratio::new(1, 2)).unwrap_or(LAST_NOTCH);
    let sentence = move || {
        if notch.get() < below_half {
            t!("spoil-start")
        } else {
            t!("spoil-answer", before = misplaced(below_half - 1), after = misplaced(below_half))
        }
    };
    let misplaced = Signal::derive(move || misplaced(notch.get()));
    let score = Signal::derive(move || decimal(ari(notch.get()), 2));
    let item = move |(class, index): (u32, u32)| {
        let (column, row) = (f64::from(index % ACROSS), f64::from(index / ACROSS));
        let transform = move || {
            let x =
                (f64::from(cluster_of(class, index, notch.get())) + 0.5) * BOX_PITCH + (column - 2.5) * PITCH;
            Place::new(x, TOP + 10.0 + row * PITCH, 14.0).transform()
        };
        view! { <g class="travels" style:transform=transform><SvgIcon mark=Mark::Shape(class as usize)/></g> }
    };
    let cluster = |index: u32| {
        let area =
            Area { x: f64::from(index) * BOX_PITCH + 2.0, y: TOP, width: BOX_PITCH - 4.0, height: 141.0 };
        view! { <Rectangle area class="album thin"/> }
    };
    let words = move || {
        view! {
            <div class="sentences tall"><p>{sentence}</p></div>
            <div class="needs-scripts"><Slider label=t!("spoil-slider") value=notch max=LAST_NOTCH shown=misplaced/></div>
            <p class="visually-hidden telling" role="status">{move || format!("ARI {}", score.get())}</p>
        }
    };
    view! {
        <Scene height=180.0 description=t!("spoil-description") words>
            <Label x=2.0 y=24.0 class="start strong" text=Signal::derive(move || t!("spoil-misplaced", share = misplaced.get()))/>
            <text x=WIDTH - 2.0 y=25 class="end"><Span class="muted" text="ARI "/><Span class="huge telling" text=score/></text>
            {(0..CLASSES).map(cluster).collect_view()}
            {items().map(item).collect_view()}
        </Scene>
    }
}
