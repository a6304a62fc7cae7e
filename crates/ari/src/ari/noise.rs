use super::{Contingency, Error, Partition};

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
