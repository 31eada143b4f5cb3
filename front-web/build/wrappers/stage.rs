//! One game's stage as a wasm module. A request and its reply take turns in one buffer.

use std::cell::RefCell;

use shell_core::stage::{Stage, wire};

/// Smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

thread_local! {
    static STAGE: RefCell<Box<dyn Stage>> = RefCell::new(game::stage());
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Sets the buffer's length and gives its address.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and gives the reply's length.
#[unsafe(no_mangle)]
extern "C" fn exchange() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = STAGE.with_borrow_mut(|stage| wire::serve(stage.as_mut(), buffer));
        buffer.len()
    })
}
