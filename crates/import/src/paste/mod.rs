//! A small, strict grammar for pasted text. What does not parse whole is refused.

mod literal;
mod plain;
mod printout;
mod table;

pub use table::table;

use crate::error::Result;
use crate::grid::{Sheet, Syntax};
use crate::words::{may_be_missing, trimmed};
use crate::{Fault, Limit};
use std::borrow::Cow;

#[derive(Clone, Debug)]
struct Label<'a> {
    text: Cow<'a, str>,
    is_quoted: bool,
}

impl<'a> Label<'a> {
    fn bare(text: &'a str) -> Self {
        Self { text: trimmed(text).into(), is_quoted: false }
    }
}

/// Labels, with the names of their items if the printout has them.
struct List<'a> {
    labels: Vec<Label<'a>>,
    names: Vec<Cow<'a, str>>,
    syntax: Syntax,
}

impl<'a> List<'a> {
    /// A list that a program printed, which has no heading.
    fn printed(labels: Vec<Label<'a>>, names: Vec<Cow<'a, str>>) -> Self {
        Self { labels, names, syntax: Syntax::Exact }
    }
}

/// A line of the text, numbered from one.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u32,
    text: &'a str,
}

/// Reads a list of labels as a sheet of one column, or of two where the items have names.
pub fn list(text: &str) -> Result<Sheet> {
    Limit::PastedBytes.check(text.len() as u64)?;
    let text = with_plain_line_ends(text);
    let lines = output_lines(&text)?;
    let joined = lines.iter().map(|line| line.text).collect::<Vec<_>>().join("\n");
    let list = match printout::parse(&lines)? {
        Some(list) => list,
        None if literal::starts(&joined) && !plain::are_bracketed_labels(&lines) => literal::list(&joined)?,
        None => plain::parse(&lines)?,
    };
    let mut sheet = Sheet::new(list.syntax);
    let quoted = list.labels.iter().filter(|label| label.is_quoted && may_be_missing(&label.text));
    sheet.quoted_words = quoted.map(|label| label.text.to_string()).collect();
    sheet.quoted_words.sort_unstable();
    sheet.quoted_words.dedup();
    let quotes_its_text = list.syntax == Syntax::Exact && list.labels.iter().any(|label| label.is_quoted);
    for (index, label) in list.labels.iter().enumerate() {
        let text = match (&*label.text, label.is_quoted) {
            (text, true) if trimmed(text).is_empty() => "\"\"",
            // A bare None among quoted labels is missing, and must stay apart from the same word in quotes.
            (text, false) if quotes_its_text && may_be_missing(text) => "",
            (text, false) if sheet.quoted_words.iter().any(|word| word == text) => "",
            (text, _) => text,
        };
        sheet.push_row(list.names.get(index).map(|name| &**name).into_iter().chain([text]))?;
    }
    if sheet.is_blank() { Err(Fault::NoLabels) } else { Ok(sheet) }
}

/// Whether a file that starts so holds a printed list rather than rows.
pub fn starts_as_printout(start: &str) -> bool {
    let first = start.trim_start().lines().next().unwrap_or_default();
    let is_whole_label =
        is_balanced(first) && first.split([',', ' ']).filter(|part| !part.is_empty()).count() < 3;
    let is_row = is_balanced(first) && !first.trim_end().ends_with([']', ')']);
    first.starts_with("[1] ")
        || (["[", "array(", "tensor(", "c("].iter().any(|opening| first.starts_with(opening))
            && !is_whole_label
            && !is_row)
}

/// Whether as many brackets close as open. The kinds may differ, as in the interval `(0, 5]`.
fn is_balanced(text: &str) -> bool {
    text.matches(['(', '[', '{']).count() == text.matches([')', ']', '}']).count()
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " ")
}

/// The lines without a console's prompts and commands, or the marks that knitr puts before its output.
fn output_lines(text: &str) -> Result<Vec<Line<'_>>> {
    let mut lines: Vec<Line> = (1..).zip(text.lines()).map(|(number, text)| Line { number, text }).collect();
    for mark in ["## ", "#> "] {
        if lines.iter().all(|line| line.text.starts_with(mark) || mark.starts_with(line.text.trim_end())) {
            lines.iter_mut().for_each(|line| line.text = line.text.get(mark.len()..).unwrap_or(""));
        }
    }
    let last = lines.iter().rposition(|line| !line.text.trim().is_empty()).unwrap_or(0);
    let is_prompt = |line: &Line| matches!(line.text.trim(), ">" | ">>>");
    if lines.iter().position(is_prompt) == Some(last) {
        lines.truncate(last);
    }

    let first = lines.iter().position(|line| !line.text.trim().is_empty()).unwrap_or(0);
    if lines.get(first).is_some_and(|line| after_prompt(line.text).is_some()) {
        let is_typed = |line: &Line| after_prompt(line.text).or(after_continuation(line.text)).is_some();
        let output = first + lines[first..].iter().take_while(|line| is_typed(line)).count();
        let typed = lines[first..output].iter().map(|line| line.text).collect::<String>();
        if lines[output..].iter().all(|line| line.text.trim().is_empty()) || !is_balanced(&typed) {
            for line in &mut lines {
                line.text = after_prompt(line.text).or(after_continuation(line.text)).unwrap_or(line.text);
            }
        } else {
            lines.drain(..output);
        }
        if lines.iter().any(|line| after_prompt(line.text).is_some()) {
            return Err(Fault::Code);
        }
    }
    if let Some(line) = lines.iter_mut().find(|line| !line.text.trim().is_empty()) {
        line.text = line
            .text
            .strip_prefix("Out[")
            .and_then(|rest| Some(rest.split_once("]:")?.1))
            .unwrap_or(line.text);
    }

    let is_ellipsis = |word: &str| matches!(word, ".." | "..." | "…" | "⋮");
    let is_cut = |line: &&Line| {
        line.text.trim_start().starts_with("[ reached ")
            || (!is_levels(line.text) && line.text.split([' ', '\t', ',', '[', ']']).any(is_ellipsis))
    };
    match lines.iter().find(is_cut) {
        Some(line) => Err(Fault::Shortened { line: line.number }),
        None => {
            // What follows a factor or a categorical only lists its labels again, and may itself be shortened.
            let end = lines.iter().position(|line| line.text.starts_with("Categories ("));
            lines.truncate(end.unwrap_or(lines.len()));
            Ok(lines)
        }
    }
}

fn is_levels(line: &str) -> bool {
    line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').starts_with("Levels:")
        || line.starts_with("Categories (")
}

/// What was typed after a prompt. A label such as `> 50` has the look of one, but not of a command.
fn after_prompt(line: &str) -> Option<&str> {
    let is_command = |rest: &&str| {
        rest.starts_with(char::is_alphabetic)
            && (rest.contains(['(', '$', '=', '<']) || !rest.trim().contains(' '))
    };
    let in_notebook = || Some(line.strip_prefix("In [")?.split_once("]:")?.1);
    line.strip_prefix(">>> ").or_else(in_notebook).or_else(|| line.strip_prefix("> ").filter(is_command))
}

fn after_continuation(line: &str) -> Option<&str> {
    ["+ ", "... ", "...: "].iter().find_map(|mark| line.trim_start().strip_prefix(mark))
}

/// Reads the quoted text at the start of `text`, and returns it with what follows.
fn quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let mut characters = text.char_indices();
    let (close, open) = match characters.next()?.1 {
        quote @ ('"' | '\'' | '`') => (quote, 1),
        '“' => ('”', '“'.len_utf8()),
        '‘' => ('’', '‘'.len_utf8()),
        _ => return None,
    };
    while let Some((place, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if character == '\n' {
            return None;
        } else if character == close {
            let inner = &text[open..place];
            let unescaped = || inner.replace("\\'", "'").replace("\\\"", "\"").replace("\\\\", "\\").into();
            return Some((
                if inner.contains('\\') { unescaped() } else { inner.into() },
                &text[place + close.len_utf8()..],
            ));
        }
    }
    None
}

/// Splits a line at a separator, where a space stands for any run of spaces. Quotes keep a label whole.
fn split(line: Line<'_>, separator: char) -> Result<Vec<Label<'_>>> {
    let (mut labels, mut rest) = (Vec::new(), line.text.trim_matches(' '));
    loop {
        let is_whole = |(_, after): &(Cow<str>, &str)| {
            let after = if separator == ' ' { after } else { after.trim_start_matches(' ') };
            after.is_empty() || after.starts_with(separator)
        };
        let (label, after) = match quoted(rest).filter(is_whole) {
            Some((text, after)) => {
                (Label { text, is_quoted: true }, after.trim_start_matches(|c| c == ' ' && separator != ' '))
            }
            None if rest.starts_with(['"', '“']) && quoted(rest).is_none() => {
                return Err(Fault::UnclosedQuote { line: line.number });
            }
            None => {
                let (text, after) = rest.split_at(rest.find(separator).unwrap_or(rest.len()));
                (Label::bare(text), after)
            }
        };
        labels.push(label);
        match after.strip_prefix(separator).map(|next| next.trim_start_matches(' ')) {
            Some("") | None => return Ok(labels),
            Some(next) => rest = next,
        }
    }
}

/// The text after a name such as `labels =`, `x <-` or `Predicted labels:`, if it starts with one.
fn after_name(text: &str) -> Option<&str> {
    let end = text.find(|c: char| !(c.is_alphanumeric() || "_.$ ".contains(c)))?;
    let rest = ["<-", "=", ": ", ":\n"].iter().find_map(|mark| text[end..].strip_prefix(mark))?;
    text.starts_with(char::is_alphabetic).then(|| rest.trim_start())
}
