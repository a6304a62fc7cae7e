//! Lists without brackets: one label a line, or labels between separators.

use super::{Label, Line, List, after_name, is_balanced, quoted, split};
use crate::Fault;
use crate::error::Result;
use crate::grid::Syntax;
use crate::words::{all_distinct, is_number};

/// Whether each line is one label that has brackets of its own, such as `(0, 5]` or `Mono(CD14)`.
pub fn are_bracketed_labels(lines: &[Line]) -> bool {
    let filled = || lines.iter().map(|line| line.text.trim()).filter(|text| !text.is_empty());
    let is_label = |text: &str| {
        let is_short = text.split([',', ' ']).filter(|part| !part.is_empty()).count() < 3;
        is_balanced(text)
            && !text.contains("<-")
            && !text.ends_with([':', '='])
            && (is_short || !text.contains([',', '[']))
    };
    filled().count() > 1 && filled().all(is_label)
}

pub fn parse<'a>(lines: &[Line<'a>]) -> Result<List<'a>> {
    let mut filled: Vec<Line> = lines.iter().copied().filter(|line| !line.text.trim().is_empty()).collect();
    // A title such as "Labels:" or MATLAB's "ans =" is no label, and nor is its "Columns 1 through 7".
    let has_title = filled.len() > 1 && filled[0].text.trim_end().ends_with([':', '=']);
    if has_title {
        filled.remove(0);
        filled.retain(|line| {
            !matches!(
                line.text.split_whitespace().collect::<Vec<_>>()[..],
                ["Columns", _, "through", _] | ["Column", _]
            )
        });
    }
    let (labels, is_one_a_line) = match filled[..] {
        [] => return Err(Fault::NoLabels),
        [line] => (one_line(line)?, false),
        _ => match wrapped_separator(&filled)? {
            Some(separator) => {
                let parts = filled.iter().map(|&line| separated(line, separator));
                (parts.collect::<Result<Vec<_>>>()?.concat(), false)
            }
            None => (one_a_line(if has_title { &filled } else { lines })?, true),
        },
    };
    Ok(List { labels, names: Vec::new(), syntax: Syntax::Plain { is_one_a_line } })
}

fn one_line(line: Line<'_>) -> Result<Vec<Label<'_>>> {
    // In `k=1 k=2` the first name belongs to its label.
    let unnamed = after_name(line.text.trim_start()).filter(|rest| !rest.contains([':', '=']));
    let line = Line { text: unnamed.unwrap_or(line.text), ..line };
    let splits = |separator: &char| {
        split(line, *separator).is_ok_and(|labels| labels.len() > 1 && !labels.iter().any(holds_quoted_text))
    };
    let separator = ['\t', ';', ','].into_iter().find(splits).unwrap_or(' ');
    let mut labels = separated(line, separator)?;
    if separator == ' ' && are_word_pairs(&labels) {
        return Err(Fault::SeveralColumns { line: line.number });
    }
    // A list that ends a sentence has a full stop after its last label.
    if let [others @ .., last] = &mut labels[..]
        && let Some(same) = others.iter().find(|other| last.text.strip_suffix('.') == Some(&other.text))
    {
        *last = same.clone();
    }
    Ok(labels)
}

/// Whether every second word is the same, as in `T cell B cell`, so that a label may be two words.
fn are_word_pairs(words: &[Label]) -> bool {
    let (pairs @ [first, _, _, ..], []) = words.as_chunks::<2>() else { return false };
    [0, 1].into_iter().any(|side| {
        let (word, partner) = (&first[side], &first[1 - side]);
        !word.is_quoted
            && word.text.len() > 1
            && !is_number(&word.text)
            && pairs.iter().all(|pair| pair[side].text == word.text && pair[1 - side].text != word.text)
            && pairs.iter().any(|pair| pair[1 - side].text != partner.text)
    })
}

/// Whether a split has cut through quotes, or left several quoted labels together.
fn holds_quoted_text(label: &Label) -> bool {
    !label.is_quoted && (label.text.contains('"') || label.text.starts_with('\''))
}

/// Splits a line, and refuses pieces of code or of another kind of list.
fn separated(line: Line<'_>, separator: char) -> Result<Vec<Label<'_>>> {
    let labels = split(line, separator)?;
    for text in labels.iter().filter(|label| !label.is_quoted).map(|label| &*label.text) {
        let is_range = labels.len() == 1 && text.split(':').count() > 1 && text.split(':').all(is_number);
        let is_call = separator == ' ' && text.contains(['(', '[', '$']);
        if !is_balanced(text) && !is_balanced(line.text) {
            return Err(Fault::UnbalancedBrackets);
        } else if !is_balanced(text) || is_range || is_call || matches!(text, "=" | "<-" | "%>%" | "|>") {
            return Err(Fault::Code);
        } else if text.contains([' ', ','])
            && text.split([' ', ',']).filter(|part| !part.is_empty()).all(is_number)
        {
            return Err(Fault::MixedSeparators);
        }
    }
    Ok(labels)
}

/// The separator of a list that runs over several lines, or `None` if each line is one label.
fn wrapped_separator(lines: &[Line]) -> Result<Option<char>> {
    let before_last = &lines[..lines.len() - 1];
    if let Some(separator) = [',', ';']
        .into_iter()
        .find(|&mark| before_last.iter().all(|line| line.text.trim_end().ends_with(mark)))
    {
        return Ok(Some(separator));
    }
    let several = |line: &Line| Fault::SeveralColumns { line: line.number };
    if let Some(line) = lines.iter().find(|line| line.text.trim().contains('\t')) {
        return Err(several(line));
    }
    // Lines of numbers or of quoted labels are one wrapped list if all but the last are equally long.
    let width = |line: &Line| {
        let words = line.text.trim().contains(' ').then(|| split(*line, ' ').ok())??;
        words.iter().all(|word| word.is_quoted || is_number(&word.text)).then_some(words.len())
    };
    let Some((line, first)) =
        lines.iter().find_map(|line| Some((line, width(line).filter(|&width| width > 1)?)))
    else {
        return if have_ids(lines) { Err(several(&lines[0])) } else { Ok(None) };
    };
    let last = lines[lines.len() - 1].text.split_whitespace().count();
    let is_wrapped = first > 3 && before_last.iter().all(|line| width(line) == Some(first)) && last <= first;
    // A line of distinct numbers could name the items on the line below.
    let could_be_names = lines.len().is_multiple_of(2)
        && all_distinct(lines.iter().step_by(2).flat_map(|line| line.text.split_whitespace()));
    if is_wrapped && !could_be_names && !have_ids(lines) { Ok(Some(' ')) } else { Err(several(line)) }
}

/// Whether each line is an id of its own followed by one of a few labels.
fn have_ids(lines: &[Line]) -> bool {
    [',', ';', ' '].into_iter().any(|separator| {
        let halves = lines.iter().map(|line| {
            line.text
                .trim()
                .split_once(separator)
                .filter(|_| quoted(line.text.trim()).is_none_or(|(_, rest)| !rest.is_empty()))
        });
        halves.collect::<Option<Vec<_>>>().is_some_and(|halves| {
            halves.len() > 3
                && all_distinct(halves.iter().map(|half| half.0))
                && !all_distinct(halves.iter().map(|half| half.1.trim().rsplit(separator).next()))
        })
    })
}

fn one_a_line<'a>(lines: &[Line<'a>]) -> Result<Vec<Label<'a>>> {
    let label = |line: &Line<'a>| {
        let label = split(*line, '\n')?.swap_remove(0);
        let is_assignment = after_name(&label.text).is_some_and(|value| value.contains(['[', '(']))
            && label.text.contains(['=', '<']);
        let numbers = label.text.split([',', ';']).map(str::trim).filter(|part| !part.is_empty());
        match label.is_quoted {
            false if is_assignment => Err(Fault::Code),
            false if numbers.clone().count() > 2 && numbers.clone().all(is_number) => {
                Err(Fault::SeveralColumns { line: line.number })
            }
            _ => Ok(label),
        }
    };
    // Single labels such as `1)` may be unbalanced, but not the first or last alone: a bracket was left behind.
    let mut unbalanced =
        lines.iter().filter(|line| !is_balanced(line.text) && quoted(line.text.trim()).is_none());
    if let (Some(_), None) = (unbalanced.next(), unbalanced.next()) {
        return Err(Fault::UnbalancedBrackets);
    }
    lines.iter().map(label).collect()
}
