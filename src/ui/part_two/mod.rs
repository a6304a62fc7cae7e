//! The figures that talk to workers. They are a wasm module of their own, so that they add nothing to
//! the first load, and they share no signal with the rest of the page.

mod algorithms;
mod worker;
mod your_data;

use super::browser::dom;

pub fn start() {
    super::with_lasting_owner(|| {
        dom::all("[data-figure=algorithms]")
            .into_iter()
            .for_each(|slot| super::mount(slot, algorithms::algorithms));
        dom::all("#your-data .reading-room")
            .into_iter()
            .for_each(|slot| super::mount(slot, your_data::results));
    });
}

/// What stands in the page until this module has loaded.
#[cfg(feature = "prerender")]
pub(super) fn first_state(name: &str) -> Option<super::parts::Part> {
    match name {
        "algorithms" => Some(algorithms::algorithms_waiting()),
        "your-data" => Some(your_data::inputs()),
        _ => None,
    }
}
