//! Makes an item travel to its new cluster, though the DOM removes it from one box and adds it to another.

use crate::browser;
use wasm_bindgen::prelude::*;
use web_sys::{DomRect, Element, HtmlElement};

const MILLISECONDS: u32 = 260;

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `Element.animate` behind an unstable flag.
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, milliseconds: u32);
}

pub fn find_item(board: &Element, name: &str) -> Option<HtmlElement> {
    let is_named = |item: &HtmlElement| item.get_attribute("data-item").as_deref() == Some(name);
    browser::select_all(board, "[data-item]").into_iter().find(is_named)
}

/// Animates an element from the place where it was to the place where it is.
pub fn glide(element: &Element, from: &DomRect) {
    if browser::prefers_reduced_motion() {
        return;
    }
    let to = element.get_bounding_client_rect();
    let (x, y) = ((from.x() - to.x()) as i32, (from.y() - to.y()) as i32);
    let keyframes = format!(r#"{{"transform":["translate({x}px,{y}px)","none"],"easing":"ease-out"}}"#);
    if let Ok(keyframes) = js_sys::JSON::parse(&keyframes) {
        element.unchecked_ref::<Animatable>().animate(&keyframes, MILLISECONDS);
    }
}
