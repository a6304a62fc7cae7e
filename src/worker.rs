//! A web worker that starts on first use and is replaced after a failure. src/scripts/worker.js is its other end.

use crate::browser;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use std::marker::PhantomData;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

/// A worker that has not arrived after this long is taken to be empty, cut short or stalled.
const LOAD_LIMIT: Duration = Duration::from_secs(20);

/// The worker could not be loaded, or it crashed. The next request starts a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerFailed;

pub struct Worker<Request, Reply: 'static> {
    name: &'static str,
    state: StoredValue<State, LocalStorage>,
    on_reply: Callback<Result<Reply, WorkerFailed>>,
    request: PhantomData<fn(Request)>,
}

#[derive(Default)]
struct State {
    running: Option<web_sys::Worker>,
    load_timer: Option<TimeoutHandle>,
    /// This counts requests, and a reply to an earlier one is dropped.
    ticket: u32,
}

impl State {
    fn stop_load_timer(&mut self) {
        if let Some(timer) = self.load_timer.take() {
            timer.clear();
        }
    }
}

impl<Request, Reply> Clone for Worker<Request, Reply> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Request, Reply> Copy for Worker<Request, Reply> {}

impl<Request: Serialize + 'static, Reply: DeserializeOwned> Worker<Request, Reply> {
    /// `name` is that of the worker's binary, less `-worker`.
    pub fn new(
        name: &'static str,
        on_reply: impl Fn(Result<Reply, WorkerFailed>) + Send + Sync + 'static,
    ) -> Self {
        let state = StoredValue::new_local(State::default());
        let worker = Self { name, state, on_reply: Callback::new(on_reply), request: PhantomData };
        on_cleanup(move || worker.cancel());
        worker
    }

    /// Sends a request that outdates those before it.
    pub fn ask(self, request: &Request) {
        self.ask_with(request, &Array::new());
    }

    /// Like `ask`, with objects such as files that cannot be serialised.
    pub fn ask_with(self, request: &Request, attachments: &Array) {
        self.state.update_value(|state| state.ticket = state.ticket.wrapping_add(1));
        self.send(request, attachments);
    }

    /// Sends a request that follows on from the latest one.
    pub fn ask_also(self, request: &Request) {
        self.send(request, &Array::new());
    }

    /// Ends the work at once.
    pub fn cancel(self) {
        self.state.try_update_value(|state| {
            state.ticket = state.ticket.wrapping_add(1);
            state.stop_load_timer();
            if let Some(worker) = state.running.take() {
                worker.terminate();
            }
        });
    }

    fn send(self, request: &Request, attachments: &Array) {
        let bytes = Uint8Array::from(&postcard::to_allocvec(request).unwrap_or_default()[..]);
        let (running, ticket) = self.state.with_value(|state| (state.running.clone(), state.ticket));
        let message = Array::of3(&ticket.into(), &bytes, attachments);
        if running.map_or_else(|| self.spawn(), Ok).and_then(|worker| worker.post_message(&message)).is_err()
        {
            self.fail();
        }
    }

    fn spawn(self) -> Result<web_sys::Worker, JsValue> {
        let worker = web_sys::Worker::new(&script_url(self.name)?)?;
        let on_message = Closure::<dyn Fn(_)>::new(move |event: MessageEvent| {
            self.receive(&event.data().unchecked_into())
        });
        let on_error = Closure::<dyn Fn(_)>::new(move |event: Event| {
            event.prevent_default();
            self.fail();
        });
        worker.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
        worker.set_onerror(Some(on_error.into_js_value().unchecked_ref()));
        self.state.update_value(|state| {
            state.load_timer = set_timeout_with_handle(move || self.fail(), LOAD_LIMIT).ok();
            state.running = Some(worker.clone());
        });
        Ok(worker)
    }

    fn receive(self, message: &Array) {
        let ticket = self.state.try_update_value(|state| {
            state.stop_load_timer();
            state.ticket
        });
        if ticket.is_some_and(|ticket| message.get(0) == ticket) {
            let bytes = message.get(1).unchecked_into::<Uint8Array>().to_vec();
            self.on_reply.run(postcard::from_bytes(&bytes).map_err(|_| WorkerFailed));
        }
    }

    fn fail(self) {
        self.cancel();
        self.on_reply.try_run(Err(WorkerFailed));
    }
}

/// The site has the worker's script among its assets, and the one-file edition holds the source in the page.
fn script_url(name: &str) -> Result<String, JsValue> {
    match document().get_element_by_id(&format!("{name}-worker")).and_then(|script| script.text_content()) {
        Some(source) => browser::blob_url(source.as_bytes(), "text/javascript"),
        None => {
            let assets = document().document_element().and_then(|root| root.get_attribute("data-assets"));
            Ok(format!("{}{name}-worker.js", assets.unwrap_or_default()))
        }
    }
}
