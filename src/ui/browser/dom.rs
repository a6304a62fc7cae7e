//! Short forms of DOM calls. Where a call can only fail on a malformed selector, its error is dropped.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

pub fn root() -> Element {
    document().document_element().expect("a page has a root element")
}

pub fn all(selector: &str) -> Vec<HtmlElement> {
    within(&root(), selector)
}

pub fn within(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = parent.query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.item(index)).map(JsCast::unchecked_into).collect()
}

pub fn first(parent: &Element, selector: &str) -> Option<HtmlElement> {
    Some(parent.query_selector(selector).ok()??.unchecked_into())
}

/// The nearest match at or above the event's target.
pub fn closest(event: &Event, selector: &str) -> Option<HtmlElement> {
    Some(event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()??.unchecked_into())
}

/// Sets an attribute, or removes it. Writing the same value again could still restyle the page.
pub fn set(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() == value {
        return;
    }
    let _ = value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value));
}

pub fn set_style(element: &HtmlElement, name: &str, value: &str) {
    let _ = HtmlElement::style(element).set_property(name, value);
}

/// Scrolls to an element and puts the keyboard there.
pub fn visit(selector: &str) {
    if let Some(element) = first(&root(), selector) {
        element.scroll_into_view();
        focus(&element);
    }
}

/// Listens on the window for the life of the page.
pub fn listen(name: &str, handler: impl Fn(Event) + 'static) {
    let _ = window().add_event_listener_with_callback(name, &callback(handler));
}

/// A JavaScript function that lives as long as something refers to it.
pub fn callback(handler: impl Fn(Event) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(Event)>::wrap(Box::new(handler)).into_js_value().unchecked_into()
}

/// Runs once the views have caught up with the signals, and before the browser paints.
pub fn after_render(action: impl FnOnce() + 'static) {
    fn spawn(action: Box<dyn FnOnce()>) {
        leptos::task::spawn_local(async {
            leptos::task::tick().await;
            action();
        });
    }
    spawn(Box::new(action));
}

pub fn later(milliseconds: i32, action: impl FnOnce() + 'static) {
    let action = Closure::once_into_js(Box::new(action) as Box<dyn FnOnce()>);
    let _ =
        window().set_timeout_with_callback_and_timeout_and_arguments_0(action.unchecked_ref(), milliseconds);
}

pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Runs now and whenever a signal that it reads changes; never while pre-rendering.
pub fn effect(action: impl Fn() + 'static) {
    fn watch(action: Box<dyn Fn()>) {
        Effect::new(move |_| action());
    }
    watch(Box::new(action));
}

/// The key of a keyboard event; empty when a modifier makes it the browser's.
pub fn plain_key(event: &web_sys::KeyboardEvent) -> String {
    if event.ctrl_key() || event.meta_key() || event.alt_key() { String::new() } else { event.key() }
}

/// An arrow key as (down, right).
pub fn arrow(key: &str) -> Option<(isize, isize)> {
    match key {
        "ArrowUp" => Some((-1, 0)),
        "ArrowDown" => Some((1, 0)),
        "ArrowLeft" => Some((0, -1)),
        "ArrowRight" => Some((0, 1)),
        _ => None,
    }
}

/// A URL for `text`, as a file of this type. The caller revokes it.
pub fn blob_url(text: &JsValue, media_type: &str) -> Result<String, JsValue> {
    let options = web_sys::BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = web_sys::Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(text), &options)?;
    web_sys::Url::create_object_url_with_blob(&blob)
}

pub fn download(name: &str, media_type: &str, text: &str) {
    if let (Ok(url), Ok(anchor)) = (blob_url(&text.into(), media_type), document().create_element("a")) {
        set(&anchor, "href", Some(&url));
        set(&anchor, "download", Some(name));
        anchor.unchecked_into::<HtmlElement>().click();
        later(10_000, move || drop(web_sys::Url::revoke_object_url(&url)));
    }
}

/// Runs whenever the element scrolls into view.
pub fn when_seen(selector: &str, action: impl Fn() + 'static) {
    let notice = callback(move |entries| {
        let entry = entries.unchecked_into::<js_sys::Array>().at(-1);
        if entry.unchecked_into::<web_sys::IntersectionObserverEntry>().is_intersecting() {
            action();
        }
    });
    if let Ok(observer) = web_sys::IntersectionObserver::new(&notice) {
        all(selector).iter().for_each(|element| observer.observe(element));
    }
}

/// For a control that is about to vanish: hands its focus to another element.
pub fn keep_focus(selector: &str) {
    first(&root(), selector).inspect(focus);
}

fn focus(element: &HtmlElement) {
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    let _ = element.focus();
}

/// Focuses an element that is probably on screen, and so is spared the browser's slow scrolling logic.
pub fn focus_nearby(element: &HtmlElement) {
    let (area, options) = (element.get_bounding_client_rect(), web_sys::FocusOptions::new());
    options.set_prevent_scroll(area.top() >= 0.0 && area.bottom() <= root().client_height().into());
    let _ = element.focus_with_options(&options);
}
