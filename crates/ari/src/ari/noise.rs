use super::terms::RowSums;
use super::{Cell, Contingency, Error, Partition, Terms};

/// What to do with items that a side marks as noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum NoisePolicy {
    /// The noise label is a label like any other, as in scikit-learn.
    OneCluster,
    /// Each noise item is a group of its own.
    Singletons,
    /// Items that either side marks as noise are not scored.
    LeftOut,
}

impl NoisePolicy {
    /// Every policy, with the usual one first.
    pub const ALL: [Self; 3] = [Self::OneCluster, Self::Singletons, Self::LeftOut];

    /// The terms under this policy, from a table in which noise is one class, one cluster or both.
    /// Leaving out every item is [`Error::Empty`].
    pub fn terms(
        self,
        table: &Contingency,
        noise_class: Option<u32>,
        noise_cluster: Option<u32>,
    ) -> Result<Terms, Error> {
        let is_clean = |cell: &&Cell| Some(cell.column) != noise_class && Some(cell.row) != noise_cluster;
        match self {
            Self::OneCluster => Ok(table.terms()),
            Self::LeftOut => {
                Ok(Contingency::from_cells(table.cells().iter().filter(is_clean).copied())?.terms())
            }
            Self::Singletons => {
                let classes = (0..).zip(table.column_sums()).filter(|&(class, _)| Some(class) != noise_class);
                let mut terms = Terms::with_classes(&classes.map(|(_, &size)| size).collect::<Vec<_>>());
                for cells in table.cells().chunk_by(|x, y| x.row == y.row) {
                    let (row, size) = (cells[0].row, table.row_sums()[cells[0].row as usize]);
                    if Some(row) == noise_cluster {
                        terms.add_singletons(size);
                    } else {
                        let counts = cells.iter().filter(is_clean).map(|cell| cell.count);
                        let clean = counts.fold(RowSums::default(), RowSums::with);
                        terms.add_summed(RowSums { size, largest: clean.largest.max(1), ..clean });
                    }
                }
                Ok(terms)
            }
        }
    }

    /// The table under this policy. Each side comes with the index of its noise group, if it has one.
    /// Leaving out every item is [`Error::Empty`].
    pub fn table(
        self,
        reference: (&Partition, Option<u32>),
        clusters: (&Partition, Option<u32>),
    ) -> Result<Contingency, Error> {
        Error::check_lengths(reference.0.ids().len(), clusters.0.ids().len())?;
        let is_noise =
            |(side, noise): (&Partition, Option<u32>), item: usize| Some(side.ids()[item]) == noise;
        let apply = |side: (&Partition, Option<u32>)| {
            let mut fresh = side.0.groups() as u32..;
            let ids = side.0.ids().iter().enumerate().filter_map(|(item, &id)| match self {
                Self::Singletons if is_noise(side, item) => fresh.next(),
                Self::LeftOut if is_noise(reference, item) || is_noise(clusters, item) => None,
                _ => Some(id),
            });
            Partition::from_indices(ids.collect())
        };
        Contingency::new(&apply(reference), &apply(clusters))
    }
}
