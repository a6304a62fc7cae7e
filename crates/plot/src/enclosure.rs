//! An outline round a cluster that leaves out the points of other clusters.
//!
//! A place is inside when it is near the cluster's convex hull, and nearer to the cluster's points than to any
//! others. So a ring keeps its hole, and no two outlines cross.

use crate::contour::zero_lines;

pub type Point = (f64, f64);

/// How far an outline stands off from the outermost points.
pub const PADDING: f64 = 17.0;
/// Half of the space between the outlines of two clusters that meet.
const HALF_GAP: f64 = 1.75;
/// The outline is traced on a grid of cells this wide.
const CELL: f64 = 4.0;

/// The closed lines that bound the cluster's region: one round each piece of it, and one round each hole.
pub fn enclose(members: &[Point], others: &[Point]) -> Vec<Vec<Point>> {
    let hull = convex_hull(members);
    let depth = |place: Point| {
        let within_hull = PADDING - distance_to_hull(place, &hull);
        if within_hull < -2.0 * CELL {
            return within_hull;
        }
        within_hull.min((soft_distance(place, others) - soft_distance(place, members)) / 2.0 - HALF_GAP)
    };
    let [(left, top), (right, bottom)] = bounds(members, PADDING + 2.0 * CELL);
    let (columns, rows) = (((right - left) / CELL) as usize + 1, ((bottom - top) / CELL) as usize + 1);
    let place = |(column, row): Point| (left + column * CELL, top + row * CELL);
    let nodes = (0..rows * columns).map(|node| ((node % columns) as f64, (node / columns) as f64));
    let depths: Vec<f64> = nodes.map(place).map(depth).collect();
    zero_lines(&depths, columns).into_iter().map(|line| line.into_iter().map(place).collect()).collect()
}

/// The top left and bottom right corners of a box round the points.
pub fn bounds(points: &[Point], margin: f64) -> [Point; 2] {
    let first = points.first().copied().unwrap_or_default();
    let [low, high] = points.iter().fold([first; 2], |[low, high], &(x, y)| {
        [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
    });
    [(low.0 - margin, low.1 - margin), (high.0 + margin, high.1 + margin)]
}

pub fn distance(from: Point, to: Point) -> f64 {
    squared_distance(from, to).sqrt()
}

fn squared_distance(from: Point, to: Point) -> f64 {
    (from.0 - to.0).powi(2) + (from.1 - to.1).powi(2)
}

/// Close to the distance to the nearest point, but without creases, so that borders come out smooth.
fn soft_distance(place: Point, points: &[Point]) -> f64 {
    let pull: f64 =
        points.iter().map(|&point| squared_distance(place, point).max(1e-6).powi(3).recip()).sum();
    pull.powf(-1.0 / 6.0)
}

/// Positive when the path through the three points turns the way that the hull does.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0)
}

/// Andrew's monotone chain. The first corner is repeated at the end.
fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut sorted = points.to_vec();
    sorted.sort_by(|first, second| first.0.total_cmp(&second.0).then(first.1.total_cmp(&second.1)));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let mut chain: Vec<Point> = Vec::new();
        for &point in &sorted {
            while matches!(chain[..], [.., a, b] if turn(a, b, point) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        hull.extend(chain);
        sorted.reverse();
    }
    hull.dedup();
    hull
}

/// It is zero inside the hull.
fn distance_to_hull(place: Point, hull: &[Point]) -> f64 {
    let has_area = hull.len() > 3;
    if has_area && hull.windows(2).all(|side| turn(side[0], side[1], place) >= 0.0) {
        return 0.0;
    }
    let to_side = |side: &[Point]| {
        let (a, b) = (side[0], side[1]);
        let along = ((place.0 - a.0) * (b.0 - a.0) + (place.1 - a.1) * (b.1 - a.1)) / squared_distance(a, b);
        let along = along.clamp(0.0, 1.0);
        distance(place, (a.0 + along * (b.0 - a.0), a.1 + along * (b.1 - a.1)))
    };
    let to_first_corner = hull.first().map_or(f64::MAX, |&corner| distance(place, corner));
    hull.windows(2).map(to_side).fold(to_first_corner, f64::min)
}
