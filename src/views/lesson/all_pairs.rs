//! Every pair becomes a tile, and the tiles sort into four piles that give the Rand index.

use super::drawing::{Label, Layer, Photos, TILE_SHAPE, Tile, Travelling, album_boxes, faces};
use super::layout::{AlbumLayout, Place, WIDTH, round};
use super::one_pair::{KINDS, answers};
use super::scene::{Scene, Stage, Stepper, Steps, story};
use ari_lab::ari::{PairKind, Terms};
use leptos::prelude::*;
use lesson::lab::ScoredLab;
use messages::{count, percent, t};
use std::sync::Arc;

const HEIGHT: f64 = 316.0;
const PILE_WIDTH: f64 = 292.0;
const PILE_HEADING: f64 = 29.0;

const TILES_MADE: usize = 1;
const TILES_SORTED: usize = 2;
const PILES_COUNTED: usize = 3;

/// Four piles, one below another, of the largest tiles that fit.
struct Piles {
    terms: Terms,
    columns: u64,
}

impl Piles {
    fn new(terms: Terms) -> Self {
        let mut piles = Self { terms, columns: 7 };
        while piles.top(KINDS.len()) > HEIGHT {
            piles.columns += 1;
        }
        piles
    }

    fn pitch(&self) -> f64 {
        PILE_WIDTH / self.columns as f64
    }

    /// Where the heading of this pile starts, which is also where the one before it ends.
    fn top(&self, pile: usize) -> f64 {
        let height = |&kind| {
            PILE_HEADING + self.terms.count(kind).div_ceil(self.columns) as f64 * self.pitch() * TILE_SHAPE
        };
        round(KINDS[..pile].iter().map(height).sum())
    }

    fn place(&self, kind: PairKind, index: u64) -> Place {
        let top = self.top(KINDS.iter().position(|&other| other == kind).unwrap_or(0)) + PILE_HEADING;
        let (column, row) = ((index % self.columns) as f64, (index / self.columns) as f64);
        Place::new(
            1.0 + (column + 0.5) * self.pitch(),
            top + (row + 0.5) * self.pitch() * TILE_SHAPE,
            self.pitch() * 0.94,
        )
    }
}

#[component]
pub fn AllPairs(example: Arc<ScoredLab>, #[prop(optional)] steps: Steps) -> impl IntoView {
    let (terms, story) = (example.terms, story(&example));
    let layout = AlbumLayout::new(&example, 60.0, super::albums::HEIGHT);
    let piles = Piles::new(terms);

    // The items stand on the diagonal, and a pair's tile is below one of them and beside the other.
    let n = example.size() as f64;
    let (across, down) = ((WIDTH / n).min(60.0), (HEIGHT / n).min(52.0));
    let in_triangle = |column: usize, row: usize, size| {
        Place::new(
            WIDTH / 2.0 + (column as f64 + 0.5 - n / 2.0) * across,
            HEIGHT / 2.0 + (row as f64 + 0.5 - n / 2.0) * down,
            size,
        )
    };
    let in_albums = layout.places(example.clusters.ids());
    let on_diagonal: Vec<Place> =
        (0..example.size()).map(|item| in_triangle(item, item, down * 0.95)).collect();
    let places =
        Memo::new(move |_| if steps.get() < TILES_MADE { in_albums.clone() } else { on_diagonal.clone() });

    let mut tiles = Vec::new();
    for kind in KINDS {
        for (index, pair) in (0..).zip(example.pairs().filter(|&pair| example.kind(pair) == kind)) {
            let (made, sorted) = (in_triangle(pair.0, pair.1, across * 0.92), piles.place(kind, index));
            let place = Signal::derive(move || if steps.get() < TILES_SORTED { made } else { sorted });
            let faces = faces(&example, pair);
            tiles.push(view! { <Travelling place><Tile kind faces/></Travelling> });
        }
    }
    let heading = |(pile, kind): (usize, PairKind)| {
        let [cluster, class] = answers(kind, story);
        let text = t!("piles-heading", cluster = cluster, class = class, count = terms.count(kind));
        view! { <Label x=2.0 y=piles.top(pile) + PILE_HEADING - 7.0 class="start" text/> }
    };
    let headings = KINDS.into_iter().enumerate().map(heading).collect_view();
    let bracket = |first: usize, total: u64, text: String, class: &'static str| {
        let (top, bottom) = (piles.top(first) + 11.0, piles.top(first + 2));
        let (x, y) = (PILE_WIDTH + 39.0, (top + bottom) / 2.0);
        view! {
            <path class="line" d=format!("M{} {top}h6V{bottom}h-6", PILE_WIDTH + 2.0)/>
            <Label x y class text=count(total)/>
            <Label x y=y + 16.0 class="small" text/>
        }
    };
    let brackets = [
        bracket(0, terms.agreements(), t!("piles-agree"), "huge telling"),
        bracket(2, terms.t() - terms.agreements(), t!("piles-disagree"), "huge muted telling"),
    ];

    let (all, agreeing) = (terms.t(), terms.agreements());
    let ri = terms.ri().map_or_else(|| t!("number-undefined"), percent);
    let stages = vec![
        Stage::new(t!("piles-start", story = story), t!("piles-make")),
        Stage::new(t!("piles-made", story = story, items = terms.n(), pairs = all), t!("piles-sort")),
        Stage::new(t!("piles-sorted"), t!("piles-count")),
        Stage::last(t!("piles-counted", story = story, agreeing = agreeing, pairs = all, score = ri)),
    ];
    let boxes = album_boxes(&example, story, &layout.boxes);
    view! {
        <Scene height=HEIGHT description=t!("piles-description") words=move || view! { <Stepper steps stages/> }>
            <Layer when=steps.before(TILES_MADE)>{boxes}</Layer>
            <Layer when=steps.before(TILES_SORTED)><Photos example places/></Layer>
            <Layer when=steps.reached(TILES_MADE)>{tiles}</Layer>
            <Layer when=steps.reached(TILES_SORTED)>{headings}</Layer>
            <Layer when=steps.reached(PILES_COUNTED)>{brackets}</Layer>
        </Scene>
    }
}
