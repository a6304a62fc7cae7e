//! The HTML of a question, which both course systems show.

use crate::{Part, Question, Table};

/// Course systems drop style sheets but keep the style attribute.
const CELL_STYLE: &str = "border:1px solid;padding:4px 12px";

/// Text that stays text. Braces, brackets, `~` and `#` mark the blanks of Moodle and Canvas, and a backslash
/// escapes them, so those are written as entities too.
pub fn text(words: &str) -> String {
    let mut html = String::with_capacity(words.len());
    for character in words.chars() {
        match character {
            '&' => html.push_str("&amp;"),
            '<' => html.push_str("&lt;"),
            '>' => html.push_str("&gt;"),
            '{' | '}' | '[' | ']' | '~' | '#' | '\\' => html += &format!("&#{};", u32::from(character)),
            _ => html.push(character),
        }
    }
    html
}

pub fn paragraphs<'a>(lines: impl IntoIterator<Item = &'a String>) -> String {
    lines.into_iter().map(|line| format!("<p>{}</p>", text(line))).collect()
}

/// The task and what is given, for a question whose one answer has a field of its own.
pub fn task(question: &Question) -> String {
    paragraphs(&question.prompt) + &table(&question.given)
}

/// The task, followed by a line for each part. `blank` writes the mark that the course system turns into a field.
pub fn task_with_blanks(question: &Question, blank: impl Fn(usize, &Part) -> String) -> String {
    let line = |(index, part): (usize, &Part)| format!("<p>{} {}</p>", text(&part.label), blank(index, part));
    task(question) + &question.parts.iter().enumerate().map(line).collect::<String>()
}

fn table(table: &Table) -> String {
    let heading = |scope, words| format!(r#"<th scope="{scope}" style="{CELL_STYLE}">{}</th>"#, text(words));
    let head: String = table.columns.iter().map(|column| heading("col", column)).collect();
    let mut body = String::new();
    for row in &table.rows {
        let cells: String =
            row.cells.iter().map(|cell| format!(r#"<td style="{CELL_STYLE}">{}</td>"#, text(cell))).collect();
        body += &format!("<tr>{}{cells}</tr>", heading("row", &row.heading));
    }
    format!(
        r#"<table style="border-collapse:collapse;margin-bottom:1em;text-align:center"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"#
    )
}
