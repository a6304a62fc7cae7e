//! The HTML that puts the lab into a course page.

use super::navigation::link_to;
use crate::address::use_address;
use crate::components::CopyButton;
use crate::lab::LabFigure;
use leptos::prelude::*;
use lesson::lab::View;
use messages::t;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Room for the rows that a preset or a student's edits may add, in pixels.
const SPARE_HEIGHT: i32 = 200;

#[component]
pub fn CopyEmbedCode() -> impl IntoView {
    let address = use_address();
    let code = move |()| {
        let link = link_to(View::Embed, address.link_untracked().lab);
        let source = address.shareable(&link).ok_or_else(|| t!("share-needs-host"))?.replace('&', "&amp;");
        let height = lab_height().unwrap_or_default() + SPARE_HEIGHT;
        Ok(format!(
            r#"<iframe src="{source}" title="ARI Lab" sandbox="allow-scripts" width="100%" height="{height}" style="border:0"></iframe>"#
        ))
    };
    view! { <CopyButton label=t!("teach-copy-embed") text=code/> }
}

/// The height depends on the example and the language, so the lab is laid out unseen at a course page's width.
fn lab_height() -> Option<i32> {
    let gauge: HtmlElement = document().create_element("figure").ok()?.unchecked_into();
    gauge.set_class_name("embed-gauge");
    document().body()?.append_child(&gauge).ok()?;
    let lab = leptos::mount::mount_to(gauge.clone(), LabFigure);
    let height = gauge.offset_height();
    drop(lab);
    gauge.remove();
    Some(height)
}
