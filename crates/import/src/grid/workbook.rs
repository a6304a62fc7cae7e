//! Workbooks, by calamine.

use super::{Sheet, Syntax};
use crate::error::Result;
use crate::{Fault, ForeignFormat, Format, Limit};
use calamine::{Data, DataRef, Dimensions, Reader, SheetType, SheetVisible, Sheets, Xlsx};
use std::io::Cursor;
use std::rc::Rc;

type Bytes<'a> = Cursor<&'a [u8]>;

/// The size of the largest sheet that a spreadsheet makes.
const SHEET_SIZE: (u32, u32) = (1 << 20, 1 << 14);

/// The visible sheets that hold something.
pub fn read(bytes: &[u8]) -> Result<Vec<(Format, Rc<Sheet>)>> {
    if let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(bytes)) {
        if ["[Content_Types].xml", "mimetype"].iter().all(|part| archive.index_for_name(part).is_none()) {
            return Err(Fault::Foreign(ForeignFormat::Archive));
        }
        let sizes =
            (0..archive.len()).filter_map(|index| archive.by_index_raw(index).ok().map(|part| part.size()));
        Limit::UnpackedBytes.check(sizes.fold(0, u64::saturating_add))?;
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(broken)?;
    let mut sheets = Vec::new();
    for about in book.sheets_metadata().to_vec() {
        if about.visible == SheetVisible::Visible && about.typ == SheetType::WorkSheet {
            sheets.push(read_sheet(&mut book, &about.name)?);
        }
    }
    sheets.retain(|(_, sheet)| !sheet.is_blank());
    if sheets.is_empty() { Err(Fault::NoLabels) } else { Ok(sheets) }
}

fn broken<Cause>(_: Cause) -> Fault {
    Fault::BrokenWorkbook
}

fn read_sheet(book: &mut Sheets<Bytes>, name: &str) -> Result<(Format, Rc<Sheet>)> {
    let (mut cells, mut sheet) = (Cells::default(), Sheet::new(Syntax::Spreadsheet));
    if let Sheets::Xlsx(book) = book {
        sheet.has_uncalculated_formulas = read_xlsx(book, name, &mut cells)?;
    } else {
        let range = book.worksheet_range(name).map_err(broken)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            cells.set((top + row as u32, left + column as u32), written(value))?;
        }
    }
    // Finding the merged ranges takes a second pass over the sheet, so it is spared where it can be.
    let merged = match book {
        Sheets::Xlsx(book) if cells.has_holes() => book.merge_cells_by_sheet_name(name).map_err(broken)?,
        Sheets::Xls(book) => book.merge_cells_by_sheet_name(name).map_err(broken)?,
        _ => Vec::new(),
    };
    let has_merged_cells = merged.iter().any(|range| range.end.0 > range.start.0);
    merged.into_iter().try_for_each(|range| cells.fill_down(range))?;
    cells.rows.into_iter().try_for_each(|row| sheet.push_row(row))?;
    Ok((Format::Workbook { sheet: name.into(), has_merged_cells }, Rc::new(sheet)))
}

/// Reads cell by cell, since one far-off cell would make a whole range cost gigabytes. Returns whether
/// the formulas lack results: openpyxl stores none, and XlsxWriter stores 0.
fn read_xlsx(book: &mut Xlsx<Bytes>, name: &str, cells: &mut Cells) -> Result<bool> {
    let mut reader = book.worksheet_cells_reader(name).map_err(broken)?;
    let (mut formulas, mut results) = (0, 0);
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(broken)? {
        if cell.formula.is_some() {
            formulas += 1;
            results += u32::from(!matches!(cell.value, DataRef::Empty | DataRef::Float(0.0)));
        }
        cells.set(cell.pos, written(&cell.value.into()))?;
    }
    Ok(formulas > 1 && results == 0)
}

/// A value as a CSV file would have it, so that dates can serve as ids.
fn written(value: &Data) -> String {
    match value {
        Data::DateTime(date) if date.is_datetime() => {
            let (year, month, day, hour, minute, second, thousandths) = date.to_ymd_hms_milli();
            let time = match (hour, minute, second, thousandths) {
                (0, 0, 0, 0) => String::new(),
                (.., 0) => format!(" {hour:02}:{minute:02}:{second:02}"),
                _ => format!(" {hour:02}:{minute:02}:{second:02}.{thousandths:03}"),
            };
            format!("{year}-{month:02}-{day:02}{time}")
        }
        other => other.to_string(),
    }
}

#[derive(Default)]
struct Cells {
    rows: Vec<Vec<String>>,
    count: usize,
}

impl Cells {
    fn set(&mut self, (row, column): (u32, u32), text: String) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        } else if row >= SHEET_SIZE.0 || column >= SHEET_SIZE.1 {
            return Err(Fault::BrokenWorkbook);
        }
        let (row, column) = (row as usize, column as usize);
        self.rows.resize_with(self.rows.len().max(row + 1), Vec::new);
        let cells = &mut self.rows[row];
        self.count += (column + 1).saturating_sub(cells.len());
        cells.resize_with(cells.len().max(column + 1), String::new);
        cells[column] = text;
        Limit::SheetCells.check(self.count as u64)
    }

    /// Whether some empty cell lies below one that is not.
    fn has_holes(&self) -> bool {
        self.rows.windows(2).any(|pair| {
            let is_empty_below = |column| pair[1].get(column).is_none_or(String::is_empty);
            pair[0].iter().enumerate().any(|(column, cell)| !cell.is_empty() && is_empty_below(column))
        })
    }

    /// A merged cell labels every row that it spans.
    fn fill_down(&mut self, Dimensions { start: (top, column), end: (bottom, _) }: Dimensions) -> Result<()> {
        let text =
            self.rows.get(top as usize).and_then(|row| row.get(column as usize)).cloned().unwrap_or_default();
        let bottom = bottom.min((self.rows.len() as u32).saturating_sub(1));
        (top..=bottom).try_for_each(|row| self.set((row, column), text.clone()))
    }
}
