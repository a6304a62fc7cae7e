//! A scatter plot in which the mark gives an item's class, and the outline round it gives its cluster.

use crate::enclosure::{PADDING, Point, bounds, distance, enclose};
use std::collections::BTreeSet;
use std::fmt::Write;

/// The points are scaled to fit this width and height, equally in both directions.
const FRAME: Point = (660.0, 440.0);
const BADGE_RADIUS: f64 = 12.0;
/// With more clusters than this, their numbers would hide the points.
const MOST_NUMBERED: usize = 16;
/// The style sheet has this many colours for classes. It shares no factor with the number of shapes.
const COLOURS: usize = 7;
/// Each shape is a path that starts from its centre.
const SHAPES: [&str; 6] = [
    "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "m-4.5-4.5h9v9h-9z",
    "m0-6.2 6 10.4h-12z",
    "m0-6.2 6.2 6.2-6.2 6.2-6.2-6.2z",
    "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z",
    "m0 6.2 6-10.4h-12z",
];
const NO_CLASS: &str = "m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0";

/// One item of a scatter plot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// Where it lies, in the data's own units.
    pub place: (f64, f64),
    /// An item with no class is a small grey dot.
    pub class: Option<usize>,
    /// An item in no cluster is hollow. Cluster 0 is numbered 1.
    pub cluster: Option<usize>,
}

/// A scatter plot, or the drawing of a network.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scatter {
    /// The items. Their places must be finite.
    pub items: Vec<Item>,
    /// Lines between items, by their indices.
    pub edges: Vec<(usize, usize)>,
}

impl Scatter {
    /// The plot as an `<svg>` element. It holds no words, so the page must describe it.
    pub fn to_svg(&self) -> String {
        let places = self.fitted_places();
        let [(left, top), (right, bottom)] = bounds(&places, PADDING + BADGE_RADIUS + 1.0);
        let view_box = format!("{left:.0} {top:.0} {:.0} {:.0}", right - left, bottom - top);
        let (enclosures, badges) = self.enclosures(&places);
        let edges: String =
            self.edges.iter().map(|&(from, to)| polyline(&[places[from], places[to]])).collect();
        format!(
            "<svg class=\"scatter\" viewBox=\"{view_box}\" aria-hidden=\"true\">{enclosures}\
             <path class=\"scatter-edges\" d=\"{edges}\"/>{}{badges}</svg>",
            self.marks(&places)
        )
    }

    fn fitted_places(&self) -> Vec<Point> {
        let places: Vec<Point> = self.items.iter().map(|item| item.place).collect();
        let [low, high] = bounds(&places, f64::EPSILON);
        let scale = (FRAME.0 / (high.0 - low.0)).min(FRAME.1 / (high.1 - low.1)).min(f64::MAX);
        places.iter().map(|&(x, y)| ((x - low.0) * scale, (high.1 - y) * scale)).collect()
    }

    /// The outlines, which lie under the marks, and their numbers, which lie over them.
    fn enclosures(&self, places: &[Point]) -> (String, String) {
        let clusters: BTreeSet<usize> = self.items.iter().filter_map(|item| item.cluster).collect();
        let (mut outlines, mut badges) = (String::new(), String::new());
        let mut occupied = places.to_vec();
        for &cluster in &clusters {
            let side = |is_member: bool| -> Vec<Point> {
                let items = self.items.iter().zip(places);
                items
                    .filter(|(item, _)| (item.cluster == Some(cluster)) == is_member)
                    .map(|pair| *pair.1)
                    .collect()
            };
            let others = side(false);
            let lines = enclose(&side(true), &others);
            let path: String = lines.iter().map(|line| polyline(line) + "z").collect();
            let _ = write!(outlines, r#"<path class="scatter-cluster" d="{path}"/>"#);

            let spot = badge_spot(&lines, &occupied, &others).filter(|_| clusters.len() <= MOST_NUMBERED);
            if let Some((x, y)) = spot {
                occupied.push((x, y));
                let _ = write!(
                    badges,
                    "<g class=\"scatter-number\" transform=\"translate({x:.0} {y:.0})\">\
                     <circle r=\"{BADGE_RADIUS}\"/><text dy=\".35em\">{}</text></g>",
                    cluster + 1
                );
            }
        }
        (outlines, badges)
    }

    fn marks(&self, places: &[Point]) -> String {
        let kind = |item: &Item| (item.class, item.cluster.is_none());
        let path = |(class, is_hollow): (Option<usize>, bool)| {
            let items = self.items.iter().zip(places).filter(|(item, _)| kind(item) == (class, is_hollow));
            mark_path(class, is_hollow, items.map(|pair| *pair.1))
        };
        self.items.iter().map(kind).collect::<BTreeSet<_>>().into_iter().map(path).collect()
    }
}

/// A class's mark alone, as a small `<svg>` element for a key or a table.
pub fn class_mark(class: Option<usize>) -> String {
    let path = mark_path(class, false, [(0.0, 0.0)].into_iter());
    format!(r#"<svg class="scatter-key" viewBox="-7 -7 14 14" aria-hidden="true">{path}</svg>"#)
}

fn mark_path(class: Option<usize>, is_hollow: bool, places: impl Iterator<Item = Point>) -> String {
    let shape = class.map_or(NO_CLASS, |class| SHAPES[class % SHAPES.len()]);
    let colour = class.map_or("muted".into(), |class| format!("g{}", class % COLOURS));
    let style = if is_hollow { "scatter-noise" } else { "scatter-mark" };
    let path: String = places.map(|(x, y)| format!("M{x:.1} {y:.1}{shape}")).collect();
    format!(r#"<path class="{style}" style="color:var(--{colour})" d="{path}"/>"#)
}

/// A place on the longest outline that hides nothing, and is well away from the other clusters.
fn badge_spot(lines: &[Vec<Point>], occupied: &[Point], others: &[Point]) -> Option<Point> {
    let clearance = |place: Point, points: &[Point], enough: f64| {
        points.iter().map(|&point| distance(place, point)).fold(enough, f64::min)
    };
    // Among places that are clear enough, the highest wins.
    let merit = |place: Point| {
        4.0 * clearance(place, occupied, 2.0 * BADGE_RADIUS) + clearance(place, others, 60.0) - place.1 / 50.0
    };
    let outline = lines.iter().max_by_key(|line| line.len())?;
    let rated = outline.iter().map(|&place| (merit(place), place));
    rated.max_by(|first, second| first.0.total_cmp(&second.0)).map(|best| best.1)
}

fn polyline(points: &[Point]) -> String {
    let corners: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
    format!("M{}", corners.join(" "))
}
