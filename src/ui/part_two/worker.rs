//! A worker that loads on first use and is replaced after a crash. src/site/worker.js is its other end.

use crate::ui::browser::dom;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// Gets each reply to the latest request, or `None` when the worker has failed.
type Listener = Box<dyn Fn(Option<&[u8]>)>;

#[derive(Clone, Copy)]
pub struct Background(StoredValue<Rc<Line>, LocalStorage>);

struct Line {
    name: &'static str,
    worker: RefCell<Option<Worker>>,
    /// Counts requests; a reply to an earlier one is outdated.
    ticket: Cell<u32>,
    listener: Listener,
}

impl Background {
    pub fn new<Reply: DeserializeOwned>(name: &'static str, hear: impl Fn(Option<Reply>) + 'static) -> Self {
        let listener: Listener =
            Box::new(move |bytes| hear(bytes.and_then(|bytes| postcard::from_bytes(bytes).ok())));
        Self(StoredValue::new_local(Rc::new(Line {
            name,
            worker: RefCell::new(None),
            ticket: Cell::new(0),
            listener,
        })))
    }

    /// Outdates the requests before it.
    pub fn ask(self, request: &impl Serialize, files: &js_sys::Array) {
        self.0.get_value().ticket.update(|ticket| ticket.wrapping_add(1));
        self.ask_as_well(request, files);
    }

    pub fn ask_as_well(self, request: &impl Serialize, files: &js_sys::Array) {
        let line = self.0.get_value();
        if line.send(&postcard::to_allocvec(request).unwrap_or_default(), files).is_err() {
            line.fail();
        }
    }

    /// Loads the worker ahead of the first request, which reports any failure.
    pub fn start(self) {
        let line = self.0.get_value();
        if line.ticket.get() == 0 {
            let worker = line.worker.take().or_else(|| line.spawn().ok());
            line.worker.replace(worker);
        }
    }

    /// Ends the work at once. The next request starts a new worker.
    pub fn stop(self) {
        self.0.get_value().stop();
    }
}

impl Line {
    fn send(self: &Rc<Self>, request: &[u8], files: &js_sys::Array) -> Result<(), JsValue> {
        let worker = self.worker.take().map_or_else(|| self.spawn(), Ok)?;
        let message =
            js_sys::Array::of3(&self.ticket.get().into(), &js_sys::Uint8Array::from(request), files);
        self.worker.borrow_mut().insert(worker).post_message(&message)
    }

    fn spawn(self: &Rc<Self>) -> Result<Worker, JsValue> {
        // The site names the worker's file here; the one-file edition holds its source instead.
        let source = document().get_element_by_id(self.name).ok_or(JsValue::NULL)?;
        let url = match source.get_attribute("data-src") {
            Some(url) => url,
            None => dom::blob_url(&js_sys::Reflect::get(&source, &"text".into())?, "text/javascript")?,
        };
        let worker = Worker::new(&url)?;
        dom::set(&source, "data-src", Some(&url));
        let line = self.clone();
        worker.set_onmessage(Some(&dom::callback(move |event| {
            let message: js_sys::Array = event.unchecked_into::<MessageEvent>().data().unchecked_into();
            if message.get(0) == line.ticket.get() {
                (line.listener)(Some(&message.get(1).unchecked_into::<js_sys::Uint8Array>().to_vec()));
            }
        })));
        let line = self.clone();
        worker.set_onerror(Some(&dom::callback(move |event| {
            event.prevent_default();
            line.fail();
        })));
        Ok(worker)
    }

    fn stop(&self) {
        self.ticket.update(|ticket| ticket.wrapping_add(1));
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }

    fn fail(&self) {
        let was_asked = self.ticket.get() > 0;
        self.stop();
        if was_asked {
            (self.listener)(None);
        }
    }
}
