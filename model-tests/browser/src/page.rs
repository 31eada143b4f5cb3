use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::devtools::DevTools;
use crate::{Frame, firefox};

/// Generous: it is only reached by a test that fails.
pub(crate) const PATIENCE: Duration = Duration::from_secs(40);

/// One tab, driven by real input events.
pub struct Page(pub(crate) DevTools, pub(crate) Option<firefox::Tab>);

impl Page {
    /// Any method of the DevTools protocol.
    pub fn call(&self, method: &str, parameters: Value) -> Value {
        self.0.call(method, parameters).unwrap()
    }

    /// Waits until the page has changed, but not until it has loaded.
    pub fn open(&self, url: &str) {
        self.eval("window.stale = true");
        match &self.1 {
            Some(firefox) => firefox.navigate(&self.0, url),
            None => _ = self.call("Page.navigate", json!({ "url": url })),
        }
        self.wait_until("!window.stale");
    }

    pub fn reload(&self) {
        self.eval("window.stale = true; location.reload()");
        self.wait_until("!window.stale");
    }

    pub fn before_every_load(&self, script: &str) {
        self.call("Page.enable", json!({}));
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    pub fn resize(&self, width: u32, height: u32, ratio: f64) {
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": false }),
        );
    }

    pub fn prefer(&self, feature: &str, value: &str) {
        self.call("Emulation.setEmulatedMedia", json!({ "features": [{ "name": feature, "value": value }] }));
    }

    /// Brings this tab to the front, which hides the one that was there.
    pub fn activate(&self) {
        self.call("Page.bringToFront", json!({}));
    }

    /// `null` if it throws, or if the page is between two documents.
    pub fn eval(&self, expression: &str) -> Value {
        match &self.1 {
            Some(firefox) => firefox.eval(&self.0, expression).unwrap_or_default(),
            None => self.eval_in(&Value::Null, expression),
        }
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame(self)
    }

    pub(crate) fn eval_in(&self, world: &Value, expression: &str) -> Value {
        let mut asked = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        if !world.is_null() {
            asked["contextId"] = world.clone();
        }
        self.0.call("Runtime.evaluate", asked).map_or_default(|mut answer| answer["result"]["value"].take())
    }

    pub fn text(&self, expression: &str) -> String {
        self.eval(expression).as_str().unwrap_or_default().into()
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        let began = Instant::now();
        while self.eval(&format!("(async () => !!({condition}))()")) != true {
            let waited = began.elapsed();
            assert!(waited < PATIENCE, "never true: {condition}; at {} on {:?}", self.url(), self.screen());
            sleep(Duration::from_millis(10));
        }
    }

    pub fn url(&self) -> String {
        self.text("location.href")
    }

    pub fn screen(&self) -> String {
        self.text("document.querySelector('[data-screen]')?.dataset.screen")
    }

    #[track_caller]
    pub fn expect(&self, screen: &str) {
        self.wait_until(&format!("document.querySelector(':root:not([data-waking]) [data-screen={screen}]')"));
    }

    pub fn count(&self, selector: &str) -> u64 {
        self.eval(&format!("document.querySelectorAll({selector:?}).length")).as_u64().unwrap()
    }

    pub fn controls(&self) -> Vec<String> {
        let ids = self.eval("[...document.querySelectorAll('[data-control]')].map(it => it.dataset.control)");
        serde_json::from_value(ids).unwrap()
    }

    /// The middle of an element, once it has stopped moving.
    #[track_caller]
    pub fn place_of(&self, selector: &str) -> (f64, f64) {
        let element = format!("document.querySelector({selector:?})");
        let is_settled =
            "!document.querySelector('[data-waking]') && !document.querySelector('.dialog')?.getAnimations().length";
        self.wait_until(&format!("{element} && {is_settled}"));
        let middle = "[it.x + it.width / 2, it.y + it.height / 2]";
        let found = format!(
            "{element}.scrollIntoView({{block:'nearest'}}); (it => {middle})({element}.getBoundingClientRect())"
        );
        serde_json::from_value(self.eval(&found)).unwrap()
    }

    pub fn click_at(&self, (x, y): (f64, f64)) {
        if let Some(firefox) = &self.1 {
            return firefox.click_at(&self.0, (x, y));
        }
        for phase in ["mousePressed", "mouseReleased"] {
            self.call(
                "Input.dispatchMouseEvent",
                json!({ "type": phase, "x": x, "y": y, "button": "left", "clickCount": 1 }),
            );
        }
    }

    pub fn touch_at(&self, (x, y): (f64, f64)) {
        self.call("Input.dispatchTouchEvent", json!({ "type": "touchStart", "touchPoints": [{ "x": x, "y": y }] }));
        self.call("Input.dispatchTouchEvent", json!({ "type": "touchEnd", "touchPoints": [] }));
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.click_at(self.place_of(selector));
    }

    /// Clicks a control or a scene node, by its id in scripts.
    #[track_caller]
    pub fn press(&self, id: &str) {
        self.click(&format!("[data-control='{id}'],[data-target='{id}']"));
    }

    /// `name` is a `KeyboardEvent.key`.
    pub fn key(&self, name: &str) {
        let (code, text) = match name {
            "Enter" => (13, "\r"),
            "Tab" => (9, ""),
            "Escape" => (27, ""),
            _ => (0, if name.chars().count() == 1 { name } else { "" }),
        };
        self.call(
            "Input.dispatchKeyEvent",
            json!({ "type": "keyDown", "key": name, "windowsVirtualKeyCode": code, "text": text }),
        );
        self.call("Input.dispatchKeyEvent", json!({ "type": "keyUp", "key": name, "windowsVirtualKeyCode": code }));
    }

    pub fn type_text(&self, text: &str) {
        self.call("Input.insertText", json!({ "text": text }));
    }

    /// The browser's Back, or Forward for a positive step. It returns once the page has had time to step again itself.
    pub fn go(&self, step: i32) {
        self.eval(&format!("history.go({step})"));
        sleep(Duration::from_millis(400));
    }
}
