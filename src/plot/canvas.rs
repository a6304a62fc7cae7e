use super::backend::{SIDE, ThemedSvg};
use super::{Axis, Chart, Ink, Note, Tick};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use std::ops::Range;

type Point = (f64, f64);
type Area<'a> = DrawingArea<ThemedSvg<'a>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;

/// A plotters drawing area in data coordinates, with the lesson's few kinds of mark.
pub struct Canvas<'a> {
    area: Area<'a>,
    chart: Chart,
    ranges: (Range<f64>, Range<f64>),
}

impl Chart {
    /// Draws a chart over the given data ranges.
    pub fn draw(
        x: Range<f64>,
        y: Range<f64>,
        description: String,
        paint: &mut dyn FnMut(&mut Canvas),
    ) -> Self {
        // plotters panics on a NaN bound and cannot scale an empty range.
        let usable = |range: Range<f64>| if range.start < range.end { range } else { 0.0..1.0 };
        let (x, y) = (usable(x), usable(y));
        let mut svg = String::new();
        let mut chart = {
            let pixels = (0..SIDE as i32, SIDE as i32..0);
            let coordinates = Cartesian2d::new(x.clone(), y.clone(), pixels);
            let area = ThemedSvg::new(&mut svg).into_drawing_area();
            let chart = Self { description, ..Self::default() };
            let mut canvas = Canvas { area: area.apply_coord_spec(coordinates), chart, ranges: (x, y) };
            paint(&mut canvas);
            canvas.chart
        };
        chart.svg = format!(
            r#"<svg viewBox="0 0 {SIDE} {SIDE}" preserveAspectRatio="none" aria-hidden="true">{svg}</svg>"#
        );
        chart
    }
}

// Drawing into a string cannot fail, so the results below are dropped.
impl Canvas<'_> {
    pub fn x_axis(&mut self, title: &str, ticks: Vec<(f64, String)>) {
        let ticks =
            ticks.into_iter().map(|(x, text)| Tick { at: self.locate((x, self.ranges.1.start)).0, text });
        self.chart.x = Axis { title: title.into(), ticks: ticks.collect() };
    }

    pub fn y_axis(&mut self, title: &str, ticks: Vec<(f64, String)>) {
        let ticks =
            ticks.into_iter().map(|(y, text)| Tick { at: self.locate((self.ranges.0.start, y)).1, text });
        self.chart.y = Axis { title: title.into(), ticks: ticks.collect() };
    }

    /// With a grid line at each tick, so call it before the marks.
    pub fn ruled_y_axis(&mut self, title: &str, ticks: Vec<(f64, String)>) {
        let Range { start, end } = self.ranges.0;
        ticks.iter().for_each(|&(y, _)| self.line(vec![(start, y), (end, y)], Ink::Grid, 1));
        self.y_axis(title, ticks);
    }

    pub fn note(&mut self, at: Point, text: String, ink: Ink) {
        self.chart.notes.push(Note { at: self.locate(at), text, ink });
    }

    /// `width` is in screen pixels, however the chart is stretched.
    pub fn line(&self, points: Vec<Point>, ink: Ink, width: u32) {
        let _ = self.area.draw(&PathElement::new(points, ink.placeholder().stroke_width(width)));
    }

    pub fn rectangle(&self, corners: [Point; 2], ink: Ink, opacity: f64) {
        let _ = self.area.draw(&Rectangle::new(corners, ink.placeholder().mix(opacity).filled()));
    }

    pub fn polygon(&self, points: Vec<Point>, ink: Ink) {
        let _ = self.area.draw(&Polygon::new(points, ink.placeholder().filled()));
    }

    fn locate(&self, point: Point) -> (i32, i32) {
        self.area.map_coordinate(&point)
    }
}
