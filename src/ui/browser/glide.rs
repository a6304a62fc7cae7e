use super::dom;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::Element;

const MILLISECONDS: u32 = 550;

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `Element.animate` behind an unstable flag.
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, milliseconds: u32);
}

/// Call before a change: the items under `parent` then travel from where they were to where they land.
pub fn items_under(parent: Element) {
    if window().match_media("(prefers-reduced-motion)").ok().flatten().is_some_and(|query| query.matches()) {
        return;
    }
    let places = move || -> Vec<_> {
        let place = |item: web_sys::HtmlElement| (item.text_content(), item.get_bounding_client_rect(), item);
        dom::within(&parent, ".item").into_iter().map(place).collect()
    };
    let before = places();
    dom::after_render(move || {
        for (name, to, item) in places() {
            let Some((_, from, _)) = before.iter().find(|(other, ..)| *other == name) else { continue };
            let (x, y) = ((from.x() - to.x()) as i32, (from.y() - to.y()) as i32);
            if let Ok(keyframes) =
                js_sys::JSON::parse(&format!(r#"{{"translate":["{x}px {y}px","0 0"],"easing":"ease"}}"#))
            {
                item.unchecked_ref::<Animatable>().animate(&keyframes, MILLISECONDS);
            }
        }
    });
}
