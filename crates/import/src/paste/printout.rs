//! What R and pandas print for a vector, a factor and a Series.

use super::{Label, Line, List, is_levels, split};
use crate::Fault;
use crate::error::Result;
use crate::words::{all_distinct, is_number, may_be_missing};

/// The list, or `None` if the lines are no such printout.
pub fn parse<'a>(lines: &[Line<'a>]) -> Result<Option<List<'a>>> {
    let mut lines: Vec<Line> = lines.iter().copied().filter(|line| !line.text.trim().is_empty()).collect();
    let levels = lines.iter().position(|line| is_levels(line.text));
    lines.truncate(levels.unwrap_or(lines.len()));
    // A title may come first, such as the "Clustering vector:" of kmeans.
    let untitled =
        &lines[usize::from(lines.first().is_some_and(|line| line.text.trim_end().ends_with(':')))..];
    if untitled.first().and_then(|line| numbered(line.text)).is_some_and(|(first, _)| first == 1) {
        return vector(untitled, levels.is_some()).map(Some);
    } else if let Some(list) = series(&lines)?.or_else(|| r_frame(&lines)) {
        return Ok(Some(list));
    }
    match (named_vector(untitled, levels.is_some()), lines.first()) {
        (None, Some(line)) if levels.is_some() => Err(Fault::BrokenPrintout { line: line.number }),
        (list, _) => Ok(list),
    }
}

/// The number in brackets that starts a line of an R vector, and the rest.
fn numbered(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    Some((number.parse().ok()?, rest))
        .filter(|_| !rest.trim_start().starts_with(['*', '[']) && !rest.starts_with("+ ["))
}

fn vector<'a>(lines: &[Line<'a>], is_factor: bool) -> Result<List<'a>> {
    let broken = |line: &Line| Fault::BrokenPrintout { line: line.number };
    let without_number = |line: &Line<'a>| {
        numbered(line.text).map(|(first, text)| (first, Line { text, ..*line })).ok_or_else(|| broken(line))
    };
    let rows = lines.iter().map(without_number).collect::<Result<Vec<_>>>()?;
    // A factor's labels have no quotes and may hold spaces, but all are padded to one width.
    let fits = |width: &usize| {
        let has_count = |pair: &[(usize, Line)]| {
            fields(pair[0].1.text, *width).map(|cut| pair[0].0 + cut.len()) == Some(pair[1].0)
        };
        rows.iter().all(|(_, line)| fields(line.text, *width).is_some()) && rows.windows(2).all(has_count)
    };
    let has_words = || {
        rows.iter().any(|(_, line)| {
            !line.text.split_whitespace().all(|word| is_number(word) || may_be_missing(word))
        })
    };
    let is_cut = |width: &usize| rows[0].1.text.trim_end().chars().count() > *width || rows.len() > 1;
    let width = if is_factor && has_words() { (2..200).filter(is_cut).find(fits) } else { None };

    let mut labels = Vec::new();
    for (first, line) in rows {
        if first != labels.len() + 1 {
            return Err(broken(&line));
        }
        match width.and_then(|width| fields(line.text, width)) {
            Some(fields) => labels.extend(fields.into_iter().map(Label::bare)),
            None => labels.extend(split(line, ' ')?),
        }
    }
    Ok(List::printed(labels, Vec::new()))
}

/// Cuts a line into fields of one width, if each starts with a label and is followed by a space.
fn fields(line: &str, width: usize) -> Option<Vec<&str>> {
    let line = line.trim_end();
    let starts: Vec<usize> =
        line.char_indices().step_by(width).map(|(place, _)| place).chain([line.len()]).collect();
    let fields = starts.windows(2).map(|ends| (&line[ends[0]..ends[1]], ends[1] == line.len()));
    let is_field = |(field, is_last): (&str, bool)| {
        !field.starts_with(' ') && !field.trim_end().contains("  ") && (is_last || field.ends_with(' '))
    };
    fields.map(|field| is_field(field).then_some(field.0)).collect()
}

/// A Series, or a frame of one column: each line has an index, then a wide gap, then a label.
fn series<'a>(lines: &[Line<'a>]) -> Result<Option<List<'a>>> {
    let is_footer = |text: &str| {
        text.starts_with("dtype: ")
            || (["Name: ", "Length: ", "Freq: "].iter().any(|start| text.starts_with(start))
                && text.contains(", dtype: "))
    };
    let cut = |line: &Line<'a>| {
        let text = line.text.trim_end();
        text.rsplit_once('\t')
            .or_else(|| text.rsplit_once("  "))
            .map(|(index, label)| (index.trim_end(), label))
    };
    let (has_footer, rows) = match lines {
        [first, ..] if first.text.starts_with('<') && first.text.ends_with("Array>") => return Ok(None),
        [rows @ .., last] if is_footer(last.text) => (true, rows),
        _ => (false, lines),
    };
    // The column's name stands over the labels, and the index's name has a line to itself.
    let has_heading = rows.first().and_then(cut).is_some_and(|(index, label)| {
        index.is_empty()
            && (has_footer
                || !is_number(label.trim())
                || rows.get(1).and_then(cut).is_some_and(|(index, _)| !index.is_empty()))
    });
    let rows = &rows[usize::from(has_heading)..];
    let rows = &rows[usize::from(rows.first().is_some_and(|line| cut(line).is_none()))..];
    let row = |line: &Line<'a>| {
        let is_one_index = |(index, _): &(&str, &str)| {
            !index.is_empty() && !index.trim_start().contains("  ") && !index.contains('\t')
        };
        cut(line).filter(is_one_index).ok_or(Fault::SeveralColumns { line: line.number })
    };
    match rows.iter().map(row).collect::<Result<Vec<_>>>() {
        Ok(rows)
            if has_footer
                || (has_heading && !rows.is_empty() && all_distinct(rows.iter().map(|row| row.0))) =>
        {
            let (names, labels) =
                rows.into_iter().map(|(index, label)| (index.trim().into(), Label::bare(label))).unzip();
            Ok(Some(List::printed(labels, names)))
        }
        Err(fault) if has_footer => Err(fault),
        _ => Ok(None),
    }
}

/// R's frame of one column: a lone heading, and under it labels that line up with its right end.
fn r_frame<'a>(lines: &[Line<'a>]) -> Option<List<'a>> {
    let (heading, rows) = lines.split_first()?;
    let width = |line: &Line| line.text.trim_end().chars().count();
    let cut = |line: &Line<'a>| line.text.split_once(' ').filter(|_| width(line) == width(heading));
    let rows: Vec<(&str, &str)> = rows.iter().map(cut).collect::<Option<_>>()?;
    let is_frame = heading.text.starts_with("  ")
        && heading.text.split_whitespace().count() == 1
        && rows.len() > 1
        && rows.iter().all(|(name, _)| !name.is_empty())
        && all_distinct(rows.iter().map(|(name, _)| name));
    let (names, labels) = rows.into_iter().map(|(name, label)| (name.into(), Label::bare(label))).unzip();
    is_frame.then(|| List::printed(labels, names))
}

/// Cuts a line into this many fields of the width that they have in `model`. The first may have lost its padding.
fn fields_like<'a>(line: &'a str, model: &str, count: usize) -> Vec<&'a str> {
    let width = (model.chars().count() + 1).div_ceil(count);
    let starts = line.char_indices().rev().map(|(place, _)| place).skip(width - 1).step_by(width);
    let mut cuts: Vec<usize> = [line.len()].into_iter().chain(starts.take(count - 1)).chain([0]).collect();
    cuts.reverse();
    cuts.windows(2).map(|ends| line[ends[0]..ends[1]].trim()).collect()
}

/// R prints a line of names over each line of labels, lined up at their right ends, and ends both with a space.
fn named_vector<'a>(lines: &[Line<'a>], is_factor: bool) -> Option<List<'a>> {
    let (pairs, []) = lines.as_chunks::<2>() else { return None };
    let (mut names, mut labels) = (Vec::new(), Vec::new());
    for [above, below] in pairs {
        let mut values = split(*below, ' ').ok()?;
        let (above, below) = (above.text.trim_end(), below.text.trim_end());
        let words = above.split_whitespace().count();
        if words == values.len() {
            names.extend(above.split_whitespace());
        } else if values.iter().all(|label| label.is_quoted || is_number(&label.text)) && below.contains("  ")
        {
            // The names hold spaces.
            names.extend(fields_like(above, below, values.len()));
        } else if is_factor && (1..values.len()).contains(&words) {
            // The labels hold spaces.
            names.extend(above.split_whitespace());
            values = fields_like(below, above, words).into_iter().map(Label::bare).collect();
        }
        labels.extend(values);
    }
    let is_padded = pairs.iter().all(|[above, _]| above.text.ends_with(' '));
    let has_word_names = !names.iter().any(|name| is_number(name))
        && labels.iter().all(|label| label.is_quoted || is_number(&label.text));
    let is_named = names.len() == labels.len() && names.len() > pairs.len() && all_distinct(&names);
    (is_named && (is_padded || has_word_names || is_factor))
        .then(|| List::printed(labels, names.into_iter().map(Into::into).collect()))
}
