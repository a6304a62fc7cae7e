//! A file's bytes as text. UTF-16 with a byte-order mark becomes UTF-8; every other byte stays as it is.

use super::{Stream, Upload, unreadable};
use crate::labels::Result;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use futures_util::AsyncReadExt;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read};
use std::rc::Rc;

/// Large enough that fetching is rare, and small enough to stay in the cache.
const PIECE: usize = 1 << 19;
/// The decoder takes an empty queue for the end, so it is only called with this much waiting.
const LEAST_WAITING: usize = 64;

pub fn decoded<Bytes: Read>(bytes: Bytes) -> DecodeReaderBytes<Bytes, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// The whole text in order. While one piece is parsed, the browser fetches the next.
pub struct Pieces {
    stream: Option<Stream>,
    waiting: Queue,
    decoder: DecodeReaderBytes<Queue, Vec<u8>>,
    buffer: Vec<u8>,
}

#[derive(Clone, Default)]
struct Queue(Rc<RefCell<VecDeque<u8>>>);

impl Read for Queue {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer)
    }
}

impl Pieces {
    pub fn of(upload: &Upload) -> Self {
        let waiting = Queue::default();
        let decoder = decoded(waiting.clone());
        Self { stream: Some((upload.stream)()), waiting, decoder, buffer: vec![0; PIECE] }
    }

    /// Empty at the end.
    pub async fn next(&mut self) -> Result<&[u8]> {
        while let Some(stream) =
            self.stream.as_mut().filter(|_| self.waiting.0.borrow().len() < LEAST_WAITING)
        {
            match stream.read(&mut self.buffer).await.map_err(unreadable)? {
                0 => self.stream = None,
                length => self.waiting.0.borrow_mut().extend(&self.buffer[..length]),
            }
        }
        let length = self.decoder.read(&mut self.buffer).map_err(unreadable)?;
        Ok(&self.buffer[..length])
    }
}
