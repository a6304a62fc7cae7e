//! A contingency table as text, with or without names and totals.

use super::with_plain_lines;
use crate::ari::Contingency;
use crate::lab::counted;
use crate::labels::column::Dictionary;
use crate::labels::tabulate::Tabulated;
use crate::labels::words::{is_number, number, quoted, trimmed};
use crate::labels::{Result, ask, limits, refuse};
use crate::messages::labels::{Choices, Verdict};

struct Row {
    line: usize,
    cells: Vec<String>,
}

pub fn table(text: &str, choices: &Choices) -> Result<Tabulated> {
    limits::PASTE.check(text.len() as u64)?;
    let mut rows = rows(&with_plain_lines(text));
    if rows.is_empty() {
        return Err(Verdict::Waiting(String::new()));
    }
    let heading = take_heading(&mut rows, choices)?;
    if rows.is_empty() {
        return refuse("This table has no counts. Type one row of whole numbers on each line.");
    }
    let mut row_names = take_row_names(&mut rows, heading.as_deref());
    let width = rows[0].cells.len();
    let mut counts = rows.iter().map(|row| row.counts(width)).collect::<Result<Vec<_>>>()?;
    let heading = heading.unwrap_or_default();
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
        clusters: dictionary(&row_names, "row")?,
        classes: dictionary(&column_names, "column")?,
        notes,
        alternatives: Vec::new(),
    })
}

fn rows(text: &str) -> Vec<Row> {
    // Nested lists and LaTeX end a row without ending the line.
    let text = if text.contains("[[") {
        text.replace("array(", "").replace(']', "\\\\").replace(['[', ')'], " ")
    } else {
        text.into()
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
    (1..)
        .zip(text.lines())
        .flat_map(|(line, text)| text.split("\\\\").map(move |piece| (line, piece)))
        .filter_map(row)
        .collect()
}

/// A cell that is a count, or one of the ways that books print a zero.
fn is_count(cell: &str) -> bool {
    is_number(cell) || matches!(cell, "" | "-" | "–" | "—" | "." | "·")
}

/// Whether these read 0, 1, 2… or 1, 2, 3…, before any total.
fn is_numbering<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let numbers: Vec<Option<usize>> =
        cells.filter(|cell| !is_total(cell)).map(|cell| cell.parse().ok()).collect();
    numbers.len() > 1
        && (0..2).any(|start| numbers.iter().zip(start..).all(|(&number, expected)| number == Some(expected)))
}

fn is_total(name: &str) -> bool {
    let name = name.to_lowercase();
    ["total", "sum"]
        .iter()
        .any(|word| name.split_whitespace().any(|own| own.trim_end_matches(['s', ':']) == *word))
        || ["all", "σ", "∑"].contains(&&*name)
}

/// Removes titles and the row of column names, and returns the names.
fn take_heading(rows: &mut Vec<Row>, choices: &Choices) -> Result<Option<Vec<String>>> {
    let is_wordy = |row: &Row| {
        !row.cells.last().is_some_and(|cell| is_count(cell)) || row.cells.iter().all(|cell| !is_number(cell))
    };
    let titles: Vec<Row> = rows.drain(..rows.iter().take_while(|row| is_wordy(row)).count()).collect();
    let title = titles.into_iter().max_by_key(|row| row.cells.len()).map(|row| row.cells);
    let [first, second, ..] = &rows[..] else { return Ok(title) };
    let rest = &rows[1..];
    let is_named = |row: &Row| !is_number(&row.cells[0]);
    let first_names_numbers = is_named(first) && first.cells.len() > 1 && !rest.iter().take(2).all(is_named);
    let is_short = rest.iter().all(|row| row.cells.len() == first.cells.len() + 1)
        && (is_named(second) || is_numbering(first.cells.iter()) || title.is_some());
    // pandas puts the rows' name on a line of its own.
    let is_crosstab = second.cells.len() == 1 && is_named(second);
    let has_column_names =
        title.as_ref().is_some_and(|title| title.len() + 1 >= first.cells.len() && title.len() > 1);
    let is_heading = match () {
        () if is_crosstab || is_short => true,
        () if has_column_names => false,
        () if first_names_numbers || (first.cells[0].is_empty() && is_numbering(first.cells[1..].iter())) => {
            true
        }
        () if is_named(first) && is_numbering(first.cells[1..].iter()) => {
            let question = format!(
                "Line {} reads {}. Are those the names of the columns, or counts?",
                first.line,
                quoted(&first.cells.join(" "))
            );
            ask(choices, question, &["Names", "Counts"])? == 0
        }
        () => false,
    };
    let taken = rows.drain(..usize::from(is_heading) + usize::from(is_crosstab)).next();
    Ok(taken.map(|row| row.cells).or(title))
}

/// Removes the names from the start of the rows.
fn take_row_names(rows: &mut [Row], heading: Option<&[String]>) -> Vec<String> {
    let words = |row: &Row| row.cells.iter().take_while(|cell| !is_count(cell)).count();
    let mut names: Vec<Vec<String>> =
        rows.iter_mut().map(|row| row.cells.drain(..words(row)).collect()).collect();
    let counted_rows = || rows.iter().zip(&names).filter(|(_, name)| !is_total(&name.join(" ")));
    // In `Cluster 1` and `Cluster 2`, and under a heading, a leading number is a name too.
    let share_a_word = counted_rows().count() > 1 && counted_rows().all(|(_, name)| *name == names[0]);
    let is_numbered = is_numbering(counted_rows().filter_map(|(row, _)| row.cells.first()));
    let width = rows[0].cells.len();
    let is_under_corner = heading.is_some_and(|heading| {
        heading.len() + 1 == width
            || (heading.len() == width
                && (is_numbered
                    || heading[0].is_empty()
                    || (!is_number(&heading[0]) && heading[1..].iter().any(|name| is_number(name)))))
    });
    if share_a_word && (!names[0].is_empty() || is_under_corner) {
        for (row, name) in rows
            .iter_mut()
            .zip(&mut names)
            .filter(|(row, name)| !is_total(&name.join(" ")) && !row.cells.is_empty())
        {
            name.push(row.cells.remove(0));
        }
    }
    names.iter().map(|words| words.join(" ")).collect()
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
    if is_named == [true; 2] || (is_named == [false; 2] && could_be != [true; 2]) {
        return Ok(is_named);
    }
    if is_named.contains(&true) {
        return Ok([is_named[0] || could_be[0], is_named[1] || could_be[1]]);
    }
    let question = "The last row and column are the sums of the others. Are they totals, or counts?";
    Ok([ask(choices, question.into(), &["Totals", "Counts"])? == 0; 2])
}

/// Numbers the groups that have no name of their own.
fn dictionary(names: &[String], kind: &str) -> Result<Dictionary> {
    let mut dictionary = Dictionary::default();
    for (index, name) in names.iter().enumerate() {
        let mut name = name.clone();
        while name.is_empty() || dictionary.find(name.as_bytes()).is_some() {
            name = format!("{name} {kind} {}", index + 1).trim_start().into();
        }
        dictionary.intern(name.as_bytes())?;
    }
    Ok(dictionary)
}
