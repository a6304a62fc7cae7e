//! Lists in brackets, as Python, NumPy, PyTorch, JSON and R write them.

use super::tokens::{MEMBERS, SHORTENED, closing_quote, is_ellipsis, quoted_string, unclosed_quote};
use super::{List, Parsed};
use crate::labels::words::{all_distinct, is_number};

/// Calls that only wrap a list or a single value.
const WRAPPERS: [&str; 13] = [
    "dict_values",
    "array",
    "asarray",
    "tensor",
    "Tensor",
    "list",
    "c",
    "factor",
    "structure",
    "Series",
    "Index",
    "Categorical",
    "as.factor",
];
const DEEPEST: usize = 8;

enum Node {
    Label(String),
    List(Vec<Node>),
}

struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
}

/// `None` when the text is not in brackets.
pub fn read(text: &str) -> Option<Parsed<List>> {
    let rest = text.trim_start();
    let (callee, _) = rest.split_once(['[', '(', '{'])?;
    // `(0, 10]` on every line is a column of labels.
    let closes_each_line = rest
        .lines()
        .filter(|line| !line.trim().is_empty())
        .all(|line| line.trim_end().ends_with([')', ']']) && line.starts_with(['(', '[']));
    let is_column = closes_each_line
        && rest.trim_end().contains('\n')
        && rest.lines().any(|line| line.starts_with('(') && line.trim_end().ends_with(']'));
    ((callee.is_empty() || is_wrapper(callee) || callee.starts_with("np.")) && !is_column)
        .then(|| Cursor { text, rest }.whole())
}

fn is_wrapper(callee: &str) -> bool {
    let name = ["np.", "torch.", "pd.", "tf."]
        .iter()
        .find_map(|module| callee.strip_prefix(module))
        .unwrap_or(callee);
    WRAPPERS.contains(&name)
        || ["int", "uint", "float", "str", "bytes", "bool"]
            .contains(&name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_'))
}

impl Cursor<'_> {
    fn line(&self) -> usize {
        self.text[..self.text.len() - self.rest.len()].matches('\n').count() + 1
    }

    fn whole(mut self) -> Parsed<List> {
        let first_line = self.line();
        let mut node = self.node(0, false)?;
        self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ';');
        // pandas follows a categorical with a line on its categories.
        if !self.rest.is_empty()
            && !["Categories (", "Length: "].iter().any(|trailer| self.rest.starts_with(trailer))
        {
            let fault = if self.rest.starts_with(['[', '(', '{', ',']) {
                MEMBERS
            } else {
                "there is more text after the list’s closing bracket"
            };
            return Err((self.line(), fault.into()));
        }
        let mut is_single_row = false;
        let nodes = loop {
            match node {
                Node::List(mut nodes) if matches!(nodes[..], [Node::List(_)]) => {
                    (node, is_single_row) = (nodes.remove(0), true)
                }
                Node::List(nodes) => break nodes,
                label => break vec![label],
            }
        };
        let label = |node| match node {
            Node::Label(label) => Some(label),
            // A column vector.
            Node::List(mut one) => match (one.pop(), one.is_empty()) {
                (Some(Node::Label(label)), true) => Some(label),
                _ => None,
            },
        };
        let labels: Option<Vec<String>> = nodes.into_iter().map(label).collect();
        // `[[0, 1, 2]]` could as well be one cluster's members.
        let is_clear =
            |labels: &Vec<String>| !is_single_row || !all_distinct(labels.iter().map(String::as_str));
        labels.filter(is_clear).map(List::from).ok_or((first_line, MEMBERS.into()))
    }

    fn node(&mut self, depth: usize, has_commas: bool) -> Parsed<Node> {
        if depth > DEEPEST {
            return Err((self.line(), MEMBERS.into()));
        }
        let unprefixed = self.rest.strip_prefix(['b', 'u']).unwrap_or(self.rest);
        if unprefixed.starts_with(|c| closing_quote(c).is_some()) {
            let (string, after) = quoted_string(unprefixed)
                .filter(|(_, after)| !after.starts_with(char::is_alphanumeric))
                .ok_or_else(|| unclosed_quote(self.line()))?;
            self.rest = after;
            return Ok(Node::Label(string));
        }
        let ends_word = |c: char| "[](){},;=\n".contains(c) || (c.is_whitespace() && !has_commas);
        let (word, after) = self.rest.split_at(self.rest.find(ends_word).unwrap_or(self.rest.len()));
        let word = word.trim();
        self.rest = after;
        if after.starts_with(['[', '(', '{']) {
            return self.call(word, depth);
        }
        let is_range = word.split_once(':').is_some_and(|(from, to)| is_number(from) && is_number(to));
        match word {
            _ if word.split_whitespace().any(is_ellipsis) => Err((self.line(), SHORTENED.into())),
            _ if is_range => {
                Err((self.line(), format!("“{word}” is code. Run it, and paste what it prints")))
            }
            "np.nan" => Ok(Node::Label(String::new())),
            _ => Ok(Node::Label(
                word.strip_suffix('L').filter(|digits| is_number(digits)).unwrap_or(word).into(),
            )),
        }
    }

    fn call(&mut self, callee: &str, depth: usize) -> Parsed<Node> {
        if !callee.is_empty() && !is_wrapper(callee) {
            return Err((self.line(), format!("“{callee}(…)” is code. Run it, and paste what it prints")));
        }
        let (opening, start) = (self.rest.as_bytes()[0], self.rest);
        self.rest = &self.rest[1..];
        // NumPy prints a list without commas; with them, a bare label may hold spaces.
        let has_commas = self
            .rest
            .split(['[', '(', '{', ']', ')', '}'])
            .next()
            .is_some_and(|own| own.contains([',', ';']));
        let (mut nodes, mut expects_label) = (Vec::new(), true);
        loop {
            self.rest = self.rest.trim_start();
            match self.rest.chars().next() {
                None => {
                    return Err((
                        Cursor { rest: start, ..*self }.line(),
                        "a bracket opened on this line is never closed".into(),
                    ));
                }
                Some(']' | ')' | '}') => break,
                Some(',' | ';') => {
                    nodes.extend(expects_label.then(|| Node::Label(String::new())));
                    expects_label = true;
                }
                // What came before was a name: R's for an item, or a keyword's such as `dtype`.
                Some('=') if callee == "c" => drop(nodes.pop()),
                Some('=') if !callee.is_empty() => {}
                Some('=') => return Err((self.line(), "a label with “=” needs quotes around it".into())),
                Some(_) => {
                    nodes.push(self.node(depth + 1, has_commas)?);
                    expects_label = false;
                    continue;
                }
            }
            self.rest = &self.rest[1..];
        }
        let is_mapping = opening == b'{' && start[..start.len() - self.rest.len()].contains(':');
        self.rest = &self.rest[1..];
        match callee {
            _ if is_mapping => Err((self.line(), "this is a dictionary. Paste its values as a list, with the keys in the same order on both sides".into())),
            "" | "c" => Ok(Node::List(nodes)),
            "list" if nodes.len() > 1 => Ok(Node::List(nodes)),
            _ => Ok(nodes.into_iter().next().unwrap_or(Node::List(Vec::new()))),
        }
    }
}
