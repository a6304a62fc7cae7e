//! Brings a view's figures to life in the browser, and renders their first state at build time.

use crate::address::Address;
use crate::browser;
use crate::components::LinkFault;
use crate::views::{self, Figures};
use leptos::prelude::*;
use lesson::lab::View;
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

thread_local! {
    static APP: OnceCell<(Owner, Figures)> = const { OnceCell::new() };
}

/// Each entry point calls this with the figures that its module holds. The page's script then calls `mount`.
pub fn start(figures: Figures) {
    let owner = Owner::new();
    owner.with(|| provide_context(Address::of_page()));
    APP.with(|app| _ = app.set((owner, figures)));
}

#[wasm_bindgen(js_name = installMessages)]
pub fn install_messages(language: &str, source: String) -> Result<(), JsError> {
    Ok(messages::install(language, source)?)
}

/// Replaces each pre-rendered figure of a view with a live one. This is smaller than hydrating, and lets the
/// state of a link show in the first render.
#[wasm_bindgen]
pub fn mount(container: &HtmlElement) {
    let Some((owner, figures)) = APP.with(|app| app.get().cloned()) else { return };
    let Some(view) = container.id().strip_prefix("view-").and_then(View::from_id) else { return };
    for slot in browser::select_all(container, "[data-figure]") {
        let name = slot.get_attribute("data-figure").unwrap_or_default();
        // A still figure is not in the module, and keeps what was pre-rendered.
        let figure = if name == "link-fault" { Some(link_fault as _) } else { figures(view, &name) };
        if let Some(figure) = figure {
            slot.set_inner_html("");
            owner.with(|| leptos::mount::mount_to(slot.clone(), figure).forget());
        } else {
            _ = slot.set_attribute("data-still", "");
        }
        _ = slot.remove_attribute("disabled");
    }
}

fn link_fault() -> AnyView {
    view! { <LinkFault/> }.into_any()
}

/// A figure's first state, as HTML.
pub fn prerender(view: &str, name: &str) -> Option<String> {
    let figure = views::figure(View::from_id(view)?, name)?;
    let html = Owner::new().with(|| {
        provide_context(Address::default());
        figure().to_html()
    });
    // The live figure replaces this one, so Leptos's markers for hydration are not needed.
    Some(html.replace("<!>", "").replace(r#" class="""#, "").replace("> </textarea>", "></textarea>"))
}
