//! The core. These run natively, and again on wasm32, where `usize` has 32 bits.

mod fractions;
mod integers;
mod intervals;
mod properties;
mod reference_values;
mod relatives;

#[cfg(not(target_arch = "wasm32"))]
use core::prelude::v1::test as both;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as both;
