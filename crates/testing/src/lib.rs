//! What several test suites need: reference values, a slow and obvious pair counter, and seeded properties.

use ari_lab::ari::{Contingency, PairKind, Ratio, Terms};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::Value;

pub fn vectors() -> Vec<(String, Contingency, Value)> {
    let all: serde_json::Map<String, Value> =
        serde_json::from_str(include_str!("../data/vectors.json")).unwrap();
    let table = |case: &Value| {
        Contingency::from_rows(serde_json::from_value::<Vec<Vec<u32>>>(case["table"].clone()).unwrap())
            .unwrap()
    };
    all.into_iter().map(|(name, case)| (name, table(&case), case)).collect()
}

pub fn ratio(numerator: i128, denominator: i128) -> Ratio {
    Ratio::new(numerator, denominator).unwrap()
}

/// TP, FP, FN and TN, by looking at every pair.
pub fn brute_force<R: PartialEq, C: PartialEq>(reference: &[R], clusters: &[C]) -> [u64; 4] {
    let mut counts = [0; 4];
    for y in 0..reference.len() {
        for x in 0..y {
            counts
                [usize::from(reference[x] != reference[y]) + 2 * usize::from(clusters[x] != clusters[y])] +=
                1;
        }
    }
    counts
}

pub fn pair_counts(terms: &Terms) -> [u64; 4] {
    PairKind::ALL.map(|kind| terms.count(kind))
}

/// Cohen's kappa of the two-by-two table of pairs.
pub fn kappa(counts: [u64; 4]) -> Ratio {
    let [tp, fp, fn_, tn] = counts.map(i128::from);
    let total = tp + fp + fn_ + tn;
    let by_chance = (tp + fp) * (tp + fn_) + (tn + fp) * (tn + fn_);
    Ratio::new((tp + tn) * total - by_chance, total * total - by_chance).unwrap_or(Ratio::ONE)
}

/// Runs the same cases every time.
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    runner
        .run(&strategy, |value| {
            property(value);
            Ok(())
        })
        .unwrap();
}
