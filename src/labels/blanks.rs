//! Cells that may be missing labels or real ones. Only the user can say.

use super::column::Column;
use super::words::{quoted, trimmed};
use super::{Result, ask};
use crate::messages::labels::Choices;

/// Stata, SAS, Weka and people write these for a missing value.
const PLACEHOLDERS: [&str; 2] = ["?", "."];
const DASHES: [&str; 2] = ["-", "–"];

pub fn settle(column: &mut Column, side: &str, choices: &Choices, notes: &mut Vec<String>) -> Result<()> {
    fill_down(column, side, choices, notes)?;
    // Beside a plus, a dash is a minus.
    let dashes = if column.labels.find(b"+").is_some() { &[][..] } else { &DASHES };
    for mark in PLACEHOLDERS.iter().chain(dashes).filter(|&&mark| mark != trimmed(&choices.noise)) {
        let Some(own) = column.labels.find(mark.as_bytes()) else { continue };
        let question = format!("Some {side} labels are {}. Does that mean missing?", quoted(mark));
        if ask(choices, question, &["Missing", "A label"])? == 0 {
            let missing = column.labels.intern(b"")?;
            column.ids.iter_mut().filter(|id| **id == own).for_each(|id| *id = missing);
        }
    }
    Ok(())
}

/// Pivot tables, and people, write a group's label on its first row only.
fn fill_down(column: &mut Column, side: &str, choices: &Choices, notes: &mut Vec<String>) -> Result<()> {
    let Some(empty) = column.labels.find(b"").filter(|&empty| column.ids.first() != Some(&empty)) else {
        return Ok(());
    };
    let written = column.ids.iter().filter(|&&id| id != empty).count();
    let question = format!(
        "Each {side} label comes once, and most cells are empty. Does an empty cell repeat the label above it?"
    );
    if written > 1
        && written + 1 == column.labels.names.len()
        && 2 * written <= column.ids.len()
        && ask(choices, question, &["It repeats the label above", "It is missing"])? == 0
    {
        let mut above = empty;
        for id in &mut column.ids {
            above = if *id == empty { above } else { *id };
            *id = above;
        }
        notes.push(format!("As you chose, empty {side} cells repeat the label above."));
    }
    Ok(())
}
