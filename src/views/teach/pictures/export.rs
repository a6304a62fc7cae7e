//! Turns a figure on the page into an SVG document that needs nothing from the page.

use crate::browser;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element, XmlSerializer};

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const XLINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";

/// Space around the picture, in pixels, since labels may overhang it.
const MARGIN: f64 = 16.0;

/// The pixels for each unit of a drawing.
const DRAWING_SCALE: f64 = 2.0;

/// What the styles may say about a shape or a text. Each is also an attribute, which is what slide programs read.
const PROPERTIES: [&str; 21] = [
    "color",
    "display",
    "dominant-baseline",
    "fill",
    "fill-opacity",
    "font-family",
    "font-size",
    "font-style",
    "font-weight",
    "opacity",
    "overflow",
    "paint-order",
    "stroke",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-opacity",
    "stroke-width",
    "text-anchor",
    "vector-effect",
    "visibility",
];

pub struct Document {
    pub svg: String,
    /// In pixels.
    pub width: f64,
}

/// The picture as it stands now, on white.
pub fn standalone(picture: &Element) -> Result<Document, JsValue> {
    let copy: Element = picture.clone_node_with_deep(true)?.unchecked_into();
    let descendants = browser::select_all(picture, "*").into_iter().zip(browser::select_all(&copy, "*"));
    inline_style(picture, &copy)?;
    for (original, copy) in descendants {
        inline_style(&original, &copy)?;
    }
    // What a later step brings in is already there, unseen.
    browser::select_all(&copy, "[opacity='0']").iter().for_each(|unseen| unseen.remove());
    include_drawings(&copy)?;

    let Frame { inner: [inner_width, inner_height], padding: [top, right, bottom, left] } = frame(picture)?;
    let place = [("x", MARGIN + left), ("y", MARGIN + top), ("width", inner_width), ("height", inner_height)];
    for (name, value) in place {
        copy.set_attribute(name, &value.to_string())?;
    }
    copy.set_attribute("overflow", "visible")?;
    let [width, height] =
        [left + inner_width + right, top + inner_height + bottom].map(|side| (side + 2.0 * MARGIN).ceil());
    let svg = format!(
        r#"<svg xmlns="{SVG_NAMESPACE}" width="{width}" height="{height}" viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}" fill="white"/>{}</svg>"#,
        XmlSerializer::new()?.serialize_to_string(&copy)?
    );
    Ok(Document { svg, width })
}

/// A picture's size, in pixels.
struct Frame {
    inner: [f64; 2],
    /// From the top, clockwise. A chart draws its labels here.
    padding: [f64; 4],
}

/// A drawing has a size of its own, and a chart takes the one that it has on the page.
fn frame(picture: &Element) -> Result<Frame, JsValue> {
    if let [_, _, width, height] = numbers(&picture.get_attribute("viewBox").unwrap_or_default())[..] {
        return Ok(Frame { inner: [width, height].map(|side| side * DRAWING_SCALE), padding: [0.0; 4] });
    }
    let style = computed_style(picture)?;
    let padding @ [top, right, bottom, left] = ["top", "right", "bottom", "left"].map(|side| {
        numbers(&style.get_property_value(&format!("padding-{side}")).unwrap_or_default()).iter().sum()
    });
    let size = picture.get_bounding_client_rect();
    Ok(Frame { inner: [size.width() - left - right, size.height() - top - bottom], padding })
}

fn numbers(list: &str) -> Vec<f64> {
    list.split(' ').filter_map(|number| number.trim_end_matches("px").parse().ok()).collect()
}

fn computed_style(element: &Element) -> Result<CssStyleDeclaration, JsValue> {
    window().get_computed_style(element)?.ok_or(JsValue::NULL)
}

fn inline_style(original: &Element, copy: &Element) -> Result<(), JsValue> {
    let style = computed_style(original)?;
    for property in PROPERTIES {
        let value = style.get_property_value(property)?;
        copy.set_attribute(property, &as_rgba(&value).unwrap_or(value))?;
    }
    if let Some(transform) = transform(&style) {
        copy.set_attribute("transform", &transform)?;
    }
    copy.remove_attribute("class")?;
    copy.remove_attribute("style")
}

/// A mixed colour is computed as `color(srgb …)`, which few programs but browsers can read.
fn as_rgba(colour: &str) -> Option<String> {
    let channels = numbers(colour.strip_prefix("color(srgb ")?.strip_suffix(')')?);
    let [red, green, blue] = channels.first_chunk()?.map(|channel| (channel * 255.0).round());
    Some(format!("rgba({red}, {green}, {blue}, {})", channels.get(3).unwrap_or(&1.0)))
}

/// A CSS transform as an attribute, which always turns about the origin.
fn transform(style: &CssStyleDeclaration) -> Option<String> {
    let matrix = style.get_property_value("transform").ok().filter(|value| value.starts_with("matrix("))?;
    let [x, y, ..] = numbers(&style.get_property_value("transform-origin").ok()?)[..] else { return None };
    Some(format!("translate({x} {y}) {matrix} translate({} {})", -x, -y))
}

/// The page keeps the drawings of the classes in one place, outside every figure.
fn include_drawings(copy: &Element) -> Result<(), JsValue> {
    let definitions = document().create_element_ns(Some(SVG_NAMESPACE), "defs")?;
    copy.append_child(&definitions)?;
    for reference in browser::select_all(copy, "use[href^='#']") {
        let target = reference.get_attribute("href").unwrap_or_default();
        if copy.query_selector(&target)?.is_none()
            && let Some(drawing) = document().query_selector(&target)?
        {
            definitions.append_child(&drawing.clone_node_with_deep(true)?)?;
        }
        // Older drawing programs know only this form of the attribute.
        reference.set_attribute_ns(Some(XLINK_NAMESPACE), "xlink:href", &target)?;
    }
    Ok(())
}
