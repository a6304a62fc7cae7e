//! Turns a figure on the page into an SVG document that needs nothing from the page.

use crate::browser;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element, XmlSerializer};

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const XLINK_NAMESPACE: &str = "http://www.w3.org/1999/xlink";

/// Space around the picture, in pixels, since labels may overhang it.
const MARGIN: f64 = 16.0;

/// What the styles may say about a shape or a text. Each is also an attribute, which is what slide programs read.
const PROPERTIES: [&str; 20] = [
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

    let size = picture.get_bounding_client_rect();
    for (name, value) in [("x", MARGIN), ("y", MARGIN), ("width", size.width()), ("height", size.height())] {
        copy.set_attribute(name, &value.to_string())?;
    }
    copy.set_attribute("overflow", "visible")?;
    let [width, height] = [size.width(), size.height()].map(|side| (side + 2.0 * MARGIN).ceil());
    let svg = format!(
        r#"<svg xmlns="{SVG_NAMESPACE}" width="{width}" height="{height}" viewBox="0 0 {width} {height}"><rect width="{width}" height="{height}" fill="white"/>{}</svg>"#,
        XmlSerializer::new()?.serialize_to_string(&copy)?
    );
    Ok(Document { svg, width })
}

fn inline_style(original: &Element, copy: &Element) -> Result<(), JsValue> {
    let style = window().get_computed_style(original)?.ok_or(JsValue::NULL)?;
    for property in PROPERTIES {
        copy.set_attribute(property, &style.get_property_value(property)?)?;
    }
    if let Some(transform) = transform(&style) {
        copy.set_attribute("transform", &transform)?;
    }
    copy.remove_attribute("class")?;
    copy.remove_attribute("style")
}

/// A CSS transform as an attribute, which always turns about the origin.
fn transform(style: &CssStyleDeclaration) -> Option<String> {
    let matrix = style.get_property_value("transform").ok().filter(|value| value.starts_with("matrix("))?;
    let origin = style.get_property_value("transform-origin").ok()?.replace("px", "");
    let mut coordinates = origin.split(' ').filter_map(|number| number.parse::<f64>().ok());
    let (x, y) = (coordinates.next()?, coordinates.next()?);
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
