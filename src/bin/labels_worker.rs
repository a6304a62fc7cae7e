//! The worker that reads the user's labels. src/site/worker.js calls these two functions.

use ari_lab::labels::{Reader, Upload};
use ari_lab::messages::labels::{Choices, Reply, Request, Source};
use js_sys::{Function, Uint8Array};
use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReaderSync};

/// Each fetch is a round trip to the browser: one small one for a first look, then large ones.
const FIRST_FETCH: u64 = 1 << 17;
const LATER_FETCH: u64 = 1 << 25;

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
        let fetched = Rc::new(RefCell::new((0, Uint8Array::new_with_length(0))));
        let open = move || {
            Box::new(Stream {
                file: file.clone(),
                size,
                position: 0,
                fetched: fetched.clone(),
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
    /// Where the slice in hand starts, and its bytes. Streams of one file share it, since each starts
    /// by reading the same first bytes.
    fetched: Rc<RefCell<(u64, Uint8Array)>>,
    report: Rc<dyn Fn(u64)>,
}

impl Stream {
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

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        let bytes =
            self.ahead(buffer.len()).or_else(|| self.fetch().ok().and_then(|()| self.ahead(buffer.len())));
        let bytes = bytes
            .ok_or_else(|| io::Error::other("it has changed or moved since you chose it; choose it again"))?;
        let length = bytes.length() as usize;
        bytes.copy_to(&mut buffer[..length]);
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
