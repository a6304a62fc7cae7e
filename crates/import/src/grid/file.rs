//! Tells what a file is from its first bytes, and opens it.

use super::{Sheet, npy, workbook};
use crate::error::Result;
use crate::{Fault, ForeignFormat, Format, Limit, paste};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use std::io::{Cursor, Read};
use std::rc::Rc;

/// A file that can be read more than once.
#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub size: u64,
    pub open: Rc<dyn Fn() -> Box<dyn Read>>,
}

impl Upload {
    pub fn in_memory(name: &str, bytes: impl Into<Rc<[u8]>>) -> Self {
        let bytes = bytes.into();
        Self {
            name: name.into(),
            size: bytes.len() as u64,
            open: Rc::new(move || Box::new(Cursor::new(bytes.clone()))),
        }
    }
}

/// A file or pasted text, opened.
pub struct Document {
    pub name: String,
    pub content: Content,
}

pub enum Content {
    /// Text stays in its file, and is read as a stream.
    Text(TextFile),
    /// There is at least one sheet.
    Sheets(Vec<(Format, Rc<Sheet>)>),
}

#[derive(Clone)]
pub struct TextFile {
    pub upload: Upload,
    pub is_gzipped: bool,
    pub is_utf16: bool,
}

impl TextFile {
    fn unpacked(&self) -> Box<dyn Read> {
        let bytes = (self.upload.open)();
        if self.is_gzipped { Box::new(MultiGzDecoder::new(bytes)) } else { bytes }
    }

    /// UTF-16 with a byte-order mark becomes UTF-8, and every other byte stays as it is.
    pub fn text(&self) -> impl Read {
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(self.unpacked())
    }
}

const SIGNATURES: [(&[u8], ForeignFormat); 14] = [
    (b"\x89HDF", ForeignFormat::Hdf5),
    (b"X\n\0\0", ForeignFormat::RData),
    (b"RDX2\n", ForeignFormat::RData),
    (b"RDX3\n", ForeignFormat::RData),
    (b"PAR1\x15", ForeignFormat::Parquet),
    (b"ARROW1\0", ForeignFormat::Feather),
    (b"\x80\x02", ForeignFormat::Pickle),
    (b"\x80\x03", ForeignFormat::Pickle),
    (b"\x80\x04", ForeignFormat::Pickle),
    (b"\x80\x05", ForeignFormat::Pickle),
    (b"MATLAB ", ForeignFormat::Matlab),
    (b"BZh91AY", ForeignFormat::Archive),
    (b"\xFD7zXZ", ForeignFormat::Archive),
    (b"\x28\xB5\x2F\xFD", ForeignFormat::Archive),
];

/// The first bytes of a stream, up to `most` of them.
fn read_up_to(stream: impl Read, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Content {
    pub fn single(format: Format, sheet: Sheet) -> Self {
        Self::Sheets(vec![(format, Rc::new(sheet))])
    }

    pub fn of(upload: &Upload) -> Result<Self> {
        const START: u64 = 1024;
        Limit::FileBytes.check(upload.size)?;
        let is_gzipped = read_up_to((upload.open)(), 2)? == b"\x1F\x8B";
        let mut file = TextFile { upload: upload.clone(), is_gzipped, is_utf16: false };
        let start = read_up_to(file.unpacked(), START)?;
        if let Some(&(_, format)) = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
            return Err(Fault::Foreign(format));
        }
        let whole = || {
            Limit::UnpackedBytes.check(upload.size)?;
            let bytes = read_up_to(file.unpacked(), Limit::UnpackedBytes.most() + 1)?;
            Limit::UnpackedBytes.check(bytes.len() as u64).map(|()| bytes)
        };
        if start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0") {
            return Ok(Self::Sheets(workbook::read(&whole()?)?));
        } else if start.starts_with(b"\x93NUMPY") {
            return Ok(Self::single(Format::Npy, npy::read(&whole()?)?));
        }

        file.is_utf16 = matches!(start[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
        let start = read_up_to(file.text(), START)?;
        let opening: Vec<u8> =
            start.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).take(3).collect();
        if start.iter().any(|&byte| byte < 9 || (14..26).contains(&byte)) {
            Err(Fault::Binary)
        } else if opening.starts_with(b"{\"") || opening == b"[{\"" {
            Err(Fault::Foreign(ForeignFormat::Json))
        } else if paste::starts_as_printout(&String::from_utf8_lossy(&start)) {
            let text = read_up_to(file.text(), Limit::PastedBytes.most() + 1)?;
            Ok(Self::single(Format::List, paste::list(&crate::words::shown(&text))?))
        } else {
            Ok(Self::Text(file))
        }
    }
}
