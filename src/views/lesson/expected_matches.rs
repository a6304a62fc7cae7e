//! Why luck matches A × B / T pairs: a shuffle drops A frames on T tiles, of which B are filled.

use super::drawing::{Label, Layer, Span, TILE_SHAPE, Tile, Travelling, faces};
use super::layout::{Place, WIDTH};
use super::scene::{Scene, Stage, Stepper, Steps};
use ari_lab::ari::{PairKind, Ratio};
use leptos::prelude::*;
use lesson::chance::Shuffles;
use lesson::lab::{Pair, ScoredLab};
use messages::{decimal, fraction, short, t};
use std::sync::Arc;

const GRID_TOP: f64 = 24.0;
const GRID_HEIGHT: f64 = 140.0;
const MANY: usize = 10_000;
/// Only this many of the latest results are listed.
const LISTED: usize = 14;

const DROPPED: usize = 1;
const DROPPED_MANY: usize = 2;
const NAMED: usize = 3;

#[component]
pub fn ExpectedMatches(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let terms = example.terms;
    let (a, b, all) = (terms.a(), terms.b(), terms.t());
    // The filled tiles come first, so that their share of the grid can be seen.
    let is_filled = |&(x, y): &Pair| example.class(x) == example.class(y);
    let tiles: Vec<Pair> =
        example.pairs().filter(is_filled).chain(example.pairs().filter(|pair| !is_filled(pair))).collect();
    let fits =
        |&columns: &u64| all.div_ceil(columns) as f64 * TILE_SHAPE * WIDTH / columns as f64 <= GRID_HEIGHT;
    let columns = (7..).find(fits).unwrap_or(7) as usize;
    let pitch = WIDTH / columns as f64;
    let place = move |tile: usize| {
        let (column, row) = ((tile % columns) as f64, (tile / columns) as f64);
        Place::new((column + 0.5) * pitch, GRID_TOP + (row + 0.5) * pitch * TILE_SHAPE, pitch * 0.92)
    };

    let repeats = RwSignal::new(0);
    let shuffles = {
        let example = example.clone();
        Memo::new(move |_| match steps.get() {
            0 => Shuffles::first(0, &example),
            DROPPED => Shuffles::first(1 + repeats.get(), &example),
            DROPPED_MANY => Shuffles::first(MANY, &example),
            _ => Shuffles::typical(&example),
        })
    };
    let framed = {
        let tiles = tiles.clone();
        Memo::new(move |_| {
            let Shuffles { clusters, .. } = &*shuffles.read();
            (0..tiles.len())
                .filter(|&tile| clusters[tiles[tile].0] == clusters[tiles[tile].1])
                .collect::<Vec<_>>()
        })
    };
    let tile = |(tile, &pair): (usize, &Pair)| {
        let is_filled = (tile as u64) < b;
        let kind = Signal::derive(move || match (is_filled, framed.read().contains(&tile)) {
            (true, true) => PairKind::TruePositive,
            (true, false) => PairKind::FalseNegative,
            (false, _) => PairKind::TrueNegative,
        });
        let faces = faces(&example, pair);
        view! { <Travelling place=place(tile)><Tile kind faces/></Travelling> }
    };
    let tiles = tiles.iter().enumerate().map(tile).collect_view();
    let frame = |frame: usize| {
        let tile = move || framed.read()[frame];
        view! {
            <Travelling place=Signal::derive(move || place(tile()))>
                <rect class="frame" x=-23 y=-14.5 width=46 height=29 rx=6/>
            </Travelling>
        }
    };
    let frames = (0..a as usize).map(frame).collect_view();

    let latest = move || shuffles.read().matched.last().copied().unwrap_or_else(|| terms.s());
    let mean =
        move |run: &Shuffles| run.distribution().mean().map(|mean| decimal(mean, 2)).unwrap_or_default();
    let history = move || {
        let Shuffles { matched, .. } = &*shuffles.read();
        let listed = matched[matched.len().saturating_sub(LISTED)..].iter().map(|&s| messages::count(s));
        (matched.len() > LISTED)
            .then(|| "…".into())
            .into_iter()
            .chain(listed)
            .collect::<Vec<String>>()
            .join("\u{2002}")
    };
    let (share, e) = (fraction(Ratio::new(b.into(), all.into()).unwrap_or(Ratio::ZERO)), short(terms.e()));
    let stages = vec![
        Stage::new(t!("expected-start", a = a, b = b, t = all), t!("expected-drop")),
        Stage::new(
            Signal::derive(move || t!("expected-dropped", count = latest())),
            t!("expected-drop-many", count = MANY),
        ),
        Stage::new(
            t!("expected-many", mean = mean(&Shuffles::first(MANY, &example)), count = MANY),
            t!("expected-why"),
        ),
        Stage::last(t!("expected-named", a = a, share = share, e = e)),
    ];
    let words = move || {
        view! {
            <Stepper steps stages>
                <div class="needs-scripts" class:concealed=move || steps.get() != DROPPED>
                    <button type="button" class="button" on:click=move |_| *repeats.write() += 1>{t!("bet-shuffle-again")}</button>
                </div>
            </Stepper>
        }
    };
    let foot = GRID_TOP + GRID_HEIGHT;
    view! {
        <Scene height=236.0 description=t!("expected-description") words>
            <Label x=2.0 y=15.0 class="start strong B" text=t!("expected-filled", b = b, t = all)/>
            <Label x=WIDTH - 2.0 y=15.0 class="end strong A" text=t!("expected-frames", a = a)/>
            {tiles}
            {frames}
            <Layer when=Signal::derive(move || matches!(steps.get(), DROPPED | DROPPED_MANY))>
                <Label x=WIDTH / 2.0 y=foot + 18.0 class="muted" text=t!("expected-history")/>
                <Label x=WIDTH / 2.0 y=foot + 40.0 class="large S telling" text=Signal::derive(history)/>
                <Label
                    x=WIDTH / 2.0
                    y=foot + 64.0
                    class="strong E telling"
                    text=Signal::derive(move || t!("expected-mean", mean = mean(&shuffles.read())))
                />
            </Layer>
            <Layer when=steps.reached(NAMED)>
                <text x=WIDTH / 2.0 y=foot + 44.0 class="large telling">
                    <Span class="E" text="E"/>" = "<Span class="A" text="A"/>" × "<Span class="B" text="B"/>" / T = "
                    <Span class="A" text=messages::count(a)/>" × "<Span class="B" text=messages::count(b)/>
                    " / "{messages::count(all)}" = "<Span class="E" text=e/>
                </text>
            </Layer>
        </Scene>
    }
}
