//! Between points and networks.

use crate::chance::Dice;
use ndarray::Array2;

pub fn distance(points: &Array2<f64>, x: usize, y: usize) -> f64 {
    points.row(x).iter().zip(points.row(y)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// Joins each point to its nearest few.
pub fn nearest_neighbours(points: &Array2<f64>, neighbours: usize) -> Vec<(usize, usize)> {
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
pub fn layout(nodes: usize, edges: &[(usize, usize)]) -> Array2<f64> {
    let mut hops = Array2::from_shape_fn((nodes, nodes), |(x, y)| {
        if edges.contains(&(x.min(y), x.max(y))) { 1.0 } else { f64::INFINITY }
    });
    for via in 0..nodes {
        for (x, y) in ndarray::indices((nodes, nodes)) {
            hops[(x, y)] = hops[(x, y)].min(hops[(x, via)] + hops[(via, y)]);
        }
    }
    let mut dice = Dice::new(1);
    let mut points = Array2::from_shape_simple_fn((nodes, 2), || dice.unit());
    // Stress majorization: each node moves to the weighted mean of where the others want it.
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
