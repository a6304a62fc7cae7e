//! Prints the data sets and the sliders' stops as JSON, for tests/oracle/record.py.

use methods::{DataSet, Parameter};
use serde_json::{Map, Value, json};

fn main() {
    let describe = |data: DataSet| {
        let sample = data.sample();
        let points: Vec<Vec<f64>> = sample.points.rows().into_iter().map(|row| row.to_vec()).collect();
        let stops = |parameter: Parameter| -> (String, Value) {
            let numbers = parameter.stops(data).into_iter().map(|value| parameter.to_number(value));
            (parameter.id().into(), numbers.collect())
        };
        let stops = Map::from_iter(Parameter::ALL.map(stops));
        let description =
            json!({ "points": points, "classes": sample.classes, "edges": sample.edges, "stops": stops });
        (data.id().to_owned(), description)
    };
    println!("{}", Value::from(Map::from_iter(DataSet::ALL.map(describe))));
}
