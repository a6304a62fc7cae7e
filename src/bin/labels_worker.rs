//! The worker that reads the user's labels. src/site/worker.js calls these two functions.

use ari_lab::labels::{Reader, Upload};
use ari_lab::messages::labels::{Choices, Reply, Request, Source};
use js_sys::{Function, Uint8Array};
use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

/// Each fetch is a round trip to the browser, so they grow from a first look to this size.
const FETCH_BYTES: std::ops::RangeInclusive<u64> = 1 << 17..=1 << 25;

thread_local! {
    static READER: RefCell<Reader> = RefCell::default();
    static JOB: RefCell<Option<(Request, Vec<File>)>> = RefCell::default();
}

#[wasm_bindgen]
pub fn receive(request: &[u8], files: Vec<File>) -> Result<(), JsError> {
    JOB.set(Some((postcard::from_bytes(request)?, files)));
    Ok(())
}

#[wasm_bindgen]
pub fn work(send: Function) -> bool {
    let Some((request, files)) = JOB.take() else { return false };
    let send = Rc::new(move |reply: &Reply| {
        let _ =
            send.call1(&JsValue::NULL, &Uint8Array::from(&*postcard::to_allocvec(reply).unwrap_or_default()));
    });
    let total: f64 = files.iter().map(|file| file.size()).sum();
    let mut before = 0.0;
    let upload = |file: File| {
        let (send, start) = (send.clone(), before);
        before += file.size();
        let report: Rc<dyn Fn(u64)> = Rc::new(move |position| {
            send(&Reply::Progress((100.0 * (start + position as f64) / total) as u8))
        });
        let (name, size) = (file.name(), file.size() as u64);
        let open = move || {
            Box::new(Stream {
                file: file.clone(),
                size,
                position: 0,
                fetched: (0, Uint8Array::new_with_length(0)),
                report: report.clone(),
            }) as _
        };
        Upload { name, size, open: Box::new(open) }
    };
    let uploads: Vec<Upload> = files.into_iter().map(upload).collect();
    send(&READER.with_borrow_mut(|reader| reader.answer(&request, &uploads)));
    false
}

/// A browser file, read one slice at a time.
struct Stream {
    file: File,
    size: u64,
    position: u64,
    /// The slice in hand, and where it starts.
    fetched: (u64, Uint8Array),
    report: Rc<dyn Fn(u64)>,
}

impl Stream {
    fn fetch(&mut self) -> Result<(), JsValue> {
        let length =
            (u64::from(self.fetched.1.length()) * 16).clamp(*FETCH_BYTES.start(), *FETCH_BYTES.end());
        if length == *FETCH_BYTES.end() {
            (self.report)(self.position);
        }
        let slice =
            self.file.slice_with_f64_and_f64(self.position as f64, (self.position + length) as f64)?;
        self.fetched =
            (self.position, Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into()));
        Ok(())
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        if !(self.fetched.0..self.fetched.0 + u64::from(self.fetched.1.length())).contains(&self.position) {
            self.fetch().map_err(|_| {
                io::Error::other("it has changed or moved since you chose it; choose it again")
            })?;
        }
        let start = (self.position - self.fetched.0) as u32;
        let length = buffer.len().min((self.fetched.1.length() - start) as usize);
        self.fetched.1.subarray(start, start + length as u32).copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for Stream {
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

/// Reads a made-up file while the user is still choosing theirs, so that the browser has optimised the
/// reader by the time it matters.
fn main() {
    let rows = "cell_0001,Type A,0.5,1\ncell_0002,A longer type,0.5,12\n".repeat(10_000);
    let bytes: Rc<[u8]> = format!("id,type,score,cluster\n{rows}").into_bytes().into();
    let upload = Upload {
        name: String::new(),
        size: bytes.len() as u64,
        open: Box::new(move || Box::new(io::Cursor::new(bytes.clone()))),
    };
    Reader::default().answer(&Request::Score(Source::Files, Choices::default()), &[upload]);
}
