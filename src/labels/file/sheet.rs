//! One file's table: its columns, and the pass that reads them.

use super::delimited::Delimited;
use super::layout::Layout;
use super::profile::{Profile, Role};
use super::sieve::Sieve;
use super::workbook::{Workbook, is_workbook};
use super::{Record, Row, Rows, Upload, naming};
use crate::labels::Result;
use crate::labels::column::Column;
use crate::labels::words::all_distinct;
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
        let pairs: HashSet<_> = self.sample_cells(columns).collect();
        (0..2).all(|side| all_distinct(pairs.iter().map(|pair| pair[side])))
    }

    /// These columns of each sampled item.
    pub fn sample_cells<const N: usize>(&self, columns: [usize; N]) -> impl Iterator<Item = [&str; N]> {
        (0..self.layout.body.len()).map(move |row| columns.map(|column| self.sample_cell(row, column)))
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
        let is_single = self.columns.iter().filter(|column| column.role != Role::Empty).count() == 1;
        let mut sieve = Sieve::new(&self.layout, self.choices, is_single, self.rows.is_spaced());
        let mut failed_at = None;
        let outcome = self.rows.read_from(self.layout.body[0].place, |record: &Record, place| {
            sieve.sift((record, place), wanted, &mut take).inspect_err(|_| failed_at = Some(place))
        });
        outcome.await.map_err(|verdict| match (verdict, failed_at) {
            (Verdict::Refused(fault), Some(place)) => {
                naming(self.upload, Verdict::Refused(format!("{}: {fault}", self.rows.line(place))))
            }
            (verdict, _) => naming(self.upload, verdict),
        })?;
        notes.extend(sieve.notes(&self.upload.name));
        self.gaps = sieve.gaps;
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
