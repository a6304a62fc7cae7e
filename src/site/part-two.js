// Follows Part 2's wasm-bindgen glue.
window.partTwo = wasm_bindgen({ module_or_path: WASM });
