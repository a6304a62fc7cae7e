//! Labels that may be one label written two ways. Only the user can say.

use super::column::{Column, Dictionary};
use super::words::{is_missing, number, quoted};
use super::{Result, ask};
use crate::messages::labels::Choices;
use unicode_normalization::UnicodeNormalization;

/// More sets of look-alikes than this are settled with a single question.
const MOST_QUESTIONS: usize = 3;
const OPTIONS: [&str; 2] = ["One label", "Different labels"];

/// Asks about each set of look-alikes, and merges those that the user calls one label.
pub fn settle(column: &mut Column, side: &str, choices: &Choices, notes: &mut Vec<String>) -> Result<()> {
    if let Some((_, damaged)) =
        column.labels.texts().find(|(_, label)| label.contains(char::REPLACEMENT_CHARACTER))
    {
        let text = format!(
            "The {side} label {} has lost a character, so labels that differed there now look the same. Export it again as UTF-8, or go on.",
            quoted(damaged)
        );
        ask(choices, text, &["Score it as it is"])?;
    }
    let sets = look_alikes(&column.labels)?;
    let mut merged: Vec<u32> = (0..column.labels.len() as u32).collect();
    for batch in sets.chunks(if sets.len() > MOST_QUESTIONS { sets.len() } else { 1 }) {
        let named = |set: &Vec<u32>| {
            set.iter().take(4).map(|&id| quoted(&column.labels.name(id))).collect::<Vec<_>>().join(" and ")
        };
        let mut names = batch.iter().take(MOST_QUESTIONS).map(named).collect::<Vec<_>>().join("; ");
        if batch.len() > MOST_QUESTIONS {
            names += &format!("; and {} more like them", batch.len() - MOST_QUESTIONS);
        }
        let option = ask(
            choices,
            format!("These {side} labels differ only in how they are written: {names}. Are they one label?"),
            &OPTIONS,
        )?;
        notes.push(format!("As you chose, these are {}: {names}.", OPTIONS[option].to_lowercase()));
        if option == 0 {
            batch.iter().for_each(|set| set.iter().for_each(|&id| merged[id as usize] = set[0]));
            column.ids.iter_mut().for_each(|id| *id = merged[*id as usize]);
        }
    }
    Ok(())
}

fn look_alikes(labels: &Dictionary) -> Result<Vec<Vec<u32>>> {
    // Labels with a plain form are looked up under it; most labels are their own, and cost nothing.
    let (mut forms, mut first_with_form) = (Dictionary::default(), Vec::new());
    let mut twins: Vec<(u32, u32)> = Vec::new();
    for id in 0..labels.len() as u32 {
        let Some(form) = plain_form(labels.bytes(id)) else { continue };
        let index = forms.intern(&form)? as usize;
        if index == first_with_form.len() {
            let twin = labels.find(&form).filter(|_| !str::from_utf8(&form).is_ok_and(is_missing));
            first_with_form.push(twin.unwrap_or(id));
        }
        twins.extend((first_with_form[index] != id).then_some((first_with_form[index], id)));
    }
    twins.sort_unstable();
    let set = |twins: &[(u32, u32)]| {
        let mut set: Vec<u32> = twins.iter().map(|&(_, id)| id).chain([twins[0].0]).collect();
        set.sort_unstable();
        set
    };
    Ok(twins.chunk_by(|x, y| x.0 == y.0).map(set).collect())
}

/// The label without case, spacing or a number's spelling; `None` when it is that already.
fn plain_form(label: &[u8]) -> Option<Vec<u8>> {
    let is_plain_word = label.first().is_some_and(u8::is_ascii_lowercase)
        && label.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-'));
    let is_plain_number =
        label.first() != Some(&b'0') && label.len() < 20 && label.iter().all(u8::is_ascii_digit);
    let form = match str::from_utf8(label) {
        _ if is_plain_word || is_plain_number => return None,
        Err(_) => label.to_ascii_lowercase(),
        Ok(text) if is_missing(text) => return None,
        Ok(text) if text.is_ascii() => plain_text(text).into_bytes(),
        Ok(text) => plain_text(&text.nfkc().collect::<String>()).into_bytes(),
    };
    (form != label).then_some(form)
}

fn plain_text(text: &str) -> String {
    let Some((is_negative, digits, power)) = number(text) else {
        let lower = text.to_lowercase();
        return if lower.contains(char::is_whitespace) {
            lower.split_whitespace().collect::<Vec<_>>().join(" ")
        } else {
            lower
        };
    };
    let sign = if is_negative { "-" } else { "" };
    let is_short_integer = power >= 0 && digits.len() as i64 + power < 20;
    if is_short_integer {
        format!("{sign}{digits:0>1}{}", "0".repeat(power as usize))
    } else {
        format!("{sign}{digits}e{power}")
    }
}
