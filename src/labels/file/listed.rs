//! Files that hold their labels as one would paste them: in brackets, or along a line.

use super::text::decoded;
use super::{Upload, unreadable};
use crate::labels::limits::PASTE;
use crate::labels::words::{all_distinct, count_distinct, is_number, shown};
use crate::labels::{Result, refuse};
use std::io::Read;

const HEAD_BYTES: u64 = 1 << 16;
/// A shorter line is more likely a row of a table.
const LEAST_LABELS: usize = 5;

/// The reference and cluster lists, where that is what the files hold.
pub fn as_lists(uploads: &[Upload]) -> Result<Option<[String; 2]>> {
    let heads = uploads.iter().map(|upload| text(upload, HEAD_BYTES)).collect::<Result<Vec<_>>>()?;
    let is_bracketed = heads.iter().any(|head| opens_a_list(head));
    if !is_bracketed && !heads.iter().any(|head| runs_across(head)) {
        return Ok(None);
    }
    if uploads.iter().any(|upload| upload.size > PASTE.most) {
        return match is_bracketed {
            true => refuse("This list is too long to read in brackets. Save it with one label a line."),
            false => Ok(None),
        };
    }
    match &uploads.iter().map(|upload| text(upload, u64::MAX)).collect::<Result<Vec<_>>>()?[..] {
        [first, second] => {
            let is_list =
                |text: &str| runs_across(text) && (lines(text).count() == 1 || all_distinct(cells(text)));
            Ok((is_bracketed || is_list(first) || is_list(second)).then(|| [first.clone(), second.clone()]))
        }
        [only] => match lines(only).take(3).collect::<Vec<_>>()[..] {
            [first, second] => Ok(Some([first.into(), second.into()])),
            ref others if is_bracketed || others.len() == 1 => refuse(
                "This file holds a list or JSON, not a table. Choose two such files, with one list in each.",
            ),
            _ => Ok(None),
        },
        _ => Ok(None),
    }
}

fn text(upload: &Upload, most: u64) -> Result<String> {
    let mut bytes = Vec::new();
    decoded((upload.open)()).take(most).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(shown(&bytes))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\t', '\n', '\r', if text.contains([',', ';', '\t']) { ',' } else { ' ' }])
        .filter(|cell| !cell.is_empty())
}

/// A label such as `[0, 5)`, or a heading such as `[id]`, closes on its line and has other lines below.
fn opens_a_list(head: &str) -> bool {
    let Some(first) = lines(head).next().filter(|first| first.starts_with(['[', '{'])) else { return false };
    let is_open = first.matches(['[', '{', '(']).count() > first.matches([']', '}', ')']).count();
    is_open || lines(head).count() <= 2
}

/// Whether the first line is a run of labels, longer than the file has lines, and no row of names.
fn runs_across(text: &str) -> bool {
    let Some(first) = lines(text).next() else { return false };
    let count = cells(first).count();
    let distinct = count_distinct(cells(first));
    count >= LEAST_LABELS
        && lines(text).take(count).count() < count
        && (distinct * 4 <= count * 3 || cells(first).all(|cell| is_number(cell.trim())))
}
