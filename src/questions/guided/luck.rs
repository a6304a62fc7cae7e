//! The picture for E: a tile for every pair, and a frame for each pair that shares an album.

use super::WIDTH;
use ari_lab::ari::Terms;
use leptos::prelude::*;
use messages::t;

const ROWS: u64 = 3;
/// The distance from one tile to the next.
const PITCH: f64 = 29.0;
const TILE: f64 = 23.0;
const TILES_TOP: f64 = 92.0;
const WAITING_TOP: f64 = 30.0;

/// The frames wait above the tiles. With the answer they spread evenly over them, as a shuffle does on average.
#[component]
pub fn LuckyTiles(terms: Terms, is_answered: Memo<bool>) -> impl IntoView {
    let (a, b, t) = (terms.a(), terms.b(), terms.t());
    let left = (WIDTH - t.div_ceil(ROWS) as f64 * PITCH + PITCH - TILE) / 2.0;
    let corner =
        move |tile: u64| (left + (tile / ROWS) as f64 * PITCH, TILES_TOP + (tile % ROWS) as f64 * PITCH);
    let tile = |tile: u64| {
        let (x, y) = corner(tile);
        view! { <rect class="tile" class:FN={tile < b} x=x y=y width=TILE height=TILE rx="5"/> }
    };
    let frame = move |frame: u64| {
        let landing = frame * t / a;
        let transform = move || {
            let waiting = (left + frame as f64 * (WIDTH - 2.0 * left) / a as f64, WAITING_TOP);
            let ((x, y), scale) = if is_answered.get() { (corner(landing), 1.0) } else { (waiting, 0.6) };
            format!("translate({x:.1}px, {y}px) scale({scale})")
        };
        let is_matched = move || is_answered.get() && landing < b;
        view! { <rect class="frame travels" class:matched=is_matched style:transform=transform width=TILE height=TILE rx="5"/> }
    };
    let caption = move || {
        if !is_answered.get() {
            view! { <text class="A start" x=left y="20">{t!("guided-frames", count = a)}</text> }
        } else {
            view! { <text class="E start strong" x=left y="20">{t!("guided-landed", count = messages::short(terms.e()))}</text> }
        }
    };
    view! {
        {caption}
        <text class="start" x=left y=TILES_TOP - 10.0>{t!("guided-tiles", count = t)}</text>
        {(0..t).map(tile).collect_view()}
        {(0..a).map(frame).collect_view()}
        <text class="B start" x=left y=TILES_TOP + ROWS as f64 * PITCH + 14.0>{t!("guided-filled", count = b)}</text>
    }
}
