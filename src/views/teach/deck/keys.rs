//! The keyboard and the clicker.

use super::state::Deck;
use crate::browser;
use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use leptos_use_window::use_window;
use messages::t;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

const TEXT_FIELDS: &str = "textarea, input:not([type='range'], [type='radio'], [type='checkbox'])";
const USES_ARROWS: &str = "input, select, .slide [tabindex], .slide [data-item]";
const USES_SPACE: &str = "input, select, button, summary, [role='button']";

/// The deck hears each key before the slide does. A control keeps the arrows and Space only when the
/// keyboard brought the focus there: after a touch or a click, the teacher's next key is meant for the deck.
pub fn listen(deck: Deck) {
    let was_pointed_at = StoredValue::new(false);
    let first = || UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(
        use_window(),
        ev::pointerdown,
        move |_| was_pointed_at.set_value(true),
        first(),
    );
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Tab" {
            was_pointed_at.set_value(false);
        }
        let Some(action) = action(&event, was_pointed_at.get_value()) else { return };
        event.prevent_default();
        event.stop_propagation();
        // Firefox would still press a focused button when Space is released.
        if was_pointed_at.get_value()
            && let Some(focused) = document().active_element()
        {
            _ = focused.unchecked_into::<HtmlElement>().blur();
            was_pointed_at.set_value(false);
        }
        action(deck);
    };
    _ = use_event_listener_with_options(use_window(), ev::keydown, on_key, first());
}

fn action(event: &KeyboardEvent, was_pointed_at: bool) -> Option<fn(Deck)> {
    let is_in = |selector| browser::closest(event, selector).is_some();
    let key = event.key();
    let is_for_focused_control = match key.as_str() {
        " " => is_in(USES_SPACE),
        "Home" | "End" => is_in(USES_ARROWS),
        key => key.starts_with("Arrow") && is_in(USES_ARROWS),
    };
    Some(match key.as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        "?" if !is_in(TEXT_FIELDS) => Deck::toggle_keys,
        _ if is_in("dialog[open]") => return None,
        "PageDown" => Deck::forward,
        "PageUp" => Deck::backward,
        _ if is_in(TEXT_FIELDS) || (is_for_focused_control && !was_pointed_at) => return None,
        " " if event.shift_key() => Deck::backward,
        " " | "ArrowRight" | "ArrowDown" => Deck::forward,
        "ArrowLeft" | "ArrowUp" => Deck::backward,
        "Home" => Deck::go_to_first,
        "End" => Deck::go_to_last,
        "h" | "H" => Deck::toggle_results,
        "r" | "R" => Deck::reveal,
        "f" | "F" => |_| toggle_full_screen(),
        "Escape" => Deck::exit,
        _ => return None,
    })
}

pub fn toggle_full_screen() {
    match (document().fullscreen_element(), document().document_element()) {
        (None, Some(root)) if document().fullscreen_enabled() => _ = root.request_fullscreen(),
        (Some(_), _) => document().exit_fullscreen(),
        _ => {}
    }
}

#[component]
pub fn KeyList() -> impl IntoView {
    let entries = [
        (t!("deck-key-forward"), t!("deck-does-forward")),
        (t!("deck-key-backward"), t!("deck-does-backward")),
        (t!("deck-key-ends"), t!("deck-does-ends")),
        ("H".into(), t!("deck-does-hide")),
        ("R".into(), t!("deck-does-reveal")),
        ("F".into(), t!("deck-full-screen")),
        ("?".into(), t!("deck-does-keys")),
        (t!("deck-key-escape"), t!("deck-does-escape")),
    ];
    view! {
        <dl>{entries.map(|(key, effect)| view! { <dt>{key}</dt><dd>{effect}</dd> }).collect_view()}</dl>
        <p class="note">{t!("deck-keys-note")}</p>
    }
}
