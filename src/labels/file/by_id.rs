//! Reads a column of labels into the order of its ids.

use super::sheet::Sheet;
use crate::labels::column::{Column, Dictionary};
use crate::labels::names::Names;
use crate::labels::words::{number, quoted, shown};
use crate::labels::{Result, refuse};
use std::borrow::Cow;

pub const NO_PARTNER: u32 = u32::MAX;
const BATCH: usize = 256;

/// Leaves each label in `column` at the number of its id, and returns how many rows had no id.
pub async fn read_by_id(
    sheet: &mut Sheet<'_>,
    id_and_label: [usize; 2],
    ids: &mut Dictionary,
    column: &mut Column,
    notes: &mut Vec<String>,
) -> Result<u64> {
    let (mut batch, mut without_id) = (Batch::default(), 0);
    let read = sheet.read(id_and_label, notes, |[id, label]| {
        if id.is_empty() {
            without_id += 1;
            return Ok(());
        }
        batch.ids.push(&plain_id(id))?;
        batch.labels.push(column.labels.intern(label)?);
        if batch.labels.len() < BATCH { Ok(()) } else { batch.place(ids, column) }
    });
    let outcome = read.await.and_then(|()| batch.place(ids, column));
    if let Some(duplicate) = batch.duplicate {
        refuse_second(sheet, id_and_label, ids.names.bytes(duplicate)).await?;
    }
    outcome.map(|()| without_id)
}

#[derive(Default)]
struct Batch {
    ids: Names,
    labels: Vec<u32>,
    duplicate: Option<u32>,
}

impl Batch {
    fn place(&mut self, ids: &mut Dictionary, column: &mut Column) -> Result<()> {
        let numbers = ids.intern_all(&self.ids)?;
        self.ids.clear();
        column.ids.resize(ids.names.len(), NO_PARTNER);
        for (number, label) in numbers.into_iter().zip(self.labels.drain(..)) {
            if std::mem::replace(&mut column.ids[number as usize], label) != NO_PARTNER {
                self.duplicate = Some(number);
                return refuse_duplicate(ids.names.bytes(number));
            }
        }
        Ok(())
    }
}

/// Reads the file again, to name the line.
async fn refuse_second(sheet: &mut Sheet<'_>, id_and_label: [usize; 2], duplicate: &[u8]) -> Result<()> {
    let mut is_known = false;
    let check = |[id, _]: [&[u8]; 2]| {
        let is_second = *plain_id(id) == *duplicate && std::mem::replace(&mut is_known, true);
        if is_second { refuse_duplicate(id) } else { Ok(()) }
    };
    sheet.read(id_and_label, &mut Vec::new(), check).await
}

fn refuse_duplicate(id: &[u8]) -> Result<()> {
    refuse(format!("the id {} is a duplicate, so the files cannot be joined on it.", quoted(&shown(id))))
}

/// pandas writes a column of whole numbers as 7.0 once one is missing, and NumPy as 7.000e+00. A
/// spreadsheet turns 007 into 7, and midnight into a date.
fn plain_id(id: &[u8]) -> Cow<'_, [u8]> {
    let id = id.strip_suffix(b" 00:00:00").unwrap_or(id);
    let respelled = || {
        let (is_negative, digits, power) = number(str::from_utf8(id).ok()?)?;
        (!is_negative && (0..20).contains(&power))
            .then(|| format!("{digits:0>1}{}", "0".repeat(power as usize)))
    };
    (id.contains(&b'.') || (id.starts_with(b"0") && id.iter().all(u8::is_ascii_digit)))
        .then(respelled)
        .flatten()
        .map_or(id.into(), |plain| plain.into_bytes().into())
}
