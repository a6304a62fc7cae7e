//! The pieces that the lesson's pictures are drawn from. All of them go inside an `<svg>`.

use super::layout::{Area, Place, round};
use super::scene::Story;
use crate::components::SvgIcon;
use crate::components::wording::group_name;
use ari_lab::ari::PairKind;
use leptos::prelude::*;
use lesson::lab::{Mark, Pair, ScoredLab};
use messages::t;

/// A tile is as wide as an icon, and this share of that tall.
pub const TILE_SHAPE: f64 = 0.66;
/// With more items than this, tiles are too small to show their two pictures.
const MAX_ITEMS_WITH_FACES: usize = 12;

/// Fades in and out.
#[component]
pub fn Layer(#[prop(into)] when: Signal<bool>, children: Children) -> impl IntoView {
    // The pre-rendered picture never changes, so it can leave out what does not show.
    let can_show = cfg!(target_arch = "wasm32") || when.get_untracked();
    view! { <g class="layer" class:absent=move || !when.get()>{can_show.then(children)}</g> }
}

/// Carries its children, which are drawn around the origin at the size of an icon, to a place.
#[component]
pub fn Travelling(#[prop(into)] place: Signal<Place>, children: Children) -> impl IntoView {
    view! { <g class="travels" style:transform=move || place.get().transform()>{children()}</g> }
}

/// Text that is centred on `x`, unless its class is `start` or `end`.
#[component]
pub fn Label(
    x: f64,
    y: f64,
    #[prop(optional)] class: &'static str,
    #[prop(into)] text: Signal<String>,
) -> impl IntoView {
    view! { <text x=round(x) y=round(y) class=class>{text}</text> }
}

/// A part of a `<text>` that has its own colour or size.
#[component]
pub fn Span(class: &'static str, #[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <tspan class=class>{text}</tspan> }
}

/// Moves its children down, to keep a picture centred while its lower part is still empty.
#[component]
pub fn Lowered(#[prop(into)] by: Signal<f64>, children: Children) -> impl IntoView {
    view! { <g class="travels" style:transform=move || format!("translateY({}px)", by.get())>{children()}</g> }
}

#[component]
pub fn Rectangle(area: Area, class: &'static str, #[prop(default = 9.0)] radius: f64) -> impl IntoView {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(round);
    view! { <rect class=class x=x y=y width=width height=height rx=radius/> }
}

/// An item's picture, with its name where there is room.
#[component]
pub fn Photo(name: String, mark: Mark, #[prop(into)] place: Signal<Place>) -> impl IntoView {
    view! {
        <Travelling place>
            <SvgIcon mark/>
            <text y=34 class="name layer" class:absent=move || !place.get().has_room_for_name()>{fitted(&name, 58.0)}</text>
        </Travelling>
    }
}

/// Every item of an example.
#[component]
pub fn Photos(example: std::sync::Arc<ScoredLab>, #[prop(into)] places: Signal<Vec<Place>>) -> impl IntoView {
    let photo = |item: usize| {
        let place = Signal::derive(move || places.read()[item]);
        view! { <Photo name=example.name(item).to_owned() mark=example.mark(item) place/> }
    };
    (0..example.size()).map(photo).collect_view()
}

/// The clusters' boxes, each with its name.
pub fn album_boxes(example: &ScoredLab, story: Story, boxes: &[Area]) -> impl IntoView + use<> {
    let album = |(&area, name): (&Area, &String)| {
        let text = album_name(story, name, area.width);
        view! { <Rectangle area class="album"/><Label x=area.x + area.width / 2.0 y=area.y + 14.0 class="small A" text/> }
    };
    boxes.iter().zip(example.lab.clusters()).map(album).collect_view()
}

/// A cluster's name, with the word for a cluster if that fits in `width`.
pub fn album_name(story: Story, name: &str, width: f64) -> String {
    let name = group_name(name);
    let full = t!("album-named", story = story, name = name);
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    if is_number && fitted(&full, width) == full { full } else { fitted(&name, width) }
}

/// The text, without its middle if it would be wider than this. Long names often differ only at one end.
pub fn fitted(text: &str, width: f64) -> String {
    const CHARACTER_WIDTH: f64 = 6.4;
    let (most, length) = (((width / CHARACTER_WIDTH) as usize).max(2), text.chars().count());
    if length <= most {
        return text.into();
    }
    let end = (most - 1) / 3;
    text.chars().take(most - 1 - end).chain(['…']).chain(text.chars().skip(length - end)).collect()
}

/// A pair as a tile, drawn around the origin. A frame means the same cluster, and a fill the same class.
#[component]
pub fn Tile(
    #[prop(into)] kind: Signal<PairKind>,
    #[prop(optional_no_strip)] faces: Option<[Mark; 2]>,
) -> impl IntoView {
    let face = |(mark, x)| view! { <g transform=format!("translate({x})scale(.41)")><SvgIcon mark/></g> };
    view! {
        <rect class=move || format!("tile {}", kind.get().symbol()) x=-23 y=-14.5 width=46 height=29 rx=6/>
        {faces.map(|faces| faces.into_iter().zip([-10, 10]).map(face).collect_view())}
    }
}

pub fn faces(example: &ScoredLab, (x, y): Pair) -> Option<[Mark; 2]> {
    (example.size() <= MAX_ITEMS_WITH_FACES).then(|| [example.mark(x), example.mark(y)])
}

/// A bracket under or over the stretch from `left` to `right`. A negative `depth` opens downward.
#[component]
pub fn Bracket(
    left: f64,
    right: f64,
    y: f64,
    depth: f64,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let path = format!("M{} {}v{depth}H{}v{}", round(left), round(y), round(right), -depth);
    view! { <path class=format!("line {class}") d=path/> }
}
