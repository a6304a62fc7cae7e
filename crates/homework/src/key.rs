//! The answer key: a CSV file with one row for each blank of each version.

use crate::number::{decimal, tolerance};
use crate::{Answer, Bank, Table};
use std::io;

/// Excel reads a file as UTF-8 only when it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The headings of the key's columns, in their order.
#[derive(Clone, Debug)]
pub struct Headings {
    /// The number of the version, from 1.
    pub version: String,
    /// The kind of problem.
    pub problem: String,
    /// The label of the blank.
    pub part: String,
    /// A decimal, or the right option.
    pub answer: String,
    /// How far off the decimal may be.
    pub tolerance: String,
    /// The top of the exact fraction. It has two columns because a spreadsheet reads `4/9` as a date.
    pub numerator: String,
    /// The bottom of the exact fraction.
    pub denominator: String,
    /// The cells of the table that the student was given.
    pub given: String,
}

/// The key to every format of this bank.
pub fn csv(bank: &Bank, headings: &Headings) -> io::Result<Vec<u8>> {
    let mut file = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    let Headings { version, problem, part, answer, tolerance, numerator, denominator, given } = headings;
    file.write_record([version, problem, part, answer, tolerance, numerator, denominator, given])?;
    for (version, questions) in (1_usize..).zip(bank.versions()) {
        for (group, question) in questions {
            for part in &question.parts {
                let place = [version.to_string(), group.title.clone(), part.label.clone()];
                let given = on_one_line(&question.given);
                file.write_record(place.into_iter().chain(answer_fields(&part.answer)).chain([given]))?;
            }
        }
    }
    file.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn answer_fields(answer: &Answer) -> [String; 4] {
    match answer {
        Answer::Number { value, .. } => [
            decimal(*value),
            tolerance(*value).to_string(),
            value.numerator().to_string(),
            value.denominator().to_string(),
        ],
        Answer::Choice(choices) => {
            let right = choices.iter().find(|choice| choice.is_right).map(|choice| choice.text.clone());
            [right.unwrap_or_default(), String::new(), String::new(), String::new()]
        }
    }
}

fn on_one_line(table: &Table) -> String {
    table.rows.iter().map(|row| row.cells.join(" ")).collect::<Vec<_>>().join(" | ")
}
