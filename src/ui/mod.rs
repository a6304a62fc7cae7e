//! Leptos components: the only layer that knows the DOM.

#![expect(clippy::boxed_local, reason = "a `Part` is boxed on purpose")]

mod app;
mod bench;
mod browser;
mod figures;
pub mod part_two;
mod parts;
#[cfg(feature = "prerender")]
mod prerender;
mod tracker;

#[cfg(feature = "prerender")]
pub use prerender::Prerenderer;

use app::App;
use browser::{address, dom, questions};
use leptos::prelude::*;
use parts::Part;

/// Swaps each pre-rendered figure for a live one with the same markup.
pub fn start() {
    with_lasting_owner(|| {
        let (link, fault) = address::read();
        let app = App::new(link, fault);
        for slot in dom::all("[data-figure]") {
            dom::set(&slot, "disabled", None);
            if let Some(figure) = figures::named(&slot.get_attribute("data-figure").unwrap_or_default()) {
                mount(slot, move || figure(app));
            }
        }
        // Effects need the executor, which the first mount has started.
        app.keep_settled();
        app.tracker.follow_storage();
        questions::grade_on_submit(app);
        address::follow(app);
    });
}

/// Signals made inside live as long as the page.
fn with_lasting_owner(start: impl FnOnce()) {
    let owner = Owner::new();
    owner.set();
    start();
    std::mem::forget(owner);
}

fn mount(slot: web_sys::HtmlElement, figure: impl FnOnce() -> Part + 'static) {
    slot.set_inner_html("");
    mount_to(slot, move || *figure()).forget();
}
