use crate::{every_opening, settings};
use methods::{Failure, Reply, Runner, Study, Table};
use std::collections::HashMap;

#[test]
fn the_well_known_scores_come_out() {
    let known = [
        ("data=iris&method=kmeans", 0.730),
        ("data=iris&method=agglomerative", 0.731),
        ("data=iris&method=gmm", 0.904),
        ("data=iris&method=louvain", 0.568),
        ("data=moons&method=dbscan", 1.0),
        ("data=moons&method=dbscan&radius=0.09", 0.076),
        ("data=moons&method=spectral", 1.0),
        ("data=moons&method=spectral&width=1", 0.288),
        ("data=moons&method=louvain", 1.0),
        ("data=rings&method=spectral", 1.0),
        ("data=rings&method=louvain", 1.0),
    ];
    for (link, expected) in known {
        let table = Table::new(&Runner::default().compare(settings(link)).unwrap());
        let ari = table.contingency().terms().ari().to_f64();
        assert!((ari - expected).abs() < 0.0005, "{link}: {ari}");
    }
}

#[test]
fn every_pairing_opens_with_a_result_a_full_curve_and_a_full_ranking() {
    let mut study = Study::default();
    for opening in every_opening() {
        study.start(opening);
        let Some(Reply::Run(asked, Ok(outcome))) = study.step() else { panic!("{opening:?} has no result") };
        assert_eq!(asked, opening);
        let has_noise = outcome.table.has_noise_row || outcome.table.has_noise_column;
        assert_eq!(outcome.noise_terms.len(), if has_noise { 3 } else { 0 });
        assert_eq!(outcome.picture.matches("scatter-cluster").count(), outcome.table.clusters());

        let mut tables = HashMap::new();
        while let Some(Reply::Tables(more)) = study.step() {
            tables.extend(more);
        }
        assert!(opening.sweep().iter().chain(&opening.rivals()).all(|wanted| tables[wanted].is_ok()));
        assert_eq!(tables[&opening], Ok(outcome.table));
    }
}

#[test]
fn the_columns_are_the_classes_in_the_order_of_their_names() {
    let mut runner = Runner::default();
    for (link, sizes) in
        [("data=rings", &[133, 67][..]), ("data=blobs", &[130, 45, 25]), ("data=cells", &[90, 62, 42, 6])]
    {
        assert_eq!(Table::new(&runner.compare(settings(link)).unwrap()).contingency().column_sums(), sizes);
    }
}

#[test]
fn a_new_request_ends_the_old_one() {
    let mut study = Study::default();
    study.start(settings("data=iris"));
    study.step();
    let karate = settings("data=karate");
    study.start(karate);
    for reply in std::iter::from_fn(|| study.step()) {
        match reply {
            Reply::Run(asked, _) => assert_eq!(asked, karate),
            Reply::Tables(tables) => assert!(tables.iter().all(|table| table.0.data() == karate.data())),
        }
    }
}

#[test]
fn a_method_that_does_not_converge_says_so() {
    for link in ["data=rings&method=kmeans", "data=rings&method=gmm"] {
        assert_eq!(Runner::with_most_rounds(1).compare(settings(link)), Err(Failure::NotConverged));
    }
}
