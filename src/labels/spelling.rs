//! Labels that may be one label written two ways. Only the user can say.

use super::column::Column;
use super::names::Names;
use super::words::{is_missing, number, quoted, trimmed};
use super::{Result, ask};
use crate::messages::labels::Choices;
use foldhash::fast::FixedState;
use std::hash::BuildHasher;
use unicode_normalization::UnicodeNormalization;

/// More sets of look-alikes than this are settled with a single question.
const MOST_QUESTIONS: usize = 3;
const OPTIONS: [&str; 2] = ["One label", "Different labels"];

/// Asks about each set of look-alikes, and merges those that the user calls one label.
pub fn settle(column: &mut Column, side: &str, choices: &Choices, notes: &mut Vec<String>) -> Result<()> {
    if let Some((_, damaged)) = column
        .labels
        .names
        .texts(|label| !label.is_ascii())
        .find(|(_, label)| label.contains(char::REPLACEMENT_CHARACTER))
    {
        let text = format!(
            "The {side} label {} has lost a character, so labels that differed there now look the same. Export it again as UTF-8, or go on.",
            quoted(damaged)
        );
        ask(choices, text, &["Score it as it is"])?;
    }
    let sets = look_alikes(&column.labels.names);
    let mut merged: Vec<u32> = (0..column.labels.names.len() as u32).collect();
    for batch in sets.chunks(if sets.len() > MOST_QUESTIONS { sets.len() } else { 1 }) {
        let named = |set: &Vec<u32>| {
            set.iter()
                .take(4)
                .map(|&id| quoted(&column.labels.names.name(id)))
                .collect::<Vec<_>>()
                .join(" and ")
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
            // The spelling that the user typed for noise must survive.
            let noise = column.labels.find(trimmed(&choices.noise).as_bytes());
            for set in batch {
                let kept = noise.filter(|id| set.contains(id)).unwrap_or(set[0]);
                set.iter().for_each(|&id| merged[id as usize] = kept);
            }
            column.ids.iter_mut().for_each(|id| *id = merged[*id as usize]);
        }
    }
    Ok(())
}

/// The sets of labels that share a plain form, in order of first appearance.
fn look_alikes(labels: &Names) -> Vec<Vec<u32>> {
    // Sorting short hashes finds the few candidates without keeping a million forms.
    let mut form = Vec::new();
    let hashed = |id: u32| {
        write_plain_form(labels.bytes(id), &mut form);
        FixedState::default().hash_one(&form) << 32 | u64::from(id)
    };
    let mut keys: Vec<u64> = (0..labels.len() as u32).map(hashed).collect();
    keys.sort_unstable();
    let candidates = keys.chunk_by(|x, y| x >> 32 == y >> 32).filter(|alike| alike.len() > 1).flatten();
    let present = candidates
        .map(|&key| key as u32)
        .filter(|&id| !str::from_utf8(labels.bytes(id)).is_ok_and(is_missing));
    let with_form = |id| {
        write_plain_form(labels.bytes(id), &mut form);
        (form.clone(), id)
    };
    let mut forms: Vec<(Vec<u8>, u32)> = present.map(with_form).collect();
    forms.sort_unstable();
    let alike = forms.chunk_by(|x, y| x.0 == y.0).filter(|alike| alike.len() > 1);
    let mut sets: Vec<Vec<u32>> = alike.map(|alike| alike.iter().map(|&(_, id)| id).collect()).collect();
    sets.sort_unstable();
    sets
}

/// The label without case, spacing or a number's spelling.
fn write_plain_form(label: &[u8], form: &mut Vec<u8>) {
    let is_tidy = |pair: &[u8]| pair[1].is_ascii_graphic() || (pair[1] == b' ' && pair[0] != b' ');
    let are_tidy_words = || {
        label.first().is_some_and(u8::is_ascii_alphabetic)
            && label.last() != Some(&b' ')
            && label.windows(2).all(is_tidy)
    };
    let is_plain_number =
        label.first() != Some(&b'0') && label.len() < 20 && label.iter().all(u8::is_ascii_digit);
    form.clear();
    match (!is_plain_number && !are_tidy_words()).then(|| str::from_utf8(label)) {
        Some(Ok(text)) => form.extend(plain_text(&text.nfkc().collect::<String>()).bytes()),
        _ => form.extend(label.iter().map(u8::to_ascii_lowercase)),
    }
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
