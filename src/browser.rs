//! Calls to the browser that neither Leptos nor leptos-use wraps.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use lesson::lab::Direction;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, Element, Event, HtmlElement, KeyboardEvent,
    ScrollIntoViewOptions, ScrollLogicalPosition, Url,
};

/// A browser needs the address of a download for a while after the click.
const DOWNLOAD_LIFETIME: Duration = Duration::from_secs(60);

pub fn select_all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

/// The nearest match at or above the event's target.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Runs once the views have caught up with the signals, and before the browser paints.
pub fn after_render(action: impl FnOnce() + 'static) {
    spawn_local(async {
        tick().await;
        action();
    });
}

/// Moves the keyboard's focus to an element, if it is there.
pub fn focus(element: Option<impl AsRef<HtmlElement>>) {
    if let Some(element) = element {
        _ = element.as_ref().focus();
    }
}

/// The direction of an arrow key that is pressed with no modifier.
pub fn arrow(event: &KeyboardEvent) -> Option<Direction> {
    match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => None,
        "ArrowUp" => Some(Direction::Up),
        "ArrowDown" => Some(Direction::Down),
        "ArrowLeft" => Some(Direction::Left),
        "ArrowRight" => Some(Direction::Right),
        _ => None,
    }
}

/// Scrolls as little as it takes to show an element.
pub fn scroll_just_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion)").ok().flatten().is_some_and(|query| query.matches())
}

/// An address for some bytes, as a file of this type. The caller revokes it.
pub fn blob_url(bytes: &[u8], media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)
}

pub fn download(file_name: &str, media_type: &str, contents: impl AsRef<[u8]>) {
    if let Ok(url) = blob_url(contents.as_ref(), media_type) {
        _ = save(file_name, &url);
        set_timeout(move || _ = Url::revoke_object_url(&url), DOWNLOAD_LIFETIME);
    }
}

/// Downloads an SVG document, which must state its width and height, as a PNG that is `scale` times as large.
pub async fn download_png(file_name: &str, svg: &str, scale: f64) -> Result<(), JsValue> {
    let image = web_sys::HtmlImageElement::new()?;
    // A strict content security policy allows images from `data:`, but not from `blob:`.
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    JsFuture::from(image.decode()).await?;
    let [width, height] = [image.natural_width(), image.natural_height()].map(|side| f64::from(side) * scale);
    let canvas: web_sys::HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    save(file_name, &canvas.to_data_url()?)
}

fn save(file_name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", url)?;
    anchor.set_attribute("download", file_name)?;
    anchor.click();
    Ok(())
}

/// Fails where the page is not secure, or may not use the clipboard.
pub async fn copy(text: &str) -> Result<(), JsValue> {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() {
        return Err(JsValue::UNDEFINED);
    }
    JsFuture::from(clipboard.write_text(text)).await.map(drop)
}
