//! Going from the Teach view to the slides or to a worksheet, and coming back.

use crate::address::{Address, use_address};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use lesson::lab::{Lab, Link, View};
use std::cell::RefCell;

thread_local! {
    /// Where the teacher was before the slides or the worksheet opened.
    static ORIGIN: RefCell<Option<Link>> = const { RefCell::new(None) };
}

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
            ORIGIN.set(Some(address.link_untracked()));
            address.jump(|link| *link = to.get_untracked(), "");
        }
    };
    view! { <a class="button" class:primary=primary href=move || to.read().query() on:click=open>{children()}</a> }
}

/// Returns to the Teach view as it was left, or opens it with this example.
pub fn leave(address: Address, example: Option<Lab>) {
    let mut origin = ORIGIN.take().unwrap_or_else(|| example.map(Link::to_lab).unwrap_or_default());
    origin.view = Some(View::Teach);
    address.jump(|link| *link = origin, "");
}

pub fn link_to(view: View, lab: Option<Lab>) -> Link {
    let mut link = lab.map(Link::to_lab).unwrap_or_default();
    link.view = Some(view);
    link
}
