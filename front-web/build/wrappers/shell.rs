//! The shell as a wasm module.
#![forbid(unsafe_code)]

use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    front_web::start().expect_throw("not a Tò He page");
}
