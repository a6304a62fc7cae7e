use crate::{labels, report, words};
use ari_lab::ari::Ratio;
use report::ClassRow;
use testing::ratio;

#[test]
fn a_class_that_is_the_commonest_in_no_cluster_is_lost_and_comes_first() {
    let report = report(&words(["T T T T T B B rare", "1 1 1 1 2 2 2 1"]));
    let row =
        |name: &str, size, best: &str, share_of_class, share_of_cluster, lost_to: Option<&str>| ClassRow {
            name: name.into(),
            size,
            best_cluster: best.into(),
            share_of_class,
            share_of_cluster,
            lost_to: lost_to.map(Into::into),
        };
    let expected = [
        row("rare", 1, "1", Ratio::ONE, ratio(1, 5), Some("T")),
        row("T", 5, "1", ratio(4, 5), ratio(4, 5), None),
        row("B", 2, "2", Ratio::ONE, ratio(2, 3), None),
    ];
    assert_eq!(report.classes.rows, expected);
    assert_eq!((report.classes.lost, report.ranking[0].classes_lost), (1, 1));
}

#[test]
fn a_tie_or_a_small_cluster_of_its_own_keeps_a_class() {
    assert_eq!(report(&words(["a a b b", "1 1 1 1"])).classes.lost, 0);
    assert_eq!(report(&words(["a a a b b b", "1 1 1 1 1 2"])).classes.lost, 0);
}

#[test]
fn a_long_list_is_cut_short_but_every_lost_class_is_counted() {
    let reference = (0..1000).map(|item| if item < 700 { 0 } else { item });
    let classes = report(&labels([reference.collect(), vec![0; 1000]])).classes;
    assert_eq!((classes.rows.len(), classes.lost), (100, 300));
}
