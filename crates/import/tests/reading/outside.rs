//! Inputs that are kept outside the project. `ARI_LAB_CASES` names their folder, and the test passes without it.

use crate::{read, summary};
use import::{Choices, Input, Reading, Upload};
use serde_json::Value;
use std::path::Path;

fn read_case(folder: &Path, case: &Value) -> Reading {
    let texts = |key: &str| {
        case[key].as_array().into_iter().flatten().map(|text| text.as_str().unwrap()).collect::<Vec<_>>()
    };
    let input = || match (&texts("paste")[..], case["table"].as_str()) {
        (&[reference, clusters], _) => Input::Lists([reference, clusters]),
        (_, Some(table)) => Input::Table(table),
        _ => Input::Files(
            texts("files")
                .iter()
                .map(|name| Upload::in_memory(name, std::fs::read(folder.join(name)).unwrap()))
                .collect(),
        ),
    };
    let suggested = read(input(), &Choices::default());
    let columns = suggested.preview.iter().flat_map(|preview| &preview.columns);
    let named = |place: usize| {
        columns
            .clone()
            .filter(move |column| texts("columns").get(place) == Some(&&*column.heading))
            .map(|column| column.id)
    };
    read(
        input(),
        &Choices { reference: named(0).next(), clusters: named(1).next_back(), ..Choices::default() },
    )
}

#[test]
fn no_case_gets_a_wrong_score_without_a_doubt() {
    let Ok(root) = std::env::var("ARI_LAB_CASES") else { return };
    let mut wrong = Vec::new();
    for name in ["labels", "misread"] {
        let folder = Path::new(&root).join(name);
        let cases: Vec<Value> =
            serde_json::from_slice(&std::fs::read(folder.join("cases.json")).unwrap()).unwrap();
        for case in cases {
            let reading = read_case(&folder, &case);
            let outcome = summary(&reading);
            let ari = outcome.rsplit("? ").next().unwrap().split(' ').next().unwrap();
            let value = ari
                .split_once('/')
                .and_then(|(top, bottom)| Some(top.parse::<f64>().ok()? / bottom.parse::<f64>().ok()?));
            let rounded =
                case["ARI"].as_str().filter(|ari| ari.contains('.')).and_then(|ari| ari.parse::<f64>().ok());
            let is_right = case["ARI"] == ari
                || value.zip(rounded).is_some_and(|(value, rounded)| (value - rounded).abs() < 0.001);
            let is_silent = reading.doubts.is_empty() && reading.labels.is_ok();
            let about = format!("{} {}: {outcome}, for {}", case["name"], case["files"], case["ARI"]);
            println!("{is_right} {about}");
            // The inputs in `labels` are clean, so those that have a score need no press.
            if (is_silent && !is_right) || (name == "labels" && case["ARI"].is_string() && !is_silent) {
                wrong.push(about);
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}
