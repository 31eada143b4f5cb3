//! The contract's messages are plain objects: this reads and makes them.

use js_sys::{JSON, Object, Reflect};
use shell_core::contract::Comfort;
use shell_core::theme::Theme;
use wasm_bindgen::JsValue;

/// A value from another program, which may have any shape.
#[derive(Clone)]
pub struct Loose(pub JsValue);

impl Loose {
    /// `None` for data that is not the contract's.
    pub fn envelope(data: JsValue) -> Option<Self> {
        Some(Self(data)).filter(|data| data.get("tohe").0 == 1.0)
    }

    pub fn get(&self, key: &str) -> Self {
        Self(Reflect::get(&self.0, &key.into()).unwrap_or_default())
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key).0.as_string()
    }

    /// Lengths count UTF-16 units, as JavaScript's do.
    pub fn text_of_length(&self, key: &str, lengths: std::ops::RangeInclusive<usize>) -> Option<String> {
        self.text(key).filter(|text| lengths.contains(&text.encode_utf16().count()))
    }

    pub fn flag(&self, key: &str) -> Option<bool> {
        self.get(key).0.as_bool()
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key).0.as_f64().filter(|number| number.is_finite())
    }

    pub fn lacks(&self, key: &str) -> bool {
        self.get(key).0.is_undefined()
    }

    /// Compact.
    pub fn json(&self) -> Option<String> {
        JSON::stringify(&self.0).ok()?.as_string()
    }

    pub fn comfort(&self) -> Option<Comfort> {
        let settings = self.get("settings");
        let theme = if settings.get("theme").0 == "dark" { Theme::Dark } else { Theme::Light };
        Some(Comfort { muted: settings.flag("muted")?, theme })
    }
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object.into()
}

pub fn message(kind: &str, fields: &[(&str, JsValue)]) -> JsValue {
    object(&[&[("tohe", 1.into()), ("type", kind.into())], fields].concat())
}

pub fn comfort(Comfort { muted, theme }: Comfort) -> JsValue {
    object(&[("muted", muted.into()), ("theme", if theme == Theme::Dark { "dark" } else { "light" }.into())])
}

pub fn warn(parts: &[&str]) {
    web_sys::console::warn_1(&parts.concat().into());
}
