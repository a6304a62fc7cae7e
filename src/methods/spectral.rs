use nalgebra::DMatrix;
use ndarray::Array2;

/// As many as the largest number of clusters on offer.
const DIMENSIONS: usize = 8;

/// Each node's coordinates in the slowest modes of a random walk on the network, slowest first.
pub fn embedding(nodes: usize, edges: &[(usize, usize)]) -> Array2<f64> {
    let mut degrees = vec![0.0_f64; nodes];
    edges.iter().flat_map(|&(x, y)| [x, y]).for_each(|node| degrees[node] += 1.0);
    let mut walk = DMatrix::zeros(nodes, nodes);
    for &(x, y) in edges {
        let weight = (degrees[x] * degrees[y]).sqrt().recip();
        (walk[(x, y)], walk[(y, x)]) = (weight, weight);
    }
    let modes = walk.symmetric_eigen();
    let mut order: Vec<usize> = (0..nodes).collect();
    order.sort_by(|&x, &y| modes.eigenvalues[y].total_cmp(&modes.eigenvalues[x]));
    Array2::from_shape_fn((nodes, DIMENSIONS), |(node, rank)| {
        modes.eigenvectors[(node, order[rank])] / degrees[node].sqrt()
    })
}
