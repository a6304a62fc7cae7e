//! Pasted text: two lists of labels, or a contingency table.

mod console;
mod counts;
mod literal;
mod plain;
mod printout;
mod table_names;
mod tokens;

pub use counts::{is_item_by_item, rows, table};

use super::column::Column;
use super::tabulate::Labels;
use super::words::{count_distinct, is_heading, is_missing, is_number, quoted, trimmed};
use super::{Result, ask, limits, refuse};
use crate::ari::Error;
use crate::lab::counted;
use crate::messages::labels::{Choices, Verdict};

/// A fault in one list, with its line.
type Parsed<T> = std::result::Result<T, (usize, String)>;

#[derive(Default)]
struct List {
    labels: Vec<String>,
    /// For one label a line: the blank lines before and after, which may be a spreadsheet's empty cells.
    margins: Option<(usize, usize)>,
    /// For a pandas Series, each label's index.
    index: Vec<String>,
    /// How it was read, where that is not obvious.
    note: Option<&'static str>,
}

impl From<Vec<String>> for List {
    fn from(labels: Vec<String>) -> Self {
        Self { labels, ..Self::default() }
    }
}

pub fn lists(reference: &str, clusters: &str, choices: &Choices) -> Result<Labels> {
    let mut notes = Vec::new();
    let mut read = |text: &str, side: &str| {
        limits::PASTE.check(text.len() as u64)?;
        let list = parse(&console::without_prompts(&with_plain_lines(text)))
            .or_else(|(line, fault)| refuse(format!("{side} labels, line {line}: {fault}.")))?;
        notes.extend(list.note.map(|note| format!("{side} labels: {note}.")));
        Ok(list)
    };
    let mut lists = [read(reference, "Reference")?, read(clusters, "Cluster")?];
    match lists.each_ref().map(|list| list.labels.is_empty()) {
        [false, false] => {}
        [true, true] => return Err(Verdict::Waiting(String::new())),
        [is_first, _] => {
            return Err(Verdict::Waiting(format!(
                "Now add the {} labels.",
                if is_first { "reference" } else { "cluster" }
            )));
        }
    }
    align_indexes(&mut lists, &mut notes);
    drop_headings(&mut lists, choices, &mut notes)?;
    align_blank_cells(&mut lists);
    if let Err(error) = Error::check_lengths(lists[0].labels.len(), lists[1].labels.len()) {
        let blanks = lists.iter().flat_map(|list| &list.labels).filter(|label| label.is_empty()).count();
        let blanks = if blanks > 0 {
            format!(" That counts {} as missing.", counted(blanks as u64, "blank"))
        } else {
            String::new()
        };
        return refuse(format!("The lists differ in length: {error}. Each item needs one of each.{blanks}"));
    }
    Ok(Labels { reference: Column::of(&lists[0].labels)?, clusters: Column::of(&lists[1].labels)?, notes })
}

fn with_plain_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Puts two printed Series of the same items in the same order.
fn align_indexes([first, second]: &mut [List; 2], notes: &mut Vec<String>) {
    let places: std::collections::HashMap<&String, &String> =
        second.index.iter().zip(&second.labels).collect();
    let aligned: Option<Vec<String>> =
        first.index.iter().map(|item| places.get(item).map(|&label| label.clone())).collect();
    if let Some(aligned) = aligned.filter(|aligned| {
        first.index != second.index && aligned.len() == second.labels.len() && places.len() == aligned.len()
    }) {
        second.labels = aligned;
        notes.push(
            "The two Series list their items in different orders, so they were matched by index.".into(),
        );
    }
}

fn parse(text: &str) -> Parsed<List> {
    if trimmed(text).is_empty() {
        return Ok(List::default());
    }
    printout::read(text).or_else(|| literal::read(text)).unwrap_or_else(|| plain::read(text))
}

/// A column copied from a spreadsheet often brings its name along.
fn drop_headings(lists: &mut [List; 2], choices: &Choices, notes: &mut Vec<String>) -> Result<()> {
    let is_text = |label: &String| !is_number(label) && !is_missing(label);
    let is_alone = |list: &List| list.labels.len() > 2 && !list.labels[1..].contains(&list.labels[0]);
    let is_flag = |list: &List| list.labels[1].eq_ignore_ascii_case("false");
    let leads_numbers = |list: &List| is_text(&list.labels[0]) && !list.labels[1..].iter().any(is_text);
    let reads_as_name = |list: &List| {
        is_alone(list)
            && ((is_heading(&list.labels[0]) && !is_heading(&list.labels[1]) && !is_flag(list))
                || (list.margins.is_some() && leads_numbers(list)))
    };
    let lengths = lists.each_ref().map(|list| list.labels.len());
    let one_too_long =
        [0, 1].map(|side| lengths[side] == lengths[1 - side] + 1 && reads_as_name(&lists[side]));
    let stands_out = |list: &List| {
        list.margins.is_some()
            && is_text(&list.labels[0])
            && count_distinct(&list.labels) * 2 <= list.labels.len()
    };
    let question = || {
        let [first, second] = lists.each_ref().map(|list| quoted(&list.labels[0]));
        format!(
            "The lists start with {first} and {second}, which never come again. Are those headings, or the first item?"
        )
    };
    let both = !one_too_long.contains(&true)
        && lists.iter().all(is_alone)
        && (lists.iter().any(reads_as_name)
            || lists.iter().all(leads_numbers)
            || (lists.iter().all(stands_out)
                && ask(choices, question(), &["Headings", "The first item"])? == 0));
    for (list, is_too_long) in lists.iter_mut().zip(one_too_long) {
        if both || is_too_long {
            notes.push(format!("{} was read as a heading, not a label.", quoted(&list.labels.remove(0))));
        }
    }
    Ok(())
}

/// Counts the blank lines around two columns as empty cells where that lines the columns up.
fn align_blank_cells(lists: &mut [List; 2]) {
    let [Some(first), Some(second)] = lists.each_ref().map(|list| list.margins) else { return };
    let margins = [first, second];
    let ends = [0, 1].map(|side| margins[side].0 + lists[side].labels.len());
    let (start, end) = (first.0.min(second.0), ends[0].max(ends[1]));
    if (0..2).all(|side| ends[side] + margins[side].1 >= end) {
        for (list, (before, _)) in lists.iter_mut().zip(margins) {
            list.labels.splice(..0, vec![String::new(); before - start]);
            list.labels.resize(end - start, String::new());
        }
    }
}
