use crate::{report, words};
use ari_lab::ari::{NoInterval, NoisePolicy, Ratio, Score, Value};
use testing::ratio;

#[test]
fn the_headline_scores_the_first_clustering() {
    let headline = report(&words(["x x x y y y z z", "0 0 1 1 2 2 3 3", "0 0 0 1 1 1 2 2"])).headline;
    assert_eq!((&*headline.reference_name, &*headline.clusters_name), ("c0", "c1"));
    assert_eq!((headline.terms.n(), headline.class_count, headline.cluster_count), (8, 3, 4));
    assert_eq!(headline.score(Score::Ari), Some(Value::Exact(ratio(4, 9))));
    assert_eq!(
        (headline.interval, headline.with_missing, headline.noise),
        (Err(NoInterval::FewItems), None, None)
    );
}

#[test]
fn missing_labels_are_left_out_with_the_score_if_kept_beside() {
    let headline = report(&words(["x x x y y y z z NA w NA", "0 0 1 1 2 2 3 3 9 NA NA"])).headline;
    assert_eq!((headline.terms.ari(), headline.class_count, headline.cluster_count), (ratio(4, 9), 3, 4));
    let kept = report(&words(["x x x y y y z z m w m", "0 0 1 1 2 2 3 3 9 m m"])).headline.terms;
    assert_eq!(headline.with_missing, Some(kept));
}

#[test]
fn noise_shows_all_three_policies() {
    let policies = |columns| report(&words::<2>(columns)).headline.noise.map(|noise| noise.policies);
    let expected =
        NoisePolicy::ALL.into_iter().zip([ratio(4, 13), ratio(4, 11), Ratio::ONE].map(Some)).collect();
    assert_eq!(policies(["a a a a b b b b", "0 0 0 -1 1 1 -1 -1"]), Some(expected));
    assert_eq!(policies(["a a b", "-1 -1 -1"]).unwrap()[2], (NoisePolicy::LeftOut, None));
    assert_eq!(policies(["a a b NA", "0 0 1 -1"]), None);
}

#[test]
fn billions_of_noise_items_take_no_room() {
    let mut labels = words(["a a b b", "0 -1 1 -1"]);
    labels.counts = Some(vec![1_000_000_000; 4]);
    let policies = report(&labels).headline.noise.unwrap().policies;
    let scores: Vec<String> = policies.iter().map(|(_, ari)| ari.unwrap().decimal(6)).collect();
    assert_eq!(scores, ["0.250000", "0.250000", "1.000000"]);
}
