//! A column of labels, stored as one small number for each row.

use crate::error::Result;
use crate::{Limit, Names};
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use std::hash::BuildHasher;

#[derive(Default)]
pub struct Column {
    /// The distinct labels, in order of first appearance.
    pub labels: Names,
    /// Each row's label, as an index into `labels`.
    pub ids: Vec<u32>,
}

impl Column {
    pub fn label(&self, row: u32) -> &[u8] {
        self.labels.bytes(self.ids[row as usize])
    }

    /// How many of these rows have each label.
    pub fn sizes(&self, rows: &[u32]) -> Vec<u32> {
        let mut sizes = vec![0; self.labels.len()];
        rows.iter().for_each(|&row| sizes[self.ids[row as usize] as usize] += 1);
        sizes
    }
}

pub struct ColumnBuilder {
    column: Column,
    table: HashTable<Entry>,
    hasher: RandomState,
    /// Labels met lately, by a few bits of their key. Most columns have few enough to fit.
    recent: Vec<Entry>,
}

/// The key is a short label itself, or a long one's hash, so most lookups touch no other memory.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    id: u32,
}

/// The longest label that fits in a key beside its length.
const INLINE: usize = 7;
const RECENT_BITS: u32 = 14;

impl Default for ColumnBuilder {
    fn default() -> Self {
        // No label has this key.
        let unused = Entry { key: 1, id: 0 };
        let (column, table, hasher) = Default::default();
        Self { column, table, hasher, recent: vec![unused; 1 << RECENT_BITS] }
    }
}

impl ColumnBuilder {
    #[inline]
    pub fn push(&mut self, label: &[u8]) -> Result<()> {
        let key = self.key(label);
        let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT_BITS)) as usize;
        if !self.matches(self.recent[slot], key, label) {
            self.recent[slot] = self.find_or_add(key, label)?;
        }
        self.column.ids.push(self.recent[slot].id);
        Ok(())
    }

    pub fn finish(self) -> Column {
        self.column
    }

    #[inline]
    fn key(&self, label: &[u8]) -> u64 {
        let length = label.len();
        // Overlapping reads cover every byte, with no loop whose end could be mispredicted.
        let bytes = match (label.first_chunk(), label.last_chunk()) {
            _ if length > INLINE => return self.hasher.hash_one(label) | 1 << 63,
            (Some(&first), Some(&last)) => {
                u64::from(u32::from_le_bytes(first))
                    | u64::from(u32::from_le_bytes(last)) << (8 * (length - 4))
            }
            _ if length == 0 => 0,
            _ => u64::from(u32::from_le_bytes([label[0], label[length / 2], label[length - 1], 0])),
        };
        bytes | (length as u64) << 56
    }

    #[inline]
    fn matches(&self, entry: Entry, key: u64, label: &[u8]) -> bool {
        entry.key == key && (label.len() <= INLINE || is_same(self.column.labels.bytes(entry.id), label))
    }

    fn find_or_add(&mut self, key: u64, label: &[u8]) -> Result<Entry> {
        let hash = self.hasher.hash_one(key);
        if let Some(&entry) = self.table.find(hash, |&entry| self.matches(entry, key, label)) {
            return Ok(entry);
        }
        let labels = &mut self.column.labels;
        Limit::DistinctLabels.check(labels.len() as u64 + 1)?;
        Limit::LabelBytes.check((labels.text_length() + label.len()) as u64)?;
        let entry = Entry { key, id: labels.push(label) };
        self.table.insert_unique(hash, entry, |entry| self.hasher.hash_one(entry.key));
        Ok(entry)
    }
}

/// Compares eight bytes at a time, where wasm's own comparison takes them one by one.
#[inline]
pub fn is_same(one: &[u8], other: &[u8]) -> bool {
    let word = |bytes: &[u8; 8]| u64::from_ne_bytes(*bytes);
    match (one.last_chunk(), other.last_chunk()) {
        (Some(last), Some(other_last)) => {
            one.len() == other.len()
                && word(last) == word(other_last)
                && one.as_chunks().0.iter().zip(other.as_chunks().0).all(|(x, y)| word(x) == word(y))
        }
        _ => one == other,
    }
}
