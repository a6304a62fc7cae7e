//! The HTML that puts the lab into a course page.

use super::navigation::link_to;
use crate::address::{Address, use_address};
use crate::components::CopyButton;
use crate::lab::LabFigure;
use leptos::prelude::*;
use lesson::lab::{Lab, Link, Preset, View};
use messages::t;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Room for a longer sentence or one more row of the table, in pixels.
const SPARE_HEIGHT: i32 = 60;

#[component]
pub fn CopyEmbedCode() -> impl IntoView {
    let address = use_address();
    let code = move |()| {
        let link = link_to(View::Embed, address.link_untracked().lab);
        let source = address.shareable(&link)?.replace('&', "&amp;");
        let labs = Preset::ALL.map(Preset::lab).into_iter().chain(link.lab);
        let height = labs.filter_map(lab_height).max().unwrap_or_default() + SPARE_HEIGHT;
        Ok(format!(
            r#"<iframe src="{source}" title="ARI Lab" sandbox="allow-scripts" width="100%" height="{height}" style="border:0"></iframe>"#
        ))
    };
    view! { <CopyButton label=t!("teach-copy-embed") text=code/> }
}

/// The height depends on the example and the language, so the lab is laid out unseen at a course page's width.
fn lab_height(lab: Lab) -> Option<i32> {
    let gauge: HtmlElement = document().create_element("figure").ok()?.unchecked_into();
    gauge.set_class_name("embed-gauge");
    document().body()?.append_child(&gauge).ok()?;
    let figure = leptos::mount::mount_to(gauge.clone(), || {
        provide_context(Address::fixed(Link::to_lab(lab)));
        view! { <LabFigure/> }
    });
    let height = gauge.offset_height();
    drop(figure);
    gauge.remove();
    Some(height)
}
