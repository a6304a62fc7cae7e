//! The worker that reads and scores the user's labels. src/scripts/worker.js calls these two functions.

mod attachment;

use js_sys::{Date, Function, Uint8Array};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;
use workers::calculator::{Reply, Request, Session, Submitted};

/// The page redraws for each report of progress, so reports come no more often than this.
const PROGRESS_MILLISECONDS: f64 = 150.0;

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
    static WAITING: RefCell<VecDeque<(Request, Vec<JsValue>)>> = RefCell::default();
    /// A reader outlives the request that opened it, so it finds the current way to reply here.
    static SEND: RefCell<Option<Function>> = RefCell::default();
    static LAST_PROGRESS: Cell<f64> = Cell::default();
}

#[wasm_bindgen]
pub fn receive(request: &[u8], attachments: Vec<JsValue>) -> Result<(), JsError> {
    let request = postcard::from_bytes(request)?;
    WAITING.with_borrow_mut(|waiting| {
        // A new reading outdates whatever waits, and a download does not.
        if !matches!(request, Request::Download(_)) {
            waiting.clear();
        }
        waiting.push_back((request, attachments));
    });
    Ok(())
}

/// Answers one request. It says whether there may be more to do.
#[wasm_bindgen]
pub fn work(send: Function) -> bool {
    let Some((request, attachments)) = WAITING.with_borrow_mut(VecDeque::pop_front) else { return false };
    SEND.set(Some(send));
    LAST_PROGRESS.set(Date::now());
    let files = match &request {
        Request::Read(job) if let Submitted::Files(names) = &job.input => {
            attachment::uploads(names, attachments, report_progress)
        }
        _ => Vec::new(),
    };
    if let Some(answer) = SESSION.with_borrow_mut(|session| session.answer(request, files)) {
        reply(&answer);
    }
    true
}

fn report_progress(percent: u8) {
    if Date::now() - LAST_PROGRESS.get() > PROGRESS_MILLISECONDS {
        LAST_PROGRESS.set(Date::now());
        reply(&Reply::Progress(percent));
    }
}

fn reply(reply: &Reply) {
    // The page reports a reply that it cannot read as a failure of the worker.
    let bytes = Uint8Array::from(postcard::to_allocvec(reply).unwrap_or_default().as_slice());
    SEND.with_borrow(|send| send.as_ref().map(|send| send.call1(&JsValue::NULL, &bytes)));
}

fn main() {}
