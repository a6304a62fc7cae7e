//! The first half of spectral clustering. The second half is k-means on its result.

use crate::Parameter;
use nalgebra::DMatrix;
use ndarray::{Array2, Axis};

/// Each item's coordinates in the slowest modes of a random walk that steps to similar items, slowest first. A
/// clustering into k groups uses the first k columns.
pub fn embedding(similarities: &Array2<f64>) -> Array2<f64> {
    let items = similarities.nrows();
    let scales = similarities.sum_axis(Axis(1)).map(|degree| degree.sqrt());
    let walk = DMatrix::from_fn(items, items, |x, y| similarities[(x, y)] / (scales[x] * scales[y]));
    let modes = walk.symmetric_eigen();
    let mut order: Vec<usize> = (0..items).collect();
    order.sort_by(|&x, &y| modes.eigenvalues[y].total_cmp(&modes.eigenvalues[x]));
    Array2::from_shape_fn((items, Parameter::MOST_CLUSTERS as usize), |(item, rank)| {
        modes.eigenvectors[(item, order[rank])] / scales[item]
    })
}
