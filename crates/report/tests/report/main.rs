mod classes;
mod code;
mod files;
mod headline;
mod heat_map;
mod layouts;
mod ranking;

use import::{ColumnId, Edges, Labeling, Labels, Plan, Shape};
use report::Report;
use std::collections::HashMap;

/// The reference and then each clustering, named c0, c1 and so on. `NA` is missing, and `-1` is noise.
fn labels<Column: IntoIterator<Item: ToString>>(columns: impl IntoIterator<Item = Column>) -> Labels {
    let labeling = |(index, column): (usize, Column)| {
        let (mut id_of, mut names) = (HashMap::new(), import::Names::default());
        let id = |label: Column::Item| {
            *id_of.entry(label.to_string()).or_insert_with_key(|text| names.push(text.as_bytes()))
        };
        let ids = column.into_iter().map(id).collect();
        Labeling {
            name: format!("c{index}"),
            column: Some(ColumnId { source: 0, index }),
            labels: names,
            ids,
            missing: id_of.get("NA").copied(),
            noise: id_of.get("-1").copied(),
            merged: Vec::new(),
        }
    };
    let mut clusterings: Vec<Labeling> = columns.into_iter().enumerate().map(labeling).collect();
    Labels { reference: clusterings.remove(0), clusterings, counts: None, accounts: Vec::new() }
}

/// Like [`labels`], with spaces between the labels of a column.
fn words<const COLUMNS: usize>(columns: [&str; COLUMNS]) -> Labels {
    labels(columns.map(|column| column.split(' ')))
}

fn report(labels: &Labels) -> Report {
    let plan = Plan { sources: Vec::new(), shape: Shape::Table(Edges::default()), noise: "-1".into() };
    Report::new(labels, &plan).unwrap()
}
