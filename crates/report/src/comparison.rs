//! The contingency table of two columns, without the items that either leaves unlabelled.

use crate::shortened;
use ari_lab::ari::{Cell, Contingency, Error, Partition, Ratio, Terms};
use import::{Labeling, Labels};

/// A labeling, ready to be counted.
#[derive(Clone)]
pub struct Column<'a> {
    pub labeling: &'a Labeling,
    partition: Partition<&'a [u32]>,
}

impl<'a> Column<'a> {
    fn new(labeling: &'a Labeling) -> Self {
        Self { labeling, partition: Partition::borrowing(&labeling.ids) }
    }

    /// The column's name, for the screen.
    pub fn name(&self) -> String {
        shortened(&self.labeling.name)
    }

    /// One of its labels, for the screen.
    pub fn label(&self, id: u32) -> String {
        shortened(&self.labeling.labels.name(id))
    }
}

/// The rows and columns of `table` are the ids of the two labelings, so some may be empty.
pub struct Comparison<'a> {
    pub reference: Column<'a>,
    pub clusters: Column<'a>,
    pub counts: Option<&'a [u32]>,
    pub table: Contingency,
    pub ari: Ratio,
    /// The terms when "missing" is one more label, if any item has no label.
    pub with_missing: Option<Terms>,
}

impl<'a> Comparison<'a> {
    /// The chosen clustering against the reference, then each other one that shares an item with it.
    pub fn all(labels: &'a Labels) -> Result<Vec<Self>, Error> {
        let reference = Column::new(&labels.reference);
        let mut each = labels
            .clusterings
            .iter()
            .map(|clusters| Self::new(&reference, &Column::new(clusters), labels.counts.as_deref()));
        let chosen = each.next().ok_or(Error::Empty)??;
        Ok([chosen].into_iter().chain(each.flatten()).collect())
    }

    pub fn new(
        reference: &Column<'a>,
        clusters: &Column<'a>,
        counts: Option<&'a [u32]>,
    ) -> Result<Self, Error> {
        let (classes, found) = (reference.labeling, clusters.labeling);
        let whole = match counts {
            None => Contingency::new(&reference.partition, &clusters.partition)?,
            Some(counts) => {
                let entries = classes.ids.iter().zip(&found.ids).zip(counts);
                Contingency::from_cells(entries.map(|((&column, &row), &count)| Cell { row, column, count }))?
            }
        };
        let is_labelled =
            |cell: &Cell| Some(cell.column) != classes.missing && Some(cell.row) != found.missing;
        let (table, with_missing) = if whole.cells().iter().all(is_labelled) {
            (whole, None)
        } else {
            (Contingency::from_cells(whole.cells().iter().copied().filter(is_labelled))?, Some(whole.terms()))
        };
        let ari = table.terms().ari();
        Ok(Self {
            reference: reference.clone(),
            clusters: clusters.clone(),
            counts,
            table,
            ari,
            with_missing,
        })
    }

    /// The number of classes that have an item.
    pub fn class_count(&self) -> u32 {
        self.table.column_sums().iter().filter(|&&size| size > 0).count() as u32
    }

    /// The number of clusters that have an item.
    pub fn cluster_count(&self) -> u32 {
        self.table.row_sums().iter().filter(|&&size| size > 0).count() as u32
    }
}
