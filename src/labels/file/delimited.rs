//! CSV, TSV and one label a line, read as a stream.

use super::separator::{self, without_gaps};
use super::{Row, Rows, Upload, Visit, unreadable};
use crate::labels::limits::ROW;
use crate::labels::{Result, refuse};
use csv::ByteRecord;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufReader, Read};

const HEAD_BYTES: u64 = 1 << 16;
/// The head grows until it holds this many lines.
const HEAD_LINES: usize = 60;
/// Follows the text. `csv` never reports an unclosed quote, but one swallows this last row.
const END: &[u8] = b"\0";

pub struct Delimited<'a> {
    upload: &'a Upload,
    separator: u8,
    sample: Vec<Row>,
}

/// UTF-16 with a byte-order mark becomes UTF-8; every other byte passes through as it is.
fn text(upload: &Upload) -> impl Read + use<> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build((upload.open)())
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl<'a> Delimited<'a> {
    pub fn open(upload: &'a Upload, must_have_columns: bool) -> Result<Self> {
        let (mut text, mut head) = (text(upload), Vec::new());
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

    /// A cell may run over several lines, but one that holds a row's worth of separators has swallowed rows.
    fn check_rare_bytes(&self, record: &ByteRecord, place: u64, width: usize) -> Result<()> {
        if record.as_slice().contains(&0) && !record.as_slice().ends_with(END) {
            return self.refuse_binary(place);
        }
        let has_swallowed = |cell: &[u8]| {
            cell.iter().any(is_break)
                && cell.iter().filter(|&&byte| byte == self.separator).count() + 1 >= width
        };
        if record.as_slice().ends_with(END) || record.iter().any(has_swallowed) {
            return refuse(format!("A quote opened on {} is never closed.", self.line(place)));
        }
        Ok(())
    }
}

impl Rows for Delimited<'_> {
    fn sample(&self) -> &[Row] {
        &self.sample
    }

    fn read_from(&mut self, start: u64, visit: Visit) -> Result<()> {
        let width = separator::usual_width(&self.sample);
        let text = text(self.upload).chain(&b"\n"[..]).chain(END).take(ROW.most);
        let (mut reader, mut record) = (separator::reader(text, self.separator), ByteRecord::new());
        // Called through a pointer: a browser optimises a hot function, but not a loop that is already running.
        let next_row: &mut dyn FnMut() -> Result<bool> = &mut || {
            if !reader.read_byte_record(&mut record).map_err(unreadable)? {
                return Ok(false);
            }
            let place = record.position().map_or(0, csv::Position::byte);
            if reader.get_ref().limit() == 0 {
                return refuse(format!(
                    "The row on {} does not end; a quote there may never be closed. {}",
                    self.line(place),
                    ROW.describe()
                ));
            }
            // Each row gets a fresh allowance, which bounds what an unclosed quote can cost.
            reader.get_mut().set_limit(ROW.most);
            // With one label a line, the blank lines that `csv` skips may be missing labels.
            if self.separator == separator::NONE && place >= start {
                let lines = reader.position().line() - record.position().map_or(0, csv::Position::line);
                (1..lines).try_for_each(|_| visit(&ByteRecord::new(), place))?;
            }
            if has_control_byte(record.as_slice()) {
                if record.as_slice() == END {
                    return Ok(false);
                }
                self.check_rare_bytes(&record, place, width)?;
            }
            if place >= start {
                if self.separator == b' ' {
                    visit(&without_gaps(&record), place)?
                } else {
                    visit(&record, place)?
                }
            }
            Ok(true)
        };
        while std::hint::black_box(&mut *next_row)()? {}
        Ok(())
    }

    /// Reads the file again, since only an error needs this.
    fn line(&self, place: u64) -> String {
        let (mut line, mut before) = (1, 0);
        for (offset, byte) in (0..).zip(BufReader::new(text(self.upload)).bytes().map_while(io::Result::ok)) {
            if offset >= place && !is_break(&byte) {
                break;
            }
            line += u64::from(byte == b'\r' || (byte == b'\n' && before != b'\r'));
            before = byte;
        }
        format!("line {line}")
    }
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
