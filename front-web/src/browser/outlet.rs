//! Passes links and runs on to other people, through the page's own script (`build/scripts/outlet.js`).

use shell_core::app::{Event, Input};
use wasm_bindgen::prelude::*;

use super::{Page, now};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = keepRun)]
    fn keep_run(tape: &[u8], now: f64, wanted: bool);

    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str, link: &str) -> bool;
}

impl Page {
    /// Keeps the run for the tab's next page, and if it is `wanted` hands it to the player.
    pub(super) fn keep_run(&self, wanted: bool) {
        keep_run(self.app.tape(), now(&self.window) as f64, wanted);
    }

    /// With no link, or no share sheet, it copies.
    pub(super) fn share(&mut self, text: &str, link: &str) {
        if share_text(text, link) {
            self.app.handle(now(&self.window), Event::Input(Input::Copied));
        }
    }
}
