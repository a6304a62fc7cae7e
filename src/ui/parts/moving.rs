//! Three ways to move an item: drag it, tap it and then a cluster, or use the keyboard.

use super::board::Handling;
use super::pointing::spot_of;
use super::{IntoPart, Part};
use crate::lab::{Edit, Spot};
use crate::ui::bench::Bench;
use crate::ui::browser::dom;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

/// A press that wanders fewer pixels than this is a tap.
const SLOP: i32 = 6;

#[derive(Clone, Copy)]
struct Press {
    item: usize,
    from: (i32, i32),
    is_drag: bool,
}

pub fn movable(bench: Bench, handling: Handling, board: Part) -> Part {
    let press: Rc<Cell<Option<Press>>> = Rc::default();
    // A drag ends in a click, which must not pick the item up again.
    let was_drag = Rc::new(Cell::new(false));
    let pointer = {
        let was_drag = was_drag.clone();
        move |event: PointerEvent| _ = track(bench, &event, &press, &was_drag)
    };
    let tap = move |event: MouseEvent| {
        if (was_drag.take() && event.detail() > 0) || drop_held(bench, &event).is_some() {
            event.prevent_default();
        }
    };
    let key = move |event: KeyboardEvent| {
        if let Some((item, edit)) = key_edit(bench, handling, &event) {
            event.prevent_default();
            edit.inspect(|edit| apply(bench, &event, item, edit));
        }
    };
    view! {
        <div class="movable" on:pointerdown=pointer.clone() on:pointermove=pointer.clone() on:pointerup=pointer.clone() on:pointercancel=pointer on:click=tap on:keydown=key>
            {*board}
        </div>
    }
    .into_part()
}

fn item_of(event: &Event) -> Option<usize> {
    match spot_of(event)? {
        Spot::Item(item) => Some(item),
        _ => None,
    }
}

fn cluster_of(element: &Element) -> Option<usize> {
    element.closest("[data-cluster]").ok()??.get_attribute("data-cluster")?.parse().ok()
}

/// Makes the edit, and puts the focus on the item wherever it is drawn next.
fn apply(bench: Bench, event: &Event, item: usize, edit: &Edit) {
    let Some(board) = dom::closest(event, ".movable") else { return };
    bench.edit(edit);
    let item = item.min(bench.picture().size() - 1);
    let by_key = event.type_() == "keydown";
    bench.point(&|pointer| (pointer.selected, pointer.over) = (item, by_key.then_some(Spot::Item(item))));
    // The focus events on the way would each redraw the views, only to end where they are now.
    dom::set(&board, "data-refocusing", Some(""));
    dom::after_render(move || {
        dom::first(&board, &format!("[data-spot='{}']", Spot::Item(item).code())).inspect(dom::focus_nearby);
        dom::set(&board, "data-refocusing", None);
    });
}

fn track(
    bench: Bench,
    event: &PointerEvent,
    press: &Cell<Option<Press>>,
    was_drag: &Cell<bool>,
) -> Option<()> {
    let (x, y) = (event.client_x(), event.client_y());
    let phase = event.type_();
    if phase == "pointerdown" {
        was_drag.set(false);
    }
    let button = dom::closest(event, "[data-item]").filter(|_| event.is_primary())?;
    if phase == "pointerdown" {
        press.set(item_of(event).filter(|_| event.button() == 0).map(|item| Press {
            item,
            from: (x, y),
            is_drag: false,
        }));
        return button.set_pointer_capture(event.pointer_id()).ok();
    }
    let Press { item, from, is_drag } = press.take()?;
    let (right, down) = (x - from.0, y - from.1);
    let is_drag = is_drag || right.abs().max(down.abs()) > SLOP;
    let continues = phase == "pointermove";
    press.set(continues.then_some(Press { item, from, is_drag }));
    if !is_drag {
        return None;
    }
    let board = dom::closest(event, ".movable")?;
    let target = dom::within(&board, "[data-cluster]").into_iter().fold(None, |target, cluster| {
        let area = cluster.get_bounding_client_rect();
        let is_under = (area.left()..area.right()).contains(&x.into())
            && (area.top()..area.bottom()).contains(&y.into());
        dom::set(&cluster, "data-target", (is_under && continues).then_some(""));
        if is_under { cluster_of(&cluster) } else { target }
    });
    dom::set(
        &button,
        "style",
        continues.then(|| format!("translate:{right}px {down}px;z-index:2")).as_deref(),
    );
    was_drag.set(!continues);
    if phase == "pointerup" {
        apply(bench, event, item, &Edit::Move { item, cluster: target? });
    }
    Some(())
}

fn drop_held(bench: Bench, event: &Event) -> Option<()> {
    let (item, cluster) = (bench.held()?, cluster_of(&*dom::closest(event, "[data-cluster]")?)?);
    (bench.picture().cluster(item) != cluster)
        .then(|| apply(bench, event, item, &Edit::Move { item, cluster }))
}

/// `None` for a key that is not the item's; no edit for one that leads nowhere.
fn key_edit(bench: Bench, handling: Handling, event: &KeyboardEvent) -> Option<(usize, Option<Edit>)> {
    let (item, picture, key) = (item_of(event)?, bench.picture(), dom::plain_key(event));
    let edit = match (dom::arrow(&key), handling) {
        (Some((0, right)), _) => {
            picture.cluster(item).checked_add_signed(right).map(|cluster| Edit::Move { item, cluster })
        }
        (Some((down, _)), Handling::Edit) => {
            picture.class(item).checked_add_signed(down).map(|class| Edit::Reclass { item, class })
        }
        (None, Handling::Edit) if key == "Delete" || key == "Backspace" => Some(Edit::Remove { item }),
        _ => return None,
    };
    Some((item, edit))
}
