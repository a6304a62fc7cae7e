//! A plotters backend for SVG that fits any box. plotters' own SVG has one size and fixed colours, so its text
//! would shrink on a phone and vanish on a dark page.
//!
//! The plotting area is the SVG's content box and stretches with it. The margins are its padding, and they keep
//! their size, as do the text, the dots and the width of the lines.

use html_escape::{encode_double_quoted_attribute, encode_text};
use plotters::prelude::{DrawingBackend, RGBColor};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingErrorKind};
use std::convert::Infallible;

/// The plotting area is a square of this many units.
pub const SIDE: u32 = 1000;
/// In the margins, this many units make the height of the text.
pub const EM: u32 = 10;

/// The room around the plotting area.
#[derive(Clone, Copy)]
pub struct Margins {
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
    pub left: u32,
}

/// A drawing in progress.
pub struct Svg {
    margins: Margins,
    /// The attributes that each colour stands for.
    styles: Vec<String>,
    /// Lines and areas, which stretch.
    shapes: String,
    /// Text and dots, which only move.
    overlay: String,
}

impl Svg {
    pub fn new(margins: Margins) -> Self {
        Self { margins, styles: Vec::new(), shapes: String::new(), overlay: String::new() }
    }

    /// plotters knows only fixed colours. This gives it one that stands for a CSS class and a custom property.
    pub fn style(&mut self, class: &str, colour: Option<&str>) -> RGBColor {
        let colour = colour.map(encode_double_quoted_attribute);
        let colour = colour.map(|name| format!(r#" style="color:var({name})""#)).unwrap_or_default();
        let [high, low] = (self.styles.len() as u16).to_be_bytes();
        self.styles.push(format!(r#"class="chart-{class}"{colour}"#));
        RGBColor(0, high, low)
    }

    pub fn finish(self, description: &str) -> String {
        let Self { margins: Margins { top, right, bottom, left }, shapes, overlay, .. } = self;
        let padding =
            [top, right, bottom, left].map(|margin| format!("{}em", in_ems(margin as i32))).join(" ");
        let label = encode_double_quoted_attribute(description);
        format!(
            "<svg class=\"line-chart\" role=\"img\" aria-label=\"{label}\" style=\"padding:{padding}\">\
             <svg viewBox=\"{left} {top} {SIDE} {SIDE}\" preserveAspectRatio=\"none\">{shapes}</svg>{overlay}</svg>"
        )
    }

    fn attributes(&self, colour: BackendColor) -> &str {
        let (_, high, low) = colour.rgb;
        self.styles.get(usize::from(u16::from_be_bytes([high, low]))).map_or("", String::as_str)
    }

    fn add_path(&mut self, points: impl IntoIterator<Item = BackendCoord>, colour: BackendColor) -> Drawn {
        let points: Vec<String> = points.into_iter().map(|(x, y)| format!("{x} {y}")).collect();
        if points.len() > 1 && colour.alpha > 0.0 {
            self.shapes += &format!(r#"<path {} d="M{}"/>"#, self.attributes(colour), points.join(" "));
        }
        Ok(())
    }
}

/// Splits a coordinate into a percentage of the plotting area and a distance beyond its edge, in ems.
fn split(coordinate: i32, margin: u32) -> (f64, f64) {
    let from_edge = coordinate - margin as i32;
    let inside = from_edge.clamp(0, SIDE as i32);
    (f64::from(inside) * 100.0 / f64::from(SIDE), in_ems(from_edge - inside))
}

fn in_ems(units: i32) -> f64 {
    f64::from(units) / f64::from(EM)
}

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

impl DrawingBackend for &mut Svg {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        let Margins { top, right, bottom, left } = self.margins;
        (left + SIDE + right, top + SIDE + bottom)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, point: BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_circle(point, 1, &colour, true)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.add_path([from, to], style.color())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        self.add_path(path, style.color())
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &S,
        _: bool,
    ) -> Drawn {
        let ((x, _), (y, _)) = (split(x, self.margins.left), split(y, self.margins.top));
        let circle =
            format!(r#"<circle {} cx="{x}%" cy="{y}%" r="{radius}"/>"#, self.attributes(style.color()));
        self.overlay += &circle;
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, (x, y): BackendCoord) -> Drawn {
        let ((x, dx), (y, dy)) = (split(x, self.margins.left), split(y, self.margins.top));
        let anchor = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "middle",
            HPos::Right => "end",
        };
        let to_baseline = match style.anchor().v_pos {
            VPos::Top => 0.75,
            VPos::Center => 0.35,
            VPos::Bottom => -0.25,
        };
        let text = format!(
            r#"<text {} text-anchor="{anchor}" x="{x}%" dx="{dx}em" y="{y}%" dy="{:.2}em">{}</text>"#,
            self.attributes(style.color()),
            dy + to_baseline,
            encode_text(text)
        );
        self.overlay += &text;
        Ok(())
    }

    fn estimate_text_size<S: BackendTextStyle>(
        &self,
        text: &str,
        _: &S,
    ) -> Result<(u32, u32), DrawingErrorKind<Infallible>> {
        Ok((text_width(text), EM))
    }
}

/// A generous guess at the width of a text, as the page's font is not known here.
pub fn text_width(text: &str) -> u32 {
    let width = |letter: char| match letter {
        '.' | ',' | ' ' | 'i' | 'l' | 'I' => 4,
        '\u{2e80}'.. => 10,
        letter if letter.is_uppercase() => 8,
        _ => 6,
    };
    text.chars().map(width).sum()
}
