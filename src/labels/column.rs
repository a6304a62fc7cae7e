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

    /// Each label that passes a quick test of its bytes and is valid UTF-8, with its number.
    pub fn texts(&self, may_match: impl Fn(&[u8]) -> bool) -> impl Iterator<Item = (u32, &str)> {
        let likely = (0..self.len() as u32).filter(move |&id| may_match(self.bytes(id)));
        likely.filter_map(|id| Some((id, str::from_utf8(self.bytes(id)).ok()?)))
    }

    pub fn find(&self, label: &[u8]) -> Option<u32> {
        self.lookup(self.key(label), label)
    }

    pub fn intern(&mut self, label: &[u8]) -> Result<u32> {
        self.intern_keyed(self.key(label), label)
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
        entry.key == key && (label.len() <= INLINE || is_same(self.bytes(entry.id), label))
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
