mod links;
mod references;
mod studies;

use lesson::lab::Link;
use methods::{DataSet, Method, Settings};

fn settings(query: &str) -> Settings {
    Settings::from_link(&Link::parse(query).0).unwrap()
}

fn every_opening() -> impl Iterator<Item = Settings> {
    DataSet::ALL.into_iter().flat_map(|data| Method::ALL.map(|method| Settings::opening(data, method)))
}
