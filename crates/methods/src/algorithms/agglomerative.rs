use super::Clustering;
use crate::{Linkage, graph};
use ndarray::Array2;

/// Merges the two closest groups until `clusters` are left.
pub fn agglomerative(points: &Array2<f64>, clusters: usize, linkage: Linkage) -> Clustering {
    let linkage = match linkage {
        Linkage::Ward => kodama::Method::Ward,
        Linkage::Complete => kodama::Method::Complete,
        Linkage::Average => kodama::Method::Average,
        Linkage::Single => kodama::Method::Single,
    };
    let n = points.nrows();
    let mut distances: Vec<f64> =
        (0..n).flat_map(|x| (x + 1..n).map(move |y| graph::distance(points, x, y))).collect();
    let tree = kodama::linkage(&mut distances, n, linkage);
    // Step i makes node n + i. From the last kept merge down, each node passes its root to its children.
    let mut roots: Vec<usize> = (0..2 * n).collect();
    for (index, step) in tree.steps()[..n - clusters].iter().enumerate().rev() {
        (roots[step.cluster1], roots[step.cluster2]) = (roots[n + index], roots[n + index]);
    }
    roots[..n].iter().copied().map(Some).collect()
}
