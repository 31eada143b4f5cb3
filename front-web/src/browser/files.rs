//! Hands the player a progress file, and reads the one they choose.

use shell_core::app::{FileNews, Input};
use shell_core::store::{MAX_PROGRESS_BYTES, PROGRESS_FILE};
use wasm_bindgen::prelude::*;
use web_sys::{Event, FileReader, HtmlInputElement};

use super::download::{download, hidden_element};
use super::{Page, callback, with_page};

impl Page {
    pub(super) fn offer_file(&mut self, text: &str) -> Option<()> {
        download(PROGRESS_FILE, text)?;
        self.input(Input::File(FileNews::Named, PROGRESS_FILE.into()));
        self.input(Input::File(FileNews::Written, String::new()));
        Some(())
    }

    pub(super) fn ask_for_file(&self) -> Option<()> {
        let picker: HtmlInputElement = hidden_element(&self.window.document()?, "input", "import")?.unchecked_into();
        picker.set_type("file");
        // Choosing the same file again would otherwise be no change.
        picker.set_value("");
        if picker.onchange().is_none() {
            picker.set_onchange(Some(&callback(|event| with_page(&mut |page| _ = page.read_chosen(&event)))));
        }
        picker.click();
        Some(())
    }

    fn read_chosen(&mut self, change: &JsValue) -> Option<()> {
        let picker: HtmlInputElement = change.unchecked_ref::<Event>().target()?.unchecked_into();
        let file = picker.files()?.get(0)?;
        self.input(Input::File(FileNews::Named, file.name()));
        if file.size() > MAX_PROGRESS_BYTES as f64 {
            self.input(Input::File(FileNews::TooLarge, String::new()));
        } else {
            // Unlike `Blob.text`, it follows a byte order mark.
            let reader = FileReader::new().ok()?;
            reader.set_onloadend(Some(&callback(|event| with_page(&mut |page| _ = page.take_read(&event)))));
            reader.read_as_text(&file).ok()?;
        }
        self.update();
        Some(())
    }

    fn take_read(&mut self, end: &JsValue) -> Option<()> {
        let reader: FileReader = end.unchecked_ref::<Event>().target()?.unchecked_into();
        self.input(match reader.error() {
            Some(error) => Input::File(FileNews::Failed, error.message()),
            None => Input::File(FileNews::Read, reader.result().ok()?.as_string()?),
        });
        self.update();
        Some(())
    }
}
