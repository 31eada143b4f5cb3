//! Hands the player a progress file, and reads the one they choose.

use js_sys::Array;
use shell_core::app::{FileNews, Input};
use shell_core::store::{MAX_PROGRESS_BYTES, PROGRESS_FILE};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Event, FileReader, HtmlElement, HtmlInputElement, Url};

use super::{Page, callback, with_page};

impl Page {
    pub(super) fn offer_file(&mut self, text: &str) -> Option<()> {
        let link = self.hidden_element("a", "export")?;
        // Only now: some browsers ask before they download, and read the address after that.
        if let Some(earlier) = link.get_attribute("href") {
            Url::revoke_object_url(&earlier).ok()?;
        }
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
        link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
        link.set_attribute("download", PROGRESS_FILE).ok()?;
        link.click();
        self.input(Input::File(FileNews::Named, PROGRESS_FILE.into()));
        self.input(Input::File(FileNews::Written, String::new()));
        Some(())
    }

    pub(super) fn ask_for_file(&self) -> Option<()> {
        let picker: HtmlInputElement = self.hidden_element("input", "import")?.unchecked_into();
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

    /// In the document, because iOS reports no choice from a picker that is not.
    fn hidden_element(&self, tag: &str, id: &str) -> Option<HtmlElement> {
        let document = self.window.document()?;
        let made = || {
            let element = document.create_element(tag).ok()?;
            element.set_id(id);
            element.set_attribute("hidden", "").ok()?;
            document.body()?.append_child(&element).ok().map(|_| element)
        };
        document.get_element_by_id(id).or_else(made).map(JsCast::unchecked_into)
    }
}
