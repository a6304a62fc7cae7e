use crate::both;
use ari_lab::ari::{Cell, Contingency, NoisePolicy, Partition, Ratio, compare};
use proptest::prelude::*;
use testing::{brute_force, check, kappa, pair_counts, ratio};

fn partitions(n: usize) -> Vec<Vec<u8>> {
    let extend = |start: Vec<u8>| {
        (0..=start.iter().max().map_or(0, |last| last + 1)).map(move |group| [&start[..], &[group]].concat())
    };
    (0..n).fold(vec![vec![]], |shorter, _| shorter.into_iter().flat_map(extend).collect())
}

fn items() -> impl Strategy<Value = Vec<(u8, u8)>> {
    (1..12_u8, 1..12_u8)
        .prop_flat_map(|(classes, clusters)| prop::collection::vec((0..classes, 0..clusters), 1..60))
}

fn ari(items: &[(u8, u8)]) -> Ratio {
    let (reference, clusters): (Vec<u8>, Vec<u8>) = items.iter().copied().unzip();
    compare(&reference, &clusters).unwrap().ari()
}

#[both]
fn every_pair_of_partitions_up_to_six_items_matches_brute_force() {
    assert_eq!(partitions(6).len(), 203);
    for all in (1..=6).map(partitions) {
        for (reference, clusters) in all.iter().flat_map(|x| all.iter().map(move |y| (x, y))) {
            let (terms, counts) = (compare(reference, clusters).unwrap(), brute_force(reference, clusters));
            assert_eq!(
                (pair_counts(&terms), terms.ari()),
                (counts, kappa(counts)),
                "{reference:?} {clusters:?}"
            );
            assert_eq!(terms.ari() == Ratio::ONE, reference == clusters);
            assert!(terms.ari() >= ratio(-1, 2) && (!terms.is_degenerate() || reference == clusters));
        }
    }
}

#[both]
fn swapping_the_sides_changes_nothing() {
    check(200, items(), |items| {
        assert_eq!(ari(&items), ari(&items.iter().map(|&(x, y)| (y, x)).collect::<Vec<_>>()))
    });
}

#[both]
fn renaming_changes_nothing() {
    check(200, (items(), any::<u8>()), |(items, key)| {
        assert_eq!(
            ari(&items),
            ari(&items.iter().map(|&(x, y)| (x ^ key, y.wrapping_mul(77))).collect::<Vec<_>>())
        );
    });
}

#[both]
fn reordering_changes_nothing() {
    let both_orders = items().prop_flat_map(|items| (Just(items.clone()), Just(items).prop_shuffle()));
    check(200, both_orders, |(items, shuffled)| assert_eq!(ari(&items), ari(&shuffled)));
}

#[both]
fn ari_is_kappa_and_lies_between_minus_a_half_and_one() {
    check(300, items(), |items| {
        let (reference, clusters): (Vec<u8>, Vec<u8>) = items.iter().copied().unzip();
        assert_eq!(ari(&items), kappa(brute_force(&reference, &clusters)));
        assert!((ratio(-1, 2)..=Ratio::ONE).contains(&ari(&items)));
    });
}

fn sides(items: &[(u8, u8)]) -> (Partition, Partition) {
    let (classes, clusters) = items.iter().map(|&(x, y)| (u32::from(x), u32::from(y))).unzip();
    (Partition::from_indices(classes), Partition::from_indices(clusters))
}

#[both]
fn a_table_is_the_same_from_labels_and_from_cells() {
    check(300, items(), |items| {
        let (reference, clusters) = sides(&items);
        let cells = items.iter().map(|&(x, y)| Cell { row: y.into(), column: x.into(), count: 1 });
        let [counted, summed] =
            [Contingency::new(&reference, &clusters), Contingency::from_cells(cells)].map(Result::unwrap);
        assert_eq!((counted.dense(), counted.terms()), (summed.dense(), summed.terms()));
    });
}

#[both]
fn a_noise_policy_is_the_same_on_items_and_on_their_table() {
    let noise = || prop::option::of(0..4_u32);
    check(300, (items(), noise(), noise()), |(items, noise_class, noise_cluster)| {
        let (reference, clusters) = sides(&items);
        let table = Contingency::new(&reference, &clusters).unwrap();
        for policy in NoisePolicy::ALL {
            let of_items = policy.table((&reference, noise_class), (&clusters, noise_cluster));
            assert_eq!(policy.terms(&table, noise_class, noise_cluster), of_items.map(|table| table.terms()));
        }
    });
}
