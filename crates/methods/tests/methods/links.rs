use crate::{every_opening, settings};
use lesson::lab::Link;
use methods::{DataSet, LinkError, Linkage, Method, Parameter, Settings};

#[test]
fn a_link_holds_every_parameter() {
    // One link is written over and over, so a parameter left by another method would show.
    let mut link = Link::default();
    for opening in every_opening() {
        let numeric = opening.parameters().into_iter().flat_map(|parameter| {
            opening.stops(parameter).into_iter().map(move |value| opening.with(parameter, value))
        });
        for changed in numeric.chain(Linkage::ALL.map(|linkage| opening.with_linkage(linkage))) {
            let mut fresh = Link::default();
            changed.write_to(&mut fresh);
            changed.write_to(&mut link);
            assert_eq!(Settings::from_link(&link), Ok(changed));
            assert!(
                Parameter::ALL.iter().all(|parameter| link.get(parameter.id()) == fresh.get(parameter.id()))
            );
        }
    }
}

#[test]
fn what_a_link_leaves_out_takes_its_opening_value() {
    assert_eq!(settings(""), Settings::opening(DataSet::Moons, Method::KMeans));
    assert_eq!(settings("data=karate"), Settings::opening(DataSet::Karate, Method::Louvain));
    assert_eq!(settings("method=gmm&radius=x&linkage=x"), Settings::opening(DataSet::Moons, Method::Mixture));
}

#[test]
fn a_value_between_two_stops_becomes_a_stop() {
    let between = settings("method=dbscan&radius=0.10");
    assert_eq!(between.stops(Parameter::Radius)[..5], [3, 6, 9, 10, 12]);
    assert!(between.sweep().contains(&between));
}

#[test]
fn a_fault_is_named() {
    let fault = |query: &str| Settings::from_link(&Link::parse(query).0).unwrap_err();
    assert_eq!(fault("data=mnist"), LinkError::UnknownDataSet);
    assert_eq!(fault("method=hdbscan"), LinkError::UnknownMethod);
    assert_eq!(fault("method=agglomerative&linkage=median"), LinkError::UnknownLinkage);
    for value in ["0", "0.49", "0.091", "-0.09", "NaN", "inf", "wide"] {
        let expected = LinkError::BadValue { parameter: Parameter::Radius, lowest: 0.03, highest: 0.48 };
        assert_eq!(fault(&format!("method=dbscan&radius={value}")), expected);
    }
}
