use linfa_linalg::eigh::{EigSort, EighInto};
use ndarray::{Array2, Axis, s};

/// As many as the largest number of clusters on offer.
const DIMENSIONS: usize = 8;

/// Each node's coordinates in the slowest modes of a random walk on the network, slowest first.
pub fn embedding(nodes: usize, edges: &[(usize, usize)]) -> Result<Array2<f64>, String> {
    let mut adjacency = Array2::<f64>::zeros((nodes, nodes));
    for &(x, y) in edges {
        (adjacency[(x, y)], adjacency[(y, x)]) = (1.0, 1.0);
    }
    let root_degrees = adjacency.sum_axis(Axis(1)).mapv(f64::sqrt);
    let as_column = root_degrees.view().insert_axis(Axis(1));
    let (_, vectors) = (adjacency / &root_degrees / as_column)
        .eigh_into()
        .map_err(|error| error.to_string())?
        .sort_eig_desc();
    Ok(&vectors.slice(s![.., ..DIMENSIONS]) / &as_column)
}
