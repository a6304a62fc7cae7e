//! Vectors as R's console and pandas print them, with positions or names beside the labels.

use super::tokens::{SHORTENED, is_ellipsis, split};
use super::{List, Parsed};
use crate::labels::words::{all_distinct, is_number};

type Line<'a> = (usize, &'a str);

/// `None` when the text is not such a printout.
pub fn read(text: &str) -> Option<Parsed<List>> {
    let lines: Vec<Line> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    if let Some(&(number, _)) = lines.iter().find(|(_, line)| line.trim_start().starts_with("[ reached ")) {
        return Some(Err((
            number,
            "the printout was shortened by R’s max.print, so labels are missing. Use dput() instead".into(),
        )));
    }
    let is_levels =
        |line: &str| line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').starts_with("Levels:");
    let (values, levels) =
        lines.split_at(lines.iter().position(|(_, line)| is_levels(line)).unwrap_or(lines.len()));
    if values.first()?.1.trim() == "[[1]]" {
        return Some(Err((
            values[0].0,
            "these are lists of members, not one label per item. Use unlist() on a list of labels".into(),
        )));
    }
    r_vector(values, levels)
        .or_else(|| pandas_series(&lines))
        .or_else(|| r_named_vector(values, !levels.is_empty()))
}

/// `[1] 1 1 2`, where each line starts with the position of its first label.
fn r_vector(lines: &[Line], levels: &[Line]) -> Option<Parsed<List>> {
    let mut rows = Vec::new();
    for &(number, line) in lines {
        let (position, labels) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
        rows.push((number, position.parse::<usize>().ok()?, labels.trim_end()));
    }
    let levels: String = levels.iter().map(|&(_, line)| line).collect();
    // A factor is printed without quotes, so its labels may hold spaces, but each is padded to one width.
    let in_columns = |width: usize| {
        rows.iter().map(|&(.., labels)| fixed_width(labels, width)).collect::<Option<Vec<_>>>()
    };
    let is_listed =
        |label: &String| label == "<NA>" || levels.contains(" ... ") || levels.contains(&format!(" {label}"));
    let by_width = (1..80)
        .filter(|_| !levels.is_empty())
        .filter_map(in_columns)
        .find(|rows| rows.iter().flatten().all(is_listed));
    let by_spaces =
        || rows.iter().map(|&(number, _, labels)| split(labels, ' ', number)).collect::<Parsed<Vec<_>>>();
    let words_repeat = !all_distinct(levels.split_whitespace().filter(|&word| word != "<"));
    Some(match by_width {
        None if words_repeat => {
            Err((rows[0].0, "these labels hold spaces and no longer line up. Use dput() instead".into()))
        }
        _ => by_width.map_or_else(by_spaces, Ok).and_then(|split_rows| {
            let mut labels = Vec::new();
            for (&(number, position, _), row) in rows.iter().zip(split_rows) {
                if position != labels.len() + 1 {
                    return Err((
                        number,
                        format!("it starts at label {position}, but {} came before it", labels.len()),
                    ));
                }
                labels.extend(row);
            }
            Ok(labels.into())
        }),
    })
}

fn fixed_width(line: &str, width: usize) -> Option<Vec<String>> {
    let cell = |cell: &[char]| {
        (cell[0] != ' ' && cell.get(width).is_none_or(|&gap| gap == ' '))
            .then(|| cell.iter().collect::<String>().trim_end().into())
    };
    line.chars().collect::<Vec<_>>().chunks(width + 1).map(cell).collect()
}

/// An index and a value on each line, and a last line with the `dtype`.
fn pandas_series<'a>(lines: &[Line<'a>]) -> Option<Parsed<List>> {
    let is_trailer = |line: &str| {
        line.contains("dtype: ")
            && ["Name: ", "Length: ", "dtype: "].iter().any(|start| line.starts_with(start))
    };
    let trailer = lines.iter().position(|(_, line)| is_trailer(line));
    let body = &lines[..trailer.unwrap_or(lines.len())];
    if let Some(&(number, _)) =
        body.iter().find(|(_, line)| trailer.is_some() && line.split_whitespace().all(is_ellipsis))
    {
        return Some(Err((number, SHORTENED.into())));
    }
    // The name of the index, and in a notebook that of the values, has a line to itself.
    let cells = |line: &'a str| line.trim().split_once('\t').or_else(|| line.trim().split_once("  "));
    let body = &body[body.iter().take(2).take_while(|(_, line)| cells(line).is_none()).count()..];
    if body.first()?.1.starts_with('[') {
        return None;
    }
    let (mut labels, mut indexes) = (Vec::new(), Vec::new());
    for (position, (_, line)) in body.iter().enumerate() {
        let (index, label) = cells(line)?;
        if trailer.is_none() && (index.parse() != Ok(position) || body.len() < 3 || cells(label).is_some()) {
            return None;
        }
        labels.push(label.trim().into());
        indexes.push(index.into());
    }
    Some(Ok(List { labels, margins: None, index: indexes, note: Some("read as a pandas Series") }))
}

/// Each word of `guide`, with the text of `other` that ends in the same column.
fn right_aligned(guide: &str, other: &str) -> Option<Vec<[String; 2]>> {
    let other: Vec<char> = other.chars().collect();
    let (mut pairs, mut start, mut next) = (Vec::new(), 0, 0);
    for word in guide.split(' ') {
        let end = next + word.chars().count();
        next = end + 1;
        if !word.is_empty() {
            let cell = other.get(std::mem::replace(&mut start, end)..end)?;
            (cell.last() != Some(&' ') && other.get(end).is_none_or(|&gap| gap == ' ')).then_some(())?;
            pairs.push([word.into(), cell.iter().collect::<String>().trim().into()]);
        }
    }
    (start == other.len()).then_some(pairs)
}

/// Lines of names, each right-aligned above a line of labels.
fn r_named_vector(lines: &[Line], is_factor: bool) -> Option<Parsed<List>> {
    let (mut names, mut labels) = (Vec::new(), Vec::new());
    for pair in lines.chunks(2) {
        let [(_, above), (_, below)] = pair else { return None };
        // Copying often drops the first line's indent.
        let (above, below) = (above.trim_end(), below.trim_end());
        let shift =
            if names.is_empty() { below.chars().count().checked_sub(above.chars().count())? } else { 0 };
        let above = " ".repeat(shift) + above;
        // Either the names or the labels may hold spaces.
        let by_labels =
            || Some(right_aligned(below, &above)?.into_iter().map(|[label, name]| [name, label]).collect());
        for [name, label] in right_aligned(&above, below).or_else(by_labels)? {
            names.push(name);
            labels.push(label.trim_matches('"').to_owned());
        }
    }
    let is_padded = lines.iter().all(|(_, line)| line.ends_with(' '))
        || lines.iter().any(|(_, line)| line.contains("  "));
    let names_differ_in_kind =
        names.iter().all(|name| !is_number(name)) && labels.iter().all(|label| is_number(label));
    let is_named = names.len() > lines.len()
        && all_distinct(names.iter().map(String::as_str))
        && !all_distinct(labels.iter().map(String::as_str));
    (is_named && (is_factor || is_padded || names_differ_in_kind)).then_some(Ok(List {
        labels,
        margins: None,
        index: Vec::new(),
        note: Some("read as an R named vector, in the order shown and without its names"),
    }))
}
