//! Files: a look at the first rows settles the layout and the columns, then one pass reads them.

mod by_id;
mod counted;
mod delimited;
mod footer;
mod guess;
mod header;
mod join;
mod layout;
mod listed;
mod odd_ends;
mod other_shapes;
mod pairing;
mod profile;
mod record;
mod row_numbers;
mod rows;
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
use super::{Result, limits, refuse};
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
        && let Some(contents) = other_shapes::recognise(only.sample(), choices)?
    {
        return Ok(contents);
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
    if choices.reference_column.is_none() && choices.cluster_column.is_none() {
        guess::confirm(&sheets, [columns[reference], columns[clusters]], choices)?;
    }
    let ((reference_file, reference), (cluster_file, clusters)) = (columns[reference], columns[clusters]);
    let [reference, clusters]: [Column; 2] = if reference_file == cluster_file {
        pairing::confirm_side_by_side(&sheets[reference_file], choices)?;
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
