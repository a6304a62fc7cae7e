use super::{Contingency, Error, Partition, Terms};

/// What to do with items that a side marks as noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoisePolicy {
    /// What scikit-learn does.
    OneCluster,
    Singletons,
    LeftOut,
}

impl NoisePolicy {
    pub const ALL: [Self; 3] = [Self::OneCluster, Self::Singletons, Self::LeftOut];

    pub fn describe(self) -> &'static str {
        ["Noise as one cluster, as in scikit-learn", "Each noise item on its own", "Noise left out"]
            [self as usize]
    }

    /// Every policy's description and score; no score where no item remains.
    pub fn compare(
        reference: (&Partition, Option<u32>),
        clusters: (&Partition, Option<u32>),
    ) -> Vec<(String, Option<Terms>)> {
        Self::ALL
            .map(|policy| {
                (policy.describe().into(), policy.table(reference, clusters).ok().map(|table| table.terms()))
            })
            .into()
    }

    /// Each side comes with the index of its noise group, if it has one. Leaving out every item is
    /// [`Error::Empty`].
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
