//! Suggests the sheet and the separator, which make a grid of each document.

use super::profile::Profile;
use super::{header, hints};
use crate::error::Result;
use crate::grid::{Content, Document, Grid, Rows, Sheet, Syntax, TextFile, cell, usual_width};
use crate::words::{count, count_distinct, integer};
use crate::{Choices, Doubt, Error, Format, Origin, Separator, SourceChoices};
use std::rc::Rc;

pub fn grids(documents: &[Document], choices: &Choices, doubts: &mut Vec<Doubt>) -> Result<Vec<Grid>, Error> {
    let mut grids = Vec::new();
    for (source, Document { name, content }) in documents.iter().enumerate() {
        let is_alone = documents.len() == 1;
        let made = match content {
            Content::Text(file) => {
                text_grid(name, file, choices.sources[source].separator, is_alone).map(|grid| vec![grid])
            }
            Content::Sheets(sheets) => sheet_grids(name, sheets, source, is_alone, choices, doubts),
        };
        grids.extend(made.map_err(|fault| fault.of(name))?);
    }
    let is_alone = grids.len() == 1;
    for (source, grid) in grids.iter_mut().enumerate() {
        if grid.sheet().is_some_and(|sheet| sheet.has_uncalculated_formulas) {
            doubts.push(Doubt::Formulas { source });
        }
        let chosen = choices.sources[source].is_transposed;
        if grid.is_all_in_head && chosen.unwrap_or_else(|| has_labelings_in_rows(grid, is_alone)) {
            doubts.extend(chosen.is_none().then_some(Doubt::Transposed { source }));
            *grid = grid.transposed()?;
        }
    }
    Ok(grids)
}

fn text_grid(name: &str, file: &TextFile, chosen: Option<Separator>, is_alone: bool) -> Result<Grid> {
    let separator = chosen.unwrap_or_else(|| separator(file, is_alone));
    let format = Format::Text { separator, is_gzipped: file.is_gzipped, is_utf16: file.is_utf16 };
    Grid::new(Origin { name: name.into(), format, is_transposed: false }, Rows::Text(file.clone(), separator))
}

/// The separator that gives the most rows of one width.
fn separator(file: &TextFile, is_alone: bool) -> Separator {
    const ROWS: usize = 100;
    let mut best = (0, Separator::None);
    for separator in Separator::ALL.into_iter().filter(|&separator| separator != Separator::None) {
        let (mut widths, mut rows, mut is_spaced) = (Vec::new(), Vec::new(), true);
        // A fault here only means that this separator explains no more of the file.
        let _ = Rows::Text(file.clone(), separator).scan(&mut |row, _| {
            if !row.is_empty_from(0) {
                widths.push(row.cells.len());
                is_spaced &= row.cells.windows(2).all(|pair| row.text[pair[1].start - 1] == b' ');
                rows.extend((row.cells.len() < 10).then(|| row.to_strings()));
            }
            Ok(widths.len() < ROWS)
        });
        let mut sorted = widths.clone();
        sorted.sort_unstable();
        let width = usual_width(&sorted);
        let Some(first) = widths.iter().position(|&other| other == width).filter(|_| width > 1) else {
            continue;
        };
        let even = widths.iter().filter(|&&other| other == width).count();
        let is_regular = match separator {
            Separator::Spaces => 10 * even >= 9 * (widths.len() - first),
            _ => 2 * even >= widths.len() - first,
        };
        // Beside another file, "T cell" or "cell, naive" on each line is one label, unless a part is an id.
        let has_ids = || {
            (0..width)
                .any(|column| Profile::of(rows.iter().skip(1).map(|row| cell(row, column))).could_be_ids())
        };
        let is_prose = !is_alone && is_spaced && width < 10 && widths.len() > 1 && !has_ids();
        // Titles and comments hold spaces too, so spaces serve only where nothing else does.
        let is_needless = separator == Separator::Spaces && best.0 > 0;
        // A header that is one cell short counts for its separator.
        let even = even + usize::from(first > 0 && widths[first - 1] + 1 == width && width > 2);
        if is_regular && !is_prose && !is_needless && even > best.0 && (even > 1 || widths.len() <= 2) {
            best = (even, separator);
        }
    }
    best.1
}

/// One sheet, or two of a lone workbook.
fn sheet_grids(
    name: &str,
    sheets: &[(Format, Rc<Sheet>)],
    source: usize,
    is_alone: bool,
    choices: &Choices,
    doubts: &mut Vec<Doubt>,
) -> Result<Vec<Grid>> {
    let grid = |index: usize| {
        let (format, sheet) = sheets[index].clone();
        Grid::new(Origin { name: name.into(), format, is_transposed: false }, Rows::Sheet(sheet))
    };
    if sheets.len() == 1 {
        return Ok(vec![grid(0)?]);
    }
    let headings =
        (0..sheets.len()).map(|index| Ok(label_headings(&grid(index)?))).collect::<Result<Vec<_>>>()?;
    let with_at_least =
        |columns| (0..sheets.len()).filter(|&index| headings[index].len() >= columns).collect::<Vec<_>>();
    let (complete, labelled) = (with_at_least(2), with_at_least(1));
    let has_reference = |&index: &usize| headings[index].iter().any(|name| hints::of_reference(name));
    let needs_two = labelled.len() > 1 && complete.len() != 1 && !complete.iter().any(has_reference);
    let count = 1 + usize::from(is_alone && choices.uses_two_sheets.unwrap_or(needs_two));
    let fitting = if is_alone && count == 1 && !complete.is_empty() { &complete } else { &labelled };

    let chosen = |source: usize| {
        let sheet = choices.sources[source].sheet.as_deref()?;
        sheets.iter().position(|(format, _)| format.sheet() == Some(sheet))
    };
    let mut taken = Vec::new();
    for source in source..source + count {
        let suggested = fitting.iter().copied().chain(0..sheets.len()).find(|index| !taken.contains(index));
        taken.push(chosen(source).or(suggested).unwrap_or(0));
    }
    let is_settled = chosen(source).is_some() || choices.uses_two_sheets.is_some();
    if let Some(sheet) = sheets[taken[0]].0.sheet()
        && !is_settled
        && (fitting.len() > count || (count == 2 && !complete.is_empty()))
    {
        doubts.push(Doubt::Sheet { sheet: sheet.into() });
    }
    taken.into_iter().map(grid).collect()
}

/// The names of the columns whose values repeat as labels do.
fn label_headings(grid: &Grid) -> Vec<String> {
    let layout = header::layout(grid, 0, &SourceChoices::default(), &mut Vec::new());
    let profiles = Profile::all(grid, &layout).into_iter().enumerate();
    let labels = profiles.filter(|(_, profile)| profile.has_few_values() && !profile.is_fractional());
    labels.map(|(column, _)| grid.heading(&layout, column).into()).collect()
}

/// Whether the grid is a few long rows, along which labels repeat.
fn has_labelings_in_rows(grid: &Grid, is_alone: bool) -> bool {
    let rows: Vec<&[String]> = grid.filled_rows(0).map(|(_, cells)| cells).collect();
    let is_labeling = |row: &&&[String]| {
        let distinct = count_distinct(row.iter().skip(1));
        let is_large = |cell: &String| {
            count(cell).is_some() && integer(cell).is_some_and(|value| value > 2 * distinct as i64)
        };
        distinct + 1 < row.len() && !row.iter().any(is_large)
    };
    let needed = 1 + usize::from(is_alone);
    let is_free = grid.origin.format != Format::TypedTable && grid.syntax() != Syntax::Exact;
    is_free
        && rows.len() <= needed + 1
        && grid.width > 2 * rows.len()
        && rows.iter().filter(is_labeling).count() >= needed
}
