//! Labels from grids whose rows are items.

use super::{Naming, Pairing, item_rows};
use crate::column::Column;
use crate::grid::Grid;
use crate::spelling::{look_alikes, write_plain_form};
use crate::words::{count, shortened};
use crate::{ColumnId, Columns, Error, Fault, Labeling, Labels, Limit, Names, Plan, Reason};
use std::borrow::Cow;

pub fn labels(
    grids: &[Grid],
    plan: &Plan,
    columns: &Columns,
    pairing: &Pairing,
    reasons: &mut [Vec<Option<Reason>>],
    naming: &Naming,
) -> Result<Labels, Error> {
    for (source, reasons) in
        reasons.iter_mut().enumerate().filter(|(source, _)| pairing.unmatched[*source] > 0)
    {
        reasons.iter_mut().for_each(|reason| *reason = reason.or(Some(Reason::NoPartner)));
        pairing.rows[source].iter().for_each(|&row| reasons[row as usize] = None);
    }
    match pairing.error.clone() {
        // The pairing lists its lengths by source, and the second source may hold the reference.
        Some(Error { fault: Fault::UnequalLengths { reference, clusters }, .. })
            if columns.reference.source == 1 =>
        {
            return Err(Fault::UnequalLengths { reference: clusters, clusters: reference }.into());
        }
        Some(error) => return Err(error),
        None => {}
    }

    let mut leave_out = |rows: &[Vec<u32>], entry: usize, reason| {
        reasons.iter_mut().zip(rows).for_each(|(reasons, rows)| reasons[rows[entry] as usize] = Some(reason));
    };
    let mut rows = Cow::Borrowed(&pairing.rows[..]);
    let mut counts = columns
        .count
        .map(|column| counts(&grids[column.source], column, &rows[column.source]))
        .transpose()?;
    if let Some(counts) = &mut counts {
        (0..counts.len())
            .filter(|&entry| counts[entry] == 0)
            .for_each(|entry| leave_out(&rows, entry, Reason::ZeroCount));
        let counted = |rows: &Vec<u32>| {
            rows.iter().zip(&*counts).filter(|(_, count)| **count > 0).map(|(&row, _)| row).collect()
        };
        rows = rows.iter().map(counted).collect();
        counts.retain(|&count| count > 0);
    }

    let labeling = |id: ColumnId| {
        let (grid, layout) = (&grids[id.source], &plan.sources[id.source].layout);
        let column = &grid.body.labels[&id.index];
        let ids = if columns.filled_down.contains(&id) {
            Cow::Owned(filled_down(column, &item_rows(grid, layout)))
        } else {
            Cow::Borrowed(&column.ids)
        };
        let entries = rows[id.source].iter().map(|&row| ids[row as usize]).collect();
        let mut labeling =
            renumbered(&column.labels, entries, &layout.missing, columns.merged.contains(&id), &plan.noise);
        (labeling.name, labeling.column) = ((naming.column)(id), Some(id));
        labeling
    };
    let reference = labeling(columns.reference);
    let clusterings: Vec<_> =
        [columns.clusters].iter().chain(&columns.others).map(|&id| labeling(id)).collect();

    let mut complete = reference.ids.len();
    if reference.missing.or(clusterings[0].missing).is_some() {
        let lacks = |labeling: &Labeling, entry: usize| Some(labeling.ids[entry]) == labeling.missing;
        for entry in (0..reference.ids.len())
            .filter(|&entry| lacks(&reference, entry) || lacks(&clusterings[0], entry))
        {
            leave_out(&rows, entry, Reason::MissingLabel);
            complete -= 1;
        }
    }
    match complete {
        0 if reference.ids.is_empty() => Err(Fault::NoItems.into()),
        0 => Err(Fault::NoCompleteRow.into()),
        _ => Ok(Labels { reference, clusterings, counts, accounts: Vec::new() }),
    }
}

fn counts(grid: &Grid, id: ColumnId, rows: &[u32]) -> Result<Vec<u32>, Error> {
    let column = &grid.body.labels[&id.index];
    let values: Vec<Option<u64>> =
        column.labels.iter().map(|cell| count(str::from_utf8(cell).ok()?)).collect();
    let mut total = 0_u64;
    let value = |&row: &u32| {
        let label = column.ids[row as usize];
        let not_a_count = || Fault::NotACount { row: row + 1, cell: shortened(&column.labels.name(label)) };
        let value = values[label as usize].ok_or_else(not_a_count)?;
        total = total.saturating_add(value);
        Limit::Items.check(total).map(|()| value as u32)
    };
    rows.iter().map(value).collect::<Result<_, _>>().map_err(|fault| fault.of(&grid.origin.name))
}

fn filled_down(column: &Column, rows: &[u32]) -> Vec<u32> {
    let mut ids = column.ids.clone();
    for pair in rows.windows(2).filter(|pair| column.label(pair[1]).is_empty()) {
        ids[pair[1] as usize] = ids[pair[0] as usize];
    }
    ids
}

/// Gives the missing labels one id, and each set of look-alikes one if they are merged, and drops the
/// labels that no entry has.
pub fn renumbered(
    written: &Names,
    mut ids: Vec<u32>,
    missing: &[String],
    is_merged: bool,
    noise: &str,
) -> Labeling {
    const UNUSED: u32 = u32::MAX;
    let is_missing = |id: &u32| {
        let label = written.bytes(*id);
        label.is_empty() || missing.iter().any(|word| word.as_bytes() == label)
    };
    let mut standing_for: Vec<u32> = (0..written.len() as u32).collect();
    let missing_ids: Vec<u32> = (0..written.len() as u32).filter(is_missing).collect();
    missing_ids.iter().for_each(|&id| standing_for[id as usize] = missing_ids[0]);
    let mut merged = Vec::new();
    if is_merged {
        let mut is_used = vec![false; written.len()];
        ids.iter().for_each(|&id| is_used[id as usize] = true);
        for set in look_alikes(
            written,
            (0..written.len() as u32).filter(|id| is_used[*id as usize] && !is_missing(id)),
        ) {
            set.iter().for_each(|&id| standing_for[id as usize] = set[0]);
            merged.extend(set[1..].iter().map(|&id| (written.name(id), written.name(set[0]))));
        }
    }

    let (mut labels, mut new_ids) = (Names::default(), vec![UNUSED; written.len()]);
    for id in &mut ids {
        let kept = standing_for[*id as usize];
        if new_ids[kept as usize] == UNUSED {
            new_ids[kept as usize] = labels.push(if is_missing(&kept) { b"" } else { written.bytes(kept) });
        }
        *id = new_ids[kept as usize];
    }
    let missing = missing_ids.first().map(|&id| new_ids[id as usize]).filter(|&id| id != UNUSED);
    let noise = find_noise(&labels, noise.as_bytes());
    Labeling { name: String::new(), column: None, labels, ids, missing, noise, merged }
}

/// The label itself, or else another spelling of it, such as `-1.0` for `-1`.
fn find_noise(labels: &Names, noise: &[u8]) -> Option<u32> {
    let (mut wanted, mut form) = (Vec::new(), Vec::new());
    write_plain_form(noise, &mut wanted);
    let is_alike = |label: &[u8]| {
        // Most labels start with a letter or digit, which rules them out at once.
        let may_be = |first: &u8| {
            !first.is_ascii_alphanumeric() || wanted.first() == Some(&first.to_ascii_lowercase())
        };
        label.first().is_some_and(may_be) && {
            write_plain_form(label, &mut form);
            form == wanted
        }
    };
    labels
        .iter()
        .position(|label| label == noise)
        .or_else(|| labels.iter().position(is_alike))
        .map(|id| id as u32)
}
