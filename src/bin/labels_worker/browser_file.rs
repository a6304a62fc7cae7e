//! A file that the user chose, as the reader's `Upload`.

use ari_lab::labels::{Stream, Upload};
use futures_util::io::AllowStdIo;
use futures_util::{AsyncRead, ready};
use js_sys::Uint8Array;
use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll};
use wasm_bindgen::JsValue;
use wasm_streams::readable::{IntoAsyncRead, ReadableStream};
use web_sys::{File, FileReaderSync};

/// Each fetch is a round trip to the browser: one small one for a first look, then large ones.
const FIRST_FETCH: u64 = 1 << 17;
const LATER_FETCH: u64 = 1 << 23;

/// Hears how many bytes of the file have been read.
type Report = Rc<dyn Fn(u64)>;

pub fn upload(file: File, report: Report) -> Upload {
    let (name, size) = (file.name(), file.size() as u64);
    let fetched = Rc::new(RefCell::new((0, Uint8Array::new_with_length(0))));
    let slices = Slices { file, size, position: 0, fetched, report };
    let copy = slices.clone();
    Upload {
        name,
        size,
        open: Box::new(move || Box::new(slices.clone())),
        stream: Box::new(move || stream(copy.clone())),
    }
}

/// Not every browser can stream into a buffer of ours; slices serve there.
fn stream(slices: Slices) -> Stream {
    match ReadableStream::from_raw(slices.file.stream()).try_into_async_read() {
        Ok(bytes) => Box::new(Flow { bytes, size: slices.size, position: 0, report: slices.report }),
        Err(_) => Box::new(AllowStdIo::new(slices)),
    }
}

fn has_changed() -> io::Error {
    io::Error::other("it has changed or moved since you chose it; choose it again")
}

/// A browser file, from start to end.
struct Flow {
    bytes: IntoAsyncRead<'static>,
    size: u64,
    position: u64,
    report: Report,
}

impl AsyncRead for Flow {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut [u8],
    ) -> Poll<io::Result<usize>> {
        if self.position >= self.size {
            return Poll::Ready(Ok(0));
        }
        let Ok(length @ 1..) = ready!(Pin::new(&mut self.bytes).poll_read(context, buffer)) else {
            return Poll::Ready(Err(has_changed()));
        };
        self.position += length as u64;
        (self.report)(self.position);
        Poll::Ready(Ok(length))
    }
}

/// A browser file, read one slice at a time.
#[derive(Clone)]
struct Slices {
    file: File,
    size: u64,
    position: u64,
    /// Where the slice in hand starts, and its bytes. Readers of one file share it, since each starts
    /// by reading the same first bytes.
    fetched: Rc<RefCell<(u64, Uint8Array)>>,
    report: Report,
}

impl Slices {
    fn fetch(&self) -> Result<(), JsValue> {
        let length = if self.position == 0 { FIRST_FETCH } else { LATER_FETCH };
        (self.report)(self.position);
        let slice =
            self.file.slice_with_f64_and_f64(self.position as f64, (self.position + length) as f64)?;
        self.fetched.replace((
            self.position,
            Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into()),
        ));
        Ok(())
    }

    /// The bytes in hand from the position on, at most `most` of them.
    fn ahead(&self, most: usize) -> Option<Uint8Array> {
        let (start, bytes) = &*self.fetched.borrow();
        let offset = u32::try_from(self.position.checked_sub(*start)?)
            .ok()
            .filter(|&offset| offset < bytes.length())?;
        Some(bytes.subarray(offset, offset.saturating_add(most as u32)))
    }
}

impl Read for Slices {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        let bytes =
            self.ahead(buffer.len()).or_else(|| self.fetch().ok().and_then(|()| self.ahead(buffer.len())));
        let bytes = bytes.ok_or_else(has_changed)?;
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for Slices {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
