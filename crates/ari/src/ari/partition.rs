use super::Error;
use super::rows::Side;
use std::collections::HashMap;
use std::hash::Hash;
use std::iter::Copied;
use std::slice::Iter;

/// Each item's group, as an index below [`Partition::groups`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Partition<Ids = Vec<u32>> {
    ids: Ids,
    groups: usize,
}

impl Partition {
    /// Numbers the distinct labels in order of first appearance.
    pub fn from_labels<L: Hash + Eq>(labels: impl IntoIterator<Item = L>) -> Result<Self, Error> {
        let mut seen = HashMap::with_hasher(foldhash::fast::RandomState::default());
        let mut ids = Vec::new();
        for label in labels {
            let next = u32::try_from(seen.len()).map_err(|_| Error::TooManyItems)?;
            ids.push(*seen.entry(label).or_insert(next));
        }
        Ok(Self { ids, groups: seen.len() })
    }

    /// Takes group indices as they are, so that a table keeps the caller's order. Unused indices make
    /// empty groups, which cost memory but change no score: use `from_labels` for sparse ids.
    pub fn from_indices(ids: Vec<u32>) -> Self {
        Self { groups: Partition::borrowing(&ids).groups, ids }
    }

    pub(super) fn into_ids(self) -> Vec<u32> {
        self.ids
    }
}

impl<'a> Partition<&'a [u32]> {
    /// Like [`Partition::from_indices`], for indices that are kept elsewhere.
    pub fn borrowing(ids: &'a [u32]) -> Self {
        Self { ids, groups: ids.iter().copied().max().map_or(0, |last| last as usize + 1) }
    }
}

impl<Ids: AsRef<[u32]>> Partition<Ids> {
    /// Each item's group.
    pub fn ids(&self) -> &[u32] {
        self.ids.as_ref()
    }

    /// The number of groups, counting empty ones.
    pub fn groups(&self) -> usize {
        self.groups
    }

    pub(super) fn side(&self) -> Side<Copied<Iter<'_, u32>>> {
        Side { ids: self.ids().iter().copied(), groups: self.groups }
    }
}
