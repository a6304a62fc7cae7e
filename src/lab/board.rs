//! Items that move by dragging, by a tap on the item and then on a cluster, or by the arrow keys.

use super::LabState;
use super::glide::{find_item, glide};
use crate::browser;
use crate::components::{ClusterBox, ItemFace, is_crowded, wording};
use leptos::html::Div;
use leptos::prelude::*;
use lesson::lab::{Direction, Edit, Highlight, Mark};
use messages::t;
use web_sys::{HtmlElement, KeyboardEvent, PointerEvent};

/// A pointer that moves fewer pixels than this has tapped.
const DRAG_THRESHOLD: i32 = 6;

#[derive(Clone, Copy)]
struct Mover {
    state: LabState,
    board: NodeRef<Div>,
    edits_items: bool,
}

impl Mover {
    /// Makes an edit to an item, which then travels to its new place and keeps the focus.
    fn edit(self, item: usize, edit: Edit) {
        let (Some(board), lab) = (self.board.get_untracked(), self.state.lab.get_untracked()) else { return };
        let from = find_item(&board, lab.name(item)).map(|element| element.get_bounding_client_rect());
        self.state.select(item);
        self.state.edit(edit);
        // After a removal this is the item's neighbour.
        let name = untrack(|| self.state.lab.read().name(self.state.selected()).to_owned());
        browser::after_render(move || {
            let Some(element) = find_item(&board, &name) else { return };
            _ = element.focus();
            if let Some(from) = from
                && name == lab.name(item)
            {
                glide(&element, &from);
            }
        });
    }

    fn key(self, item: usize, event: &KeyboardEvent) {
        let lab = self.state.lab.get_untracked();
        let (class, cluster) = (lab.class(item), lab.cluster(item));
        let edit = match browser::arrow(event) {
            Some(Direction::Left) => Edit::Move { item, cluster: cluster.saturating_sub(1) },
            Some(Direction::Right) => Edit::Move { item, cluster: cluster + 1 },
            Some(Direction::Up) if self.edits_items => Edit::Reclass { item, class: class.saturating_sub(1) },
            Some(Direction::Down) if self.edits_items => Edit::Reclass { item, class: class + 1 },
            None if self.edits_items && matches!(&*event.key(), "Delete" | "Backspace") => {
                Edit::Remove { item }
            }
            _ => return,
        };
        event.prevent_default();
        self.edit(item, edit);
    }

    fn drop_at(self, item: usize, event: &PointerEvent) {
        let Some(board) = self.board.get_untracked() else { return };
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        let is_under = |cluster: &HtmlElement| {
            let area = cluster.get_bounding_client_rect();
            (area.left()..=area.right()).contains(&x) && (area.top()..=area.bottom()).contains(&y)
        };
        if let Some(cluster) = browser::select_all(&board, ".cluster").iter().position(is_under) {
            self.edit(item, Edit::Move { item, cluster });
        }
    }
}

#[component]
pub fn MovableBoard(
    state: LabState,
    /// Whether keys can also change an item's class and remove it.
    #[prop(optional)]
    edits_items: bool,
) -> impl IntoView {
    let mover = Mover { state, board: NodeRef::new(), edits_items };
    let clusters = move || state.lab.read().lab.clusters().iter().cloned().enumerate().collect::<Vec<_>>();
    let members = move |cluster| {
        let lab = state.lab.get();
        let item =
            |item| (item, lab.name(item).to_owned(), lab.mark(item), wording::item_description(&lab, item));
        lab.members(cluster).map(item).collect::<Vec<_>>()
    };
    view! {
        <div
            class="board movable"
            class:crowded=move || is_crowded(&state.lab.read())
            node_ref=mover.board
            on:keydown=move |event| {
                state.undo_by_key(&event);
                if event.default_prevented() {
                    keep_focus(mover, &event);
                }
            }
        >
            <For each=clusters key=Clone::clone let((cluster, name))>
                <ClusterBox name=name.clone()>
                    <Destination mover cluster label=t!("board-move-here", cluster = wording::group_name(&name))/>
                    <For each=move || members(cluster) key=Clone::clone let((item, name, mark, label))>
                        <MovableItem mover item name mark label/>
                    </For>
                </ClusterBox>
            </For>
            <div class="cluster new">
                <span aria-hidden="true">{t!("board-new")}</span>
                <Destination mover cluster=usize::MAX label=t!("board-move-to-new")/>
            </div>
        </div>
    }
}

/// Undoing a move replaces the focused item, and the next key must still reach it.
fn keep_focus(mover: Mover, event: &KeyboardEvent) {
    let name = browser::closest(event, "[data-item]").and_then(|item| item.get_attribute("data-item"));
    if let (Some(board), Some(name)) = (mover.board.get_untracked(), name) {
        browser::after_render(move || browser::focus(find_item(&board, &name)));
    }
}

/// Covers a cluster, behind its items, while an item is held.
#[component]
fn Destination(mover: Mover, cluster: usize, label: String) -> impl IntoView {
    let elsewhere = move || {
        let lab = mover.state.lab.read();
        mover.state.held().filter(|&item| item < lab.size() && lab.cluster(item) != cluster)
    };
    let move_here = move |_| {
        if let Some(item) = untrack(elsewhere) {
            mover.edit(item, Edit::Move { item, cluster });
        }
    };
    view! {
        <button type="button" class="destination" aria-label=label hidden=move || elsewhere().is_none() on:click=move_here>
            <span aria-hidden="true">"↓"</span>
        </button>
    }
}

#[component]
fn MovableItem(mover: Mover, item: usize, name: String, mark: Mark, label: String) -> impl IntoView {
    let state = mover.state;
    let pressed_at = StoredValue::new(None);
    let offset = RwSignal::new(None::<(i32, i32)>);
    let was_dragged = StoredValue::new(false);
    let press = move |event: PointerEvent| {
        if event.button() == 0 {
            pressed_at.set_value(Some((event.client_x(), event.client_y())));
            was_dragged.set_value(false);
            if let Some(button) = browser::closest(&event, "button") {
                _ = button.set_pointer_capture(event.pointer_id());
            }
        }
    };
    let drag = move |event: PointerEvent| {
        let Some((x, y)) = pressed_at.get_value() else { return };
        let (x, y) = (event.client_x() - x, event.client_y() - y);
        if was_dragged.get_value() || x.abs().max(y.abs()) > DRAG_THRESHOLD {
            was_dragged.set_value(true);
            offset.set(Some((x, y)));
        }
    };
    let let_go = move || {
        pressed_at.set_value(None);
        offset.set(None);
    };
    let release = move |event: PointerEvent| {
        if offset.get_untracked().is_some() {
            mover.drop_at(item, &event);
        }
        let_go();
    };
    let tap = move |_| {
        // The browser also sends a click at the end of a drag.
        if was_dragged.try_update_value(std::mem::take) == Some(false) {
            state.select(item);
            state.pin(Highlight::Item(item));
        }
    };
    let is_dim = move || {
        let lab = state.lab.read();
        let lights = |highlight: Highlight| match highlight {
            // An item lights the items that share its cluster or its class.
            Highlight::Item(other) => {
                lab.cluster(other) == lab.cluster(item) || lab.class(other) == lab.class(item)
            }
            _ => highlight.covers_item(&lab, item),
        };
        item < lab.size() && state.highlight.get().is_some_and(|highlight| !lights(highlight))
    };
    view! {
        <button
            type="button"
            class="item"
            class:dim=is_dim
            class:dragged=move || offset.read().is_some()
            style:transform=move || offset.get().map(|(x, y)| format!("translate({x}px,{y}px)"))
            data-item=name.clone()
            aria-label=label
            aria-pressed=move || (state.held() == Some(item)).to_string()
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointercancel=move |_| let_go()
            on:click=tap
            on:keydown=move |event| mover.key(item, &event)
        >
            <ItemFace name=name.clone() mark/>
        </button>
    }
}
