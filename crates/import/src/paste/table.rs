//! The text of a contingency table, as rows of cells. Which of them are names or totals is for the plan to say.

use super::{Line, after_name, literal, output_lines, split, with_plain_line_ends};
use crate::error::Result;
use crate::grid::{Sheet, Syntax};
use crate::words::{all_distinct, count, is_number};
use crate::{Fault, Limit};

pub fn table(text: &str) -> Result<Sheet> {
    Limit::PastedBytes.check(text.len() as u64)?;
    let text = with_plain_line_ends(text).replace("\\hline", "").replace("\\\\", "");
    let mut lines = output_lines(&text)?;
    let is_rule = |line: &Line| line.text.contains("---") && !line.text.contains(char::is_alphanumeric);
    lines.retain(|line| !is_rule(line) && !line.text.trim_start().starts_with('\\'));
    if lines.iter().any(|line| line.text.trim_end().ends_with('\\')) {
        return Err(Fault::WrappedTable);
    }
    let joined = lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
    let mut sheet = Sheet::new(Syntax::Delimited);
    if literal::starts(&joined)
        && joined.matches('[').count() != 1
        && !joined.contains("[,1]")
        && !joined.contains("[1,]")
    {
        literal::rows(&joined)?
            .iter()
            .try_for_each(|row| sheet.push_row(row.iter().map(|cell| cell.as_bytes())))?;
        return Ok(sheet);
    }

    // MATLAB's matrices have one pair of brackets, and like a table on one line they end rows with semicolons.
    let unnamed = after_name(joined.trim()).unwrap_or(joined.trim()).trim_end_matches(';');
    let matrix = unnamed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    if let Some(rows) = matrix.or((!unnamed.contains('\n')).then_some(unnamed)) {
        let rows = rows.split([';', '\n']).filter(|row| !row.trim().is_empty());
        lines = (1..).zip(rows).map(|(number, text)| Line { number, text }).collect();
    }
    let last = lines.iter().rfind(|line| !line.text.trim().is_empty()).ok_or(Fault::NoItems)?.text;
    let has_thousands = last.trim().contains(' ')
        && last
            .split_whitespace()
            .filter(|word| word.contains(','))
            .all(|word| word.len() > 4 && count(word).is_some());
    let separates = |separator: &char| {
        last.contains(*separator) && !(*separator == ',' && (has_thousands || last.contains(",]")))
    };
    let Some(separator) = ['\t', '|', '&', ';', ','].into_iter().find(separates) else {
        aligned(&lines)?.into_iter().try_for_each(|row| sheet.push_row(row))?;
        return Ok(sheet);
    };
    if separator == '\t' {
        sheet.syntax = Syntax::Spreadsheet;
    }
    for line in lines {
        sheet.push_row(split(line, separator)?.iter().map(|cell| cell.text.as_bytes()))?;
    }
    Ok(sheet)
}

/// Reads a table whose cells lie between spaces. Names may hold spaces too, so the counts are found from the right.
fn aligned(lines: &[Line]) -> Result<Vec<Vec<String>>> {
    let rows: Vec<Vec<&str>> = lines.iter().map(|line| line.text.split_whitespace().collect()).collect();
    let name_length = |words: &Vec<&str>| {
        let length = words
            .iter()
            .rposition(|word| !is_number(word) && count(word).is_none())
            .map_or(0, |last| last + 1);
        // In "Cluster 1" and "Cluster 2" the number is part of the name.
        let is_sibling = |other: &Vec<&str>| {
            other.len() == words.len() && other[..length] == words[..length] && other[length] != words[length]
        };
        length + usize::from(length > 0 && words.len() > length + 1 && rows.iter().take(200).any(is_sibling))
    };
    let parts: Vec<(&[&str], &[&str])> =
        rows.iter().map(|words| words.split_at(name_length(words))).collect();
    let (last_name, last_counts) =
        *parts.iter().rfind(|(_, counts)| !counts.is_empty()).ok_or(Fault::NoItems)?;
    let (is_named, width) = (!last_name.is_empty(), last_counts.len());
    let is_body = |(name, counts): &(&[&str], &[&str])| counts.len() == width && name.is_empty() != is_named;
    let first = parts.iter().position(is_body).unwrap_or(0);

    // R and pandas print a wide table in blocks, each with a header and the same row names.
    let starts = rows[first..].iter().filter_map(|words| words.first());
    let has_block =
        parts[first..].windows(2).any(|pair| pair[0].0.len() + pair[0].1.len() == 0 && !pair[1].1.is_empty());
    let is_even = parts[first..].iter().all(|part| is_body(part) || part.1.is_empty());
    let has_earlier_block =
        rows[..first].iter().any(|words| words.len() > 1 && words.first() == rows[first].first())
            && first > 2;
    if has_earlier_block || (!is_even && has_block && !all_distinct(starts)) {
        return Err(Fault::WrappedTable);
    }

    let cells = |(index, part @ (name, counts)): (usize, &(&[&str], &[&str]))| {
        let ragged = Fault::RaggedTable { row: lines[index].number };
        if is_body(part) {
            Ok(is_named
                .then(|| name.join(" "))
                .into_iter()
                .chain(counts.iter().map(|&count| count.into()))
                .collect())
        } else if index < first {
            let is_short_row = counts.len() > 1 && (name.is_empty() != is_named);
            match header(lines[index].text, width + usize::from(is_named)) {
                Some(names) if !(is_short_row && is_named) => Ok(names),
                _ if counts.len() > 1 => Err(ragged),
                _ => Ok(vec![rows[index].join(" ")]),
            }
        } else if counts.is_empty() && (name.is_empty() || index == first + 1) {
            // pandas gives the name of its index a line of its own.
            Ok(vec![name.join(" ")])
        } else {
            Err(ragged)
        }
    };
    parts.iter().enumerate().map(cells).collect()
}

/// The line as a header of this many cells, if it has a name for each, or for each but the first.
fn header(line: &str, width: usize) -> Option<Vec<String>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let between_gaps =
        line.split("  ").map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect();
    let single = words.iter().map(|&word| word.into()).collect();
    let paired = words.chunks(2).map(|pair| pair.join(" ")).collect();
    let is_paired = words.len() > 2 && words.chunks(2).all(|pair| pair.len() == 2 && pair[0] == words[0]);
    let readings: [Vec<String>; 2] = [between_gaps, if is_paired { paired } else { single }];
    let mut names =
        readings.into_iter().find(|names| names.len() > 1 && (width - 1..=width).contains(&names.len()))?;
    if names.len() < width {
        names.insert(0, String::new());
    }
    Some(names)
}
