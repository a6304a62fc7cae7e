//! Every method against what tests/oracle/record.py recorded from scikit-learn and networkx.

use crate::settings;
use methods::{Clustering, Measurement, Method, Parameter, Runner, Settings};
use ndarray::{Array2, Axis};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Recorded {
    cases: BTreeMap<String, Case>,
}

/// Each range is the lowest and the highest value over the reference's seeds.
#[derive(Debug, Deserialize)]
struct Case {
    /// The fingerprint of the labels, where every seed gave the same ones.
    labels: Option<u32>,
    inertia: Option<[f64; 2]>,
    ari: Option<[f64; 2]>,
    modularity: Option<[f64; 2]>,
}

fn fingerprint(clustering: &Clustering) -> u32 {
    let mut seen = vec![None];
    let mut rename = |label: &Option<usize>| {
        if !seen.contains(label) {
            seen.push(*label);
        }
        seen.iter().position(|known| known == label).unwrap() as u8
    };
    crc32fast::hash(&clustering.iter().map(&mut rename).collect::<Vec<_>>())
}

/// Runs each recorded case of a method, checks it, and gives the links where labels were recorded and ours differ.
fn run_all(
    method: Method,
    cases: usize,
    check: impl Fn(&mut Runner, Settings, &Case, &Clustering),
) -> Vec<String> {
    let recorded: Recorded = serde_json::from_str(include_str!("recorded.json")).unwrap();
    let own: Vec<_> =
        recorded.cases.into_iter().filter(|(link, _)| settings(link).method() == method).collect();
    assert_eq!(own.len(), cases);
    let mut runner = Runner::default();
    let differing = own.into_iter().filter(|(link, case)| {
        let found = runner.cluster(settings(link), Measurement::First).expect(link);
        check(&mut runner, settings(link), case, &found);
        case.labels.is_some_and(|labels| labels != fingerprint(&found))
    });
    differing.map(|(link, _)| link).collect()
}

#[test]
fn the_methods_without_a_seed_match_label_for_label() {
    for (method, cases) in [(Method::Agglomerative, 224), (Method::Dbscan, 560), (Method::Optics, 560)] {
        let differing = run_all(method, cases, |_, _, case, _| assert!(case.labels.is_some()));
        assert!(differing.is_empty(), "{differing:?}");
    }
}

/// Our one seed may be less lucky than any of the reference's, but it can hardly beat them all.
fn check_inertia(points: &Array2<f64>, settings: Settings, case: &Case, found: &Clustering) {
    let ([lowest, highest], found) = (case.inertia.unwrap(), inertia(points, found));
    assert!(
        (lowest * 0.99 - 1e-6..=highest * 1.1 + 1e-6).contains(&found),
        "{settings:?}: {found} against {case:?}"
    );
}

#[test]
fn k_means_fits_as_well_as_scikit_learn() {
    let differing = run_all(Method::KMeans, 56, |runner, settings, case, found| {
        check_inertia(&runner.sample(settings.data()).points, settings, case, found);
    });
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn spectral_clustering_fits_the_same_embedding_as_well_as_scikit_learn() {
    let differing = run_all(Method::Spectral, 385, |runner, settings, case, found| {
        check_inertia(&runner.embedding(settings, Measurement::First), settings, case, found);
    });
    // In a few cases our seed stops at a local optimum that the reference's seeds all avoided.
    assert!(differing.len() <= 4, "{differing:?}");
}

#[test]
fn the_mixture_scores_within_the_range_of_scikit_learn() {
    let differing = run_all(Method::Mixture, 56, |runner, settings, case, found| {
        let Some([lowest, highest]) = case.ari else { return };
        let classes = runner.sample(settings.data()).classes.clone();
        let ari = ari_lab::ari::compare(&classes, found).unwrap().ari().to_f64();
        assert!((lowest - 1e-6..=highest + 1e-6).contains(&ari), "{settings:?}: {ari} against {case:?}");
    });
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn louvain_reaches_the_modularity_of_networkx() {
    let differing = run_all(Method::Louvain, 473, |runner, settings, case, found| {
        let ([lowest, highest], found) = (case.modularity.unwrap(), modularity(runner, settings, found));
        assert!((lowest - 0.01..=highest + 0.01).contains(&found), "{settings:?}: {found} against {case:?}");
    });
    assert!(differing.len() <= 2, "{differing:?}");
}

/// The sum of squared distances from each point to the mean of its cluster.
fn inertia(points: &Array2<f64>, clustering: &Clustering) -> f64 {
    let squared_distance = |item: usize| {
        let members: Vec<usize> =
            (0..clustering.len()).filter(|&other| clustering[other] == clustering[item]).collect();
        let mean = points.select(Axis(0), &members).mean_axis(Axis(0)).unwrap();
        (mean - points.row(item)).pow2().sum()
    };
    (0..clustering.len()).map(squared_distance).sum()
}

fn modularity(runner: &mut Runner, settings: Settings, clustering: &Clustering) -> f64 {
    let neighbours = settings.get(Parameter::Neighbours) as usize;
    let edges = runner.sample(settings.data()).network(Measurement::First, neighbours);
    let resolution = Parameter::Resolution.to_number(settings.get(Parameter::Resolution));
    let mut shares: BTreeMap<Option<usize>, f64> = BTreeMap::new();
    for node in edges.iter().flat_map(|&(x, y)| [x, y]) {
        *shares.entry(clustering[node]).or_default() += 0.5 / edges.len() as f64;
    }
    let inside = edges.iter().filter(|&&(x, y)| clustering[x] == clustering[y]).count();
    inside as f64 / edges.len() as f64 - resolution * shares.values().map(|share| share * share).sum::<f64>()
}
