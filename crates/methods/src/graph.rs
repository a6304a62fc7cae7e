//! Networks made from points, and points made from networks.

use lesson::chance::SeededRng;
use ndarray::Array2;

/// Two linked nodes, the lower first.
pub type Edge = (usize, usize);

pub fn distance(points: &Array2<f64>, x: usize, y: usize) -> f64 {
    points.row(x).iter().zip(points.row(y)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// Links each point to its nearest few. Of two points equally near, the earlier is taken.
pub fn nearest_neighbours(points: &Array2<f64>, neighbours: usize) -> Vec<Edge> {
    let mut edges = Vec::new();
    for point in 0..points.nrows() {
        let mut others: Vec<(f64, usize)> = (0..points.nrows())
            .filter(|&other| other != point)
            .map(|other| (distance(points, point, other), other))
            .collect();
        others.sort_by(|x, y| x.0.total_cmp(&y.0));
        edges.extend(others.iter().take(neighbours).map(|&(_, other)| (point.min(other), point.max(other))));
    }
    edges.sort_unstable();
    edges.dedup();
    edges
}

/// Places a connected network's nodes so that distances on the page follow path lengths.
pub fn layout(nodes: usize, edges: &[Edge]) -> Array2<f64> {
    let mut hops = Array2::from_shape_fn((nodes, nodes), |(x, y)| {
        if edges.contains(&(x.min(y), x.max(y))) { 1.0 } else { f64::INFINITY }
    });
    for via in 0..nodes {
        for (x, y) in ndarray::indices((nodes, nodes)) {
            hops[(x, y)] = hops[(x, y)].min(hops[(x, via)] + hops[(via, y)]);
        }
    }
    let mut rng = SeededRng::new(1);
    let mut points = Array2::from_shape_simple_fn((nodes, 2), || rng.unit());
    // Stress majorization: each node moves to the weighted mean of the places that suit each of the others.
    for node in (0..nodes).cycle().take(100 * nodes) {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for other in (0..nodes).filter(|&other| other != node) {
            let (wanted, actual) = (hops[(node, other)], distance(&points, node, other).max(1e-9));
            for (axis, sum) in sum.iter_mut().enumerate() {
                *sum += (points[(other, axis)]
                    + wanted * (points[(node, axis)] - points[(other, axis)]) / actual)
                    / wanted.powi(2);
            }
            weights += wanted.powi(-2);
        }
        (0..2).for_each(|axis| points[(node, axis)] = sum[axis] / weights);
    }
    points
}
