//! Files: a look at the first rows settles the layout and the columns, then one pass reads them.

mod by_id;
mod counted;
mod delimited;
mod footer;
mod header;
mod join;
mod layout;
mod listed;
mod odd_ends;
mod pairing;
mod profile;
mod record;
mod row_numbers;
mod rows;
mod saved_table;
mod separator;
mod sheet;
mod sieve;
mod text;
mod upload;
mod workbook;

pub use upload::{Input, Stream, Upload};

use super::column::Column;
use super::tabulate::Labels;
use super::words::{quoted, shortened};
use super::{Result, ask, limits, refuse};
use crate::messages::labels::{Choices, Preview, Verdict};
use record::Record;
use rows::{Row, Rows, Visit, tidy};
use sheet::Sheet;

const PREVIEW_ROWS: usize = 5;

/// What the files turned out to hold.
pub enum Contents {
    Labels(Box<Labels>),
    /// Text of the kinds that can also be pasted.
    Lists([String; 2]),
    Table(String),
}

/// Fills in `preview` as soon as the columns are known, so that it shows beside a refusal too.
pub async fn read(uploads: &[Upload], choices: &Choices, preview: &mut Option<Preview>) -> Result<Contents> {
    match uploads.len() {
        0 => return Err(Verdict::Waiting(String::new())),
        1 | 2 => uploads.iter().try_for_each(|upload| limits::FILE.check(upload.size))?,
        count => {
            return refuse(format!(
                "That is {count} files. Choose one with both columns, or two with one each."
            ));
        }
    }
    if !uploads.iter().any(workbook::is_workbook)
        && let Some(lists) = listed::as_lists(uploads)?
    {
        return Ok(Contents::Lists(lists));
    }
    let mut sheets = Vec::new();
    for upload in uploads {
        let sheet = Sheet::open(upload, uploads.len() == 1, choices).await;
        sheets.push(sheet.map_err(|verdict| naming(upload, verdict))?);
    }
    if let [only] = &sheets[..]
        && let Some(text) = saved_table::as_text(only.sample(), choices)?
    {
        return Ok(Contents::Table(text));
    }
    let columns: Vec<(usize, usize)> = sheets
        .iter()
        .enumerate()
        .flat_map(|(file, sheet)| (0..sheet.columns.len()).map(move |column| (file, column)))
        .collect();
    let profiles: Vec<_> =
        columns.iter().map(|&(file, column)| (file, &sheets[file].columns[column])).collect();
    let valid =
        |chosen: Option<u32>| chosen.map(|index| index as usize).filter(|&index| index < columns.len());
    let chosen =
        profile::preselect(&profiles, [valid(choices.reference_column), valid(choices.cluster_column)]);

    let title = |&(file, column): &(usize, usize)| match &sheets[..] {
        [only] => shortened(&only.columns[column].title, 80),
        both => format!("{} ({})", shortened(&both[file].columns[column].title, 80), uploads[file].name),
    };
    let row = |index: usize| {
        columns.iter().map(|&(file, column)| shortened(sheets[file].sample_cell(index, column), 40)).collect()
    };
    let shown_rows = sheets.iter().map(|sheet| sheet.layout.body.len()).max().unwrap_or(0).min(PREVIEW_ROWS);
    let shown = preview.insert(Preview {
        columns: columns.iter().map(title).collect(),
        rows: (0..shown_rows).map(row).collect(),
        reference_column: chosen[0].map(|index| index as u32),
        cluster_column: chosen[1].map(|index| index as u32),
        has_header: sheets.iter().any(|sheet| sheet.layout.header.is_some()),
    });
    let [Some(reference), Some(clusters)] = chosen else {
        return refuse(match columns.len() {
            1 => {
                "This file has only one column. Choose it together with a second file that holds the other labels."
            }
            _ => {
                "Fewer than two columns look like labels; the rest look like ids or measurements. Choose the columns to compare."
            }
        });
    };
    let mut notes = vec![format!(
        "Comparing {} with {}.",
        quoted(&shown.columns[reference]),
        quoted(&shown.columns[clusters])
    )];
    let ((reference_file, reference), (cluster_file, clusters)) = (columns[reference], columns[clusters]);
    let [reference, clusters]: [Column; 2] = if reference_file == cluster_file {
        if choices.reference_column.is_none() {
            confirm_guess(&sheets[reference_file], [reference, clusters], choices)?;
        }
        let mut both =
            counted::read_both(&mut sheets[reference_file], [reference, clusters], choices, &mut notes)
                .await?;
        odd_ends::settle(&mut both, choices, &mut notes)?;
        both
    } else {
        sheets.swap(0, reference_file);
        join::join(&mut sheets, [reference, clusters], choices, &mut notes).await?
    };
    Ok(Contents::Labels(Box::new(Labels { reference, clusters, notes })))
}

/// Without names, the choice among several columns is a guess. A file also often holds one labeling
/// twice, as names and as codes, and those would score a false 1.
fn confirm_guess(sheet: &Sheet, columns: [usize; 2], choices: &Choices) -> Result<()> {
    let chosen = columns.map(|column| &sheet.columns[column]);
    let candidates = sheet.columns.iter().filter(|column| column.role == profile::Role::Labels).count();
    let [first, second] = chosen.map(|column| quoted(&column.title));
    let doubt = if candidates <= 2 || profile::are_plainly_named(chosen) {
        return Ok(());
    } else if sheet.layout.header.is_none() {
        format!(
            "The file has no header, and {candidates} columns could be labels, so {first} and {second} are a guess."
        )
    } else if sheet.are_alike(columns) {
        format!(
            "{first} and {second} group the first rows in the same way, so one may be a copy of the other."
        )
    } else {
        return Ok(());
    };
    ask(choices, format!("{doubt} Choose other columns above, or go on."), &["Compare these two"]).map(drop)
}

/// Says which file a refusal is about.
fn naming(upload: &Upload, verdict: Verdict) -> Verdict {
    match verdict {
        Verdict::Refused(fault) => Verdict::Refused(format!("{}: {fault}", upload.name)),
        other => other,
    }
}

fn unreadable(error: impl std::fmt::Display) -> Verdict {
    Verdict::Refused(format!("The file could not be read: {error}."))
}
