use futures_util::AsyncRead;
use std::io::{Cursor, Read, Seek};
use std::rc::Rc;

pub trait Input: Read + Seek {}
impl<T: Read + Seek> Input for T {}

pub type Stream = Box<dyn AsyncRead + Unpin>;

pub struct Upload {
    pub name: String,
    pub size: u64,
    /// Opens the file at its start, to look at parts of it.
    pub open: Box<dyn Fn() -> Box<dyn Input>>,
    /// Opens it to be read once through, which is quicker.
    pub stream: Box<dyn Fn() -> Stream>,
}

impl Upload {
    pub fn in_memory(name: &str, bytes: &[u8]) -> Self {
        let bytes: Rc<[u8]> = bytes.into();
        let (size, copy) = (bytes.len() as u64, bytes.clone());
        Self {
            name: name.into(),
            size,
            open: Box::new(move || Box::new(Cursor::new(bytes.clone()))),
            stream: Box::new(move || Box::new(futures_util::io::Cursor::new(copy.clone()))),
        }
    }
}
