use crate::{labels, report, words};
use ari_lab::ari::{Ratio, compare};
use report::{Agreement, Ranked, Standing};
use testing::ratio;

/// A reference, a clustering, and a second clustering with the first one's mistakes and 11 more.
fn shared_mistakes() -> [Vec<u32>; 3] {
    let reference: Vec<u32> = (0..400).map(|item| item % 4).collect();
    let first: Vec<u32> = (0..400).map(|item| (item + u32::from(item % 7 == 0)) % 4).collect();
    let second =
        (0..400).map(|item| if item % 33 == 1 { (item + 2) % 4 } else { first[item as usize] }).collect();
    [reference, first, second]
}

fn standings(ranking: &[Ranked]) -> Vec<(&str, Standing)> {
    ranking.iter().map(|row| (&*row.name, row.standing)).collect()
}

#[test]
fn a_clustering_can_be_clearly_behind_though_the_intervals_overlap() {
    let [reference, first, second] = shared_mistakes();
    let ranking = report(&labels([reference, second, first])).ranking;
    assert_eq!(standings(&ranking), [("c2", Standing::Best), ("c1", Standing::Behind)]);
    assert!(ranking[1].interval.unwrap().high > ranking[0].interval.unwrap().low);
    // This comes from scikit-learn's ARI with each of the 400 items left out in turn.
    assert!((ranking[1].gap_error - 0.017663541754322).abs() < 1e-12, "{}", ranking[1].gap_error);
}

#[test]
fn ties_are_all_best_and_a_small_gap_is_not_clear() {
    let [reference, first, _] = shared_mistakes();
    let mut nearly = first.clone();
    nearly[1..3].fill(0);
    let ranking = report(&labels([reference, nearly, first.clone(), vec![0; 400], first])).ranking;
    let expected =
        [("c2", Standing::Best), ("c4", Standing::Best), ("c1", Standing::Close), ("c3", Standing::Behind)];
    assert_eq!(standings(&ranking), expected);
    assert_eq!((ranking[3].ari, ranking[3].interval, ranking[3].classes_lost), (Ratio::ZERO, None, 0));
}

#[test]
fn a_few_items_settle_nothing_and_a_column_without_labels_is_dropped() {
    let ranking = report(&words(["x x y y", "0 1 0 1", "NA NA NA NA", "0 0 1 1"])).ranking;
    assert_eq!(standings(&ranking), [("c3", Standing::Best), ("c1", Standing::Unknown)]);
}

#[test]
fn the_paired_error_matches_leaving_out_each_row_when_labels_are_missing() {
    // With 40 clusters the table is too large for a grid, and with 3 it is not.
    for groups in [3, 40] {
        let label = |value: usize, is_missing: bool| if is_missing { "NA".into() } else { value.to_string() };
        let columns: [Vec<String>; 3] = [
            (0..120).map(|item| label(item % 4, false)).collect(),
            (0..120).map(|item| label((item + usize::from(item % 9 == 0)) % 4, item % 17 == 0)).collect(),
            (0..120).map(|item| label(item * item / 7 % groups, item % 13 == 5)).collect(),
        ];
        let ari = |column: usize, without: usize| {
            let kept = (0..120).filter(|&item| item != without && columns[column][item] != "NA");
            let (reference, clusters): (Vec<_>, Vec<_>) =
                kept.map(|item| (&columns[0][item], &columns[column][item])).unzip();
            compare(&reference, &clusters).unwrap().ari().to_f64()
        };
        let gaps: Vec<f64> = (0..120).map(|item| ari(1, item) - ari(2, item)).collect();
        let mean = gaps.iter().sum::<f64>() / 120.0;
        let expected = (gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() * 119.0 / 120.0).sqrt();
        let ranking = report(&labels(&columns)).ranking;
        assert_eq!((ranking[0].items, ranking[1].items), (112, 111));
        assert!((ranking[1].gap_error - expected).abs() < 1e-12);
    }
}

#[test]
fn a_counted_row_scores_as_that_many_rows() {
    let columns = shared_mistakes();
    let counts: Vec<u32> = (0..400).map(|item| 1 + item % 3).collect();
    let repeated = columns
        .each_ref()
        .map(|column| column.iter().zip(&counts).flat_map(|(id, &count)| vec![id; count as usize]));
    let repeated = report(&labels(repeated));
    let counted = report(&import::Labels { counts: Some(counts), ..labels(&columns) });
    assert_eq!((counted.headline, counted.agreement), (repeated.headline, repeated.agreement));
    assert!((counted.ranking[1].gap_error - repeated.ranking[1].gap_error).abs() < 1e-12);
}

#[test]
fn choosing_another_clustering_leaves_the_ranking_as_it_is() {
    let [reference, first, second] = shared_mistakes();
    let mut labels = labels([reference, second.clone(), first, second]);
    let before = report(&labels);
    labels.clusterings.reverse();
    let after = report(&labels);
    assert_eq!((&*before.headline.clusters_name, &*after.headline.clusters_name), ("c1", "c3"));
    assert_eq!((before.ranking, before.agreement), (after.ranking, after.agreement));
}

#[test]
fn the_agreement_has_every_two_columns() {
    let agreement =
        report(&words(["x x x y y y z z", "0 0 1 1 2 2 3 3", "5 5 5 6 6 6 NA NA", "NA NA NA NA NA NA 1 2"]))
            .agreement;
    assert_eq!(agreement.names, ["c0", "c2", "c1", "c3"]);
    let with_second = [0, 1, 2, 3].map(|other| agreement.between(1, other));
    assert_eq!(with_second, [Some(Ratio::ONE), Some(Ratio::ONE), Some(ratio(8, 33)), None]);
    let many = report(&labels((1..20).map(|groups| (0..40).map(move |item| item % groups))));
    assert_eq!((many.ranking.len(), many.agreement.names.len()), (18, Agreement::MOST_CLUSTERINGS + 1));
}
