//! The reader taps two items, and finds a pair of each of the four kinds.

use super::drawing::{Bracket, Label, Layer, Photo, Rectangle, Tile, Travelling, album_boxes};
use super::layout::{AlbumLayout, Area, Place, WIDTH, arc};
use super::scene::{Scene, Steps, Story, story};
use crate::components::wording::item_description;
use ari_lab::ari::PairKind::{self, FalseNegative, FalsePositive, TrueNegative, TruePositive};
use leptos::prelude::*;
use lesson::lab::{Pair, ScoredLab};
use messages::t;
use std::sync::Arc;

/// The two kinds on which the sides agree come first.
pub const KINDS: [PairKind; 4] = [TruePositive, TrueNegative, FalsePositive, FalseNegative];
const SLOT_PITCH: f64 = WIDTH / 4.0;
const SLOT_Y: f64 = 216.0;

#[derive(Clone, Default)]
struct Search {
    /// The item that was tapped first, while it waits for a partner.
    first: Option<usize>,
    latest: Option<Pair>,
    /// One pair of each kind that has been found.
    found: Vec<Pair>,
}

impl Search {
    fn tap(&mut self, item: usize, example: &ScoredLab) {
        self.latest = None;
        match self.first.take() {
            None => self.first = Some(item),
            Some(first) if first == item => {}
            Some(first) => self.add((first.min(item), first.max(item)), example),
        }
    }

    fn add(&mut self, pair: Pair, example: &ScoredLab) {
        self.found.retain(|&other| example.kind(other) != example.kind(pair));
        self.found.push(pair);
        (self.first, self.latest) = (None, Some(pair));
    }

    /// A pair of each kind that exists and has not been found.
    fn missing(&self, example: &ScoredLab) -> Vec<Pair> {
        let is_missing = |&kind: &PairKind| self.found.iter().all(|&pair| example.kind(pair) != kind);
        let first_of = |kind| example.pairs().find(|&pair| example.kind(pair) == kind);
        KINDS.into_iter().filter(is_missing).filter_map(first_of).collect()
    }
}

#[component]
pub fn OnePair(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let layout = AlbumLayout::new(&example, 1.0, super::albums::HEIGHT - 2.0);
    let places = StoredValue::new(layout.places(example.clusters.ids()));
    let (boxes, story, size) =
        (album_boxes(&example, story(&example), &layout.boxes), story(&example), example.size());
    let search = RwSignal::new(Search::default());
    let example = StoredValue::new(example);
    let missing = move || search.read().missing(&example.read_value());
    let show_one = move || {
        if let Some(&pair) = untrack(missing).first() {
            search.write().add(pair, &example.read_value());
        }
    };

    // On a slide, each step shows one more kind.
    steps.end_at(untrack(missing).len());
    Effect::watch(
        move || steps.get(),
        move |&step, _, _| {
            search.set(Search::default());
            (0..step).for_each(|_| show_one());
        },
        false,
    );

    let photo = move |item: usize| {
        let (lab, place) = (example.get_value(), places.read_value()[item]);
        let is_chosen = move || {
            search.with(|search| {
                search.first == Some(item) || search.latest.is_some_and(|(x, y)| [x, y].contains(&item))
            })
        };
        let (width, height) =
            (place.size * 1.06, place.size * if place.has_room_for_name() { 1.25 } else { 1.04 });
        let area = Area { x: place.x - width / 2.0, y: place.y - place.size * 0.48, width, height };
        let tap = move || search.write().tap(item, &example.read_value());
        view! {
            <g
                class="tappable"
                role="button"
                tabindex="0"
                aria-label=item_description(&lab, item)
                aria-pressed=move || is_chosen().to_string()
                on:click=move |_| tap()
                on:keydown=move |event| if matches!(&*event.key(), "Enter" | " ") { event.prevent_default(); tap() }
            >
                <Rectangle area class=""/>
                <Photo name=lab.name(item).to_owned() mark=lab.mark(item) place/>
            </g>
        }
    };
    let line =
        move || search.read().latest.map(|(x, y)| arc(places.read_value()[x], places.read_value()[y], 0.12));
    let slot = move |(index, kind): (usize, PairKind)| {
        let place = Place::new((index as f64 + 0.5) * SLOT_PITCH, SLOT_Y, 76.0);
        let area = Area { x: place.x - 36.0, y: SLOT_Y - 22.5, width: 72.0, height: 45.0 };
        let found = Memo::new(move |_| {
            search.read().found.iter().copied().find(|&pair| example.read_value().kind(pair) == kind)
        });
        let tile = move |(x, y): Pair| {
            let faces = Some([x, y].map(|item| example.read_value().mark(item)));
            view! { <Travelling place><g class="pops"><Tile kind faces/></g></Travelling> }
        };
        let [cluster, class] = answers(kind, story);
        let cluster_colour =
            if matches!(kind, TruePositive | FalsePositive) { "small A" } else { "small muted" };
        let class_colour =
            if matches!(kind, TruePositive | FalseNegative) { "small B" } else { "small muted" };
        view! {
            <Rectangle area class="slot"/>
            <Layer when=Signal::derive(move || found.read().is_none())><Label x=place.x y=SLOT_Y + 6.0 class="large muted" text="?"/></Layer>
            {move || found.get().map(tile)}
            <Label x=place.x y=SLOT_Y + 39.0 class=cluster_colour text=cluster/>
            <Label x=place.x y=SLOT_Y + 53.0 class=class_colour text=class/>
        }
    };

    let sentence = move || {
        let (lab, search) = (example.get_value(), search.get());
        match (search.first, search.latest) {
            (Some(item), _) => t!("pair-second", name = lab.name(item)),
            (None, None) => t!("pair-start", story = story),
            (None, Some(pair)) => t!("pair-found", verdict = verdict(&lab, pair), left = missing().len()),
        }
    };
    let help = move |_| if untrack(missing).is_empty() { search.set(Search::default()) } else { show_one() };
    let words = move || {
        view! {
            <div class="sentences tall"><p role="status">{sentence}</p></div>
            <div class="row needs-scripts">
                <button type="button" class="button" on:click=help>
                    {move || if missing().is_empty() { t!("scene-again") } else { t!("pair-show") }}
                </button>
            </div>
        }
    };
    view! {
        <Scene height=304.0 description=t!("pair-description") is_interactive=true words>
            {boxes}
            <path class="line pair" d=line/>
            {(0..size).map(photo).collect_view()}
            {KINDS.into_iter().enumerate().map(slot).collect_view()}
            <Bracket left=6.0 right=174.0 y=275.0 depth=6.0/>
            <Bracket left=186.0 right=354.0 y=275.0 depth=6.0/>
            <Label x=90.0 y=298.0 class="strong" text=t!("pair-agree")/>
            <Label x=270.0 y=298.0 class="strong" text=t!("pair-disagree")/>
        </Scene>
    }
}

/// What the clusters say of a kind of pair, and what the classes say.
pub fn answers(kind: PairKind, story: Story) -> [String; 2] {
    let cluster = match kind {
        TruePositive | FalsePositive => t!("pair-same-cluster", story = story),
        FalseNegative | TrueNegative => t!("pair-other-cluster", story = story),
    };
    let class = match kind {
        TruePositive | FalseNegative => t!("pair-same-class", story = story),
        FalsePositive | TrueNegative => t!("pair-other-class", story = story),
    };
    [cluster, class]
}

fn verdict(example: &ScoredLab, pair @ (x, y): Pair) -> String {
    let (story, first, second) = (story(example), example.name(x), example.name(y));
    match example.kind(pair) {
        TruePositive => t!("pair-both", story = story, first = first, second = second),
        TrueNegative => t!("pair-neither", story = story, first = first, second = second),
        FalsePositive => t!("pair-cluster-only", story = story, first = first, second = second),
        FalseNegative => t!("pair-class-only", story = story, first = first, second = second),
    }
}
