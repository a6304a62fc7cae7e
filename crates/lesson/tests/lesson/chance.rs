use ari_lab::ari::{Contingency, Partition, compare};
use lesson::chance::{
    Distribution, LongRun, Model, Opening, RandomModels, SeededRng, Shuffles, Sides, all_partitions,
};
use lesson::lab::{Lab, ScoredLab};
use proptest::prelude::*;
use std::collections::HashMap;
use testing::{check, ratio, vectors};

#[test]
fn exact_distributions_match_the_vectors() {
    let mut compared = 0;
    for (name, table, expected) in vectors() {
        if let Some(expected) = expected["arrangements by S"].as_object() {
            let counts = Distribution::exact(&table)
                .unwrap()
                .counts()
                .map(|(s, count)| (s.to_string(), (count as u64).into()))
                .collect();
            assert_eq!(*expected, counts, "{name}");
            compared += 1;
        }
    }
    assert_eq!(compared, 10);
}

#[test]
fn the_exact_distribution_has_mean_e_and_the_closed_form_variance() {
    check(300, prop::collection::vec((0..4_u8, 0..5_u8), 1..13), |items| {
        let sides =
            [0, 1].map(|side| Partition::from_labels(items.iter().map(|&(x, y)| [x, y][side])).unwrap());
        let table = Contingency::new(&sides[0], &sides[1]).unwrap();
        let (all, e) = (Distribution::exact(&table).unwrap(), table.terms().e());
        let mean_square = all.share(all.counts().map(|(s, count)| u128::from(s * s) * count).sum()).unwrap();
        assert_eq!((all.mean(), table.variance_of_s()), (Some(e), mean_square.minus(e.times(e).unwrap())));
        assert!((table.spread_of_s().powi(2) - table.variance_of_s().unwrap().to_f64()).abs() < 1e-9);
    });
}

#[test]
fn a_slow_count_gives_way_to_sampling() {
    let table = Contingency::from_rows([
        [1, 2, 0, 3, 1],
        [2, 2, 1, 0, 4],
        [4, 1, 1, 2, 1],
        [0, 3, 2, 3, 1],
        [2, 0, 1, 1, 1],
        [1, 1, 1, 2, 2],
    ])
    .unwrap();
    let scored = ScoredLab::new(Lab::from_table(&table.dense()).unwrap());
    let LongRun::Sampled(seen) = LongRun::of(&scored) else { panic!("this count should be too slow") };
    assert_eq!(seen.total(), 20_000);
    assert!((seen.mean().unwrap().to_f64() - scored.terms.e().to_f64()).abs() < 0.2);
}

#[test]
fn a_shuffle_counts_the_same_s_as_the_core() {
    let scored = ScoredLab::new(Lab::default());
    for count in 1..200 {
        let Shuffles { matched, clusters } = Shuffles::first(count, &scored);
        assert_eq!(matched[count - 1], compare(scored.classes.ids(), &clusters).unwrap().s());
    }
}

#[test]
fn the_opening_has_k_means_near_perfect_and_every_guess_near_82_percent() {
    let opening = Opening::default();
    assert!(opening.table(&opening.k_means()).terms().ari() > ratio(95, 100));
    for seed in 0..200 {
        let terms = opening.table(&opening.guess(seed)).terms();
        assert!((0.81..0.835).contains(&terms.ri().unwrap().to_f64()), "{seed}");
        assert!(terms.ari().to_f64().abs() < 0.03, "{seed}");
    }
}

#[test]
fn luck_matches_the_fixture_in_three_of_thirty_five_shuffles() {
    let all = Distribution::exact(&ScoredLab::new(Lab::default()).table).unwrap();
    assert_eq!(all.share(all.at_least(3)), Some(ratio(3, 35)));
}

#[test]
fn random_models_match_the_vectors() {
    let cases = [
        ("permutation", Model::Permutation, Sides::Both),
        ("permutation", Model::Permutation, Sides::ReferenceHeld),
        ("fixed k", Model::FixedCount, Sides::Both),
        ("fixed k, reference held", Model::FixedCount, Sides::ReferenceHeld),
        ("all partitions", Model::AnyPartition, Sides::Both),
        ("all partitions, reference held", Model::AnyPartition, Sides::ReferenceHeld),
    ];
    let models = RandomModels::new(150).unwrap();
    let mut largest = 0;
    for (name, table, expected) in vectors() {
        for (key, model, sides) in cases {
            if let Some(expected) = expected[format!("ARI under {key}")].as_str() {
                let error = models.adjusted(&table, model, sides).unwrap() - expected.parse::<f64>().unwrap();
                assert!(error.abs() < 1e-9, "{name}, {key}: {error}");
                largest = largest.max(table.items());
            }
        }
    }
    assert_eq!(largest, 150);
}

#[test]
fn random_models_never_give_nan() {
    let models = RandomModels::new(RandomModels::MOST_ITEMS).unwrap();
    for model in Model::ALL {
        let adjusted =
            |rows: &[&[u32]]| models.adjusted(&Contingency::from_rows(rows).unwrap(), model, Sides::Both);
        assert_eq!(
            [adjusted(&[&[1]]), adjusted(&[&[8]]), adjusted(&[&[1], &[0, 1]]), adjusted(&[&[219]])],
            [None, Some(1.0), Some(1.0), None]
        );
        assert!(adjusted(&[&[100, 9], &[9, 100]]).unwrap().is_finite());
    }
    assert!(RandomModels::new(219).is_none());
}

#[test]
fn each_model_draws_its_partitions_evenly() {
    let (models, observed, mut rng) =
        (RandomModels::new(4).unwrap(), Partition::from_indices(vec![0, 0, 1, 1]), SeededRng::new(1));
    for (model, partitions) in Model::ALL.into_iter().zip([3, 7, all_partitions(4).len()]) {
        let mut seen: HashMap<Vec<u32>, usize> = HashMap::new();
        for _ in 0..1000 * partitions {
            *seen
                .entry(Partition::from_labels(models.draw(&observed, model, &mut rng)).unwrap().ids().into())
                .or_default() += 1;
        }
        assert_eq!(seen.len(), partitions);
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{model:?}: {seen:?}");
    }
}

#[test]
fn the_first_hundred_shuffles_do_not_mislead() {
    let scored = ScoredLab::new(Lab::default());
    let sample = Shuffles::first(100, &scored).distribution();
    let exact = Distribution::exact(&scored.table).unwrap();
    for ((_, seen), (_, ways)) in sample.counts().zip(exact.counts()) {
        assert!(seen.abs_diff(100 * ways / exact.total()) <= 3);
    }
}
