//! Every pair as a tile. One half says "same cluster" and the other "same class".

use super::board::mark;
use super::pointing::{explorable, spot_button};
use super::{IntoPart, Part, block, class_if, live, nothing, placed, run, span, text};
use crate::ui::bench::Bench;
use crate::ari::{PairKind, Terms};
use crate::lab::{Picture, Spot};
use leptos::prelude::*;

/// Past these sizes the labels, and then the marks, would overlap.
const MOST_NAMED: usize = 12;
const MOST_MARKED: usize = 24;
const PILE_HEIGHT: u64 = 5;

/// `is_sorted` stacks the tiles in one pile per kind.
pub fn triangle(bench: Bench, is_sorted: Box<dyn Fn() -> bool + Send>) -> Part {
    let tiles = live(move || {
        let (picture, spot, is_sorted) = (bench.picture(), bench.spot(), is_sorted());
        let mut piled = [0; 4];
        let tile = |pair @ (x, y): (usize, usize)| {
            let kind = picture.kind(pair);
            let place = &mut piled[kind as usize];
            let (left, top) = match is_sorted {
                true => (
                    pile_start(&picture.terms, kind) + *place / PILE_HEIGHT,
                    PILE_HEIGHT - *place % PILE_HEIGHT,
                ),
                false => (x as u64, y as u64),
            };
            *place += 1;
            let class = match spot.is_some_and(|spot| spot.covers(&picture, pair)) {
                true => ["TP lit", "FP lit", "FN lit", "TN lit"][kind as usize],
                false => kind.symbol(),
            };
            view! { <i class=class style=format!("--x:{left};--y:{top}") data-spot=Spot::Pair(x, y).code()></i> }
        };
        let tiles: Vec<_> = picture.pairs().map(tile).collect();
        let labels = if is_sorted { pile_labels(&picture.terms) } else { item_labels(&picture) };
        let class =
            class_if(&class_if("tiles", spot.is_some(), "pointed-at"), picture.size() > MOST_MARKED, "fine");
        let style = format!("--n:{}", picture.size().max(8));
        view! { <div class=class style=style aria-hidden="true">{tiles}{*run(labels)}</div> }.into_part()
    });
    explorable(bench, "One tile for each pair", Spot::next_tile, tiles)
}

fn pile_start(terms: &Terms, kind: PairKind) -> u64 {
    PairKind::ALL[..kind as usize].iter().map(|&earlier| terms.count(earlier).div_ceil(PILE_HEIGHT) + 1).sum()
}

fn pile_labels(terms: &Terms) -> Vec<Part> {
    let label = |kind| {
        placed(
            "tag".into(),
            format!("--x:{};--y:{}", pile_start(terms, kind), PILE_HEIGHT + 1),
            text(PairKind::symbol(kind)),
        )
    };
    PairKind::ALL.map(label).into()
}

/// Along the diagonal, as in a mileage chart.
fn item_labels(picture: &Picture) -> Vec<Part> {
    let label = |item| {
        let name = text(if picture.size() <= MOST_NAMED { picture.name(item) } else { "" });
        placed("tag".into(), format!("--x:{item};--y:{item}"), run(vec![mark(picture.mark(item)), name]))
    };
    (0..picture.size()).filter(|_| picture.size() <= MOST_MARKED).map(label).collect()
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
                span("count spoiler", text(terms.count(kind).to_string())),
            ];
            spot_button(class_if("row", is_lit, "lit"), Spot::Kind(kind), bench, parts)
        };
        block("tally", PairKind::ALL.map(row).into())
    })
}
