//! Labels and ids that may be one text written in two ways.

use crate::Names;
use crate::words::Number;
use foldhash::fast::FixedState;
use std::hash::BuildHasher;
use unicode_normalization::UnicodeNormalization;

/// The sets of these labels that share a plain form, in order of first appearance.
pub fn look_alikes(labels: &Names, ids: impl Iterator<Item = u32>) -> Vec<Vec<u32>> {
    // Sorting short hashes finds the few candidates without keeping a million forms.
    let mut form = Vec::new();
    let hashed = |id: u32| {
        write_plain_form(labels.bytes(id), &mut form);
        FixedState::default().hash_one(&form) << 32 | u64::from(id)
    };
    let mut keys: Vec<u64> = ids.map(hashed).collect();
    keys.sort_unstable();
    let candidates = keys.chunk_by(|x, y| x >> 32 == y >> 32).filter(|alike| alike.len() > 1).flatten();
    let with_form = |&key: &u64| {
        write_plain_form(labels.bytes(key as u32), &mut form);
        (form.clone(), key as u32)
    };
    let mut forms: Vec<(Vec<u8>, u32)> = candidates.map(with_form).collect();
    forms.sort_unstable();
    let alike = forms.chunk_by(|x, y| x.0 == y.0).filter(|alike| alike.len() > 1);
    let mut sets: Vec<Vec<u32>> = alike.map(|alike| alike.iter().map(|&(_, id)| id).collect()).collect();
    sets.sort_unstable();
    sets
}

pub fn plain_forms(texts: &Names) -> Names {
    let (mut forms, mut form) = (Names::default(), Vec::new());
    for text in texts.iter() {
        write_plain_form(text, &mut form);
        forms.push(&form);
    }
    forms
}

/// Writes the label without its case, its spacing or a number's spelling.
pub fn write_plain_form(label: &[u8], form: &mut Vec<u8>) {
    let is_tidy = |pair: &[u8]| pair[1].is_ascii_graphic() || (pair[1] == b' ' && pair[0] != b' ');
    let are_tidy_words =
        || label.first().is_some_and(u8::is_ascii_alphabetic) && label.windows(2).all(is_tidy);
    let is_plain_number =
        label.first() != Some(&b'0') && label.len() < 19 && label.iter().all(u8::is_ascii_digit);
    form.clear();
    match (!is_plain_number && !are_tidy_words()).then(|| str::from_utf8(label)) {
        Some(Ok(text)) => form.extend(plain_text(&text.nfkc().collect::<String>()).bytes()),
        _ => form.extend(label.iter().map(u8::to_ascii_lowercase)),
    }
}

fn plain_text(text: &str) -> String {
    let Some(number) = Number::parse(text) else {
        return text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    };
    let sign = if number.is_negative { "-" } else { "" };
    let in_full = || format!("{sign}{}e{}", number.digits, number.power_of_ten);
    number.to_integer().map_or_else(in_full, |integer| integer.to_string())
}
