//! The methods worker.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn receive(_request: &[u8]) {}

fn main() {}
