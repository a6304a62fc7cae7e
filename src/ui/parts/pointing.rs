//! Linked views: whatever carries a `data-spot` lights up its pairs in all the others.

use super::{IntoPart, Part, live, run, status, text};
use crate::lab::{Picture, Spot};
use crate::ui::bench::Bench;
use crate::ui::browser::dom;
use leptos::prelude::*;
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

pub fn spot_of(event: &Event) -> Option<Spot> {
    Spot::from_code(&dom::closest(event, "[data-spot]")?.get_attribute("data-spot")?)
}

/// Lets the mouse, taps and the focus point at anything among `children`.
pub fn pointable(bench: Bench, class: &'static str, children: Vec<Part>) -> Part {
    let hover = move |spot: Option<Spot>| bench.point(&|pointer| pointer.over = spot);
    let enter = move |event: PointerEvent| hover(spot_of(&event).filter(|_| event.pointer_type() != "touch"));
    let focus = move |event: FocusEvent| {
        if dom::closest(&event, "[data-refocusing]").is_some() {
            return;
        }
        let spot = spot_of(&event).filter(|_| event.type_() == "focusin");
        // A tap focuses too, but it pins, and a second tap must be able to put the light out.
        hover(spot.filter(|_| dom::closest(&event, ":focus-visible").is_some()));
        if let Some(Spot::Item(item)) = spot {
            bench.point(&|pointer| pointer.selected = item);
        }
    };
    let tap = move |event: MouseEvent| {
        if !event.default_prevented() {
            let spot = spot_of(&event);
            bench.point(&|pointer| pointer.pinned = spot.filter(|_| pointer.pinned != spot));
            if let Some(Spot::Item(item)) = spot {
                bench.point(&|pointer| pointer.selected = item);
            }
        }
    };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && bench.spot().is_some() {
            event.prevent_default();
            bench.point(&|pointer| (pointer.over, pointer.pinned) = (None, None));
        }
    };
    view! {
        <div
            class=class
            on:pointerover=enter
            on:pointerleave=move |_| hover(None)
            on:focusin=focus
            on:focusout=focus
            on:click=tap
            on:keydown=escape
        >
            {*run(children)}
        </div>
    }
    .into_part()
}

pub type Stepper = fn(Option<Spot>, (isize, isize), &Picture) -> Spot;

/// One tab stop for a whole grid, in which the arrow keys move the light.
pub fn explorable(bench: Bench, name: &'static str, next: Stepper, content: Part) -> Part {
    let step = move |direction| {
        let spot = next(bench.spot(), direction, &bench.picture());
        bench.point(&|pointer| pointer.over = Some(spot));
    };
    let key = move |event: KeyboardEvent| {
        if let Some(direction) = dom::arrow(&dom::plain_key(&event)) {
            event.prevent_default();
            step(direction);
        }
    };
    let arrive = move |event: FocusEvent| {
        if dom::closest(&event, ":focus-visible").is_some() {
            event.stop_propagation();
            step((0, 0));
        }
    };
    let name = format!("{name}. Arrow keys explore it.");
    view! { <div class="scrolls" role="group" tabindex="0" aria-label=name on:keydown=key on:focusin=arrive>{*content}</div> }.into_part()
}

/// A button that stands for a spot.
pub fn spot_button(class: String, spot: Spot, bench: Bench, children: Vec<Part>) -> Part {
    let pressed = super::controls::truth(bench.pointer.get().pinned == Some(spot));
    view! { <button type="button" class=class data-spot=spot.code() aria-pressed=pressed>{*run(children)}</button> }
        .into_part()
}

/// Says which pairs are lit, or else what to try.
pub fn caption(bench: Bench, invitation: &'static str) -> Part {
    live(move || match bench.spot() {
        Some(spot) => status("note pointed spoiler telling", text(spot.describe(&bench.picture()))),
        None => status("note pointed spoiler", text(invitation)),
    })
}
