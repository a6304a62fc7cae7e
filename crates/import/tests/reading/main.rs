//! Reading the user's labels, from input to an exact score.

mod files;
mod joins;
mod lists;
mod outside;
mod properties;
mod spread;
mod tables;

use ari_lab::ari::compare;
use import::{Choices, ColumnId, Input, Labels, Reader, Reading, Upload};
use std::fmt::Debug;

const FIXTURE: &str = "4/9 of 8";
const TYPES: [&str; 8] = ["B cell", "B cell", "B cell", "T cell", "T cell", "T cell", "NK", "NK"];

/// The fixture, one line for each item: `{i}` is its number, `{t}` its type and `{c}` its cluster.
fn fixture(above: &str, line: &str) -> String {
    let row = |item: usize| {
        line.replace("{i}", &(item + 1).to_string())
            .replace("{t}", TYPES[item])
            .replace("{c}", &(item / 2).to_string())
    };
    above.to_owned() + &(0..8).map(row).collect::<String>()
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("tests/data/{name}")).unwrap()
}

fn read(input: Input, choices: &Choices) -> Reading {
    match Reader::open(input, ["Reference".into(), "Clusters".into()]) {
        Ok(mut reader) => reader.read(choices),
        Err(error) => Reading { preview: None, doubts: Vec::new(), labels: Err(error) },
    }
}

fn files_with(choices: &Choices, contents: &[impl AsRef<[u8]>]) -> Reading {
    read(
        Input::Files(contents.iter().map(|bytes| Upload::in_memory("data.csv", bytes.as_ref())).collect()),
        choices,
    )
}

fn files(contents: &[impl AsRef<[u8]>]) -> Reading {
    files_with(&Choices::default(), contents)
}

fn paste(reference: &str, clusters: &str) -> Reading {
    read(Input::Lists([reference, clusters]), &Choices::default())
}

fn table(text: &str) -> Reading {
    read(Input::Table(text), &Choices::default())
}

fn choosing(change: impl FnOnce(&mut Choices)) -> Choices {
    let mut choices = Choices::default();
    change(&mut choices);
    choices
}

fn column(source: usize, index: usize) -> ColumnId {
    ColumnId { source, index }
}

/// The headline's ARI and n, from the entries that have both labels.
fn score(Labels { reference, clusterings, counts, .. }: &Labels) -> String {
    let is_complete = |&entry: &usize| {
        [reference, &clusterings[0]].iter().all(|side| Some(side.ids[entry]) != side.missing)
    };
    let items =
        |entry: usize| std::iter::repeat_n(entry, counts.as_ref().map_or(1, |counts| counts[entry] as usize));
    let entries = (0..reference.ids.len()).filter(is_complete).flat_map(items);
    let (classes, clusters): (Vec<u32>, Vec<u32>) =
        entries.map(|entry| (reference.ids[entry], clusterings[0].ids[entry])).unzip();
    let terms = compare(&classes, &clusters).unwrap();
    format!("{} of {}", terms.ari(), terms.n())
}

/// `4/9 of 8` or the fault, after the kind of each doubt, as in `Header? 4/9 of 8`.
fn summary(reading: &Reading) -> String {
    let kind = |doubt| format!("{doubt:?}").split(' ').next().unwrap().to_owned() + "? ";
    let outcome = reading.labels.as_ref().map_or_else(|error| format!("{:?}", error.fault), score);
    reading.doubts.iter().map(kind).collect::<String>() + &outcome
}

/// Lists every case whose summary is not exactly the expected one, so that one run shows them all.
#[track_caller]
fn assert_all<'a, Case: Debug>(
    cases: impl IntoIterator<Item = (Case, &'a str)>,
    reading: impl Fn(&Case) -> Reading,
) {
    let miss = |(case, expected): (Case, &str)| {
        let (found, case) = (summary(&reading(&case)), format!("{case:?}"));
        (found != expected).then(|| format!("{case:.200}\n    gave {found}, not {expected}"))
    };
    let misses: Vec<String> = cases.into_iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}
