//! CSV, TSV and one label a line, read as a stream.

use super::record::{Breaks, Record, Splitter};
use super::text::{Pieces, decoded};
use super::{Row, Upload, Visit, separator, unreadable};
use crate::labels::limits::ROW;
use crate::labels::{Result, refuse};
use std::io::{self, BufReader, Read};

const HEAD_BYTES: u64 = 1 << 16;
/// The head grows until it holds this many lines.
const HEAD_LINES: usize = 60;
/// A browser optimises a function that is called often, but not a loop that is already running.
const BYTES_A_CALL: usize = 1 << 14;

pub struct Delimited<'a> {
    upload: &'a Upload,
    pub separator: u8,
    pub sample: Vec<Row>,
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl<'a> Delimited<'a> {
    pub fn open(upload: &'a Upload, must_have_columns: bool) -> Result<Self> {
        let (mut text, mut head) = (decoded((upload.open)()), Vec::new());
        loop {
            let wanted = HEAD_BYTES.max(head.len() as u64);
            if (text.by_ref().take(wanted).read_to_end(&mut head).map_err(unreadable)? as u64) < wanted {
                break;
            }
            if head.iter().filter(|byte| is_break(byte)).count() >= 2 * HEAD_LINES
                || head.len() as u64 > ROW.most
            {
                let whole_lines = head.iter().rposition(is_break).unwrap_or(0);
                ROW.check((head.len() - whole_lines) as u64)?;
                head.truncate(whole_lines);
                break;
            }
        }
        let mut file = Self { upload, separator: 0, sample: Vec::new() };
        if let Some(place) = head.iter().position(|&byte| byte < 9 || (14..26).contains(&byte)) {
            return file.refuse_binary(place as u64);
        }
        (file.separator, file.sample) = separator::detect(&head, must_have_columns);
        Ok(file)
    }

    fn refuse_binary<T>(&self, place: u64) -> Result<T> {
        refuse(format!(
            "This is a binary file, not text ({} holds a control character). Save it as UTF-8 CSV or as .xlsx.",
            self.line(place)
        ))
    }

    pub async fn read_from(&self, start: u64, mut visit: impl Visit) -> Result<()> {
        let width = separator::usual_width(&self.sample);
        let (mut pieces, mut splitter) = (Pieces::of(self.upload), Splitter::new(self.separator));
        while let piece @ [_, ..] = pieces.next().await? {
            for text in piece.chunks(BYTES_A_CALL) {
                self.split(text, &mut splitter, (start, width), &mut visit)?;
            }
        }
        if splitter.is_inside_row() {
            self.split(b"\n", &mut splitter, (start, width), &mut visit)?;
        }
        // The parser never reports an unclosed quote, but only one leaves a row unfinished here.
        if splitter.is_inside_row() {
            return self.refuse_open_quote(splitter.place());
        }
        visit_blank_lines(&splitter, start, &mut visit)
    }

    #[inline(never)]
    fn split(
        &self,
        mut text: &[u8],
        splitter: &mut Splitter,
        (start, width): (u64, usize),
        visit: &mut impl Visit,
    ) -> Result<()> {
        while splitter.advance(&mut text) {
            let (record, place) = (splitter.record(), splitter.place());
            if splitter.blank_lines() > 0 {
                visit_blank_lines(splitter, start, visit)?;
            }
            if has_control_byte(record.bytes()) {
                self.check_rare_bytes(record, place, width)?;
            }
            if place >= start {
                visit(record, place)?;
            }
        }
        // This bounds what an unclosed quote can cost.
        if splitter.length() > ROW.most {
            return refuse(format!(
                "The row on {} does not end; a quote there may never be closed. {}",
                self.line(splitter.place()),
                ROW.describe()
            ));
        }
        Ok(())
    }

    /// A cell may run over several lines, but one that holds a row's worth of separators has swallowed rows.
    #[cold]
    fn check_rare_bytes(&self, record: &Record, place: u64, width: usize) -> Result<()> {
        if record.bytes().contains(&0) {
            return self.refuse_binary(place);
        }
        let has_swallowed = |cell: &[u8]| {
            cell.iter().any(is_break)
                && cell.iter().filter(|&&byte| byte == self.separator).count() + 1 >= width
        };
        if record.cells().any(has_swallowed) { self.refuse_open_quote(place) } else { Ok(()) }
    }

    fn refuse_open_quote(&self, place: u64) -> Result<()> {
        refuse(format!("A quote opened on {} is never closed.", self.line(place)))
    }

    /// Reads the file again, since only an error needs this.
    pub fn line(&self, place: u64) -> String {
        let mut breaks = Breaks::default();
        for (offset, byte) in
            (0..).zip(BufReader::new(decoded((self.upload.open)())).bytes().map_while(io::Result::ok))
        {
            if offset >= place && !is_break(&byte) {
                break;
            }
            breaks.feed(byte);
        }
        format!("line {}", breaks.count + 1)
    }
}

/// Each is an empty row: a missing label, where there is one a line, or else the end of a table.
#[inline(never)]
fn visit_blank_lines(splitter: &Splitter, start: u64, visit: &mut dyn Visit) -> Result<()> {
    let count = if splitter.place() >= start { splitter.blank_lines() } else { 0 };
    (0..count).try_for_each(|_| visit(&Record::default(), splitter.place()))
}

/// Whether any byte is below 14, as NUL and line breaks are. It tests eight at a time.
#[inline]
fn has_control_byte(bytes: &[u8]) -> bool {
    const ONES: u64 = u64::MAX / 255;
    let Some(last) = bytes.last_chunk() else { return bytes.iter().any(|&byte| byte < 14) };
    let below =
        |word: &[u8; 8]| u64::from_ne_bytes(*word).wrapping_sub(ONES * 14) & !u64::from_ne_bytes(*word);
    bytes.as_chunks().0.iter().fold(below(last), |any, word| any | below(word)) & (ONES * 128) != 0
}
