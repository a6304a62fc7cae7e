//! A contingency table as text, with or without names and totals.

use super::console::output_only;
use super::table_names::{take_heading, take_row_names};
use super::with_plain_lines;
use crate::ari::Contingency;
use crate::lab::counted;
use crate::labels::column::Dictionary;
use crate::labels::names::Names;
use crate::labels::tabulate::Tabulated;
use crate::labels::words::{
    TOTAL_NAMES, all_distinct, count_distinct, is_count_name, is_heading, is_number, number, quoted, trimmed,
};
use crate::labels::{Result, ask, limits, refuse};
use crate::messages::labels::{Choices, Verdict};

/// A table of two columns is seldom longer.
const MOST_LIKELY_ROWS: usize = 15;

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

/// Whether the lines are pairs of labels, perhaps each with its count, as in a file.
pub fn is_item_by_item(rows: &[Row], choices: &Choices) -> Result<bool> {
    let [first, second, _, _, ..] = rows else { return Ok(false) };
    let is_likely = match &first.cells[..] {
        [.., _, _, last] => {
            let is_headed = first.cells.len() == 3 || (first.cells.len() == 4 && first.cells[0].is_empty());
            let pairs = rows.iter().filter_map(|row| row.cells.iter().rev().nth(2));
            let names_pairs =
                first.cells.len() == 3 && last == "0" && !first.cells[..2].iter().any(|cell| is_count(cell));
            ((is_headed && is_count_name(last)) || names_pairs) && !all_distinct(pairs.map(String::as_str))
        }
        [x, y] => {
            // Labels are small numbers that come again; a table seldom repeats a row, or has an empty one.
            let is_small = |cell: &String| cell.parse::<i64>().is_ok_and(|label| label <= rows.len() as i64);
            let are_labels = rows.iter().all(|row| row.cells.iter().all(is_small))
                && (count_distinct(rows.iter().map(|row| &row.cells)) < rows.len()
                    || rows.iter().any(|row| row.cells == ["0", "0"]));
            second.cells.len() == 2
                && (rows.len() > MOST_LIKELY_ROWS || are_labels || (is_heading(x) && is_heading(y)))
        }
        _ => false,
    };
    let question = "Does each line hold a pair of labels, or a row of counts?";
    Ok(is_likely && ask(choices, question.into(), &["A pair of labels", "A row of counts"])? == 0)
}

pub fn table(mut rows: Vec<Row>, choices: &Choices) -> Result<Tabulated> {
    if rows.is_empty() {
        return Err(Verdict::Waiting(String::new()));
    }
    let heading = take_heading(&mut rows, choices)?;
    if rows.is_empty() {
        return refuse("This table has no counts. Type one row of whole numbers on each line.");
    }
    let mut row_names = take_row_names(&mut rows, &heading, choices)?;
    let width = rows[0].cells.len();
    // Books often leave out the grand total.
    if let (Some(last), Some(name)) = (rows.last_mut(), row_names.last())
        && is_total(name)
        && last.cells.len() + 1 == width
    {
        last.cells.push(last.counts(width - 1)?.into_iter().map(u64::from).sum::<u64>().to_string());
    }
    let mut counts = rows.iter().map(|row| row.counts(width)).collect::<Result<Vec<_>>>()?;
    let heading = heading.names;
    let mut column_names = heading[heading.len().saturating_sub(width)..].to_vec();
    column_names.truncate(if column_names.len() == width { width } else { 0 });

    let mut notes = Vec::new();
    let is_named_total =
        [&row_names, &column_names].map(|names| names.last().is_some_and(|name| is_total(name)));
    let [has_total_row, has_total_column] = totals(&counts, is_named_total, choices)?;
    if has_total_row || has_total_column {
        counts.truncate(counts.len() - usize::from(has_total_row));
        counts.iter_mut().for_each(|row| row.truncate(width - usize::from(has_total_column)));
        notes.push("The totals were set aside.".into());
    }
    let table = Contingency::from_rows(&counts)
        .or_else(|error| refuse(format!("This table cannot be scored: {error}.")))?;
    let (height, width) = (table.row_sums().len(), table.column_sums().len());
    notes.insert(
        0,
        format!(
            "Read as {} (the rows) by {}.",
            counted(height as u64, "cluster"),
            counted(width as u64, "class")
        ),
    );
    row_names.resize(height, String::new());
    column_names.resize(width, String::new());
    Ok(Tabulated {
        table,
        clusters: distinct_names(&row_names, "row")?,
        classes: distinct_names(&column_names, "column")?,
        notes,
        alternatives: Vec::new(),
    })
}

pub fn rows(text: &str) -> Result<Vec<Row>> {
    limits::PASTE.check(text.len() as u64)?;
    let text = output_only(&with_plain_lines(text));
    // Nested lists and LaTeX end a row without ending the line.
    let text = match text.split_once("[[") {
        Some((title, lists)) => {
            "\n".repeat(title.matches('\n').count()) + &lists.replace(']', "\\\\").replace(['[', ')'], " ")
        }
        // R numbers a matrix's rows and columns as [1,] and [,1].
        None => text
            .split_inclusive([' ', '\n'])
            .filter(|word| !word.starts_with("[,") && !word.trim_end().ends_with(",]"))
            .collect(),
    };
    let text =
        if text.trim().contains('\n') || text.contains("\\\\") { text } else { text.replace(';', "\\\\") };
    let row = |(line, piece): (usize, &str)| {
        let piece = piece
            .replace("\\hline", "")
            .replace(" n = ", " ")
            .replace("\tn = ", "\t")
            .replace(['[', ']'], "");
        let piece = piece.trim_matches([' ', ',', '|']);
        let is_grouped = |word: &str| {
            word.contains(',')
                && number(word).is_some_and(|(.., power)| power >= 0)
                && word.split(',').skip(1).all(|group| group.len() == 3)
        };
        let has_thousands =
            piece.contains(' ') && piece.split(' ').filter(|word| word.contains(',')).all(is_grouped);
        let cells: Vec<&str> = match ['\t', '&', ';'].into_iter().find(|&separator| piece.contains(separator))
        {
            Some(separator) => piece.split(separator).collect(),
            None if piece.contains(',') && !has_thousands => piece.split(',').collect(),
            None if piece.matches('|').count() > 1
                && !piece
                    .split('|')
                    .any(|cell| cell.split_whitespace().filter(|word| is_number(word)).count() > 1) =>
            {
                piece.split('|').collect()
            }
            // Names with spaces in them stand further apart than that.
            None if piece.contains("  ")
                && piece.rsplit("  ").next().is_some_and(|last| {
                    last.trim().starts_with(char::is_alphabetic) && last.trim().contains(' ')
                }) =>
            {
                piece.split("  ").filter(|name| !name.trim().is_empty()).collect()
            }
            None => piece.split([' ', '|', '\u{a0}']).filter(|word| !word.is_empty()).collect(),
        };
        let is_rule = piece.len() > 2 && piece.chars().all(|c| "-=+|:_ ".contains(c));
        let is_code =
            piece.starts_with("dtype=") || piece.starts_with("\\begin") || piece.starts_with("\\end");
        (!trimmed(piece).is_empty() && !is_rule && !is_code).then(|| Row {
            line,
            cells: cells.into_iter().map(|cell| trimmed(cell).trim_matches('"').into()).collect(),
        })
    };
    Ok((1..)
        .zip(text.lines())
        .flat_map(|(line, text)| text.split("\\\\").map(move |piece| (line, piece)))
        .filter_map(row)
        .collect())
}

/// A cell that is a count, or one of the ways that books print a zero.
pub fn is_count(cell: &str) -> bool {
    is_number(cell) || matches!(cell, "" | "-" | "–" | "—" | "." | "·")
}

pub fn is_total(name: &str) -> bool {
    let name = name.to_lowercase();
    ["total", "sum"]
        .iter()
        .any(|word| name.split_whitespace().any(|own| own.trim_end_matches(['s', ':']) == *word))
        || ["all", "σ", "∑"].iter().chain(&TOTAL_NAMES).any(|own| *own == name)
}

impl Row {
    fn counts(&self, width: usize) -> Result<Vec<u32>> {
        let count = |cell: &String| {
            let whole = match number(cell) {
                Some((false, digits, power @ 0..10)) => {
                    format!("0{digits}{}", "0".repeat(power as usize)).parse().ok()
                }
                Some(_) => None,
                None => is_count(cell).then_some(0),
            };
            whole.map_or_else(
                || {
                    refuse(format!(
                        "Line {}: {} is not a count. Cells hold whole numbers from 0 to 4,294,967,295.",
                        self.line,
                        quoted(cell)
                    ))
                },
                Ok,
            )
        };
        let counts = self.cells.iter().map(count).collect::<Result<Vec<u32>>>()?;
        if counts.len() != width {
            return refuse(format!(
                "Line {} has {}, but the first row has {width}.",
                self.line,
                counted(counts.len() as u64, "count")
            ));
        }
        Ok(counts)
    }
}

/// Whether the last row, and the last column, are totals.
fn totals(counts: &[Vec<u32>], is_named: [bool; 2], choices: &Choices) -> Result<[bool; 2]> {
    let (height, width) = (counts.len(), counts[0].len());
    let ends_in_sum = |mut cells: Vec<u32>| {
        cells.pop().is_some_and(|last| cells.iter().copied().map(u64::from).sum::<u64>() == u64::from(last))
    };
    let adds_up = [
        (0..width).all(|column| ends_in_sum(counts.iter().map(|row| row[column]).collect())),
        counts.iter().cloned().all(ends_in_sum),
    ];
    if let Some(side) = (0..2).find(|&side| is_named[side] && !adds_up[side]) {
        return refuse(format!(
            "The last {} is named as totals, but the counts do not add up to it.",
            ["row", "column"][side]
        ));
    }
    let could_be = [adds_up[0] && height > 2, adds_up[1] && width > 2];
    if is_named.contains(&true) || could_be == [false; 2] {
        return Ok([is_named[0] || could_be[0], is_named[1] || could_be[1]]);
    }
    let subject = match could_be {
        [true, true] => "row and column are",
        [true, false] => "row is",
        _ => "column is",
    };
    let question = format!("The last {subject} the sum of the others. Are those totals, or counts?");
    Ok(if ask(choices, question, &["Totals", "Counts"])? == 0 { could_be } else { [false; 2] })
}

/// Numbers the groups that have no name of their own.
fn distinct_names(names: &[String], kind: &str) -> Result<Names> {
    let mut dictionary = Dictionary::default();
    for (index, name) in names.iter().enumerate() {
        let mut name = name.clone();
        while name.is_empty() || dictionary.find(name.as_bytes()).is_some() {
            name = format!("{name} {kind} {}", index + 1).trim_start().into();
        }
        dictionary.intern(name.as_bytes())?;
    }
    Ok(dictionary.names)
}
