//! The methods that fit a centre to each cluster: k-means and the Gaussian mixture.

use super::{Clustering, Failure};
use linfa::DatasetBase;
use linfa::traits::{Fit, Predict};
use linfa_clustering::{GaussianMixtureModel, GmmError, KMeans};
use ndarray::{Array2, Axis};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

const SEED: u64 = 1;
const STARTS: usize = 10;

pub fn k_means(points: &Array2<f64>, clusters: usize, most_rounds: u64) -> Result<Clustering, Failure> {
    if clusters == 1 {
        return Ok(vec![Some(0); points.nrows()]);
    }
    let model = KMeans::params_with_rng(clusters, Pcg32::seed_from_u64(SEED))
        .n_runs(STARTS)
        .max_n_iterations(most_rounds)
        .tolerance(1e-6)
        .fit(&DatasetBase::from(points.view()))
        .map_err(|_| Failure::Degenerate)?;
    let labels = model.predict(points);
    // linfa stops at its limit without saying so. A centre has converged when it is the mean of its points.
    let has_converged = model.centroids().rows().into_iter().enumerate().all(|(cluster, centre)| {
        let members: Vec<usize> = (0..labels.len()).filter(|&item| labels[item] == cluster).collect();
        let mean = points.select(Axis(0), &members).mean_axis(Axis(0));
        mean.is_none_or(|mean| (mean - centre).iter().all(|gap| gap.abs() < 1e-3))
    });
    if has_converged { Ok(labels.into_iter().map(Some).collect()) } else { Err(Failure::NotConverged) }
}

pub fn mixture(points: &Array2<f64>, clusters: usize, most_rounds: u64) -> Result<Clustering, Failure> {
    let fitted = GaussianMixtureModel::params_with_rng(clusters, Pcg32::seed_from_u64(SEED))
        .n_runs(1)
        .tolerance(1e-3)
        .max_n_iterations(most_rounds)
        .fit(&DatasetBase::from(points.view()));
    match fitted {
        Ok(model) => Ok(model.predict(points).into_iter().map(Some).collect()),
        Err(GmmError::NotConverged(_)) => Err(Failure::NotConverged),
        Err(_) => Err(Failure::Degenerate),
    }
}
