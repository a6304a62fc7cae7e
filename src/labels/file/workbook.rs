//! xlsx, read one cell at a time: calamine's `Range` is dense, so one far-off cell would cost gigabytes.

use super::separator::SAMPLE_ROWS;
use super::{Input, Record, Row, Upload, Visit};
use crate::labels::limits::UNPACKED_WORKBOOK;
use crate::labels::words::quoted;
use crate::labels::{Result, ask};
use crate::messages::labels::{Choices, Verdict};
use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetVisible, Xlsx};
use hashbrown::HashMap;
use std::io::Read;

/// The last column that a spreadsheet has.
const WIDEST: u32 = 16_384;
/// Bounds the sample of a sheet that has a cell far to the right in every row.
const SAMPLE_CELLS: usize = 1_000_000;

pub struct Workbook {
    book: Xlsx<Box<dyn Input>>,
    sheet: String,
    pub sample: Vec<Row>,
    /// The last row of each merged range, by its first cell.
    merged: HashMap<(u32, u32), u32>,
}

pub fn is_workbook(upload: &Upload) -> bool {
    let mut signature = [0; 4];
    (upload.open)().read_exact(&mut signature).is_ok() && signature == *b"PK\x03\x04"
}

fn broken(error: impl std::fmt::Display) -> Verdict {
    Verdict::Refused(format!("This is a binary file, but not a readable .xlsx workbook ({error})."))
}

/// As a CSV file would have it, so that dates can serve as ids.
fn written(date: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, thousandths) = date.to_ymd_hms_milli();
    let time = match (hour, minute, second, thousandths) {
        (0, 0, 0, 0) => String::new(),
        (.., 0) => format!(" {hour:02}:{minute:02}:{second:02}"),
        _ => format!(" {hour:02}:{minute:02}:{second:02}.{thousandths:03}"),
    };
    format!("{year}-{month:02}-{day:02}{time}")
}

impl Workbook {
    /// Opens the one sheet that `has_labels`, and asks where there are several.
    pub fn open(upload: &Upload, choices: &Choices, has_labels: &dyn Fn(&Self) -> bool) -> Result<Self> {
        let mut archive = zip::ZipArchive::new((upload.open)()).map_err(broken)?;
        let unpacked =
            (0..archive.len()).filter_map(|index| archive.by_index_raw(index).ok().map(|part| part.size()));
        UNPACKED_WORKBOOK.check(unpacked.fold(0, u64::saturating_add))?;

        let mut workbook = Self {
            book: Xlsx::new((upload.open)()).map_err(broken)?,
            sheet: String::new(),
            sample: Vec::new(),
            merged: HashMap::new(),
        };
        let is_shown = |sheet: &&calamine::Sheet| {
            sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
        };
        let names: Vec<String> =
            workbook.book.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect();
        let (mut filled, mut labelled) = (Vec::new(), Vec::new());
        for name in &names {
            workbook.select(name)?;
            filled.extend((!workbook.sample.is_empty()).then_some(name.as_str()));
            labelled.extend(has_labels(&workbook).then_some(name.as_str()));
        }
        let sheet = match if labelled.is_empty() { &filled[..] } else { &labelled[..] } {
            [] => return Ok(workbook),
            [only] => only,
            several => {
                let question =
                    format!("{} has several sheets. Which holds the labels?", quoted(&upload.name));
                several[ask(choices, question, several)?]
            }
        };
        if workbook.sheet != sheet {
            workbook.select(sheet)?;
        }
        if workbook.has_uncalculated_formulas()? {
            let question = format!(
                "The formulas in {} have no stored results, as when a program wrote them. If they give the labels, open the workbook in a spreadsheet and save it again.",
                quoted(&upload.name)
            );
            ask(choices, question, &["The labels are not formulas"])?;
        }
        Ok(workbook)
    }

    /// openpyxl stores no result for a formula, and XlsxWriter stores 0.
    fn has_uncalculated_formulas(&mut self) -> Result<bool> {
        let last_row = self.sample.last().map_or(0, |row| row.place);
        let mut cells = self.book.worksheet_cells_reader(&self.sheet).map_err(broken)?;
        let mut formulas = 0;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(broken)? {
            if u64::from(cell.pos.0) > last_row {
                break;
            }
            match (cell.formula, cell.value) {
                (None, _) => {}
                (Some(_), DataRef::Empty | DataRef::Float(0.0)) => formulas += 1,
                _ => return Ok(false),
            }
        }
        Ok(formulas > 1)
    }

    fn select(&mut self, sheet: &str) -> Result<()> {
        (self.sheet, self.merged) = (sheet.into(), HashMap::new());
        self.take_sample()?;
        // Merged ranges are listed after all the cells, so look only where the sample has holes.
        let has_hole = |pair: &[Row]| {
            pair[0].cells.iter().zip(&pair[1].cells).any(|(above, cell)| cell.is_empty() && !above.is_empty())
        };
        if self.sample.windows(2).any(has_hole) {
            let ranges = self.book.merge_cells_by_sheet_name(sheet).map_err(broken)?;
            self.merged = ranges.into_iter().map(|range| (range.start, range.end.0)).collect();
            self.take_sample()?;
        }
        Ok(())
    }

    fn take_sample(&mut self) -> Result<()> {
        let mut sample: Vec<Row> = Vec::new();
        let mut cells = 0;
        self.scan(&mut |record, place| {
            let follows_gap = sample.last().is_some_and(|last| last.place + 1 < place);
            sample.extend(Row::new(record, place, follows_gap));
            cells += record.width();
            Ok(sample.len() < SAMPLE_ROWS && cells < SAMPLE_CELLS)
        })?;
        // A sheet stores no empty cells, so pad the rows as its CSV would be. A lone far-off cell is no column.
        let mut widths: Vec<usize> = sample.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let width = widths.iter().rev().nth(1).or(widths.last()).copied().unwrap_or(0);
        sample.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
        sample.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        self.sample = sample;
        Ok(())
    }

    /// Visits rows for as long as `visit` says so.
    fn scan(&mut self, visit: &mut dyn FnMut(&Record, u64) -> Result<bool>) -> Result<()> {
        let mut cells = self.book.worksheet_cells_reader(&self.sheet).map_err(broken)?;
        let (mut record, mut row) = (Record::default(), 0);
        // For each column, the text of its latest merged range and the row where that ends.
        let mut carried: HashMap<usize, (Vec<u8>, u32)> = HashMap::new();
        let pad = |record: &mut Record, width: usize, row: u32, carried: &HashMap<usize, (Vec<u8>, u32)>| {
            for column in record.width()..width {
                record.push(
                    carried.get(&column).filter(|(_, last)| row <= *last).map_or(b"", |(text, _)| text),
                );
            }
        };
        let widest = |carried: &HashMap<usize, _>| carried.keys().max().map_or(0, |last| last + 1);
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (own_row, column) = cell.get_position();
            if own_row != row && record.width() > 0 {
                pad(&mut record, widest(&carried), row, &carried);
                if !visit(&record, row.into())? {
                    return Ok(());
                }
                record.clear();
            }
            row = own_row;
            if *cell.get_value() == DataRef::Empty || column >= WIDEST {
                continue;
            }
            pad(&mut record, column as usize, row, &carried);
            match cell.get_value() {
                DataRef::SharedString(text) => record.push(text.as_bytes()),
                DataRef::DateTime(date) if date.is_datetime() => record.push(written(date).as_bytes()),
                other => record.push(Data::from(other.clone()).to_string().as_bytes()),
            }
            if let Some(&last) = self.merged.get(&(row, column)) {
                carried.insert(column as usize, (record.cell(record.width() - 1).to_vec(), last));
            }
        }
        pad(&mut record, widest(&carried), row, &carried);
        visit(&record, row.into()).map(drop)
    }

    pub fn read_from(&mut self, start: u64, visit: &mut dyn Visit) -> Result<()> {
        let width = self.sample.first().map_or(0, |row| row.cells.len());
        let (mut fitted, mut next) = (Record::default(), start);
        self.scan(&mut |record, place| {
            fitted.clear();
            (next..place).try_for_each(|empty| visit(&fitted, empty))?;
            next = next.max(place + 1);
            (0..width).for_each(|column| fitted.push(record.cell(column)));
            if place >= start { visit(&fitted, place).map(|()| true) } else { Ok(true) }
        })
    }

    pub fn line(&self, place: u64) -> String {
        format!("row {} of sheet {}", place + 1, quoted(&self.sheet))
    }
}
