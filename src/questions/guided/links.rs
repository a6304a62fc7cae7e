//! The picture for S, A, B and T: the photos in rings, with a line for each pair that is counted.

use super::{HEIGHT, WIDTH};
use crate::components::SvgIcon;
use ari_lab::ari::{PairKind, Term};
use leptos::prelude::*;
use lesson::lab::{Pair, ScoredLab};
use messages::t;
use std::f64::consts::{PI, TAU};
use std::sync::Arc;

/// The height of the rings' centres, which leaves room for a line of text below them.
const MIDDLE: f64 = 100.0;
/// The distance between neighbours in a ring, unless that would make it wider than `MAX_RADIUS`.
const SPACING: f64 = 68.0;
const MAX_RADIUS: f64 = 80.0;
/// The room around a ring for its photos.
const MARGIN: f64 = 25.0;

#[component]
pub fn LinkedPhotos(example: Arc<ScoredLab>, term: Memo<Term>, is_answered: Memo<bool>) -> impl IntoView {
    let example = StoredValue::new(example);
    let rings = Memo::new(move |_| Ring::all(&example.read_value(), term.get()));
    let place = move |item: usize| rings.read().iter().find_map(|ring| ring.place(item)).unwrap_or_default();
    let counted = move |ring: &Ring| -> Vec<Pair> {
        let example = example.read_value();
        let is_in_ring =
            |&(first, second): &Pair| ring.items.contains(&first) && ring.items.contains(&second);
        let is_counted = |&pair: &Pair| term.get() != Term::S || example.kind(pair) == PairKind::TruePositive;
        example.pairs().filter(is_in_ring).filter(is_counted).collect()
    };
    let album = |ring: &Ring| {
        let reach = ring.radius + MARGIN;
        view! { <rect class="album" x=ring.centre - reach y=MIDDLE - reach width=2.0 * reach height=2.0 * reach rx="18"/> }
    };
    let albums = move || {
        matches!(term.get(), Term::S | Term::A).then(|| rings.read().iter().map(album).collect_view())
    };
    let lines = move || {
        let line = |(first, second): Pair| {
            let ((x1, y1), (x2, y2)) = (place(first), place(second));
            format!("M{x1} {y1}L{x2} {y2}")
        };
        rings.read().iter().flat_map(counted).map(line).collect::<String>()
    };
    let caption = move |ring: &Ring| {
        let (photos, pairs) = (ring.items.len(), counted(ring).len());
        let text = match (term.get(), is_answered.get()) {
            (Term::S, true) => t!("guided-matched-pairs", count = pairs),
            (_, true) => t!("guided-pairs", count = pairs),
            (_, false) => t!("guided-photos", count = photos),
        };
        let class = is_answered.get().then(|| format!("{} strong", term.get().symbol()));
        view! { <text class=class x=ring.centre y=HEIGHT - 5.0>{text}</text> }
    };
    let photo = move |item: usize| {
        let transform = move || format!("translate({}px, {}px) scale(0.8)", place(item).0, place(item).1);
        view! { <g class="travels" style:transform=transform><SvgIcon mark=example.read_value().mark(item)/></g> }
    };
    view! {
        {albums}
        // A new path for each term fades in once the photos have arrived.
        <For each=move || [term.get()] key=|term| term.symbol() let:term>
            <path class=format!("pair-lines {}", term.symbol()) d=untrack(lines)/>
        </For>
        {(0..example.read_value().size()).map(photo).collect_view()}
        {move || rings.read().iter().map(caption).collect_view()}
    }
}

/// A group of photos around a centre.
#[derive(PartialEq)]
struct Ring {
    items: Vec<usize>,
    centre: f64,
    radius: f64,
}

impl Ring {
    /// The groups inside which a term counts pairs, spread evenly across the picture.
    fn all(example: &ScoredLab, term: Term) -> Vec<Self> {
        let group = |item: usize| match term {
            Term::S | Term::A => example.cluster(item),
            Term::B => example.class(item),
            _ => 0,
        };
        let members = |wanted| (0..example.size()).filter(|&item| group(item) == wanted).collect::<Vec<_>>();
        let ring = |items: Vec<usize>| {
            let radius = SPACING / 2.0 / (PI / items.len().max(2) as f64).sin();
            Self { items, centre: 0.0, radius: radius.min(MAX_RADIUS).round() }
        };
        let mut rings: Vec<Self> =
            (0..).map(members).take_while(|items| !items.is_empty()).map(ring).collect();
        let taken: f64 = rings.iter().map(|ring| 2.0 * (ring.radius + MARGIN)).sum();
        let gap = (WIDTH - taken) / (rings.len() + 1) as f64;
        let mut edge = 0.0;
        for ring in &mut rings {
            ring.centre = (edge + gap + ring.radius + MARGIN).round();
            edge = ring.centre + ring.radius + MARGIN;
        }
        rings
    }

    fn place(&self, item: usize) -> Option<(f64, f64)> {
        let position = self.items.iter().position(|&member| member == item)?;
        // This turn makes a ring symmetrical from left to right, and stands a pair upright.
        let turn = if self.items.len() == 2 { 0.0 } else { -1.5 };
        let angle = TAU * (position as f64 + turn) / self.items.len() as f64;
        Some((
            (self.centre + self.radius * angle.sin()).round(),
            (MIDDLE - self.radius * angle.cos()).round(),
        ))
    }
}
