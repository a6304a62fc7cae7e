//! The files of a request, as the reader's uploads. Each comes as a `File` or as its bytes.

use import::Upload;
use js_sys::{ArrayBuffer, Uint8Array};
use std::cell::RefCell;
use std::io::{self, Read};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Each fetch is a round trip to the browser: one small one for a first look, then large ones.
const FIRST_FETCH: u64 = 1 << 19;
const LATER_FETCH: u64 = 1 << 23;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Blob;
    #[wasm_bindgen(method, getter)]
    fn size(blob: &Blob) -> f64;
    #[wasm_bindgen(method, catch)]
    fn slice(blob: &Blob, start: f64, end: f64) -> Result<Blob, JsValue>;

    type FileReaderSync;
    #[wasm_bindgen(constructor)]
    fn new() -> FileReaderSync;
    #[wasm_bindgen(method, catch, js_name = readAsArrayBuffer)]
    fn read_as_array_buffer(reader: &FileReaderSync, blob: &Blob) -> Result<ArrayBuffer, JsValue>;
}

/// `on_progress` hears what percentage of all the files has been read.
pub fn uploads(names: &[String], attachments: Vec<JsValue>, on_progress: fn(u8)) -> Vec<Upload> {
    let total: f64 = attachments.iter().filter_map(|file| file.dyn_ref::<Blob>()).map(Blob::size).sum();
    let mut before = 0.0;
    let upload = |(name, attachment): (&String, JsValue)| match attachment.dyn_into::<Uint8Array>() {
        Ok(bytes) => Upload::in_memory(name, bytes.to_vec()),
        Err(file) => {
            let (blob, start) = (file.unchecked_into::<Blob>(), before);
            let size = blob.size() as u64;
            before += blob.size();
            let report =
                Rc::new(move |position| on_progress((100.0 * (start + position as f64) / total) as u8));
            let slices = Slices { blob, size, position: 0, first: Rc::default(), latest: None, report };
            Upload { name: name.clone(), size, open: Rc::new(move || Box::new(slices.clone())) }
        }
    };
    names.iter().zip(attachments).map(upload).collect()
}

/// A browser's file, read one slice at a time.
#[derive(Clone)]
struct Slices {
    blob: Blob,
    size: u64,
    position: u64,
    /// All readers of a file share its first slice, since most read no further.
    first: Rc<RefCell<Option<Uint8Array>>>,
    /// Where the slice in hand starts, and its bytes.
    latest: Option<(u64, Uint8Array)>,
    report: Rc<dyn Fn(u64)>,
}

impl Slices {
    fn fetch(&self, length: u64) -> Option<Uint8Array> {
        (self.report)(self.position);
        let slice = self.blob.slice(self.position as f64, (self.position + length) as f64).ok()?;
        let buffer = FileReaderSync::new().read_as_array_buffer(&slice).ok()?;
        Some(Uint8Array::new(&buffer)).filter(|bytes| bytes.length() > 0)
    }

    fn next_slice(&self) -> Option<Uint8Array> {
        if self.position > 0 {
            return self.fetch(LATER_FETCH);
        }
        let first = self.first.take().or_else(|| self.fetch(FIRST_FETCH));
        self.first.replace(first.clone());
        first
    }
}

impl Read for Slices {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        let in_hand =
            self.latest.take().filter(|(start, bytes)| self.position < start + u64::from(bytes.length()));
        let slice = in_hand.or_else(|| Some((self.position, self.next_slice()?)));
        let (start, bytes) = self.latest.insert(slice.ok_or(io::ErrorKind::NotFound)?);
        let offset = (self.position - *start) as u32;
        let length = buffer.len().min((bytes.length() - offset) as usize);
        bytes.subarray(offset, offset + length as u32).copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}
