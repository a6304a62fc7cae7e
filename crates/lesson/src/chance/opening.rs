//! The lesson's opening surprise: points in ten obvious groups, clustered well and clustered by guessing.

use super::SeededRng;
use ari_lab::ari::{Contingency, Partition};
use std::f64::consts::TAU;

/// The groups lie in two staggered rows, about one unit apart.
const GROUPS_IN_ROW: u32 = 5;
const GROUP_RADIUS: f64 = 0.37;
const K_MEANS_STARTS: usize = 4;
const K_MEANS_ROUNDS: usize = 4;

type Point = [f64; 2];

#[derive(Clone, Debug)]
pub struct Opening {
    pub points: Vec<Point>,
    /// Each point's true group.
    pub classes: Vec<u32>,
}

impl Default for Opening {
    fn default() -> Self {
        let mut rng = SeededRng::new(5);
        let classes: Vec<u32> = (0..Self::POINTS).map(|point| point % Self::GROUPS).collect();
        let point = |&class: &u32| {
            let (column, row) = (f64::from(class % GROUPS_IN_ROW), f64::from(class / GROUPS_IN_ROW));
            let (angle, distance) = (TAU * rng.unit(), GROUP_RADIUS * rng.unit().powf(0.7));
            [column + 0.4 * row + distance * angle.cos(), row + distance * angle.sin()]
        };
        Self { points: classes.iter().map(point).collect(), classes }
    }
}

impl Opening {
    pub const POINTS: u32 = 200;
    pub const GROUPS: u32 = 10;

    /// A cluster for each point, chosen without looking at it.
    pub fn guess(&self, seed: u64) -> Vec<u32> {
        let mut rng = SeededRng::new(seed);
        self.points.iter().map(|_| rng.below(Self::GROUPS as usize) as u32).collect()
    }

    /// The best of several runs of Lloyd's algorithm.
    pub fn k_means(&self) -> Vec<u32> {
        let spread =
            |centres: &[Point]| self.points.iter().map(|&point| gap(point, centres).powi(2)).sum::<f64>();
        let runs = self.points[..K_MEANS_STARTS].iter().map(|&first| self.centres(first));
        let best = runs.min_by(|x, y| spread(x).total_cmp(&spread(y))).unwrap_or_default();
        self.points.iter().map(|&point| nearest(point, &best) as u32).collect()
    }

    /// One run, started from points that are far apart.
    fn centres(&self, first: Point) -> Vec<Point> {
        let mut centres = vec![first];
        while centres.len() < Self::GROUPS as usize {
            let gaps = self.points.iter().map(|&point| (gap(point, &centres), point));
            let farthest = gaps.max_by(|x, y| x.0.total_cmp(&y.0)).map(|(_, point)| point);
            centres.extend(farthest);
        }
        for _ in 0..K_MEANS_ROUNDS {
            let mut sums = vec![[0.0; 3]; centres.len()];
            for &point @ [x, y] in &self.points {
                let sum = &mut sums[nearest(point, &centres)];
                *sum = [sum[0] + x, sum[1] + y, sum[2] + 1.0];
            }
            centres = sums
                .iter()
                .filter(|[.., count]| *count > 0.0)
                .map(|[x, y, count]| [x / count, y / count])
                .collect();
        }
        centres
    }

    /// `clusters` has an entry for each point.
    pub fn table(&self, clusters: &[u32]) -> Contingency {
        let [classes, clusters] = [&self.classes, clusters].map(|ids| Partition::from_indices(ids.to_vec()));
        Contingency::new(&classes, &clusters).expect("both sides label every point")
    }
}

fn distance(from: Point, to: Point) -> f64 {
    ((from[0] - to[0]).powi(2) + (from[1] - to[1]).powi(2)).sqrt()
}

/// The distance to the nearest centre.
fn gap(point: Point, centres: &[Point]) -> f64 {
    distance(point, centres[nearest(point, centres)])
}

fn nearest(point: Point, centres: &[Point]) -> usize {
    let distances = centres.iter().map(|&centre| distance(point, centre)).enumerate();
    distances.min_by(|x, y| x.1.total_cmp(&y.1)).map_or(0, |(centre, _)| centre)
}
