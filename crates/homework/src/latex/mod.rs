//! LaTeX: a class set of sheets, and the working of one example.

mod sheets;
mod working;

pub use sheets::{SheetWords, sheets};
pub use working::working;

use crate::Table;

/// Text that stays text, in characters that pdfLaTeX knows.
fn text(words: &str) -> String {
    let mut latex = String::with_capacity(words.len());
    for character in words.chars() {
        match character {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex.extend(['\\', character]),
            // After a line break, LaTeX would read these as the break's options.
            '[' | ']' | '*' => latex.extend(['{', character, '}']),
            '\\' => latex.push_str(r"\textbackslash{}"),
            '~' => latex.push_str(r"\textasciitilde{}"),
            '^' => latex.push_str(r"\textasciicircum{}"),
            '<' => latex.push_str(r"\textless{}"),
            '>' => latex.push_str(r"\textgreater{}"),
            '|' => latex.push_str(r"\textbar{}"),
            '−' => latex.push_str(r"\ensuremath{-}"),
            '×' => latex.push_str(r"\ensuremath{\times}"),
            '≈' => latex.push_str(r"\ensuremath{\approx}"),
            '→' => latex.push_str(r"\ensuremath{\rightarrow}"),
            '\u{a0}' | '\u{202f}' => latex.push('~'),
            _ => latex.push(character),
        }
    }
    latex
}

/// `cell` is the column type of every column after the headings.
fn tabular(table: &Table, cell: &str) -> String {
    let line = |cells: Vec<String>| cells.join(" & ") + " \\\\\n";
    let mut latex =
        format!("\\begin{{tabular}}[t]{{l|{}}}\n", cell.repeat(table.columns.len().saturating_sub(1)));
    latex += &line(table.columns.iter().map(|column| text(column)).collect());
    latex += "\\hline\n";
    for row in &table.rows {
        latex += &line(std::iter::once(&row.heading).chain(&row.cells).map(|cell| text(cell)).collect());
    }
    latex + "\\end{tabular}\n"
}
