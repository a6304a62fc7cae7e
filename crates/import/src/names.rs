//! Many short texts in one buffer.

use crate::words::shown;

/// Texts by their number. They are kept as bytes, so no decoding can merge two of them.
#[derive(Clone, Debug, Default)]
pub struct Names {
    text: Vec<u8>,
    /// Where each one ends in `text`.
    ends: Vec<u32>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    #[inline]
    pub fn bytes(&self, id: u32) -> &[u8] {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start as usize..self.ends[id as usize] as usize]
    }

    /// The text for the screen, where bytes that are not UTF-8 are spelled out.
    pub fn name(&self, id: u32) -> String {
        shown(self.bytes(id))
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len() as u32).map(|id| self.bytes(id))
    }

    /// The length of all the texts together.
    pub fn text_length(&self) -> usize {
        self.text.len()
    }

    /// Adds a text and returns its number.
    #[inline]
    pub fn push(&mut self, text: &[u8]) -> u32 {
        self.text.extend_from_slice(text);
        self.ends.push(self.text.len() as u32);
        self.len() as u32 - 1
    }
}

impl<Text: AsRef<[u8]>> FromIterator<Text> for Names {
    fn from_iter<Texts: IntoIterator<Item = Text>>(texts: Texts) -> Self {
        let mut names = Self::default();
        for text in texts {
            names.push(text.as_ref());
        }
        names
    }
}
