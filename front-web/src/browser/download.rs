//! Hands the player a file.

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Blob, Document, HtmlElement, Url};

/// Has the browser save this text under this name. `None` if it would not.
pub fn download(name: &str, text: &str) -> Option<()> {
    let link = hidden_element(&web_sys::window()?.document()?, "a", "export")?;
    // Only now: some browsers ask before they download, and read the address after that.
    if let Some(earlier) = link.get_attribute("href") {
        Url::revoke_object_url(&earlier).ok()?;
    }
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into())).ok()?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

/// In the document, because iOS reports no choice from a picker that is not.
pub fn hidden_element(document: &Document, tag: &str, id: &str) -> Option<HtmlElement> {
    let made = || {
        let element = document.create_element(tag).ok()?;
        element.set_id(id);
        element.set_attribute("hidden", "").ok()?;
        document.body()?.append_child(&element).ok().map(|_| element)
    };
    document.get_element_by_id(id).or_else(made).map(JsCast::unchecked_into)
}
