//! The files that a homework downloads as.

use super::wording::bank;
use crate::browser;
use homework::{Assignment, canvas, key, latex, moodle};
use messages::t;
use std::io;

#[derive(Clone, Copy)]
pub enum Format {
    Moodle,
    Canvas,
    Latex,
    Key,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Moodle, Self::Canvas, Self::Latex, Self::Key];

    pub fn label(self) -> String {
        match self {
            Self::Moodle => t!("homework-moodle"),
            Self::Canvas => t!("homework-canvas"),
            Self::Latex => t!("homework-latex"),
            Self::Key => t!("homework-key"),
        }
    }

    /// Returns the name of the file.
    pub fn download(self, assignment: &Assignment) -> io::Result<String> {
        let bank = bank(assignment);
        let (ending, media_type, contents) = match self {
            Self::Moodle => ("-moodle.xml", "application/xml", moodle::xml(&bank).into_bytes()),
            Self::Canvas => ("-canvas.zip", "application/zip", canvas::package(&bank)?),
            Self::Latex => (".tex", "application/x-tex", latex::sheets(&bank, &sheet_words()).into_bytes()),
            Self::Key => ("-key.csv", "text/csv", key::csv(&bank, &key_headings())?),
        };
        let name = bank.id + ending;
        browser::download(&name, media_type, contents);
        Ok(name)
    }
}

fn sheet_words() -> latex::SheetWords<'static> {
    latex::SheetWords {
        name: t!("sheet-name"),
        version: &|version| t!("sheet-version", version = version.to_string()),
        solutions_comment: t!("homework-latex-solutions"),
    }
}

fn key_headings() -> key::Headings {
    key::Headings {
        version: t!("homework-key-version"),
        problem: t!("homework-key-problem"),
        part: t!("homework-key-part"),
        answer: t!("homework-key-answer"),
        tolerance: t!("homework-key-tolerance"),
        numerator: t!("homework-key-numerator"),
        denominator: t!("homework-key-denominator"),
        given: t!("homework-key-given"),
    }
}
