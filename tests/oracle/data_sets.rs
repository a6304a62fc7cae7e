//! Prints the data sets as JSON, for record.py.

use ari_lab::methods::{DataSet, Parameter};
use serde_json::{Map, json};

fn main() {
    let describe = |data: DataSet| {
        let sample = data.sample();
        let points: Vec<Vec<f64>> = sample.points.rows().into_iter().map(|row| row.to_vec()).collect();
        let radii = Parameter::Radius.values(data);
        (
            data.id().to_owned(),
            json!({ "points": points, "classes": sample.classes, "edges": sample.edges, "radii": radii }),
        )
    };
    println!("{}", json!(DataSet::ALL.into_iter().map(describe).collect::<Map<_, _>>()));
}
