//! Curves on a pair of axes, each named at its right end.

use crate::Axis;
use crate::backend::{EM, Margins, SIDE, Svg, text_width};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::convert::Infallible;

/// The space between the plotting area and a label beside it.
const GAP: u32 = 6;
/// The least distance between two curves' labels, as a share of the height. It is one line on a short chart.
const LABEL_SPACING: f64 = 0.08;

/// One curve.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    /// A short name, written beside the curve's last point.
    pub label: String,
    /// The name of a CSS custom property, such as `--text`.
    pub colour: &'static str,
    /// The points, from left to right. The line has a gap wherever one is not finite.
    pub points: Vec<(f64, f64)>,
    /// Dashes let two curves be told apart where they run together.
    pub is_dashed: bool,
}

impl Series {
    /// A solid curve.
    pub fn new(
        label: impl Into<String>,
        colour: &'static str,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        Self { label: label.into(), colour, points: points.into_iter().collect(), ..Self::default() }
    }
}

/// A line chart. The style sheet sets its size, and its text stays the same size at any width.
///
/// ```
/// use plot::{Axis, LineChart, Series};
///
/// let chart = LineChart {
///     description: "The pairs grow with the square of the items.".into(),
///     x: Axis::linear("Items", 0.0..4.0),
///     y: Axis::linear("Count", 0.0..6.0),
///     series: vec![Series::new("Pairs", "--text", [(2.0, 1.0), (3.0, 3.0), (4.0, 6.0)])],
///     marked_x: None,
/// };
/// assert!(chart.to_svg().starts_with("<svg"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LineChart {
    /// What the chart shows, for those who cannot see it.
    pub description: String,
    /// The horizontal axis.
    pub x: Axis,
    /// The vertical axis. Its title is written level, above the chart.
    pub y: Axis,
    /// The curves. Later ones are drawn over earlier ones.
    pub series: Vec<Series>,
    /// Draws an upright line here, and a dot on each curve that has a point on it.
    pub marked_x: Option<f64>,
}

impl LineChart {
    /// The chart as an `<svg>` element for an HTML page.
    pub fn to_svg(&self) -> String {
        let margins = self.margins();
        let mut svg = Svg::new(margins);
        // The backend cannot fail, so the only errors are those of a layout that is never used here.
        let _ = self.draw(&mut svg, margins);
        svg.finish(&self.description)
    }

    fn margins(&self) -> Margins {
        let half_width = |tick: Option<&(f64, String)>| tick.map_or(0, |tick| text_width(&tick.1) / 2);
        let ticks = self.y.ticks.iter().map(|tick| text_width(&tick.1) + GAP);
        let labels = self.series.iter().map(|series| text_width(&series.label) + GAP);
        Margins {
            top: 5 * EM / 2,
            right: labels.fold(half_width(self.x.ticks.last()), u32::max),
            bottom: 7 * EM / 2,
            left: ticks.fold(half_width(self.x.ticks.first()), u32::max),
        }
    }

    fn draw(&self, svg: &mut Svg, margins: Margins) -> Result<(), DrawingAreaErrorKind<Infallible>> {
        let [grid, tick, title, marker] =
            ["grid", "tick", "title", "marker"].map(|class| svg.style(class, None));
        let styles: Vec<_> = (self.series.iter())
            .map(|series| {
                let line = if series.is_dashed { "dashed" } else { "line" };
                [line, "label"].map(|class| svg.style(class, Some(series.colour)))
            })
            .collect();
        let font = |colour: &RGBColor| ("sans-serif", EM).into_font().color(colour);

        let root = svg.into_drawing_area();
        let mut chart = ChartBuilder::on(&root)
            .margin_top(margins.top)
            .margin_right(margins.right)
            .x_label_area_size(margins.bottom)
            .y_label_area_size(margins.left)
            .build_cartesian_2d(self.x.clone(), self.y.clone())?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .set_all_tick_mark_size(GAP / 2)
            .axis_style(TRANSPARENT)
            .bold_line_style(grid)
            .label_style(font(&tick))
            .axis_desc_style(font(&title))
            .x_desc(&self.x.title)
            .draw()?;
        root.draw_text(&self.y.title, &font(&title), (0, 0))?;

        if let Some(x) = self.marked_x {
            let range = self.y.range();
            chart.draw_series([PathElement::new([(x, range.start), (x, range.end)], marker)])?;
        }
        for (series, [line, label]) in self.series.iter().zip(&styles) {
            for stretch in series.points.split(|point| !is_finite(point)) {
                chart.draw_series(LineSeries::new(stretch.iter().copied(), line))?;
            }
            let marked =
                series.points.iter().filter(|point| is_finite(point) && Some(point.0) == self.marked_x);
            chart.draw_series(marked.map(|&point| Circle::new(point, 4, label.filled())))?;
        }
        for (index, height) in self.label_heights() {
            let [_, label] = &styles[index];
            let x = margins.left + SIDE + GAP;
            let y = margins.top + ((1.0 - height) * f64::from(SIDE)).round() as u32;
            let style = font(label).pos(Pos::new(HPos::Left, VPos::Center));
            root.draw_text(&self.series[index].label, &style, (x as i32, y as i32))?;
        }
        Ok(())
    }

    /// Each curve's index and the height of its label, from 0 to 1: level with its end, but clear of the others.
    fn label_heights(&self) -> Vec<(usize, f64)> {
        let end = |series: &Series| series.points.iter().rfind(|point| is_finite(point)).map(|point| point.1);
        let mut labels: Vec<(usize, f64)> = (self.series.iter().enumerate())
            .filter_map(|(index, series)| Some((index, self.y.share(end(series)?))))
            .collect();
        labels.sort_by(|first, second| first.1.total_cmp(&second.1));
        let mut floor = 0.0;
        for (_, height) in &mut labels {
            *height = height.max(floor);
            floor = *height + LABEL_SPACING;
        }
        let mut ceiling = 1.0;
        for (_, height) in labels.iter_mut().rev() {
            *height = height.min(ceiling);
            ceiling = *height - LABEL_SPACING;
        }
        labels
    }
}

fn is_finite(point: &(f64, f64)) -> bool {
    point.0.is_finite() && point.1.is_finite()
}
