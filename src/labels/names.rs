use super::limits::{DISTINCT_LABELS, LABEL_TEXT};
use super::{Result, words};

/// Labels by their number, end to end in one buffer.
#[derive(Default)]
pub struct Names {
    text: Vec<u8>,
    /// Where each label ends in `text`.
    ends: Vec<u32>,
}

impl Names {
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

    pub fn clear(&mut self) {
        self.text.clear();
        self.ends.clear();
    }

    pub fn push(&mut self, label: &[u8]) -> Result<u32> {
        DISTINCT_LABELS.check(self.len() as u64 + 1)?;
        LABEL_TEXT.check((self.text.len() + label.len()) as u64)?;
        self.text.extend_from_slice(label);
        self.ends.push(self.text.len() as u32);
        Ok(self.len() as u32 - 1)
    }
}
