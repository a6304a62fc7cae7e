//! Charts: data in, SVG out. The caller supplies every word. Colours are CSS custom properties, so a chart
//! follows the page's theme, and style/page/06-charts.css holds the rest of its look.

#![deny(missing_docs)]

mod axis;
mod backend;
mod contour;
mod enclosure;
mod line_chart;
mod scatter;

pub use axis::Axis;
pub use line_chart::{LineChart, Series};
pub use scatter::{Item, Scatter, class_mark};
