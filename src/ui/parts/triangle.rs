//! Every pair as a tile. One half says "same cluster" and the other "same class".
//!
//! The tiles are four SVG paths and not an element each: 48 items make 1,128 pairs, and restyling that
//! many elements takes longer than a frame.

use super::board::mark;
use super::pointing::{explorable, spot_button};
use super::{IntoPart, Part, block, class_if, live, nothing, placed, run, span, text};
use crate::ari::{PairKind, Terms};
use crate::lab::{Picture, Spot};
use crate::ui::bench::Bench;
use crate::ui::browser::dom;
use leptos::prelude::*;
use std::fmt::Write;

/// Past these sizes the labels, and then the marks, would overlap.
const MOST_NAMED: usize = 12;
const MOST_MARKED: usize = 24;
const PILE_HEIGHT: usize = 7;
/// A tile is drawn 8 units wide, and the next starts this many on.
const STEP: usize = 9;

type Pair = (usize, usize);

/// `is_sorted` stacks the tiles in one pile per kind.
pub fn triangle(bench: Bench, is_sorted: Option<RwSignal<bool>>) -> Part {
    let is_sorted = move || is_sorted.is_some_and(|is_sorted| is_sorted.get());
    let tiles = live(move || {
        let (picture, spot) = (bench.picture(), bench.spot());
        let mut paths = [(); 4].map(|()| String::new());
        for (pair, (left, top)) in places(&picture, is_sorted()) {
            let kind = picture.kind(pair);
            let is_lit = spot.is_some_and(|spot| spot.covers(&picture, pair));
            // While some pairs are lit, the others are mere outlines.
            let is_drawn = is_lit || spot.is_none();
            let layers = [
                (true, "h8v8h-8z"),
                (is_drawn && matches!(kind, PairKind::TruePositive | PairKind::FalsePositive), "h8l-8 8z"),
                (is_drawn && matches!(kind, PairKind::TruePositive | PairKind::FalseNegative), "m8 0v8h-8z"),
                (is_lit, "h8v8h-8z"),
            ];
            for (path, (_, outline)) in
                paths.iter_mut().zip(layers).filter(|(_, (is_in_layer, _))| *is_in_layer)
            {
                let _ = write!(path, "M{} {}{outline}", left * STEP, top * STEP);
            }
        }
        let [outlines, cluster_halves, class_halves, lit] = paths;
        let layers = [
            ("outlines", outlines),
            ("lit-ground", lit.clone()),
            ("cluster-halves", cluster_halves),
            ("class-halves", class_halves),
            ("lit", lit),
        ];
        let layers: Vec<Part> =
            layers.map(|(class, outline)| view! { <path class=class d=outline></path> }.into_part()).into();
        let labels = if is_sorted() { pile_labels(&picture.terms) } else { item_labels(&picture) };
        let (class, side) =
            (class_if("tiles", spot.is_some() || picture.size() > MOST_MARKED, "faint"), side(&picture));
        view! {
            <div class=class style=format!("--n:{side}") aria-hidden="true">
                <svg viewBox=format!("0 0 {0} {0}", side * STEP)>{*run(layers)}</svg>
                {*labels}
            </div>
        }
        .into_part()
    });
    // The tile under the pointer becomes the spot of the whole drawing, for the linked views to find.
    let aim = move |event: web_sys::PointerEvent| {
        let Some(drawing) = dom::closest(&event, ".aimed") else { return };
        let (area, picture) = (drawing.get_bounding_client_rect(), bench.picture());
        let cell =
            |at: i32, start: f64| ((f64::from(at) - start) / area.height() * side(&picture) as f64) as usize;
        let under = (cell(event.client_x(), area.left()), cell(event.client_y(), area.top()));
        let spot = places(&picture, is_sorted())
            .into_iter()
            .find(|&(_, place)| place == under)
            .map(|((x, y), _)| Spot::Pair(x, y));
        dom::set(&drawing, "data-spot", spot.map(Spot::code).as_deref());
        if event.pointer_type() != "touch" {
            bench.point(&|pointer| pointer.over = spot);
        }
    };
    let drawing = view! { <div class="aimed" on:pointermove=aim on:pointerdown=aim>{*tiles}</div> };
    explorable(bench, "One tile for each pair", Spot::next_tile, drawing.into_part())
}

/// In tiles.
fn side(picture: &Picture) -> usize {
    picture.size().max(8)
}

/// Each pair with its column and row.
fn places(picture: &Picture, is_sorted: bool) -> Vec<(Pair, Pair)> {
    let mut piled = [0; 4];
    let in_pile = |pair: Pair| {
        let kind = picture.kind(pair);
        let below = piled[kind as usize];
        piled[kind as usize] += 1;
        (
            pair,
            if is_sorted {
                (
                    pile_start(&picture.terms, kind) + below / PILE_HEIGHT,
                    PILE_HEIGHT - 1 - below % PILE_HEIGHT,
                )
            } else {
                pair
            },
        )
    };
    picture.pairs().map(in_pile).collect()
}

fn pile_start(terms: &Terms, kind: PairKind) -> usize {
    PairKind::ALL[..kind as usize]
        .iter()
        .map(|&earlier| (terms.count(earlier) as usize).div_ceil(PILE_HEIGHT) + 1)
        .sum()
}

fn pile_labels(terms: &Terms) -> Part {
    let label = |kind| {
        placed(
            "tag".into(),
            format!("--x:{};--y:{}", pile_start(terms, kind), PILE_HEIGHT),
            text(PairKind::symbol(kind)),
        )
    };
    run(PairKind::ALL.map(label).into())
}

/// Along the diagonal, as in a mileage chart.
fn item_labels(picture: &Picture) -> Part {
    let label = |item| {
        let name = text(if picture.size() <= MOST_NAMED { picture.name(item) } else { "" });
        placed("tag".into(), format!("--x:{item};--y:{item}"), run(vec![mark(picture.mark(item)), name]))
    };
    run((0..picture.size()).filter(|_| picture.size() <= MOST_MARKED).map(label).collect())
}

/// The key to the tiles, with the count of each kind.
pub fn tally(bench: Bench) -> Part {
    live(move || {
        let (terms, spot) = (bench.picture().terms, bench.spot());
        let row = |kind: PairKind| {
            let is_lit = spot == Some(Spot::Kind(kind))
                || matches!(spot, Some(Spot::Pair(x, y)) if bench.picture().kind((x, y)) == kind);
            let parts = vec![
                span(["swatch", kind.symbol()].join(" "), nothing()),
                span("symbol", text(kind.symbol())),
                span("meaning", text(kind.meaning())),
                span("count spoiler asks", text(terms.count(kind).to_string())),
            ];
            spot_button(class_if("row", is_lit, "lit"), Spot::Kind(kind), bench, parts)
        };
        block("tally", PairKind::ALL.map(row).into())
    })
}
