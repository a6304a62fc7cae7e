//! Python and R that give the headline's number.
//!
//! A script follows the plan step by step on the user's own files. Where its language cannot read them, or
//! the labels were pasted, it holds the table of counts instead. It checks its number of items, so that a
//! file which has changed stops it. Users' text enters only through [`literal`].

mod python;
mod r;

use crate::comparison::Comparison;
use ari_lab::ari::Cell;
use import::{ColumnId, Columns, Labeling, Matching, Plan, Shape, Source};
use serde::{Deserialize, Serialize};

/// A table with more cells than this is not written out.
const MOST_CELLS: usize = 2000;
const NUMBERS_IN_LINE: usize = 20;
/// Matches a whole number, and captures it without its leading zeros and its decimal point.
const WHOLE_NUMBER: &str = r"^\+?0*([0-9]+)(\.0*)?$";

/// A script is `None` if it could neither read the files nor hold the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub python: Option<Script>,
    pub r: Option<Script>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Script {
    pub text: String,
    /// Whether it reads the user's files, rather than holding their counts.
    pub reads_files: bool,
}

impl Code {
    pub(crate) fn new(chosen: &Comparison, plan: &Plan) -> Self {
        let recipe = Recipe::new(chosen, plan);
        let cells = Some(chosen.table.cells()).filter(|cells| cells.len() <= MOST_CELLS);
        let script =
            |from_files: fn(&Recipe) -> Option<String>, from_counts: fn(&[Cell]) -> String, end: String| {
                let from_files = recipe.as_ref().and_then(from_files);
                let reads_files = from_files.is_some();
                Some(Script { text: from_files.or_else(|| cells.map(from_counts))? + &end, reads_files })
            };
        Self {
            python: script(python::from_files, python::from_counts, python::scores(&chosen.table)),
            r: script(r::from_files, r::from_counts, r::scores(&chosen.table)),
        }
    }
}

/// The part of a plan that the headline depends on. A script builds a data frame `items` from it.
struct Recipe<'a> {
    frames: Vec<Frame<'a>>,
    matching: Matching,
    has_counts: bool,
}

/// The data frame that one source gives.
struct Frame<'a> {
    variable: &'static str,
    source: &'a Source,
    /// The texts that mean a missing label, with the empty one.
    missing: Vec<&'a str>,
    fields: Vec<Field<'a>>,
}

/// One column of a data frame.
struct Field<'a> {
    name: &'static str,
    index: usize,
    is_filled_down: bool,
    /// `None` for a column of keys or counts.
    labeling: Option<&'a Labeling>,
}

impl<'a> Recipe<'a> {
    fn new(chosen: &Comparison<'a>, plan: &'a Plan) -> Option<Self> {
        let Shape::Items(Columns { reference, clusters, count, matching, filled_down, .. }) = &plan.shape
        else {
            return None;
        };
        let variables: &[&str] = if plan.sources.len() == 1 { &["items"] } else { &["first", "second"] };
        let frame = |(number, (source, &variable)): (usize, (&'a Source, &&'static str))| {
            let key = match *matching {
                Matching::Key { columns, .. } => Some(ColumnId { source: number, index: columns[number] }),
                Matching::Position => None,
            };
            let wanted = [
                ("key", key, None),
                ("reference", Some(*reference), Some(chosen.reference.labeling)),
                ("clusters", Some(*clusters), Some(chosen.clusters.labeling)),
                ("count", *count, None),
            ];
            let fields = wanted.into_iter().filter_map(|(name, column, labeling)| {
                let column = column.filter(|column| column.source == number)?;
                Some(Field {
                    name,
                    index: column.index,
                    is_filled_down: filled_down.contains(&column),
                    labeling,
                })
            });
            let words = source.layout.missing.iter().map(String::as_str);
            Frame {
                variable,
                source,
                missing: [""].into_iter().chain(words).collect(),
                fields: fields.collect(),
            }
        };
        let frames = plan.sources.iter().zip(variables).enumerate().map(frame).collect();
        Some(Self { frames, matching: *matching, has_counts: count.is_some() })
    }
}

impl Field<'_> {
    /// A comment that gives the column's heading, for the end of a line.
    fn comment(&self) -> String {
        self.labeling
            .map(|labeling| format!("  # {}", literal(&crate::shortened(&labeling.name))))
            .unwrap_or_default()
    }
}

/// A string literal on one line, which Python and R read alike.
fn literal(text: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '\t' => "\\t".into(),
        ' '..='~' => character.into(),
        _ if character.is_alphanumeric() => character.into(),
        _ => format!("\\U{:08x}", u32::from(character)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

fn literals<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    texts.into_iter().map(literal).collect::<Vec<_>>().join(", ")
}

/// Numbers between commas. They are wrapped, since R's console cuts a long line short.
fn numbers(values: impl IntoIterator<Item = u32>) -> String {
    let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
    values.chunks(NUMBERS_IN_LINE).map(|line| line.join(", ")).collect::<Vec<_>>().join(",\n        ")
}

/// The classes, the clusters and the counts of the cells, as three lists.
fn cell_lists(cells: &[Cell]) -> [String; 3] {
    [
        numbers(cells.iter().map(|cell| cell.column)),
        numbers(cells.iter().map(|cell| cell.row)),
        numbers(cells.iter().map(|cell| cell.count)),
    ]
}
