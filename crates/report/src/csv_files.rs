//! The tables as CSV. Headings are the same in every language, so that scripts can rely on them.

use crate::classes::sorted_fates;
use crate::comparison::{Column, Comparison};
use crate::heat_map::DiagonalOrder;
use crate::ranking::{best_first, rank};
use crate::{Agreement, Standing};
use ari_lab::ari::{Error, Ratio};
use import::Labels;
use serde::{Deserialize, Serialize};

/// A larger contingency table is written as one line for each cell that is not empty.
const MOST_CELLS_IN_GRID: u64 = 250_000;

/// A table that can be downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Csv {
    Contingency,
    Classes,
    Clusterings,
    Agreement,
}

impl Csv {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Contingency => "contingency-table.csv",
            Self::Classes => "classes.csv",
            Self::Clusterings => "clusterings.csv",
            Self::Agreement => "agreement.csv",
        }
    }
}

/// The text of one file. It fails only where [`Report::new`](crate::Report::new) does.
pub fn csv(labels: &Labels, which: Csv) -> Result<String, Error> {
    let comparisons = Comparison::all(labels)?;
    Ok(match which {
        Csv::Contingency => contingency(&comparisons[0]),
        Csv::Classes => classes(&comparisons[0]),
        Csv::Clusterings => clusterings(&best_first(&comparisons)),
        Csv::Agreement => agreement(&best_first(&comparisons)),
    })
}

fn contingency(chosen: &Comparison) -> String {
    let Comparison { reference, clusters, table, .. } = chosen;
    if table.row_sums().len() as u64 * table.column_sums().len() as u64 > MOST_CELLS_IN_GRID {
        let lines = table.cells().iter();
        let lines = lines
            .map(|cell| [label(clusters, cell.row), label(reference, cell.column), cell.count.to_string()]);
        return write(["cluster", "class", "items"], lines);
    }
    let (order, counts) = (DiagonalOrder::new(table), table.dense());
    let line = |&cluster: &u32| {
        let counts = &counts[cluster as usize];
        [label(clusters, cluster)]
            .into_iter()
            .chain(order.classes.iter().map(|&class| counts[class as usize].to_string()))
    };
    // The corner is empty, so that the calculator reads the file back as a table.
    let header =
        [String::new()].into_iter().chain(order.classes.iter().map(|&class| label(reference, class)));
    write(header, order.clusters.iter().map(line))
}

fn classes(Comparison { reference, clusters, table, .. }: &Comparison) -> String {
    let lines = sorted_fates(table).into_iter().map(|fate| {
        [
            label(reference, fate.best.column),
            fate.size.to_string(),
            label(clusters, fate.best.row),
            decimal(fate.share_of_class()),
            decimal(fate.share_of_cluster()),
            fate.lost_to.map(|class| label(reference, class)).unwrap_or_default(),
        ]
    });
    write(["class", "items", "best_cluster", "share_of_class", "share_of_cluster", "lost_to"], lines)
}

fn clusterings(best_first: &[&Comparison]) -> String {
    let lines = rank(best_first).into_iter().zip(best_first).map(|(ranked, comparison)| {
        let standing = match ranked.standing {
            Standing::Best => "best",
            Standing::Close => "close",
            Standing::Behind => "behind",
            Standing::Unknown => "unknown",
        };
        [
            inert(&comparison.clusters.labeling.name),
            ranked.items.to_string(),
            ranked.cluster_count.to_string(),
            decimal(ranked.ari),
            ranked.interval.map(|interval| interval.low.to_string()).unwrap_or_default(),
            ranked.interval.map(|interval| interval.high.to_string()).unwrap_or_default(),
            ranked.ami.to_string(),
            ranked.classes_lost.to_string(),
            standing.into(),
            ranked.gap_error.to_string(),
        ]
    });
    let header = [
        "clustering",
        "items",
        "clusters",
        "ARI",
        "ARI_low",
        "ARI_high",
        "AMI",
        "classes_lost",
        "standing",
        "gap_SE",
    ];
    write(header, lines)
}

fn agreement(best_first: &[&Comparison]) -> String {
    let agreement = &Agreement::of_all(best_first);
    let columns = [&best_first[0].reference]
        .into_iter()
        .chain(best_first.iter().map(|comparison| &comparison.clusters));
    let names: Vec<String> = columns.map(|column| inert(&column.labeling.name)).collect();
    let line = |(row, name): (usize, &String)| {
        let cell = move |other| agreement.between(row, other).map(decimal).unwrap_or_default();
        [name.clone()].into_iter().chain((0..names.len()).map(cell))
    };
    write(["ARI"].into_iter().chain(names.iter().map(String::as_str)), names.iter().enumerate().map(line))
}

fn decimal(ratio: Ratio) -> String {
    ratio.to_f64().to_string()
}

fn label(column: &Column, id: u32) -> String {
    inert(&column.labeling.labels.name(id))
}

/// A leading apostrophe stops a spreadsheet from running a name as a formula.
fn inert(name: &str) -> String {
    let is_negative_integer = name.starts_with('-') && name.parse::<i64>().is_ok();
    let could_run = name.starts_with(['\t', '\r']) || name.trim_start().starts_with(['=', '+', '-', '@']);
    if could_run && !is_negative_integer { format!("'{name}") } else { name.into() }
}

fn write<Line: IntoIterator<Item = String>>(
    header: impl IntoIterator<Item = impl AsRef<[u8]>>,
    mut lines: impl Iterator<Item = Line>,
) -> String {
    // The byte-order mark makes Excel read UTF-8, and the quotes keep a label in one cell under any separator.
    let mut bytes = Vec::from("\u{FEFF}");
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(&mut bytes);
    writer
        .write_record(header)
        .and_then(|()| lines.try_for_each(|line| writer.write_record(line)))
        .expect("lines of one length can be written to memory");
    drop(writer);
    String::from_utf8(bytes).expect("every cell is a string")
}
