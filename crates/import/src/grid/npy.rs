//! NumPy's arrays of one or two dimensions. The crates that read them need a C compiler, which a wasm build lacks.

use super::{Sheet, Syntax};
use crate::error::Result;
use crate::{Fault, Limit};

struct Array<'a> {
    /// NumPy's letter for the type of the values.
    kind: u8,
    value_bytes: usize,
    is_big_endian: bool,
    is_by_column: bool,
    rows: usize,
    columns: usize,
    data: &'a [u8],
}

pub fn read(bytes: &[u8]) -> Result<Sheet> {
    let array = Array::parse(bytes).ok_or(Fault::UnsupportedArray)?;
    Limit::Columns.check(array.columns as u64)?;
    let mut sheet = Sheet::new(Syntax::Exact);
    for row in 0..array.rows {
        let cells: Option<Vec<String>> = (0..array.columns).map(|column| array.cell(row, column)).collect();
        sheet.push_row(cells.ok_or(Fault::UnsupportedArray)?)?;
    }
    Ok(sheet)
}

impl<'a> Array<'a> {
    /// The header is one line, such as `{'descr': '<i8', 'fortran_order': False, 'shape': (12,), }`.
    fn parse(bytes: &'a [u8]) -> Option<Self> {
        let rest = bytes.get(if bytes.get(6) == Some(&1) { 10 } else { 12 }..)?;
        let (header, data) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
        let header = str::from_utf8(header).ok()?;
        let between = |start: &str, end: char| Some(header.split_once(start)?.1.split_once(end)?.0);
        let (&[order, kind], size) = between("'descr': '", '\'')?.as_bytes().split_first_chunk()?;
        let size: usize = str::from_utf8(size).ok()?.parse().ok()?;
        let lengths =
            between("'shape': (", ')')?.split(',').map(str::trim).filter(|length| !length.is_empty());
        let (rows, columns) =
            match lengths.map(|length| length.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
                [length] | [1, length] => (length, 1),
                [rows, columns] => (rows, columns),
                _ => return None,
            };
        let value_bytes = size.checked_mul(if kind == b'U' { 4 } else { 1 })?;
        let is_whole = (1..=data.len()).contains(&rows.checked_mul(columns)?.checked_mul(value_bytes)?);
        let is_by_column = header.contains("'fortran_order': True");
        is_whole.then_some(Self {
            kind,
            value_bytes,
            is_big_endian: order == b'>',
            is_by_column,
            rows,
            columns,
            data,
        })
    }

    fn cell(&self, row: usize, column: usize) -> Option<String> {
        let place = if self.is_by_column { column * self.rows + row } else { row * self.columns + column };
        let bytes = &self.data[place * self.value_bytes..][..self.value_bytes];
        let unsigned = |bytes: &[u8]| {
            let add = |value: u64, &byte: &u8| value << 8 | u64::from(byte);
            if self.is_big_endian { bytes.iter().fold(0, add) } else { bytes.iter().rfold(0, add) }
        };
        let text = match (self.kind, bytes.len()) {
            (b'b' | b'u', 1..=8) => unsigned(bytes).to_string(),
            (b'i', size @ 1..=8) => {
                ((unsigned(bytes) << (64 - 8 * size)).cast_signed() >> (64 - 8 * size)).to_string()
            }
            (b'f', 4) => f32::from_bits(unsigned(bytes) as u32).to_string(),
            (b'f', 8) => f64::from_bits(unsigned(bytes)).to_string(),
            (b'S', _) => crate::words::shown(bytes),
            (b'U', _) => {
                bytes.chunks(4).map(|code| char::from_u32(unsigned(code) as u32)).collect::<Option<_>>()?
            }
            _ => return None,
        };
        Some(text.trim_end_matches('\0').into())
    }
}
