use super::Result;
use super::names::Names;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use std::hash::{BuildHasher, Hasher};

/// Distinct labels, numbered in order of first appearance. They are compared as bytes, so no decoding
/// can merge two of them.
#[derive(Default)]
pub struct Dictionary {
    pub names: Names,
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
    pub fn find(&self, label: &[u8]) -> Option<u32> {
        self.lookup(self.key(label), label)
    }

    pub fn intern(&mut self, label: &[u8]) -> Result<u32> {
        self.intern_keyed(self.key(label), label)
    }

    /// Quicker than one at a time in a large dictionary: the first two passes only fetch the memory that
    /// the last will need, so that the waits for it overlap.
    pub fn intern_all(&mut self, batch: &Names) -> Result<Vec<u32>> {
        let labels = || (0..batch.len() as u32).map(|index| batch.bytes(index));
        let keys: Vec<u64> = labels().map(|label| self.key(label)).collect();
        let likely =
            |&key: &u64| Some(self.table.find(self.hasher.hash_one(key), |entry| entry.key == key)?.id);
        let known: Vec<u32> = keys.iter().filter_map(likely).collect();
        std::hint::black_box(
            known.iter().filter_map(|&id| self.names.bytes(id).last()).fold(0, |all, byte| all ^ byte),
        );
        keys.into_iter().zip(labels()).map(|(key, label)| self.intern_keyed(key, label)).collect()
    }

    fn intern_keyed(&mut self, key: u64, label: &[u8]) -> Result<u32> {
        self.lookup(key, label).map_or_else(|| self.insert(key, label), Ok)
    }

    #[inline(always)]
    fn key(&self, label: &[u8]) -> u64 {
        let length = label.len();
        if length <= INLINE {
            // Overlapping reads cover every byte, with no loop whose end could be mispredicted.
            let bytes = match (label.first_chunk(), label.last_chunk(), label) {
                (Some(&first), Some(&last), _) => {
                    u64::from(u32::from_le_bytes(first))
                        | u64::from(u32::from_le_bytes(last)) << (8 * (length - 4))
                }
                (.., []) => 0,
                _ => u64::from(u32::from_le_bytes([label[0], label[length / 2], label[length - 1], 0])),
            };
            return bytes | (length as u64) << 56;
        }
        let mut hasher = self.hasher.build_hasher();
        hasher.write(label);
        hasher.finish() | 1 << 63
    }

    #[inline]
    fn lookup(&self, key: u64, label: &[u8]) -> Option<u32> {
        self.table
            .find(self.hasher.hash_one(key), |entry| self.matches(entry, key, label))
            .map(|entry| entry.id)
    }

    #[inline(always)]
    fn matches(&self, entry: &Entry, key: u64, label: &[u8]) -> bool {
        entry.key == key && (label.len() <= INLINE || is_same(self.names.bytes(entry.id), label))
    }

    fn insert(&mut self, key: u64, label: &[u8]) -> Result<u32> {
        let (id, hasher) = (self.names.push(label)?, &self.hasher);
        self.table.insert_unique(hasher.hash_one(key), Entry { key, id }, |entry| hasher.hash_one(entry.key));
        Ok(id)
    }
}

/// For labels of eight bytes or more. wasm's own comparison goes one byte at a time.
#[inline(always)]
fn is_same(one: &[u8], other: &[u8]) -> bool {
    let word = |bytes: &[u8; 8]| u64::from_ne_bytes(*bytes);
    one.len() == other.len()
        && one.last_chunk().map(word) == other.last_chunk().map(word)
        && one.as_chunks().0.iter().map(word).eq(other.as_chunks().0.iter().map(word))
}

/// One label for each item.
pub struct Column {
    pub labels: Dictionary,
    pub ids: Vec<u32>,
    /// Labels met lately, by a few bits of their key. Most columns have few enough to fit.
    recent: Box<[Entry; RECENT]>,
}

const RECENT: usize = 1 << 14;

impl Default for Column {
    fn default() -> Self {
        // No label has this key.
        Self {
            labels: Dictionary::default(),
            ids: Vec::new(),
            recent: Box::new([Entry { key: 1, id: 0 }; RECENT]),
        }
    }
}

impl Column {
    pub fn of<Label: AsRef<str>>(labels: &[Label]) -> Result<Self> {
        let mut column = Self::default();
        labels.iter().try_for_each(|label| column.push(label.as_ref().as_bytes()))?;
        Ok(column)
    }

    #[inline(always)]
    pub fn push(&mut self, label: &[u8]) -> Result<()> {
        let key = self.labels.key(label);
        let entry =
            &mut self.recent[(key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT.ilog2())) as usize];
        if !self.labels.matches(entry, key, label) {
            *entry = Entry { key, id: self.labels.intern_keyed(key, label)? };
        }
        self.ids.push(entry.id);
        Ok(())
    }
}
