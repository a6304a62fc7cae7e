//! Splitting text into labels, with regard for quotes.

use super::Parsed;
use crate::labels::words::trimmed;

pub const SHORTENED: &str = "the printout was shortened with “...”, so labels are missing. Print it in full, with .tolist() for example";

pub const MEMBERS: &str =
    "these are lists of members, not one label per item. Give each item’s label, in the order of the items";

pub fn closing_quote(opening: char) -> Option<char> {
    ['"', '\'', '“', '‘'].iter().position(|&quote| quote == opening).map(|index| ['"', '\'', '”', '’'][index])
}

/// The text of the quoted string that starts `text`, and what follows it. A string ends on its line.
pub fn quoted_string(text: &str) -> Option<(String, &str)> {
    let mut chars = text.chars();
    let closing = closing_quote(chars.next()?)?;
    let mut string = String::new();
    loop {
        match chars.next().filter(|&c| c != '\n')? {
            '\\' if chars.as_str().starts_with([closing, '\\']) => string.extend(chars.next()),
            c if c == closing && chars.as_str().starts_with(closing) => string.extend(chars.next()),
            c if c == closing => return Some((trimmed(&string).into(), chars.as_str())),
            c => string.push(c),
        }
    }
}

pub fn unclosed_quote(line: usize) -> (usize, String) {
    (line, "a quote opened on this line is never closed".into())
}

pub fn is_ellipsis(word: &str) -> bool {
    matches!(word, "..." | "…" | "..")
}

/// The labels on one line. A space as the separator stands for any run of white space, and a line
/// break for none at all.
pub fn split(mut rest: &str, separator: char, line: usize) -> Parsed<Vec<String>> {
    let is_separator = |c: char| c == separator || (separator == ' ' && c.is_whitespace());
    let mut labels = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() && (separator != '\t' || c != '\t'));
        if rest.is_empty() {
            return Ok(labels);
        }
        let mut label = String::new();
        if rest.starts_with(|c| closing_quote(c).is_some()) {
            (label, rest) = quoted_string(rest)
                .filter(|(_, after)| !after.starts_with(char::is_alphanumeric))
                .ok_or_else(|| unclosed_quote(line))?;
        }
        let (bare, after) = rest.split_once(is_separator).unwrap_or((rest, ""));
        if is_ellipsis(trimmed(bare)) {
            return Err((line, SHORTENED.into()));
        }
        labels.push(trimmed(&(label + bare)).into());
        rest = after;
    }
}

/// The line without its quoted strings, so that separators inside them are not mistaken for its own.
pub fn outside_quotes(line: &str) -> String {
    let (mut outside, mut rest) = (String::new(), line);
    let mut starts_label = true;
    while let Some(c) = rest.chars().next() {
        if starts_label && closing_quote(c).is_some() {
            // An unclosed quote is reported when the line is split.
            rest = quoted_string(rest).map_or("", |(_, after)| after);
            outside.push('_');
            starts_label = false;
        } else {
            outside.push(c);
            starts_label = c.is_whitespace() || matches!(c, ',' | ';');
            rest = &rest[c.len_utf8()..];
        }
    }
    outside
}
