//! One file's table: its columns, and the pass that reads them.

use super::delimited::Delimited;
use super::layout::{Layout, is_comment, starts_another_block};
use super::profile::{Profile, Role};
use super::workbook::{Workbook, is_workbook};
use super::{Record, Row, Rows, Upload, naming, tidy};
use crate::lab::counted;
use crate::labels::column::Column;
use crate::labels::words::is_number;
use crate::labels::{Result, limits, refuse};
use crate::messages::labels::{Choices, Verdict};
use hashbrown::HashSet;

pub struct Sheet<'a> {
    pub upload: &'a Upload,
    pub layout: Layout,
    pub columns: Vec<Profile>,
    /// After a read of a single column: for each empty row, how many others came before it.
    pub gaps: Vec<u32>,
    rows: Rows<'a>,
    choices: &'a Choices,
}

impl<'a> Sheet<'a> {
    pub async fn open(upload: &'a Upload, holds_both: bool, choices: &'a Choices) -> Result<Self> {
        let has_labels = |workbook: &Workbook| {
            let layout =
                Layout::find(&workbook.sample, &Choices { has_header: Some(true), ..Choices::default() });
            layout.is_ok_and(|layout| {
                layout.body.len() > 1
                    && profiles(&layout).iter().filter(|column| column.role == Role::Labels).count()
                        > usize::from(holds_both)
            })
        };
        let mut rows = match is_workbook(upload) {
            true => Rows::Cells(Box::new(Workbook::open(upload, choices, &has_labels)?)),
            false => Rows::Text(Delimited::open(upload, holds_both)?),
        };
        // An unclosed quote near the top leaves too little to find a layout in, and is the real cause.
        if rows.sample().last().is_some_and(|row| row.cells.iter().any(|cell| cell.contains(['\n', '\r']))) {
            rows.read_from(u64::MAX, |_: &Record, _| Ok(())).await?;
        }
        let layout = Layout::find(rows.sample(), choices)?;
        Ok(Self { upload, columns: profiles(&layout), layout, gaps: Vec::new(), rows, choices })
    }

    /// The first rows that are not empty, header and all.
    pub fn sample(&self) -> &[Row] {
        self.rows.sample()
    }

    /// Whether two columns group the sampled rows in the same way.
    pub fn are_alike(&self, columns: [usize; 2]) -> bool {
        let rows = 0..self.layout.body.len();
        let pairs: HashSet<_> = rows.map(|row| columns.map(|column| self.sample_cell(row, column))).collect();
        (0..2).all(|side| pairs.iter().map(|pair| pair[side]).collect::<HashSet<_>>().len() == pairs.len())
    }

    pub fn sample_cell(&self, row: usize, column: usize) -> &str {
        self.layout.body.get(row).and_then(|row| row.cells.get(column)).map_or("", String::as_str)
    }

    pub async fn read_labels<const N: usize>(
        &mut self,
        wanted: [usize; N],
        notes: &mut Vec<String>,
    ) -> Result<[Column; N]> {
        let mut columns = [(); N].map(|()| Column::default());
        self.read(wanted, notes, |cells| {
            columns.iter_mut().zip(cells).try_for_each(|(column, cell)| column.push(cell))
        })
        .await?;
        Ok(columns)
    }

    /// Gives `take` the wanted cells of each row, and adds the line to its refusals.
    pub async fn read<const N: usize>(
        &mut self,
        wanted: [usize; N],
        notes: &mut Vec<String>,
        mut take: impl FnMut([&[u8]; N]) -> Result<()>,
    ) -> Result<()> {
        let Layout { width, ref header, ref body, mut end, skipped } = self.layout;
        // Files joined end to end repeat their header. A single name, or a number, could be a label too.
        let header = header.as_ref().filter(|names| width > 1 && !names.iter().all(|name| is_number(name)));
        let is_header = |record: &Record, first: &[u8]| {
            header.is_some_and(|names| {
                first == names[wanted[0]].as_bytes()
                    && record.cells().map(tidy).eq(names.iter().map(String::as_bytes))
            })
        };
        let is_single = self.columns.iter().filter(|column| column.role != Role::Empty).count() == 1;
        let (mut rows, mut short_rows, mut other_rows, mut failed_at) = (0, 0, skipped as u64, None);
        // A row named "Total" waits to see whether it is the only one and the last; if not, it is an item.
        let (mut total, mut has_met_total): (Option<Record>, bool) = (None, is_single);
        // The layout has judged the empty rows in the sample. Without any, the first below it is judged here.
        let last_sampled = body[body.len() - 1].place;
        let (mut awaits_gap, mut follows_gap) = (!body[1..].iter().any(|row| row.follows_gap), false);
        // Between spaces, a short row does not show which of its cells is absent.
        let least_width = if width > 2 && self.rows.is_spaced() { width } else { 0 };
        let outcome = self.rows.read_from(body[0].place, |record: &Record, place| {
            let cells = wanted.map(|column| tidy(record.cell(column)));
            if cells.iter().all(|cell| cell.is_empty()) && record.cells().all(|cell| tidy(cell).is_empty()) {
                follows_gap |= place > last_sampled && std::mem::take(&mut awaits_gap);
                self.gaps.extend(is_single.then_some(rows as u32));
                return limits::ROWS.check(self.gaps.len() as u64);
            }
            if place >= end || is_comment(record.cell(0), record.width() == width) || is_header(record, cells[0]) {
                other_rows += 1;
                return Ok(());
            }
            if std::mem::take(&mut follows_gap)
                && let Some(row) = Row::new(record, place, true)
                && starts_another_block(&row, body, self.choices)?
            {
                (end, other_rows) = (place, other_rows + 1);
                return Ok(());
            }
            if total.is_some()
                && let Some(item) = total.take()
            {
                rows += 1;
                take(wanted.map(|column| tidy(item.cell(column))))?;
            }
            if !has_met_total && is_total(record.cell(0)) {
                (total, has_met_total) = (Some(record.clone()), true);
                return Ok(());
            }
            rows += 1;
            short_rows += u64::from(record.width() < width);
            let fits = record.width() == width
                || (record.width() >= least_width && record.cells().skip(width).all(|cell| tidy(cell).is_empty()));
            let misfit = || refuse(format!("it has {} cells, but the table has {width} columns. A label that holds the separator needs quotes around it.", record.width()));
            limits::ROWS.check(rows)?;
            if fits { take(cells) } else { misfit() }.inspect_err(|_| failed_at = Some(place))
        });
        outcome.await.map_err(|verdict| match (verdict, failed_at) {
            (Verdict::Refused(fault), Some(place)) => {
                naming(self.upload, Verdict::Refused(format!("{}: {fault}", self.rows.line(place))))
            }
            (verdict, _) => naming(self.upload, verdict),
        })?;
        let (name, other_rows) = (&self.upload.name, other_rows + u64::from(total.is_some()));
        notes.extend((other_rows > 0).then(|| {
            format!(
                "{name}: skipped {} of titles, comments, totals or repeated headers.",
                counted(other_rows, "row")
            )
        }));
        notes.extend((short_rows > 0).then(|| {
            format!("{name}: {} ended early; the absent cells count as missing.", counted(short_rows, "row"))
        }));
        Ok(())
    }
}

fn profiles(layout: &Layout) -> Vec<Profile> {
    let cells = |column: usize| -> Vec<&str> {
        layout.body.iter().filter_map(|row| row.cells.get(column)).map(String::as_str).collect()
    };
    let is_filled = |column: usize| cells(column).iter().any(|cell| !cell.is_empty());
    let is_only_column = (0..layout.width).filter(|&column| is_filled(column)).take(2).count() == 1;
    let profile = |column: usize| {
        let name = layout.header.as_ref().map_or("", |names| &names[column]);
        Profile::new(name, column, &cells(column), is_only_column && is_filled(column))
    };
    (0..layout.width).map(profile).collect()
}

#[inline]
fn is_total(first_cell: &[u8]) -> bool {
    [&b"total"[..], b"totals", b"total:", b"grand total", b"sum"]
        .iter()
        .any(|word| first_cell.eq_ignore_ascii_case(word))
}
