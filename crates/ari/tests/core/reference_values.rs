use crate::both;
use ari_lab::ari::{Contingency, Error, NoisePolicy, PairKind, Partition, Ratio, Term, compare};
use testing::{ratio, vectors};

fn fixture() -> Contingency {
    Contingency::from_rows([[2, 0, 0], [1, 1, 0], [0, 2, 0], [0, 0, 2]]).unwrap()
}

#[both]
fn every_term_matches_the_vectors() {
    for (name, table, expected) in vectors() {
        let terms = table.terms();
        for term in Term::ALL {
            assert_eq!(
                terms.get(term).map(|value| value.to_string()).as_deref(),
                expected[term.symbol()].as_str(),
                "{name}: {term:?}"
            );
        }
        for kind in PairKind::ALL {
            assert_eq!(terms.count(kind).to_string(), expected[kind.symbol()], "{name}: {kind:?}");
        }
    }
}

#[both]
fn labels_give_the_same_terms_as_their_table() {
    for (name, table, _) in vectors().into_iter().filter(|(_, table, _)| table.items() <= 100_000) {
        let items = table
            .cells()
            .iter()
            .flat_map(|cell| std::iter::repeat_n((cell.column, cell.row), cell.count as usize));
        let (reference, clusters): (Vec<u32>, Vec<u32>) = items.unzip();
        assert_eq!(compare(&reference, &clusters), Ok(table.terms()), "{name}");
    }
}

#[both]
fn the_fixture_has_its_other_scores() {
    let terms = fixture().terms();
    assert_eq!(terms.expected_ri(), Some(ratio(19, 28)));
    assert_eq!((terms.precision(), terms.recall()), (Some(ratio(3, 4)), Some(ratio(3, 7))));
    assert_eq!(terms.fowlkes_mallows_squared(), Some(ratio(9, 28)));
    assert_eq!(fixture().variance_of_s(), Some(ratio(6, 7)));
}

#[both]
fn undefined_scores_are_none() {
    let singletons = compare(&[1, 1, 2], &[1, 2, 3]).unwrap();
    assert_eq!((singletons.precision(), singletons.fowlkes_mallows()), (None, None));
    let one_item = compare(&[1], &[1]).unwrap();
    assert_eq!((one_item.ri(), one_item.expected_ri(), one_item.ari()), (None, None, Ratio::ONE));
}

#[both]
fn bad_input_is_a_typed_error() {
    assert_eq!(compare::<u8, u8>(&[], &[]), Err(Error::Empty));
    assert_eq!(compare(&[1, 2], &[1]), Err(Error::UnequalLengths { reference: 2, clusters: 1 }));
    assert_eq!(Contingency::from_rows([[0, 0]]), Err(Error::Empty));
    assert_eq!(Contingency::from_rows([[u32::MAX, 1]]), Err(Error::TooManyItems));
}

#[both]
fn the_largest_tables_stay_exact() {
    let most = u32::MAX;
    let of = |rows: &[&[u32]]| Contingency::from_rows(rows).unwrap();
    assert_eq!(of(&[&[most]]).terms().ari(), Ratio::ONE);
    assert_eq!(of(&[&[most - 1], &[1]]).terms().ari(), Ratio::ZERO);
    assert_eq!(of(&[&[most - 1, 0], &[0, 1]]).terms().ari(), Ratio::ONE);
    assert_eq!(of(&[&[most - 1], &[1]]).spread_of_s(), 0.0);
    // One stray item on each side: S is 1/n likely to be n − 2 higher.
    let spread = of(&[&[most - 2, 1], &[1, 0]]).spread_of_s();
    let n = f64::from(most);
    assert!((spread / ((n - 2.0) * (n - 1.0).sqrt() / n) - 1.0).abs() < 1e-9, "{spread}");
}

#[both]
fn many_clusters_take_linear_space() {
    let labels: Vec<u32> = (0..200_000).collect();
    let halves: Vec<u32> = labels.iter().map(|label| label / 2).collect();
    let table = Contingency::new(&Partition::from_indices(labels), &Partition::from_indices(halves)).unwrap();
    assert_eq!(
        (table.cells().len(), table.terms().a(), table.terms().ari()),
        (200_000, 100_000, Ratio::ZERO)
    );
}

#[both]
fn each_noise_policy_has_its_own_score() {
    let reference = Partition::from_indices(vec![0, 0, 0, 0, 1, 1, 1, 1]);
    let clusters = Partition::from_indices(vec![0, 0, 0, 2, 1, 1, 2, 2]);
    let scores = NoisePolicy::ALL
        .map(|policy| policy.table((&reference, None), (&clusters, Some(2))).unwrap().terms().ari());
    assert_eq!(scores, [ratio(4, 13), ratio(4, 11), Ratio::ONE]);
    let all_noise = Partition::from_indices(vec![0; 8]);
    assert_eq!(NoisePolicy::LeftOut.table((&reference, None), (&all_noise, Some(0))), Err(Error::Empty));
}
