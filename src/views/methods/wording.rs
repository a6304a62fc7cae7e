//! The words for the data sets, the methods and their parameters.

use ari_lab::ari::NoisePolicy;
use messages::t;
use methods::{DataSet, Failure, LinkError, Linkage, Method, Parameter, Settings};

pub fn data_name(data: DataSet) -> String {
    match data {
        DataSet::Moons => t!("methods-moons"),
        DataSet::Rings => t!("methods-rings"),
        DataSet::Blobs => t!("methods-blobs"),
        DataSet::Iris => t!("methods-iris"),
        DataSet::Cells => t!("methods-cells"),
        DataSet::Karate => t!("methods-karate"),
        DataSet::Customers => t!("methods-customers"),
    }
}

pub fn story(data: DataSet) -> String {
    match data {
        DataSet::Moons => t!("methods-moons-story"),
        DataSet::Rings => t!("methods-rings-story"),
        DataSet::Blobs => t!("methods-blobs-story"),
        DataSet::Iris => t!("methods-iris-story"),
        DataSet::Cells => t!("methods-cells-story"),
        DataSet::Karate => t!("methods-karate-story"),
        DataSet::Customers => t!("methods-customers-story"),
    }
}

pub fn credit(data: DataSet) -> String {
    match data {
        DataSet::Iris => t!("methods-iris-credit"),
        DataSet::Karate => t!("methods-karate-credit"),
        _ => t!("methods-generated"),
    }
}

/// It is empty for the customers, who have no reference.
pub fn class_names(data: DataSet) -> Vec<String> {
    match data {
        DataSet::Moons => vec![t!("methods-class-upper"), t!("methods-class-lower")],
        DataSet::Rings => vec![t!("methods-class-outer"), t!("methods-class-inner")],
        DataSet::Blobs => {
            vec![t!("methods-class-wide"), t!("methods-class-tight"), t!("methods-class-small")]
        }
        DataSet::Iris => {
            vec![t!("methods-class-setosa"), t!("methods-class-versicolor"), t!("methods-class-virginica")]
        }
        DataSet::Cells => {
            vec![
                t!("methods-class-t-cell"),
                t!("methods-class-b-cell"),
                t!("methods-class-monocyte"),
                t!("methods-class-rare"),
            ]
        }
        DataSet::Karate => vec![t!("methods-class-instructor"), t!("methods-class-officers")],
        DataSet::Customers => Vec::new(),
    }
}

pub fn marks_meaning(data: DataSet) -> String {
    if data == DataSet::Customers { t!("methods-marks-first-month") } else { t!("methods-marks-classes") }
}

/// What the picture's directions or lines mean, where they mean something.
pub fn axes(data: DataSet) -> Option<String> {
    match data {
        DataSet::Moons | DataSet::Rings | DataSet::Blobs => None,
        DataSet::Iris => Some(t!("methods-iris-axes")),
        DataSet::Cells => Some(t!("methods-cells-axes")),
        DataSet::Karate => Some(t!("methods-karate-axes")),
        DataSet::Customers => Some(t!("methods-customers-axes")),
    }
}

pub fn method_name(method: Method) -> String {
    match method {
        Method::KMeans => t!("methods-kmeans"),
        Method::Mixture => t!("methods-gmm"),
        Method::Agglomerative => t!("methods-agglomerative"),
        Method::Spectral => t!("methods-spectral"),
        Method::Dbscan => t!("methods-dbscan"),
        Method::Optics => t!("methods-optics"),
        Method::Louvain => t!("methods-louvain"),
    }
}

pub fn method_summary(method: Method) -> String {
    match method {
        Method::KMeans => t!("methods-kmeans-summary"),
        Method::Mixture => t!("methods-gmm-summary"),
        Method::Agglomerative => t!("methods-agglomerative-summary"),
        Method::Spectral => t!("methods-spectral-summary"),
        Method::Dbscan => t!("methods-dbscan-summary"),
        Method::Optics => t!("methods-optics-summary"),
        Method::Louvain => t!("methods-louvain-summary"),
    }
}

pub fn parameter_name(parameter: Parameter) -> String {
    match parameter {
        Parameter::Clusters => t!("methods-clusters"),
        Parameter::Width => t!("methods-width"),
        Parameter::Neighbours => t!("methods-neighbours"),
        Parameter::Radius => t!("methods-radius"),
        Parameter::MinPoints => t!("methods-min-points"),
        Parameter::Resolution => t!("methods-resolution"),
        Parameter::Seed => t!("methods-seed"),
    }
}

pub fn parameter_value(parameter: Parameter, value: u32) -> String {
    messages::rounded(parameter.to_number(value), parameter.decimal_places())
}

pub fn linkage_name(linkage: Linkage) -> String {
    match linkage {
        Linkage::Ward => t!("methods-ward"),
        Linkage::Complete => t!("methods-complete"),
        Linkage::Average => t!("methods-average"),
        Linkage::Single => t!("methods-single"),
    }
}

/// Every parameter with its value, as a list.
pub fn settings(settings: Settings) -> String {
    let numeric =
        |parameter| (parameter_name(parameter), parameter_value(parameter, settings.get(parameter)));
    let linkage = settings.linkage().map(|linkage| (t!("methods-linkage"), linkage_name(linkage)));
    let all = settings.parameters().into_iter().map(numeric).chain(linkage);
    let entries: Vec<String> =
        all.map(|(name, value)| t!("methods-setting", name = name, value = value)).collect();
    entries.join(&t!("list-separator"))
}

pub fn noise_policy(policy: NoisePolicy) -> String {
    match policy {
        NoisePolicy::OneCluster => t!("methods-noise-one-cluster"),
        NoisePolicy::Singletons => t!("methods-noise-singletons"),
        NoisePolicy::LeftOut => t!("methods-noise-left-out"),
    }
}

pub fn failure(failure: Failure) -> String {
    match failure {
        Failure::NotConverged => t!("methods-not-converged"),
        Failure::Degenerate => t!("methods-degenerate"),
    }
}

pub fn link_error(error: LinkError) -> String {
    let list = |ids: &[&str]| ids.join(&t!("list-separator"));
    match error {
        LinkError::UnknownDataSet => t!("methods-unknown-data", names = list(&DataSet::ALL.map(DataSet::id))),
        LinkError::UnknownMethod => t!("methods-unknown-method", names = list(&Method::ALL.map(Method::id))),
        LinkError::UnknownLinkage => {
            t!("methods-unknown-linkage", names = list(&Linkage::ALL.map(Linkage::id)))
        }
        // These numbers are written as a link needs them, in every language.
        LinkError::BadValue { parameter, lowest, highest } => t!(
            "methods-bad-value",
            key = parameter.id(),
            lowest = lowest.to_string(),
            highest = highest.to_string(),
            step = parameter.to_number(1).to_string(),
        ),
    }
}
