//! Passes links and runs on to other people, through the page's own script (`build/scripts/outlet.js`).

use shell_core::app::{Event, Input};
use wasm_bindgen::prelude::*;

use super::{Page, now};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = noteRun)]
    pub fn note_run(piece: &[u8]);

    /// Keeps the run for the tab's next page, and if it is `wanted` hands it to the player.
    #[wasm_bindgen(js_name = keepRun)]
    pub fn keep_run(wanted: bool);

    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str, link: &str) -> bool;
}

impl Page {
    /// With no link, or no share sheet, it copies.
    pub(super) fn share(&mut self, text: &str, link: &str) {
        if share_text(text, link) {
            self.app.handle(now(&self.window), Event::Input(Input::Copied));
        }
    }
}
