//! Hands a link to other apps. Both ways work only within the player's own tap.

use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlElement, HtmlInputElement, Window};

/// Opens the system's share sheet. `None` where there is none: on most desktops, and on any plain-HTTP page.
pub fn share(window: &Window, text: &str, link: &str) -> Option<()> {
    let navigator = Reflect::get(window, &"navigator".into()).ok()?;
    let share: Function = Reflect::get(&navigator, &"share".into()).ok()?.dyn_into().ok()?;
    let data = Object::new();
    for (name, value) in [("text", text), ("url", link)] {
        Reflect::set(&data, &name.into(), &value.into()).ok()?;
    }
    // Closing the sheet rejects the promise, and is no error.
    Promise::all_settled(&js_sys::Array::of1(&share.call1(&navigator, &data).ok()?)).is_object().then_some(())
}

/// By `execCommand`, because `navigator.clipboard` does not exist on a plain-HTTP page.
pub fn copy(window: &Window, text: &str) -> Option<()> {
    let document: HtmlDocument = window.document()?.unchecked_into();
    let (focused, field) = (document.active_element(), document.create_element("input").ok()?);
    let field: HtmlInputElement = field.unchecked_into();
    // Read-only, so that no phone brings its keyboard up.
    field.set_read_only(true);
    field.set_value(text);
    document.body()?.append_child(&field).ok()?;
    field.select();
    let copied = document.exec_command("copy");
    field.remove();
    let _ = focused.map(|element| element.unchecked_into::<HtmlElement>().focus());
    copied.ok()?.then_some(())
}
