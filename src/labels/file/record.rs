//! Rows of raw cells, and `csv`'s parser fed with text in pieces.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// One row's cells, end to end. Both buffers may be longer than the row, so that the next can reuse them.
#[derive(Clone, Default)]
pub struct Record {
    bytes: Vec<u8>,
    ends: Vec<usize>,
    length: usize,
    width: usize,
}

impl Record {
    pub fn width(&self) -> usize {
        self.width
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    /// Empty past the row's end.
    #[inline(always)]
    pub fn cell(&self, column: usize) -> &[u8] {
        if column >= self.width {
            return &[];
        }
        &self.bytes[column.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[column]]
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.width).map(|column| self.cell(column))
    }

    pub fn clear(&mut self) {
        (self.length, self.width) = (0, 0);
    }

    pub fn push(&mut self, cell: &[u8]) {
        self.bytes.truncate(self.length);
        self.bytes.extend_from_slice(cell);
        self.ends.truncate(self.width);
        self.ends.push(self.bytes.len());
        (self.length, self.width) = (self.bytes.len(), self.ends.len());
    }
}

/// Counts line ends: LF, CR, or CRLF. Python on Windows often doubles the CR of a CRLF.
#[derive(Default)]
pub struct Breaks {
    pub count: u64,
    last_byte: u8,
    /// The CRs after the first of a run, which count only if no LF ends it.
    extra_returns: u64,
}

impl Breaks {
    pub fn feed(&mut self, byte: u8) {
        let extra = std::mem::take(&mut self.extra_returns);
        match (std::mem::replace(&mut self.last_byte, byte), byte) {
            (b'\r', b'\n') => self.count -= extra,
            (b'\r', b'\r') => (self.count, self.extra_returns) = (self.count + 1, extra + 1),
            (_, b'\r' | b'\n') => self.count += 1,
            _ => {}
        }
    }
}

/// Splits text into rows. A row may span any number of pieces.
pub struct Splitter {
    parser: Reader,
    separator: u8,
    record: Record,
    stage: Stage,
    /// The bytes before the row in hand. The blank lines above a row belong to it.
    place: u64,
    blank_lines: Breaks,
    consumed: u64,
    last_byte: u8,
}

#[derive(PartialEq)]
enum Stage {
    Above,
    Inside,
    Whole,
}

impl Splitter {
    pub fn new(separator: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(separator).build(),
            separator,
            record: Record::default(),
            stage: Stage::Above,
            place: 0,
            blank_lines: Breaks::default(),
            consumed: 0,
            last_byte: 0,
        }
    }

    /// Takes bytes from the front of `text`, and says whether they completed a row.
    #[inline(always)]
    pub fn advance(&mut self, text: &mut &[u8]) -> bool {
        if self.stage == Stage::Whole {
            self.record.clear();
            (self.stage, self.place) = (Stage::Above, self.consumed);
            self.blank_lines = Breaks { last_byte: self.last_byte, ..Breaks::default() };
        }
        // The parser would skip blank lines without a word.
        while let (Stage::Above, Some(&byte @ (b'\n' | b'\r'))) = (&self.stage, text.first()) {
            self.blank_lines.feed(byte);
            self.take(text, 1);
        }
        while !text.is_empty() {
            let Record { bytes, ends, length, width } = &mut self.record;
            let (outcome, read, written, ended) =
                self.parser.read_record(text, &mut bytes[*length..], &mut ends[*width..]);
            (*length, *width, self.stage) = (*length + written, *width + ended, Stage::Inside);
            match outcome {
                ReadRecordResult::Record => self.stage = Stage::Whole,
                ReadRecordResult::OutputFull => bytes.resize(2 * bytes.len() + 64, 0),
                ReadRecordResult::OutputEndsFull => ends.resize(2 * ends.len() + 8, 0),
                ReadRecordResult::InputEmpty | ReadRecordResult::End => {}
            }
            self.take(text, read);
            if self.stage == Stage::Whole {
                if self.separator == b' ' {
                    self.close_gaps();
                }
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn take(&mut self, text: &mut &[u8], count: usize) {
        let (taken, rest) = text.split_at(count);
        self.last_byte = taken.last().copied().unwrap_or(self.last_byte);
        self.consumed += count as u64;
        *text = rest;
    }

    /// Spaces line columns up, so any run of them is one separator.
    fn close_gaps(&mut self) {
        let Record { ends, width, .. } = &mut self.record;
        let (mut kept, mut start) = (0, 0);
        for column in 0..*width {
            let end = ends[column];
            ends[kept] = end;
            kept += usize::from(end > std::mem::replace(&mut start, end));
        }
        *width = kept;
    }

    /// The row in hand, whole or not.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether a row has begun and not ended.
    pub fn is_inside_row(&self) -> bool {
        self.stage == Stage::Inside
    }

    /// Completes a last row that has no line break, or an open quote. False if there is none.
    pub fn finish(&mut self) -> bool {
        self.is_inside_row() && (self.advance(&mut &b"\n"[..]) || self.advance(&mut &b"\"\n"[..]))
    }

    pub fn place(&self) -> u64 {
        self.place
    }

    pub fn blank_lines(&self) -> u64 {
        self.blank_lines.count
    }

    /// How many bytes the row in hand has taken.
    pub fn length(&self) -> u64 {
        self.consumed - self.place
    }
}
