//! Every pair of the lab as a tile, in a triangle.

use super::LabState;
use super::narration::kind_name;
use crate::components::SvgIcon;
use ari_lab::ari::PairKind;
use leptos::prelude::*;
use lesson::lab::Highlight;
use messages::t;

/// The distance from one tile to the next, which is also the size of an icon.
const PITCH: usize = 48;

#[component]
pub fn PairTriangle(state: LabState) -> impl IntoView {
    let drawing = move || {
        let (lab, highlight) = (state.lab.get(), state.highlight.get());
        let tile = |pair @ (column, row)| {
            let is_dim = highlight.is_some_and(|highlight| !highlight.covers_pair(&lab, pair));
            view! {
                <rect
                    class=format!("tile {}", lab.kind(pair).symbol())
                    class:dim=is_dim
                    x=column * PITCH + 5
                    y=row * PITCH + 5
                    width=PITCH - 10
                    height=PITCH - 10
                    rx=8
                    on:click=move |_| state.pin(Highlight::Pair(pair))
                />
            }
        };
        let item = |item: usize| {
            let place = format!("translate({0} {0}) scale(.85)", item * PITCH + PITCH / 2);
            view! { <g transform=place><SvgIcon mark=lab.mark(item)/></g> }
        };
        (lab.pairs().map(tile).collect_view(), (0..lab.size()).map(item).collect_view())
    };
    let kind = move |kind: PairKind| {
        view! {
            <button
                type="button"
                aria-pressed=move || (state.highlight.get() == Some(Highlight::Kind(kind))).to_string()
                on:click=move |_| state.pin(Highlight::Kind(kind))
            >
                <svg viewBox="0 0 48 48" class="icon" aria-hidden="true">
                    <rect class=format!("tile {}", kind.symbol()) x=5 y=5 width=38 height=38 rx=8/>
                </svg>
                <span>{kind_name(kind)}</span>
                <b>{move || messages::count(state.terms.read().count(kind))}</b>
            </button>
        }
    };
    view! {
        <div class="triangle">
            <svg
                viewBox=move || format!("0 0 {0} {0}", state.lab.read().size() * PITCH)
                role="img"
                tabindex="0"
                aria-label=t!("lab-triangle")
                on:keydown=move |event| state.steer(&event, Highlight::next_tile)
            >
                {drawing}
            </svg>
            <div class="kinds">{PairKind::ALL.map(kind).collect_view()}</div>
        </div>
    }
}
