//! The maker of bug reports as a wasm module.
#![forbid(unsafe_code)]

use wasm_bindgen::prelude::*;

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Downloads the run of the page that this tab showed before, if it kept one, and then this page's.
#[wasm_bindgen]
pub fn report(earlier: &str, latest: &str) {
    front_web::download(front_web::REPORT_FILE, &front_web::report(&[earlier, latest]));
}
