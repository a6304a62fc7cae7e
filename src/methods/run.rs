//! The glue between the data and the crates that do the clustering.

use super::settings::LINKAGES;
use super::{DataSet, Method, Parameter, Sample, Settings, graph, spectral};
use crate::chance::Dice;
use graphrs::{Edge, Graph, GraphSpecs, Node};
use linfa::DatasetBase;
use linfa::traits::{Fit, Predict, Transformer};
use linfa_clustering::{Dbscan, GaussianMixtureModel, GmmError, KMeans, Optics};
use ndarray::{Array2, Axis, s};
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use std::collections::HashMap;
use std::rc::Rc;

const SEED: u64 = 1;
const NO_CONVERGENCE: &str = "it did not converge";

/// Each item's cluster; `None` for noise.
pub type Clustering = Vec<Option<usize>>;

/// Runs methods, and keeps what is slow to make and the same for many runs.
pub struct Runner {
    /// How many rounds an iterative method gets to converge in.
    pub most_rounds: u64,
    samples: HashMap<DataSet, Rc<Sample>>,
    /// By data set, measurement and number of neighbours.
    embeddings: HashMap<(DataSet, bool, u32), Array2<f64>>,
}

impl Default for Runner {
    fn default() -> Self {
        Self { most_rounds: 200, samples: HashMap::new(), embeddings: HashMap::new() }
    }
}

impl Runner {
    pub fn sample(&mut self, data: DataSet) -> Rc<Sample> {
        self.samples.entry(data).or_insert_with(|| Rc::new(data.sample())).clone()
    }

    /// The reference, or the first of two runs, and then the method's result. An error completes the
    /// sentence "There is no result, because …".
    pub fn compare(&mut self, settings: &Settings) -> Result<[Clustering; 2], String> {
        let sample = self.sample(settings.data);
        let first = self.cluster(settings, &sample, false)?;
        Ok(match sample.second_measurement {
            Some(_) => [first, self.cluster(settings, &sample, true)?],
            None => [sample.classes.iter().map(|&class| Some(class as usize)).collect(), first],
        })
    }

    /// Makes one of the embeddings that `settings` needs, and says whether there was one to make. Each
    /// takes long enough to deserve a step of its own.
    pub fn prepare(&mut self, settings: &Settings) -> bool {
        let sample = self.sample(settings.data);
        let is_missing =
            |&is_second: &bool| !self.embeddings.contains_key(&embedding_key(settings, is_second));
        let needed = [false, true]
            .into_iter()
            .filter(|&is_second| !is_second || sample.second_measurement.is_some())
            .find(is_missing);
        needed
            .filter(|_| settings.method == Method::Spectral)
            .is_some_and(|is_second| self.cluster(settings, &sample, is_second).is_ok())
    }

    fn cluster(
        &mut self,
        settings: &Settings,
        sample: &Sample,
        is_second: bool,
    ) -> Result<Clustering, String> {
        let points = sample.second_measurement.as_ref().filter(|_| is_second).unwrap_or(&sample.points);
        let whole = |parameter| settings.get(parameter) as usize;
        let hundredths = |parameter| f64::from(settings.get(parameter)) / 100.0;
        let network = || {
            if sample.edges.is_empty() {
                graph::nearest_neighbours(points, whole(Parameter::Neighbours))
            } else {
                sample.edges.clone()
            }
        };
        let (k, least) = (whole(Parameter::Clusters), whole(Parameter::LeastPoints));
        // scikit-learn counts a point at exactly the radius, which rounded measurements often are.
        let radius = hundredths(Parameter::Radius) + 1e-9;
        match settings.method {
            Method::KMeans => k_means(points, k, self.most_rounds),
            Method::Mixture => mixture(points, k, self.most_rounds),
            Method::Agglomerative => Ok(agglomerative(points, k, LINKAGES[whole(Parameter::Linkage)].1)),
            Method::Spectral => {
                let embedding = self
                    .embeddings
                    .entry(embedding_key(settings, is_second))
                    .or_insert_with(|| spectral::embedding(points.nrows(), &network()));
                k_means(&embedding.slice(s![.., ..k]).as_standard_layout().to_owned(), k, self.most_rounds)
            }
            Method::Dbscan => Ok(Dbscan::params(least)
                .tolerance(radius)
                .transform(points)
                .map_err(|error| error.to_string())?
                .to_vec()),
            Method::Optics => optics(points, least, radius),
            Method::Louvain => louvain(
                points.nrows(),
                &network(),
                hundredths(Parameter::Resolution),
                settings.get(Parameter::Seed),
            ),
        }
    }
}

fn embedding_key(settings: &Settings, is_second: bool) -> (DataSet, bool, u32) {
    (settings.data, is_second, settings.get(Parameter::Neighbours))
}

fn k_means(points: &Array2<f64>, k: usize, most_rounds: u64) -> Result<Clustering, String> {
    if k == 1 {
        return Ok(vec![Some(0); points.nrows()]);
    }
    let parameters = KMeans::params_with_rng(k, Pcg32::seed_from_u64(SEED))
        .n_runs(10)
        .max_n_iterations(most_rounds)
        .tolerance(1e-6);
    let model = parameters.fit(&DatasetBase::from(points.view())).map_err(|error| error.to_string())?;
    let labels = model.predict(points);
    // linfa stops at its limit without saying so. Converged centres are the means of their points.
    let is_settled = |(cluster, centre): (usize, ndarray::ArrayView1<f64>)| {
        let members: Vec<usize> = (0..labels.len()).filter(|&item| labels[item] == cluster).collect();
        points
            .select(Axis(0), &members)
            .mean_axis(Axis(0))
            .is_none_or(|mean| (mean - centre).iter().all(|gap| gap.abs() < 1e-3))
    };
    let has_converged = model.centroids().rows().into_iter().enumerate().all(is_settled);
    has_converged.then(|| labels.into_iter().map(Some).collect()).ok_or(NO_CONVERGENCE.into())
}

fn mixture(points: &Array2<f64>, k: usize, most_rounds: u64) -> Result<Clustering, String> {
    let parameters = GaussianMixtureModel::params_with_rng(k, Pcg32::seed_from_u64(SEED))
        .n_runs(1)
        .tolerance(1e-3)
        .max_n_iterations(most_rounds);
    match parameters.fit(&DatasetBase::from(points.view())) {
        Ok(model) => Ok(model.predict(points).into_iter().map(Some).collect()),
        Err(GmmError::NotConverged(_)) => Err(NO_CONVERGENCE.into()),
        Err(_) => Err(format!("{NO_CONVERGENCE}: one of its clouds collapsed")),
    }
}

fn agglomerative(points: &Array2<f64>, k: usize, linkage: kodama::Method) -> Clustering {
    let n = points.nrows();
    let mut distances: Vec<f64> =
        (0..n).flat_map(|x| (x + 1..n).map(move |y| graph::distance(points, x, y))).collect();
    let tree = kodama::linkage(&mut distances, n, linkage);
    // Step i makes node n + i. From the last kept merge down, each node passes its root to its children.
    let mut roots: Vec<usize> = (0..2 * n).collect();
    for (index, step) in tree.steps()[..n - k].iter().enumerate().rev() {
        (roots[step.cluster1], roots[step.cluster2]) = (roots[n + index], roots[n + index]);
    }
    roots[..n].iter().copied().map(Some).collect()
}

/// A point out of reach starts a new cluster if it is in a crowd itself, and is noise otherwise.
fn optics(points: &Array2<f64>, least: usize, radius: f64) -> Result<Clustering, String> {
    let ordering = Optics::params(least).transform(points.view()).map_err(|error| error.to_string())?;
    let (mut labels, mut cluster) = (vec![None; points.nrows()], 0);
    let is_within = |distance: &Option<f64>| distance.is_some_and(|distance| distance <= radius);
    for point in ordering.iter() {
        let (is_reached, is_core) =
            (is_within(point.reachability_distance()), is_within(point.core_distance()));
        cluster += usize::from(!is_reached && is_core);
        labels[point.index()] = (is_reached || is_core).then_some(cluster);
    }
    Ok(labels)
}

fn louvain(nodes: usize, edges: &[(usize, usize)], resolution: f64, seed: u32) -> Result<Clustering, String> {
    // graphrs visits the nodes in a fixed order whatever its seed, so the seed renames them.
    let mut names: Vec<usize> = (0..nodes).collect();
    Dice::new(seed.into()).shuffle(&mut names);
    let edges = edges.iter().map(|&(x, y)| Edge::new(names[x], names[y])).collect();
    let network = Graph::<usize, ()>::new_from_nodes_and_edges(
        (0..nodes).map(Node::from_name).collect(),
        edges,
        GraphSpecs::undirected(),
    );
    let find = |network| {
        graphrs::algorithms::community::louvain::louvain_communities(
            &network,
            false,
            Some(resolution),
            None,
            Some(seed.into()),
        )
    };
    let communities = network.and_then(find).map_err(|error| error.message)?;
    Ok(names.iter().map(|name| communities.iter().position(|members| members.contains(name))).collect())
}
