//! The methods that follow crowded regions and call the rest noise: DBSCAN and OPTICS.

use super::{Clustering, Failure};
use crate::graph;
use linfa::traits::Transformer;
use linfa_clustering::Dbscan;
use ndarray::Array2;

/// A point at exactly the radius counts as within it. Rounded measurements often are, give or take their last bit.
const SLACK: f64 = 1e-9;

pub fn dbscan(points: &Array2<f64>, radius: f64, min_points: usize) -> Result<Clustering, Failure> {
    let labels = Dbscan::params(min_points).tolerance(radius + SLACK).transform(points);
    labels.map(|labels| labels.to_vec()).map_err(|_| Failure::Degenerate)
}

/// Visits the points in order of how easily they are reached, and cuts that order at the radius. A point out of
/// reach starts a new cluster if it is a core point, and is noise otherwise.
///
/// linfa has OPTICS too, but its labels differ from scikit-learn's on these data sets.
pub fn optics(points: &Array2<f64>, radius: f64, min_points: usize) -> Clustering {
    let n = points.nrows();
    let (mut labels, mut cluster) = (vec![None; n], 0);
    let mut reach = vec![f64::INFINITY; n];
    let mut unvisited: Vec<usize> = (0..n).collect();
    while let Some(&point) = unvisited.iter().min_by(|&&x, &&y| reach[x].total_cmp(&reach[y])) {
        unvisited.retain(|&other| other != point);
        // As in scikit-learn, distances that agree to 15 decimals tie, and a tie goes to the earlier point.
        let distances: Vec<f64> = (0..n)
            .map(|other| (graph::distance(points, point, other) * 1e15).round_ties_even() / 1e15)
            .collect();
        let core_distance = *distances.clone().select_nth_unstable_by(min_points - 1, f64::total_cmp).1;
        let (is_reached, is_core) = (reach[point] <= radius + SLACK, core_distance <= radius + SLACK);
        cluster += usize::from(is_core && !is_reached);
        labels[point] = (is_reached || is_core).then_some(cluster);
        for &other in &unvisited {
            reach[other] = reach[other].min(distances[other].max(core_distance));
        }
    }
    labels
}
