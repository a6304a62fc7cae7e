//! The worker that runs the clustering methods. src/scripts/worker.js calls these two functions.

use js_sys::{Function, Uint8Array};
use methods::Study;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static STUDY: RefCell<Study> = RefCell::default();
}

/// Starts on the settings in the request.
#[wasm_bindgen]
pub fn receive(request: &[u8]) -> Result<(), JsError> {
    let settings = postcard::from_bytes(request)?;
    STUDY.with_borrow_mut(|study| study.start(settings));
    Ok(())
}

/// Takes one step and sends its reply. It says whether there may be more to do.
#[wasm_bindgen]
pub fn work(send: &Function) -> Result<bool, JsValue> {
    let Some(reply) = STUDY.with_borrow_mut(Study::step) else { return Ok(false) };
    let bytes = postcard::to_allocvec(&reply).map_err(JsError::from)?;
    send.call1(&JsValue::NULL, &Uint8Array::from(bytes.as_slice()))?;
    Ok(true)
}

fn main() {}
