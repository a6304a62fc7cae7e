use crate::both;
use ari_lab::ari::{Error, compare, compare_integers};
use proptest::prelude::*;
use testing::check;

/// Runs of labels around a few far-flung values, so that the grid has to grow, move and give up.
fn labels(length: usize) -> impl Strategy<Value = Vec<i32>> {
    let base = prop::sample::select(vec![0, -1, 1000, i32::MIN, i32::MAX - 3, i32::MAX - 40]);
    let run = (-40..40_i32, prop::sample::select(vec![1, 2, 7, 33, 300, 70_000, i32::MAX]));
    (base, prop::collection::vec(run, 1..5)).prop_map(move |(base, runs)| {
        let label = |item: usize| {
            let (shift, span) = runs[item * runs.len() / length];
            base.wrapping_add(shift)
                .wrapping_add(((item as u32).wrapping_mul(2_654_435_761) >> 3) as i32 % span)
        };
        (0..length).map(label).collect()
    })
}

#[both]
fn the_fast_path_matches_the_general_one() {
    let lengths = prop::sample::select(vec![1, 3, 50, 16_384, 16_385, 66_003]);
    check(150, lengths.prop_flat_map(|length| (labels(length), labels(length))), |(reference, clusters)| {
        assert_eq!(compare_integers(&reference, &clusters), compare(&reference, &clusters));
    });
}

#[both]
fn a_large_grid_keeps_counts_past_a_byte_as_it_grows() {
    let items = 1_100_000_u32;
    // Crowded cells fill first, and must survive the move to a grid that starts lower.
    let label = |item, span| if item < items / 2 { 700 + item % (span / 200) } else { item % span } as i32;
    let [reference, clusters]: [Vec<i32>; 2] =
        [1500, 1399].map(|span| (0..items).map(|item| label(item, span)).collect());
    assert_eq!(compare_integers(&reference, &clusters), compare(&reference, &clusters));
}

#[both]
fn classes_stay_apart_on_either_side_of_sixteen_bits() {
    for classes in [65_536, 65_537] {
        let reference: Vec<i32> = (0..2 * classes).map(|item| item % classes - 9).collect();
        let clusters: Vec<i32> = reference.iter().map(|class| (class + 9) % 65_536).collect();
        assert_eq!(compare_integers(&reference, &clusters), compare(&reference, &clusters));
    }
}

#[both]
fn it_refuses_the_same_input() {
    assert_eq!(compare_integers(&[], &[]), Err(Error::Empty));
    assert_eq!(compare_integers(&[1], &[]), Err(Error::UnequalLengths { reference: 1, clusters: 0 }));
}
