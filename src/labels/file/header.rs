//! Which row of a file, if any, names the columns.

use super::Row;
use crate::labels::words::{all_distinct, count_distinct, is_heading, is_missing, is_number, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;

/// How far down a header is looked for.
const DEEPEST_HEADER: usize = 100;
/// Enough of a wide file's columns to find its header by.
const JUDGED_COLUMNS: usize = 40;

/// The sampled rows, less comments.
pub struct Table<'a> {
    rows: &'a [Row],
    width: usize,
    /// The columns that mostly hold something.
    used: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(rows: &'a [Row], width: usize) -> Self {
        let wide: Vec<&Row> = rows.iter().filter(|row| row.cells.len() >= width).collect();
        let lower = &wide[wide.len() / 2..];
        let is_used = |column: &usize| {
            2 * lower.iter().filter(|row| row.cells.get(*column).is_some_and(|cell| !cell.is_empty())).count()
                >= lower.len()
        };
        Self { rows, width, used: (0..width).filter(is_used).take(JUDGED_COLUMNS).collect() }
    }

    /// A cell of a would-be header. R writes no name over the row names, so its header is one short.
    pub fn cell(&self, index: usize, column: usize) -> &'a str {
        let cells = &self.rows[index].cells;
        let is_short = cells.len() + 1 == self.width && self.used.last() == Some(&cells.len());
        column
            .checked_sub(usize::from(is_short))
            .and_then(|column| cells.get(column))
            .map_or("", String::as_str)
    }

    /// Filled across the table, but for the corner above a column of ids.
    pub fn is_full(&self, index: usize) -> bool {
        let filled = self.used.iter().skip(1).filter(|&&column| !self.cell(index, column).is_empty()).count();
        let wanted = self.used.len().saturating_sub(1);
        // A title is one cell, and so is R's header over row names and one column, usually `x`.
        let cells = &self.rows[index].cells;
        let is_title = cells.len() == 1
            && self.width > 1
            && !(cells[0] == "x" || (is_heading(&cells[0]) && !cells[0].contains(' ')));
        !is_title
            && cells.len() + 1 >= self.width
            && (filled == wanted || (wanted > 3 && filled * 4 >= wanted * 3))
    }

    fn below(&self, index: usize, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        // A name comes again where the header does, and over a crosstab below the table.
        let others = self.rows[index + 1..].iter().filter(move |row| {
            let own = &self.rows[index].cells;
            let is_header = row.cells == *own && own.iter().all(|cell| is_heading(cell));
            !(is_header || (row.follows_gap && own.contains(&row.cells[0]) && is_heading(&row.cells[0])))
        });
        others
            .filter_map(move |row| row.cells.get(column))
            .map(String::as_str)
            .filter(|cell| !is_missing(cell))
    }

    fn recurs(&self, index: usize, column: usize) -> bool {
        self.below(index, column).any(|cell| cell == self.cell(index, column))
    }

    /// `True` names a reference column, unless `False` follows it.
    fn is_flag(&self, index: usize, column: usize) -> bool {
        self.cell(index, column).eq_ignore_ascii_case("true")
            && self.below(index, column).any(|cell| cell.eq_ignore_ascii_case("false"))
    }

    fn repeats_below(&self, index: usize, column: usize) -> bool {
        count_distinct(self.below(index, column)) * 2 <= self.below(index, column).count()
    }

    /// Whether it has a word that turns up again in the same column, as labels do and names do not.
    fn is_data(&self, index: usize) -> bool {
        let is_label = |&column: &usize| !is_number(self.cell(index, column)) && self.recurs(index, column);
        let is_repeated_header =
            self.used.iter().all(|&column| self.recurs(index, column)) && self.evidence(index) >= 3;
        self.used.iter().any(is_label) && !is_repeated_header
    }

    /// How much a row looks like the names of the columns below it.
    fn evidence(&self, index: usize) -> usize {
        let points = |&column: &usize| {
            let (cell, below) = (self.cell(index, column), self.below(index, column).take(50));
            let unlike = |test: &dyn Fn(&str) -> bool| {
                !test(cell) && below.clone().filter(|cell| test(cell)).count() * 4 > below.clone().count() * 3
            };
            let is_corner = cell.is_empty() && column == 0;
            2 * usize::from(
                is_heading(cell) && !self.is_flag(index, column) && !below.clone().take(5).all(is_heading),
            ) + usize::from(is_corner || (!is_missing(cell) && (unlike(&has_digit) || unlike(&is_number))))
        };
        self.used.iter().map(points).sum()
    }

    pub fn header(&self, first_full: usize, choices: &Choices) -> Result<Option<usize>> {
        // pandas names columns 0, 1, 2… when it has nothing better.
        let first = &self.rows[first_full].cells;
        if self.width > 1 && first.iter().enumerate().all(|(column, cell)| cell.parse() == Ok(column)) {
            return self.ask_about(first_full, choices);
        }
        if first == &["0"] && self.rows.len() > 2 {
            if !self.below(first_full, 0).any(is_number) {
                return Ok(Some(first_full));
            }
            if !self.recurs(first_full, 0) && self.repeats_below(first_full, 0) {
                return self.ask_about(first_full, choices);
            }
        }
        let full = (first_full..self.rows.len().min(DEEPEST_HEADER)).filter(|&index| self.is_full(index));
        let candidates: Vec<usize> = full.take_while(|&index| !self.is_data(index)).collect();
        // Further down, a row needs more than odd cells: it may be data with a rare label.
        let weight = |&index: &usize| {
            let has_names = self.used.iter().any(|&column| is_heading(self.cell(index, column)));
            let has_numbers = self.used.iter().any(|&column| is_number(self.cell(index, column)));
            let is_plausible = index == first_full
                || (!has_numbers
                    && !is_decoration(&self.rows[index])
                    && (has_names || self.rows[index].follows_gap));
            let evidence = if is_plausible { self.evidence(index) } else { 0 };
            if evidence > 0 { 2 * evidence + usize::from(self.rows[index].follows_gap) } else { 0 }
        };
        match candidates.iter().copied().max_by_key(weight) {
            Some(best) if weight(&best) > 0 => Ok(Some(best)),
            Some(_) => self.header_without_evidence(first_full, choices),
            None => Ok(None),
        }
    }

    /// A first row of words that never come again, above columns in which words do.
    fn header_without_evidence(&self, index: usize, choices: &Choices) -> Result<Option<usize>> {
        let stands_out = |&&column: &&usize| {
            let cell = self.cell(index, column);
            !is_number(cell)
                && !is_missing(cell)
                && !self.is_flag(index, column)
                && !self.recurs(index, column)
                && self.repeats_below(index, column)
        };
        let is_an_id = |&column: &usize| {
            let below = self.below(index, column).take(20);
            let is_unique = all_distinct(below.clone());
            is_number(self.cell(index, column))
                || (is_unique && has_digit(self.cell(index, column)) && below.into_iter().all(has_digit))
        };
        let is_as_long = |&column: &usize| {
            self.rows.len() > index + 1
                && self.below(index, column).all(|cell| cell.len() == self.cell(index, column).len())
        };
        let has_digits = self.used.iter().any(|&column| has_digit(self.cell(index, column)));
        match self.used.iter().filter(stands_out).count() {
            0 => Ok(None),
            _ if self.used.iter().any(is_an_id) => Ok(None),
            2.. if !has_digits && !self.used.iter().all(is_as_long) => Ok(Some(index)),
            _ => self.ask_about(index, choices),
        }
    }

    fn ask_about(&self, index: usize, choices: &Choices) -> Result<Option<usize>> {
        let question = format!(
            "The first row reads {}. Is that a header, or the first item?",
            quoted(&self.rows[index].cells.join(", "))
        );
        Ok((ask(choices, question, &["A header", "The first item"])? == 0).then_some(index))
    }

    /// With no header, the rows just above the first full one may be data with a label missing.
    pub fn start_of_data(&self, first_full: usize) -> usize {
        let is_part = |&index: &usize| {
            self.rows[index].cells.len() == self.width
                && self.used.iter().any(|&column| self.recurs(index, column))
        };
        (0..first_full).rev().take_while(is_part).last().unwrap_or(first_full)
    }
}

pub fn has_digit(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
}

/// A row under the header that holds no item: Markdown's rule, or the columns' types.
pub fn is_decoration(row: &Row) -> bool {
    const TYPES: [&str; 6] = ["type", "group", "numeric", "categorical", "string", "#q2:types"];
    row.cells.iter().all(|cell| cell.chars().all(|c| "-:=".contains(c)))
        || (row.cells.len() > 1 && row.cells.iter().all(|cell| TYPES.contains(&&*cell.to_lowercase())))
}

/// NumPy writes the header as the last comment above the table.
pub fn header_in_comment(above: &Row, width: usize) -> Option<Vec<String>> {
    let first = above.cells[0].strip_prefix('#')?.trim();
    let names: Vec<String> = [first]
        .into_iter()
        .filter(|name| !name.is_empty())
        .chain(above.cells[1..].iter().map(String::as_str))
        .map(String::from)
        .collect();
    (names.len() == width && names.iter().any(|name| is_heading(name) && !name.contains(' ')))
        .then_some(names)
}
