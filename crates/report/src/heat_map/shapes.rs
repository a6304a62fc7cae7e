//! Rectangles and text in SVG, and the room that text takes.

use svg::node::element::{Rectangle, Text};

pub const FONT_SIZE: u32 = 13;
pub const GAP: u32 = 8;

pub fn rectangle(x: u32, y: u32, width: u32, height: u32) -> Rectangle {
    Rectangle::new().set("x", x).set("y", y).set("width", width).set("height", height)
}

pub fn outlined(rectangle: Rectangle) -> Rectangle {
    rectangle.set("stroke", "#9aa3ad")
}

/// Text that is centred on `y`. It is shifted by `dy`, since many editors ignore `dominant-baseline`.
pub fn text(content: &str, x: u32, y: u32) -> Text {
    Text::new(printable(content)).set("x", x).set("y", y).set("dy", "0.35em")
}

pub fn upright(content: &str, x: u32, y: u32) -> Text {
    text(content, x, y).set("transform", format!("rotate(-90 {x} {y})"))
}

/// XML cannot hold most control characters, even as references, so they are spelled out.
pub fn printable(content: &str) -> String {
    let spell = |character: char| {
        if character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}') {
            character.escape_default().to_string()
        } else {
            character.to_string()
        }
    };
    content.chars().map(spell).collect()
}

/// An estimate that errs on the wide side, as no font is at hand to measure.
pub fn text_width(content: &str) -> u32 {
    let hundredths_of_em = |character: char| match character {
        ' ' | ',' | '.' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | 'I' | '-' | '(' | ')' | '/' => 36,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 102,
        'A'..='Z' | '&' => 78,
        ' '..='~' => 60,
        '\u{80}'..='\u{2E7F}' => 85,
        _ => 125,
    };
    (printable(content).chars().map(hundredths_of_em).sum::<u32>() * FONT_SIZE).div_ceil(100)
}

/// Bold letters are about a tenth wider.
pub fn title_width(title: &str) -> u32 {
    text_width(title) * 11 / 10 + GAP
}

pub fn widest(names: &[String]) -> u32 {
    names.iter().map(|name| text_width(name)).max().unwrap_or(0)
}
