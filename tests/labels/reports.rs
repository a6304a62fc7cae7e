use crate::support::ratio;
use crate::{FIXTURE, Outcome, files, paste, score};
use ari_lab::ari::{PairKind, Ratio};
use ari_lab::lab::{Link, Picture};
use ari_lab::messages::labels::{Choices, Download, Reply, Request, Source};

fn alternatives(outcome: &Outcome) -> Vec<Option<Ratio>> {
    outcome.report().alternatives.iter().map(|(_, terms)| terms.map(|terms| terms.ari())).collect()
}

fn download(mut outcome: Outcome, what: Download) -> String {
    match super::answer(&mut outcome.reader, &Request::Download(what), &[]) {
        Reply::File { text, .. } => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn missing_labels_are_left_out_with_the_score_if_kept_beside() {
    let outcome = paste("x,x,x,y,y,y,z,z,NA,z,nan", "0,0,1,1,2,2,3,3,0,,NaN");
    assert!(outcome.summary() == FIXTURE && outcome.notes().contains("3 rows left out"));
    assert_eq!(
        alternatives(&outcome),
        [Some(paste("x x x y y y z z m z m", "0 0 1 1 2 2 3 3 0 m m").report().terms.ari())]
    );
}

#[test]
fn noise_shows_all_three_policies_however_it_is_marked() {
    for (label, mark) in [("-1", ""), ("-1.0", ""), ("none of these", "none of these"), ("NA", "NA")] {
        let source = Source::Lists {
            reference: "a,a,a,a,b,b,b,b".into(),
            clusters: "0,0,0,N,1,1,N,N".replace('N', label),
        };
        let outcome = score(source, Choices { noise: mark.into(), ..Choices::default() }, &[]);
        assert_eq!(
            (outcome.summary(), alternatives(&outcome)),
            ("4/13 of 8".into(), vec![Some(ratio(4, 13)), Some(ratio(4, 11)), Some(Ratio::ONE)])
        );
    }
    assert_eq!(alternatives(&paste("a a b", "-1 -1 -1"))[2], None);
}

#[test]
fn the_costs_add_up_to_the_lost_pairs() {
    let outcome = paste("x x x x y y y z z", "0 0 1 1 1 2 2 3 3");
    let report = outcome.report();
    assert_eq!(report.splits[0].what, "“x” is split over 2 clusters: “0” (2), “1” (2)");
    let totals =
        [&report.splits, &report.merges].map(|costs| costs.iter().map(|cost| cost.pairs).sum::<u64>());
    assert_eq!(
        totals,
        [PairKind::FalseNegative, PairKind::FalsePositive].map(|kind| report.terms.count(kind))
    );
}

#[test]
fn the_distance_from_chance_is_in_standard_deviations() {
    // (3 − 1) / √(6/7)
    assert!(
        paste("x x x y y y z z", "0 0 1 1 2 2 3 3")
            .report()
            .distance_from_chance
            .contains("2.2 standard deviations above")
    );
    assert!(paste("x x x", "1 2 3").report().distance_from_chance.contains("no spread"));
}

#[test]
fn small_data_opens_in_the_lab_under_neutral_names() {
    let outcome = paste("secret secret secret y y y z z", "0 0 1 1 2 2 3 3");
    let query = outcome.report().lab_query.clone().unwrap();
    assert!(!query.contains("secret"));
    assert_eq!(Picture::of(Link::parse(&query).0.lab.unwrap()).terms, outcome.report().terms);
    assert_eq!(paste(&"x ".repeat(49), &"1 ".repeat(49)).report().lab_query, None);
}

#[test]
fn matches_fall_on_the_diagonal() {
    let table = download(paste("a b b c c c", "3 1 1 2 2 2"), Download::TableCsv);
    assert_eq!(table, "\u{FEFF}\"cluster\",\"c\",\"b\",\"a\"\n2,3,0,0\n1,0,2,0\n3,0,0,1\n");
}

#[test]
fn thousands_of_clusters_make_a_small_chart_and_a_long_table() {
    let list = |label: fn(usize) -> usize| {
        (0..20_000).map(|item| label(item).to_string()).collect::<Vec<_>>().join(" ")
    };
    let outcome = paste(&list(|item| item % 5000), &list(|item| item % 5000 * 7919 % 5000));
    assert!(
        outcome.report().heat_map.svg.matches('M').count() == 64
            && outcome.report().heat_map.x.title.contains("5,000 classes")
    );
    assert_eq!(download(outcome, Download::TableCsv).lines().count(), 5001);
}

#[test]
fn labels_stay_text_and_stay_apart_in_downloads() {
    let sample = |name: &str| files(&[std::fs::read(format!("tests/data/labels/{name}")).unwrap()]);
    assert!(download(sample("markup.csv"), Download::TableCsv).contains("\"'=1+1\""));
    let svg = download(sample("markup.csv"), Download::ChartSvg);
    assert!(svg.contains("&lt;b&gt;B") && svg.contains("a&amp;b") && !svg.contains("<b>"));
    assert!(
        download(sample("legacy-accents.csv"), Download::TableCsv)
            .contains(r#""p\xe2te","p\xeate","p\xeete""#)
    );
}
