use super::{Chart, Ink};
use crate::ari::rounded;
use std::f64::consts::TAU;

type Point = (f64, f64);

/// Width over height of the box that the style sheet gives it.
const ASPECT: f64 = 1.2;

/// Points with the same shapes and colours as the lab's classes. Both axes have one scale, because the
/// methods go by distance.
pub struct Scatter<'a> {
    /// Each with its group; `None` for noise.
    pub points: Vec<(Point, Option<u32>)>,
    pub edges: &'a [(usize, usize)],
    /// Empty for a network, whose axes mean nothing.
    pub titles: [&'a str; 2],
}

impl Scatter<'_> {
    pub fn chart(&self, description: String) -> Chart {
        let extent = |along: fn(&Point) -> f64| {
            let (low, high) = self
                .points
                .iter()
                .map(|(point, _)| along(point))
                .fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)));
            ((low + high) / 2.0, (high - low) * 0.55)
        };
        let ((middle_x, half_width), (middle_y, half_height)) =
            (extent(|point| point.0), extent(|point| point.1));
        let reach = half_height.max(half_width / ASPECT);
        // Spare height goes above measurements that cannot be negative.
        let is_positive = self.points.iter().all(|((_, y), _)| *y >= 0.0);
        let middle_y = if is_positive { middle_y.max(reach * 0.92) } else { middle_y };
        let (x, y) =
            (middle_x - reach * ASPECT..middle_x + reach * ASPECT, middle_y - reach..middle_y + reach);
        let size = reach * if self.edges.is_empty() { 0.036 } else { 0.065 };
        Chart::draw(x.clone(), y.clone(), description, &mut |canvas| {
            if self.edges.is_empty() {
                canvas.ruled_y_axis(self.titles[1], whole_ticks(&y));
                canvas.x_axis(self.titles[0], whole_ticks(&x));
            }
            for &(from, to) in self.edges {
                canvas.line(vec![self.points[from].0, self.points[to].0], Ink::Muted, 1);
            }
            let mut by_group = self.points.clone();
            by_group.sort_by_key(|&(_, group)| group);
            for ((x, y), group) in by_group {
                let at = |(right, up): Point| (x + right * size, y + up * size);
                match group {
                    Some(group) => canvas.polygon(outline(group).map(at).collect(), Ink::Group(group as u8)),
                    None => [0.6, -0.6].into_iter().for_each(|tilt| {
                        canvas.line(vec![at((-0.6, -tilt)), at((0.6, tilt))], Ink::Muted, 2)
                    }),
                }
            }
        })
    }
}

fn whole_ticks(range: &std::ops::Range<f64>) -> Vec<(f64, String)> {
    let step = ((range.end - range.start) / 6.0).ceil();
    ((range.start / step).ceil() as i32..=(range.end / step).floor() as i32)
        .map(|index| f64::from(index) * step)
        .map(|at| (at, rounded(at, 0)))
        .collect()
}

/// In the order of [`crate::lab::SHAPES`], as corners, a first corner's turn, and the radii in rotation.
fn outline(group: u32) -> impl Iterator<Item = Point> {
    const OUTLINES: [(u32, f64, &[f64]); 8] = [
        (10, 0.0, &[0.9]),
        (4, 0.125, &[1.1]),
        (3, 0.0, &[1.2]),
        (4, 0.0, &[1.15]),
        (10, 0.0, &[1.3, 0.6]),
        (12, -1.0 / 24.0, &[1.15, 1.15, 0.45]),
        (6, 1.0 / 12.0, &[1.0]),
        (3, 0.5, &[1.2]),
    ];
    let (corners, turn, radii) = OUTLINES[group as usize % OUTLINES.len()];
    (0..corners).zip(radii.iter().cycle()).map(move |(corner, radius)| {
        let (right, up) = (TAU * (turn + f64::from(corner) / f64::from(corners))).sin_cos();
        (radius * right, radius * up)
    })
}
