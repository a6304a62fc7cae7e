//! A plotters backend that writes compact, themeable SVG. plotters' own writes fixed colours, and its
//! float formatting alone would add about 9 KB to the page.

use super::Ink;
use plotters::prelude::DrawingBackend;
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, DrawingErrorKind};
use std::convert::Infallible;
use std::fmt::Write;

/// The plot area is a square of this many units, which the page stretches to fit.
pub const SIDE: u32 = 1000;

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

/// Appends one `<path>` for each run of marks that share a style.
pub struct ThemedSvg<'a> {
    marks: &'a mut String,
    style: String,
}

impl<'a> ThemedSvg<'a> {
    pub fn new(marks: &'a mut String) -> Self {
        Self { marks, style: String::new() }
    }

    /// A `width` of 0 fills the outline.
    fn trace(
        &mut self,
        points: &mut dyn Iterator<Item = BackendCoord>,
        colour: BackendColor,
        width: u32,
    ) -> Drawn {
        const END: &str = r#""/>"#;
        let token = Ink::TOKENS[usize::from(colour.rgb.2)];
        let style = match (width, (colour.alpha * 100.0) as u32) {
            (0, 100) => format!(r#"fill="var(--{token})""#),
            (0, percent) => format!(r#"fill="var(--{token})" opacity="{percent}%""#),
            _ => format!(r#"fill="none" stroke="var(--{token})" stroke-width="{width}""#),
        };
        if style == self.style {
            self.marks.truncate(self.marks.len() - END.len());
        } else {
            self.marks.extend(["<path ", &style, r#" d=""#]);
            self.style = style;
        }
        for (index, (x, y)) in points.enumerate() {
            let _ = write!(self.marks, "{}{x} {y}", if index == 0 { 'M' } else { ' ' });
        }
        self.marks.push_str(END);
        Ok(())
    }
}

impl DrawingBackend for ThemedSvg<'_> {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (SIDE, SIDE)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, colour: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &colour, true)
    }

    fn draw_rect<S: BackendStyle>(
        &mut self,
        (left, top): BackendCoord,
        (right, bottom): BackendCoord,
        style: &S,
        _: bool,
    ) -> Drawn {
        self.fill_polygon([(left, top), (right, top), (right, bottom), (left, bottom)], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        path: I,
        style: &S,
    ) -> Drawn {
        self.trace(&mut path.into_iter(), style.color(), style.stroke_width())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        corners: I,
        style: &S,
    ) -> Drawn {
        self.trace(&mut corners.into_iter(), style.color(), 0)
    }
}
