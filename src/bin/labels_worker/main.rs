//! The worker that reads the user's labels. src/site/worker.js calls these two functions.

mod browser_file;

use ari_lab::labels::{Reader, Upload};
use ari_lab::messages::labels::{Choices, Reply, Request, Source};
use js_sys::{Array, Date, Function, Promise, Uint8Array};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::File;

/// Each word of progress costs the page a frame.
const PROGRESS_MS: f64 = 150.0;

thread_local! {
    static READER: RefCell<Reader> = RefCell::default();
    static REHEARSALS_LEFT: Cell<u32> = const { Cell::new(12) };
    static JOBS: RefCell<VecDeque<(Request, Vec<File>)>> = RefCell::default();
}

#[wasm_bindgen]
pub fn receive(request: &[u8], files: Vec<File>) -> Result<(), JsError> {
    let request = postcard::from_bytes(request)?;
    JOBS.with_borrow_mut(|jobs| {
        // New labels outdate whatever waits; a download does not.
        jobs.retain(|_| matches!(request, Request::Download(_)));
        jobs.push_back((request, files));
    });
    Ok(())
}

/// Takes the job at once, since `send` stamps replies with the ticket of this moment.
#[wasm_bindgen]
pub fn work(send: Function) -> Promise {
    let job = JOBS.with_borrow_mut(VecDeque::pop_front);
    future_to_promise(async {
        match job {
            Some((request, files)) => answer(&request, files, send).await,
            // A browser that cannot rehearse is only slower.
            None => {
                REHEARSALS_LEFT.set(rehearse().await.map_or(0, |()| REHEARSALS_LEFT.get().saturating_sub(1)))
            }
        }
        Ok((REHEARSALS_LEFT.get() > 0 || !JOBS.with_borrow(VecDeque::is_empty)).into())
    })
}

async fn answer(request: &Request, files: Vec<File>, send: Function) {
    let send = Rc::new(move |reply: &Reply| {
        let _ =
            send.call1(&JsValue::NULL, &Uint8Array::from(&*postcard::to_allocvec(reply).unwrap_or_default()));
    });
    let total: f64 = files.iter().map(|file| file.size()).sum();
    let mut before = 0.0;
    let upload = |file: File| {
        let (send, start, last_sent) = (send.clone(), before, Cell::new(Date::now()));
        before += file.size();
        let report = move |position| {
            if Date::now() - last_sent.get() > PROGRESS_MS {
                last_sent.set(Date::now());
                send(&Reply::Progress((100.0 * (start + position as f64) / total) as u8));
            }
        };
        browser_file::upload(file, Rc::new(report))
    };
    let uploads: Vec<Upload> = files.into_iter().map(upload).collect();
    let mut reader = READER.take();
    send(&reader.answer(request, &uploads).await);
    READER.set(reader);
}

/// Reads a made-up file while the user is still choosing theirs, so that the browser has optimised the
/// reader by the time it matters.
async fn rehearse() -> Result<(), JsValue> {
    let rows: String = (0..1000).map(|row| format!("c{row},Type {},.5,{}\n", row * row, row % 7)).collect();
    let text = Array::of2(&"id,type,score,cluster\n".into(), &rows.repeat(40).into());
    let upload = browser_file::upload(File::new_with_str_sequence(&text, "")?, Rc::new(|_| ()));
    let choices = Choices { reference_column: Some(1), cluster_column: Some(3), ..Choices::default() };
    Reader::default().answer(&Request::Score(Source::Files, choices), &[upload]).await;
    Ok(())
}

fn main() {}
