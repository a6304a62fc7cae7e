//! The worker that runs clustering methods. src/site/worker.js calls these two functions.

use ari_lab::methods::Study;
use js_sys::{Function, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static STUDY: RefCell<Study> = RefCell::default();
}

#[wasm_bindgen]
pub fn receive(request: &[u8]) -> Result<(), JsError> {
    let request = postcard::from_bytes(request)?;
    STUDY.with_borrow_mut(|study| study.start(&request));
    Ok(())
}

#[wasm_bindgen]
pub fn work(send: &Function) -> Result<bool, JsValue> {
    let Some(reply) = STUDY.with_borrow_mut(Study::step) else { return Ok(false) };
    send.call1(&JsValue::NULL, &Uint8Array::from(&*postcard::to_allocvec(&reply).map_err(JsError::from)?))?;
    Ok(true)
}

fn main() {}
