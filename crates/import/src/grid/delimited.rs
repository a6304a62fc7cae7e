//! Splits a stream of text into rows.
//!
//! The `csv` crate passes over empty lines and unclosed quotes without a word, and the plan has to account
//! for both. On well-formed text the two agree, which a test checks.

use super::sheet::Row;
use crate::error::Result;
use crate::{Fault, Limit, Separator};
use std::io::Read;
use std::ops::Range;

const BLOCK: usize = 1 << 18;
/// Rows that end within this many bytes of the end are near it.
const NEAR_END: usize = 1 << 13;

/// Hears each row and whether it is near the end, and says whether to go on.
pub type Visit<'a> = dyn FnMut(Row, bool) -> Result<bool> + 'a;

/// What a text's quotes showed, which its cells no longer do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quotes {
    /// Whether some cell was `"NA"` in quotes.
    pub has_na: bool,
    /// The first line of a row whose quotes enclose what could be whole rows.
    pub around_rows: Option<u32>,
}

/// Visits the rows in order.
pub fn scan(mut text: impl Read, separator: Separator, visit: &mut Visit) -> Result<Quotes> {
    let mut splitter =
        Splitter { separator: separator.byte().unwrap_or(b'\n'), line: 1, ..Splitter::default() };
    let (mut buffer, mut filled) = (vec![0; BLOCK], 0);
    loop {
        let mut is_last = false;
        while !is_last && filled < buffer.len() {
            let length = text.read(&mut buffer[filled..])?;
            (filled, is_last) = (filled + length, length == 0);
        }
        if is_last && !matches!(buffer[..filled].last(), None | Some(b'\n')) {
            buffer[filled] = b'\n';
            filled += 1;
        }
        let (mut start, end) = (0, if is_last { filled } else { filled - NEAR_END });
        while let Some(next) = splitter.split_row(&mut buffer[..end], start)? {
            start = next;
            if !visit(Row { text: &buffer, cells: &splitter.cells }, is_last && end - start < NEAR_END)? {
                return Ok(splitter.quotes);
            }
        }
        let unclosed = splitter.open_quote.map(|line| Fault::UnclosedQuote { line });
        if is_last {
            return unclosed.map_or(Ok(splitter.quotes), Err);
        }
        Limit::RowBytes.check((end - start) as u64).map_err(|too_large| unclosed.unwrap_or(too_large))?;
        buffer.copy_within(start..filled, 0);
        filled -= start;
        buffer.resize(buffer.len().max(2 * filled), 0);
    }
}

#[derive(Default)]
struct Splitter {
    separator: u8,
    cells: Vec<Range<usize>>,
    /// The cells of this row that hold doubled quotes.
    escaped: Vec<usize>,
    line: u32,
    /// The line breaks inside this row's quotes.
    inner_breaks: u32,
    /// The line of a quote whose end is not in the text so far.
    open_quote: Option<u32>,
    quotes: Quotes,
}

impl Splitter {
    /// Splits the row at `start` and returns where the next begins, or `None` if it needs more text.
    /// A browser optimises a function that is called often but not a loop that is running, so it stays apart.
    #[inline(never)]
    fn split_row(&mut self, text: &mut [u8], start: usize) -> Result<Option<usize>> {
        self.cells.clear();
        self.escaped.clear();
        (self.inner_breaks, self.open_quote) = (0, None);
        let mut at = start;
        loop {
            while text.get(at) == Some(&b' ') {
                at += 1;
            }
            let end = match text.get(at) {
                Some(b'"') => self.quoted_cell(text, at)?,
                _ => self.plain_cell(text, at)?,
            };
            let Some(end) = end else { return Ok(None) };
            at = end + 1;
            // Python on Windows often doubles the CR of a CRLF.
            at += match text[end..] {
                [b'\r', b'\n', ..] => 1,
                [b'\r', b'\r', b'\n', ..] => 2,
                [b'\r'] | [b'\r', b'\r'] => return Ok(None),
                [b'\r' | b'\n', ..] => 0,
                _ => continue,
            };
            if self.separator == b' ' {
                self.cells.pop_if(|cell| cell.start == end);
            }
            if self.inner_breaks > 1 && self.could_be_rows(&text[start..end]) {
                self.quotes.around_rows.get_or_insert(self.line);
            }
            self.escaped.iter().for_each(|&index| unescape(text, &mut self.cells[index]));
            self.line += 1 + self.inner_breaks;
            return Ok(Some(at));
        }
    }

    /// Takes a cell, and returns the place of the separator or line break after it.
    #[inline(always)]
    fn plain_cell(&mut self, text: &[u8], start: usize) -> Result<Option<usize>> {
        let mut at = start;
        while let Some(found) = find(text, at, self.separator) {
            if self.ends_cell(text[found]) {
                self.cells.push(start..found);
                return Ok(Some(found));
            } else if text[found] == 0 {
                return Err(Fault::Binary);
            }
            at = found + 1;
        }
        Ok(None)
    }

    fn quoted_cell(&mut self, text: &[u8], open: usize) -> Result<Option<usize>> {
        let line = self.line + self.inner_breaks;
        let (mut at, mut breaks, mut is_escaped) = (open + 1, 0, false);
        let close = loop {
            let Some(found) = find(text, at, b'"') else {
                self.open_quote = Some(line);
                return Ok(None);
            };
            at = found + 1;
            match text[found..] {
                [b'"', b'"', ..] => (at, is_escaped) = (found + 2, true),
                [b'"', ..] => break found,
                [b'\r', b'\n', ..] => {}
                [b'\r' | b'\n', ..] => breaks += 1,
                _ => {}
            }
        };
        while self.separator != b' ' && text.get(at) == Some(&b' ') {
            at += 1;
        }
        match text.get(at) {
            None => Ok(None),
            Some(&byte) if self.ends_cell(byte) => {
                self.escaped.extend(is_escaped.then_some(self.cells.len()));
                self.cells.push(open + 1..close);
                self.inner_breaks += breaks;
                self.quotes.has_na |= matches!(text[open + 1..close], [b'N', b'A']);
                Ok(Some(at))
            }
            // The quotes are part of the cell, as in `"big" cat`.
            Some(_) if breaks == 0 => self.plain_cell(text, open),
            Some(_) => Err(Fault::UnclosedQuote { line }),
        }
    }

    /// Whether each line of this row has the separators of a whole row, as it does between two stray quotes.
    /// A note of two lines often does so by chance, so only longer ones are asked about.
    #[cold]
    fn could_be_rows(&self, row: &[u8]) -> bool {
        let cells = |line: &[u8]| line.split(|&byte| byte == self.separator).count();
        self.cells.len() > 1 && row.split(|&byte| byte == b'\n').all(|line| cells(line) == self.cells.len())
    }

    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.separator || matches!(byte, b'\n' | b'\r')
    }
}

/// The next place that holds `wanted` or a byte below 14, as line breaks are. It tests eight at a time.
#[inline(always)]
fn find(text: &[u8], mut at: usize, wanted: u8) -> Option<usize> {
    const ONES: u64 = u64::MAX / 255;
    let below = |word: u64, bound: u64| word.wrapping_sub(ONES * bound) & !word & (ONES * 128);
    while let Some(&bytes) = text.get(at..)?.first_chunk() {
        let word = u64::from_le_bytes(bytes);
        let found = below(word, 14) | below(word ^ (ONES * u64::from(wanted)), 1);
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize / 8);
        }
        at += 8;
    }
    text[at..].iter().position(|&byte| byte == wanted || byte < 14).map(|offset| at + offset)
}

/// Halves each doubled quote, in place.
fn unescape(text: &mut [u8], cell: &mut Range<usize>) {
    let (mut from, mut to) = (cell.start, cell.start);
    while from < cell.end {
        text[to] = text[from];
        from += if text[from] == b'"' { 2 } else { 1 };
        to += 1;
    }
    cell.end = to;
}
