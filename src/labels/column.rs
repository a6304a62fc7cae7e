use super::limits::{DISTINCT_LABELS, LABEL_TEXT};
use super::{Result, words};
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use std::hash::{BuildHasher, Hasher};

/// Distinct labels, numbered in order of first appearance. They are compared as bytes, so no decoding
/// can merge two of them.
#[derive(Default)]
pub struct Dictionary {
    text: Vec<u8>,
    /// Where each label ends in `text`.
    ends: Vec<u32>,
    table: HashTable<Entry>,
    hasher: RandomState,
}

/// Holds a short label itself, and a long one's hash, so that most lookups touch nothing else.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    id: u32,
}

/// The longest label that fits in a key beside its length.
const INLINE: usize = 7;

impl Dictionary {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn bytes(&self, id: u32) -> &[u8] {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[id as usize] as usize]
    }

    pub fn name(&self, id: u32) -> String {
        words::shown(self.bytes(id))
    }

    /// Each label that is valid UTF-8, with its number.
    pub fn texts(&self) -> impl Iterator<Item = (u32, &str)> {
        (0..self.len() as u32).filter_map(|id| Some((id, str::from_utf8(self.bytes(id)).ok()?)))
    }

    pub fn find(&self, label: &[u8]) -> Option<u32> {
        self.lookup(self.key(label), label)
    }

    #[inline]
    pub fn intern(&mut self, label: &[u8]) -> Result<u32> {
        let key = self.key(label);
        self.lookup(key, label).map_or_else(|| self.insert(key, label), Ok)
    }

    #[inline]
    fn key(&self, label: &[u8]) -> u64 {
        if label.len() <= INLINE {
            return label.iter().fold(1, |key, &byte| key << 8 | u64::from(byte));
        }
        let mut hasher = self.hasher.build_hasher();
        hasher.write(label);
        hasher.finish() | 1 << 63
    }

    #[inline]
    fn lookup(&self, key: u64, label: &[u8]) -> Option<u32> {
        let is_label =
            |entry: &Entry| entry.key == key && (label.len() <= INLINE || self.bytes(entry.id) == label);
        self.table.find(self.hasher.hash_one(key), is_label).map(|entry| entry.id)
    }

    fn insert(&mut self, key: u64, label: &[u8]) -> Result<u32> {
        DISTINCT_LABELS.check(self.len() as u64 + 1)?;
        LABEL_TEXT.check((self.text.len() + label.len()) as u64)?;
        let (id, hasher) = (self.len() as u32, &self.hasher);
        self.text.extend_from_slice(label);
        self.ends.push(self.text.len() as u32);
        self.table.insert_unique(hasher.hash_one(key), Entry { key, id }, |entry| hasher.hash_one(entry.key));
        Ok(id)
    }
}

/// One label for each item.
#[derive(Default)]
pub struct Column {
    pub labels: Dictionary,
    pub ids: Vec<u32>,
}

impl Column {
    pub fn of<Label: AsRef<str>>(labels: &[Label]) -> Result<Self> {
        let mut column = Self::default();
        labels.iter().try_for_each(|label| column.push(label.as_ref().as_bytes()))?;
        Ok(column)
    }

    #[inline]
    pub fn push(&mut self, label: &[u8]) -> Result<()> {
        let id = self.labels.intern(label)?;
        self.ids.push(id);
        Ok(())
    }
}
