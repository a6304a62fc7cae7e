//! Going from the Teach view to the slides or to a worksheet, and coming back.

use crate::address::{Address, use_address};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use lesson::lab::{Lab, Link, View};
use web_sys::Storage;

/// Under this key the tab keeps where the teacher was before the slides or the worksheet opened.
const ORIGIN: &str = "ari-lab-teach";

/// A link that carries nothing over from the present address, so that what it opens can be shared as it is.
#[component]
pub fn OpenLink(
    #[prop(into)] to: Signal<Link>,
    #[prop(optional)] primary: bool,
    children: Children,
) -> impl IntoView {
    let address = use_address();
    let open = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            if let Some(storage) = session() {
                _ = storage.set_item(ORIGIN, &address.link_untracked().query());
            }
            address.jump(|link| *link = to.get_untracked(), "");
        }
    };
    view! { <a class="button" class:primary=primary href=move || to.read().query() on:click=open>{children()}</a> }
}

/// Returns to the Teach view as it was left, or opens it with this example.
pub fn leave(address: Address, example: Option<Lab>) {
    let stored =
        session().and_then(|storage| storage.get_item(ORIGIN).ok()?).map(|query| Link::parse(&query).0);
    // A link that was opened since then may have brought another example.
    let is_current = |origin: &Link| {
        example.as_ref().is_none_or(|lab| lab.looks_like(&origin.lab.clone().unwrap_or_default()))
    };
    let mut origin =
        stored.filter(is_current).unwrap_or_else(|| example.map(Link::to_lab).unwrap_or_default());
    origin.view = Some(View::Teach);
    address.jump(|link| *link = origin, "");
}

pub fn link_to(view: View, lab: Option<Lab>) -> Link {
    let mut link = lab.map(Link::to_lab).unwrap_or_default();
    link.view = Some(view);
    link
}

fn session() -> Option<Storage> {
    window().session_storage().ok()?
}
