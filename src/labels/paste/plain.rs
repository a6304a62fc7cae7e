//! Labels with nothing around them: on one line, one a line, or wrapped over several.

use super::tokens::{MEMBERS, outside_quotes, split};
use super::{List, Parsed};
use crate::labels::words::{all_distinct, is_missing, is_number, trimmed};

pub fn read(text: &str) -> Parsed<List> {
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, line)| !trimmed(line).is_empty()).collect();
    let outside: String =
        lines.iter().map(|(_, line)| outside_quotes(trimmed(line))).collect::<Vec<_>>().join("\n");
    let separator =
        ['\t', ';', ',', ' '].into_iter().find(|&separator| outside.contains(separator)).unwrap_or(' ');
    let mut rows =
        lines.iter().map(|&(number, line)| split(line, separator, number)).collect::<Parsed<Vec<_>>>()?;

    // Among numbers every space separates, as in `0, 0 1, 1`.
    let words = || rows.iter().flatten().flat_map(|label| label.split_whitespace());
    let is_numeric = words().all(|word| is_number(word) || is_missing(word));
    if is_numeric && rows.iter().flatten().any(|label| label.contains(char::is_whitespace)) {
        let spread = |label: &String| {
            label
                .split(' ')
                .filter(|word| !word.is_empty() || label.is_empty())
                .map(String::from)
                .collect::<Vec<_>>()
        };
        rows = rows.iter().map(|row| row.iter().flat_map(spread).collect()).collect();
    }

    let ends_in_separator =
        outside.lines().filter(|line| line.ends_with([',', ';'])).count() * 2 >= rows.len();
    let repeats_within_line = || rows.iter().any(|row| !all_distinct(row.iter().map(String::as_str)));
    if !ends_in_separator && has_columns(&rows, is_numeric, separator) {
        return Err((
            lines[0].0,
            "the lines have two columns or more. Paste only the labels, or choose the file instead".into(),
        ));
    }
    let is_wrapped =
        rows.iter().any(|row| row.len() > 1) && (is_numeric || separator == '\t' || repeats_within_line());
    let is_column = rows.len() > 1 && !ends_in_separator && !is_wrapped;
    let is_cut = |label: &str| label.contains(['[', '(']) != label.contains([']', ')']);
    let has_stray_bracket = |&(&(_, line), row): &(&(usize, &str), &Vec<String>)| match is_column {
        true => line.matches(['[', '(']).count() != line.matches([']', ')']).count(),
        false => row.iter().any(|label| is_cut(label)),
    };
    if outside.contains('[')
        && let Some((&(number, _), _)) = lines.iter().zip(&rows).find(has_stray_bracket)
    {
        return Err((number, "there is other text around a list in brackets. Paste the list alone".into()));
    }
    if is_column {
        return one_a_line(text, &lines);
    }
    if rows.len() > 1 && !ends_in_separator && all_distinct(rows.iter().flatten().map(String::as_str)) {
        return Err((lines[0].0, MEMBERS.into()));
    }
    let mut labels = rows.concat();
    // A list typed as a sentence ends in a full stop.
    if let Some((last, others)) = labels.split_last_mut()
        && last.strip_suffix('.').is_some_and(|bare| others.iter().any(|other| other == bare))
        && !others.iter().any(|other| other.ends_with('.'))
    {
        last.pop();
    }
    Ok(labels.into())
}

/// Whether each line is an item with its id, and not a label or a run of labels.
fn has_columns(rows: &[Vec<String>], is_numeric: bool, separator: char) -> bool {
    // A printed data frame has a line or two of headings.
    let body: Vec<&Vec<String>> = rows.iter().skip(if rows.len() > 5 { 2 } else { 0 }).collect();
    if body.len() < 3 || body.iter().any(|row| row.len() < 2) {
        return false;
    }
    let rests: Vec<String> = body.iter().map(|row| row[1..].join(" ")).collect();
    let is_grid = body.iter().all(|row| row.len() == body[0].len());
    let starts_with_ids = all_distinct(body.iter().map(|row| &*row[0]));
    let is_pairs = is_grid && body[0].len() == 2 && (is_numeric || separator == '\t');
    is_pairs
        || (starts_with_ids
            && (!all_distinct(rests.iter().map(String::as_str))
                || (is_grid && !is_numeric && separator == '\t')))
}

fn one_a_line(text: &str, lines: &[(usize, &str)]) -> Parsed<List> {
    let (first, last) = (lines[0].0, lines[lines.len() - 1].0);
    let is_double_spaced = lines.len() > 2 && lines.windows(2).all(|pair| pair[1].0 == pair[0].0 + 2);
    let mut labels = Vec::new();
    for &(number, line) in lines {
        if !is_double_spaced {
            labels.resize(number - first, String::new());
        }
        labels.push(split(line, '\n', number)?.concat());
    }
    let margins = if is_double_spaced { (0, 0) } else { (first - 1, text.lines().count() - last) };
    Ok(List { labels, margins: Some(margins), ..List::default() })
}
