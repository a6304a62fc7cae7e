//! Lists in brackets, as Python, R and their libraries write them.

use super::{Label, List, after_name, quoted};
use crate::Fault;
use crate::error::Result;
use crate::words::is_number;
use std::borrow::Cow;

/// Calls that leave the labels of their first argument as they are. A module's name may come before.
const WRAPPERS: [&str; 17] = [
    "array",
    "asarray",
    "tensor",
    "Tensor",
    "Series",
    "Index",
    "Categorical",
    "list",
    "tuple",
    "dict_values",
    "factor",
    "integer",
    "numeric",
    "character",
    "structure",
    "str_",
    "bytes_",
];
const NUMBER_WRAPPERS: [&str; 4] = ["int", "uint", "float", "bool"];
/// The further arguments that change neither the labels nor their order.
const HARMLESS_ARGUMENTS: [&str; 11] = [
    "dtype",
    "shape",
    "device",
    "grad_fn",
    "requires_grad",
    "name",
    "class",
    "levels",
    ".Label",
    "ordered",
    "length",
];
const DEEPEST: usize = 8;

enum Value<'a> {
    Label(Label<'a>),
    List(Vec<Value<'a>>, Vec<Cow<'a, str>>),
}

/// The text without a name before it, or the lines that pandas puts around an array.
fn body(text: &str) -> &str {
    let text = text.trim();
    let below_type = text.strip_prefix('<').and_then(|rest| rest.split_once("Array>\n"));
    let text =
        below_type.map_or(text, |(_, rest)| rest.rsplit_once("\nLength: ").map_or(rest, |(list, _)| list));
    after_name(text).unwrap_or(text)
}

/// The name of the call that the text starts with, and its arguments.
fn call(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !(c.is_ascii_alphanumeric() || "_.".contains(c)))?;
    let arguments = text[end..].strip_prefix('(')?;
    text.starts_with(|c: char| c.is_ascii_alphabetic()).then_some((&text[..end], arguments))
}

pub fn starts(text: &str) -> bool {
    body(text).starts_with(['[', '(', '{']) || call(body(text)).is_some()
}

pub fn list(text: &str) -> Result<List<'_>> {
    let (mut values, mut names) = match parse(text)? {
        Value::List(values, names) => (values, names),
        Value::Label(_) => return Err(Fault::Code),
    };
    // A matrix of one row or one column is a list.
    if let [Value::List(inner, inner_names)] = &mut values[..] {
        (values, names) = (std::mem::take(inner), std::mem::take(inner_names));
    }
    let label = |value| match value {
        Value::Label(label) => Ok(label),
        Value::List(mut inner, _) => match (inner.pop(), inner.is_empty()) {
            (Some(Value::Label(label)), true) => Ok(label),
            _ => Err(Fault::Nested),
        },
    };
    Ok(List::printed(values.into_iter().map(label).collect::<Result<_>>()?, names))
}

/// The rows of a list of lists.
pub fn rows(text: &str) -> Result<Vec<Vec<Cow<'_, str>>>> {
    let cell = |value| match value {
        Value::Label(label) => Ok(label.text),
        Value::List(..) => Err(Fault::Code),
    };
    let row = |value| match value {
        Value::List(cells, _) => cells.into_iter().map(cell).collect(),
        Value::Label(_) => Err(Fault::Code),
    };
    match parse(text)? {
        Value::List(rows, _) => rows.into_iter().map(row).collect(),
        Value::Label(_) => Err(Fault::Code),
    }
}

fn parse(text: &str) -> Result<Value<'_>> {
    let mut parser = Parser { text, rest: body(text), depth: 0 };
    let value = parser.value(true)?;
    match parser.rest.trim().trim_end_matches([';', '\'']) {
        "" => Ok(value),
        rest if rest.starts_with([']', ')']) => Err(Fault::UnbalancedBrackets),
        _ => Err(Fault::Code),
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// Takes this mark if it comes next.
    fn take(&mut self, marks: &[char]) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(marks).inspect(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, has_commas: bool) -> Result<Value<'a>> {
        self.depth += 1;
        let value = if self.depth > DEEPEST {
            Err(Fault::Nested)
        } else if self.take(&['[']) {
            self.items(']')
        } else if self.take(&['(']) {
            self.items(')')
        } else if self.take(&['{']) {
            let is_dictionary = self.rest.split('}').next().is_some_and(|inner| inner.contains(':'));
            Err(if is_dictionary { Fault::Dictionary } else { Fault::Nested })
        } else if let Some((name, arguments)) = call(self.rest) {
            self.rest = arguments;
            if name == "c" { self.items(')') } else { self.wrapped(name) }
        } else {
            self.label(has_commas).map(Value::Label)
        };
        self.depth -= 1;
        value
    }

    fn items(&mut self, close: char) -> Result<Value<'a>> {
        // NumPy prints its arrays with spaces alone, so a bare label holds spaces only among commas.
        let has_commas = self.rest.split([']', ')']).next().is_some_and(|inner| inner.contains([',', ';']));
        let (mut values, mut names) = (Vec::new(), Vec::new());
        while !self.take(&[close]) {
            names.extend(self.item_name());
            values.push(self.value(has_commas)?);
            self.take(&[',', ';']);
        }
        if names.is_empty() || names.len() == values.len() {
            Ok(Value::List(values, names))
        } else {
            Err(Fault::Code)
        }
    }

    /// Takes the `name =` of an argument or of an item in R.
    fn item_name(&mut self) -> Option<Cow<'a, str>> {
        let text = self.rest.trim_start();
        let bare = || {
            let end =
                text.find(|c: char| !(c.is_alphanumeric() || "_.".contains(c))).filter(|&end| end > 0)?;
            Some((text[..end].into(), &text[end..]))
        };
        let (name, rest) = quoted(text).or_else(bare)?;
        self.rest = rest.trim_start().strip_prefix('=')?;
        Some(name)
    }

    fn wrapped(&mut self, function: &str) -> Result<Value<'a>> {
        let name = function.rsplit('.').next().unwrap_or(function);
        let unsized_name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
        if !WRAPPERS.contains(&name) && !NUMBER_WRAPPERS.contains(&unsized_name) {
            return Err(Fault::Code);
        }
        let mut value = self.value(true)?;
        while self.take(&[',']) {
            match (self.item_name().as_deref(), &mut value) {
                (Some("names" | ".Names" | "index"), Value::List(values, names)) => {
                    let Value::List(given, _) = self.value(true)? else { return Err(Fault::Code) };
                    let text = |value| if let Value::Label(label) = value { Some(label.text) } else { None };
                    let given = given.into_iter().map(text).collect::<Option<Vec<_>>>();
                    *names = given.filter(|given| given.len() == values.len()).ok_or(Fault::Code)?;
                }
                (Some(argument), _) if HARMLESS_ARGUMENTS.contains(&argument) => self.skip_argument(),
                _ => return Err(Fault::Code),
            }
        }
        match self.take(&[')']) {
            true => Ok(value),
            false if self.rest.is_empty() => Err(Fault::UnbalancedBrackets),
            false => Err(Fault::Code),
        }
    }

    fn skip_argument(&mut self) {
        let mut depth = 0;
        while let Some(next) = self.rest.chars().next() {
            match next {
                ',' | ')' | ']' if depth == 0 => return,
                '(' | '[' => depth += 1,
                ')' | ']' => depth -= 1,
                _ => {}
            }
            self.rest = quoted(self.rest).map_or(&self.rest[next.len_utf8()..], |(_, rest)| rest);
        }
    }

    fn label(&mut self, has_commas: bool) -> Result<Label<'a>> {
        let unprefixed = self.rest.strip_prefix(['b', 'u']).filter(|rest| rest.starts_with(['\'', '"']));
        let start = unprefixed.unwrap_or(self.rest);
        if let Some((text, rest)) = quoted(start).filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric))
        {
            self.rest = rest;
            return Ok(Label { text, is_quoted: true });
        } else if start.starts_with(['\'', '"', '“']) {
            let line = 1 + self.text.matches('\n').count().saturating_sub(self.rest.matches('\n').count());
            return Err(Fault::UnclosedQuote { line: line as u32 });
        }
        let ends = |c: char| ",;[](){}\n".contains(c) || (!has_commas && c.is_whitespace());
        let (text, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        let text = text.trim();
        self.rest = rest;
        let is_range = text.split_once(':').is_some_and(|(from, to)| is_number(from) && is_number(to));
        if text.is_empty() && !rest.starts_with(',') {
            Err(Fault::UnbalancedBrackets)
        } else if is_range
            || text == "for"
            || text.contains(" for ")
            || text.contains(['*', '='])
            || rest.starts_with(['(', '['])
        {
            Err(Fault::Code)
        } else if text.contains(char::is_whitespace) && text.split_whitespace().all(is_number) {
            Err(Fault::MixedSeparators)
        } else if text.starts_with("NA_") && text.ends_with('_') {
            Ok(Label::bare("NA"))
        } else {
            // R marks its integers with an L.
            Ok(Label::bare(text.strip_suffix('L').filter(|number| is_number(number)).unwrap_or(text)))
        }
    }
}
