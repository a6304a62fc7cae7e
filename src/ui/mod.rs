//! Leptos components: the only layer that knows the DOM.

// The pre-renderer shares these modules but never starts the page.
#![cfg_attr(feature = "prerender", allow(dead_code))]

mod app;
mod bench;
mod browser;
mod figures;
mod parts;
#[cfg(feature = "prerender")]
pub mod prerender;
mod tracker;

use app::App;
use browser::{address, dom, questions};
use leptos::prelude::*;

/// Swaps each pre-rendered figure for a live one with the same markup.
pub fn start() {
    // The first mount starts Leptos's executor, and this owner outlives every figure.
    let owner = Owner::new();
    owner.set();
    let (link, fault) = address::read();
    let app = App::new(link, fault);
    for slot in dom::all("[data-figure]") {
        let name = slot.get_attribute("data-figure").unwrap_or_default();
        slot.set_inner_html("");
        let _ = slot.remove_attribute("disabled");
        mount_to(slot, move || figures::named(&name, app).unwrap_or_else(parts::nothing)).forget();
    }
    app.tracker.follow_storage();
    questions::grade_on_submit(app);
    address::follow(app);
    std::mem::forget(owner);
}
