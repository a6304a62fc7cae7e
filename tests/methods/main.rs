//! The clustering methods, against what tests/oracle/record.py recorded from scikit-learn and networkx.

use ari_lab::ari::compare;
use ari_lab::messages::methods::{Reply, Request};
use ari_lab::methods::{Clustering, DataSet, Method, Parameter, Runner, Settings, Study};
use serde_json::Value;

fn recorded() -> Value {
    serde_json::from_str(include_str!("../data/methods.json")).unwrap()
}

fn point_sets() -> Vec<(DataSet, Value)> {
    let sets: Vec<_> = DataSet::ALL
        .into_iter()
        .filter_map(|data| Some((data, recorded()["points"].get(data.id())?.clone())))
        .collect();
    assert_eq!(sets.len(), 5);
    sets
}

fn labels(settings: &Settings) -> Clustering {
    let [_, found] = Runner::default().compare(settings).unwrap();
    found
}

fn ari(settings: &Settings) -> f64 {
    let [reference, found] = Runner::default().compare(settings).unwrap();
    compare(&reference, &found).unwrap().ari().to_f64()
}

fn spelled(value: &Value) -> Vec<char> {
    value.as_str().unwrap().chars().collect()
}

fn is_same_up_to_renaming<T: std::hash::Hash + Eq>(found: &[T], expected: &[char]) -> bool {
    compare(found, expected).unwrap().ari().is_whole()
        && compare(found, expected).unwrap().ri().unwrap().is_whole()
}

fn replies(study: &mut Study, data: &str, method: &str) -> Vec<Reply> {
    study.start(&Request { data: data.into(), method: method.into(), positions: Vec::new() });
    std::iter::from_fn(|| study.step()).collect()
}

#[test]
fn the_well_known_scores_come_out() {
    let known = [
        (DataSet::Iris, Method::KMeans, 0.730),
        (DataSet::Iris, Method::Agglomerative, 0.731),
        (DataSet::Iris, Method::Mixture, 0.904),
        (DataSet::Moons, Method::Dbscan, 1.0),
    ];
    for (data, method, expected) in known {
        assert!((ari(&Settings::suited(data, method)) - expected).abs() < 0.0005, "{data:?} {method:?}");
    }
    assert!((0.2..0.3).contains(&ari(&Settings::suited(DataSet::Moons, Method::KMeans))));
}

#[test]
fn the_seeded_methods_score_as_scikit_learn_does() {
    for (data, expected) in point_sets() {
        for method in [Method::KMeans, Method::Mixture, Method::Spectral] {
            let settings = Settings::suited(data, method)
                .with(Parameter::Neighbours, recorded()["neighbours"].as_u64().unwrap() as u32);
            assert_eq!(settings.get(Parameter::Clusters), expected["clusters"]);
            let (found, expected) = (ari(&settings), expected["ari"][method.id()].as_f64().unwrap());
            assert!((found - expected).abs() < 0.03, "{data:?} {method:?}: {found} against {expected}");
        }
    }
}

#[test]
fn agglomerative_matches_label_for_label() {
    for (data, expected) in point_sets() {
        for (expected, linkage) in expected["agglomerative"].as_array().unwrap().iter().zip(0..) {
            let found =
                labels(&Settings::suited(data, Method::Agglomerative).with(Parameter::Linkage, linkage));
            assert!(is_same_up_to_renaming(&found, &spelled(expected)), "{data:?}, linkage {linkage}");
        }
    }
}

#[test]
fn dbscan_and_optics_match_label_for_label_but_for_border_ties() {
    for (data, expected) in point_sets() {
        for case in expected["dense"].as_array().unwrap() {
            let core: Vec<usize> = spelled(&case["core"])
                .iter()
                .enumerate()
                .filter(|(_, flag)| **flag == '1')
                .map(|(item, _)| item)
                .collect();
            for method in [Method::Dbscan, Method::Optics] {
                let settings = Settings::suited(data, method)
                    .with(Parameter::Radius, case["radius"].as_u64().unwrap() as u32)
                    .with(Parameter::LeastPoints, 5);
                let (found, expected) = (labels(&settings), spelled(&case[method.id()]));
                let (found_core, expected_core): (Vec<_>, Vec<_>) =
                    core.iter().map(|&item| (found[item], expected[item])).unzip();
                assert!(
                    core.is_empty() || is_same_up_to_renaming(&found_core, &expected_core),
                    "{settings:?}"
                );
                // A border point that OPTICS meets before its core point stays noise, so ties in the order matter.
                let is_noise_alike = |(found, dbscan): (&Option<usize>, char)| {
                    found.is_none() == (dbscan == '.') || (method == Method::Optics && found.is_none())
                };
                assert!(found.iter().zip(spelled(&case["dbscan"])).all(is_noise_alike), "{settings:?}");
            }
        }
    }
}

#[test]
fn louvain_on_the_karate_club_varies_by_seed_as_in_networkx() {
    let seeds = Parameter::Seed.values(DataSet::Karate).into_iter();
    let scores: Vec<f64> = seeds
        .map(|seed| ari(&Settings::suited(DataSet::Karate, Method::Louvain).with(Parameter::Seed, seed)))
        .collect();
    let [lowest, highest] = ["lowest", "highest"].map(|key| recorded()["karate"][key].as_f64().unwrap());
    assert!(
        scores
            .iter()
            .all(|score| (lowest - 1e-9..=highest + 1e-9).contains(score) && (0.365..0.515).contains(score)),
        "{scores:?}"
    );
    assert!(scores.iter().any(|&score| score != scores[0]));
}

#[test]
fn every_pairing_opens_with_a_result_a_full_curve_and_a_full_ranking() {
    let mut study = Study::default();
    for (data, method) in DataSet::ALL.into_iter().flat_map(|data| Method::ALL.map(|method| (data, method))) {
        let replies = replies(&mut study, data.id(), method.id());
        let Reply::Run(run) = &replies[0] else { panic!("{:?}", replies[0]) };
        let outcome = run.outcome.as_ref().unwrap();
        assert_eq!(
            run.knobs[0].values[run.knobs[0].position as usize],
            Settings::suited(data, method)
                .values
                .first()
                .map(|&(parameter, value)| parameter.show(value))
                .unwrap()
        );
        let has_noise = outcome.cluster_names.iter().chain(&outcome.class_names).any(|name| name == "noise");
        assert_eq!(outcome.alternatives.len(), if has_noise { 3 } else { 0 });
        let ranking = replies
            .iter()
            .rev()
            .find_map(|reply| if let Reply::Ranking(ranks) = reply { Some(ranks) } else { None })
            .unwrap();
        assert_eq!(
            (ranking.len(), ranking.iter().find(|rank| rank.method == method.id()).unwrap().terms),
            (7, Some(outcome.terms))
        );
        let curve = replies
            .iter()
            .rev()
            .find_map(|reply| if let Reply::Curve(chart) = reply { Some(chart) } else { None })
            .unwrap();
        assert_eq!(curve.description.matches(';').count() + 1, run.knobs[0].values.len());
    }
}

#[test]
fn a_method_that_does_not_converge_says_so() {
    for method in ["kmeans", "gmm"] {
        let mut study = Study::default();
        study.runner.most_rounds = 1;
        let Reply::Run(run) = &replies(&mut study, "rings", method)[0] else { panic!("no run") };
        assert!(run.outcome.as_ref().unwrap_err().contains("did not converge"));
    }
}

#[test]
fn an_unknown_name_is_refused_with_the_known_ones() {
    assert!(
        matches!(&replies(&mut Study::default(), "mnist", "")[..], [Reply::Refused(fault)] if fault.contains("moons, rings"))
    );
}
