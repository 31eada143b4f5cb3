//! Firefox, over WebDriver BiDi. Its page can open, evaluate and click, which is what the smoke test needs.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::Page;
use crate::devtools::DevTools;

pub struct Firefox {
    process: Child,
    profile: TempDir,
}

impl Firefox {
    /// Uses `$FIREFOX`, or else the one on the path.
    pub fn launch() -> Self {
        let on_path = || ["firefox-esr", "firefox"].iter().find_map(|it| which::which(it).ok());
        let program = std::env::var_os("FIREFOX").map(Into::into).or_else(on_path);
        let profile = TempDir::new().unwrap();
        let mut command = Command::new(program.expect("this test needs Firefox: install it, or name it in $FIREFOX"));
        command.args(["--headless", "--no-remote", "--remote-debugging-port=0", "--profile"]).arg(profile.path());
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("Firefox does not start");
        Self { process, profile }
    }

    /// Its only tab, the size of a phone.
    pub fn tab(&self) -> Page {
        let port = (0..6000).find_map(|_| {
            sleep(Duration::from_millis(20));
            let address = std::fs::read(self.profile.path().join("WebDriverBiDiServer.json")).ok()?;
            serde_json::from_slice::<Value>(&address).ok()?["ws_port"].as_u64()
        });
        let link = DevTools::connect(port.expect("Firefox opened no port") as u16, "/session");
        link.call("session.new", json!({ "capabilities": {} })).unwrap();
        let context = link.call("browsingContext.create", json!({ "type": "tab" })).unwrap()["context"].take();
        let viewport = json!({ "context": context, "viewport": { "width": 390, "height": 844 } });
        link.call("browsingContext.setViewport", viewport).unwrap();
        Page(link, Some(Tab(context)))
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub(crate) struct Tab(Value);

impl Tab {
    pub fn navigate(&self, link: &DevTools, url: &str) {
        link.call("browsingContext.navigate", json!({ "context": self.0, "url": url, "wait": "interactive" })).unwrap();
    }

    pub fn eval(&self, link: &DevTools, expression: &str) -> Option<Value> {
        let asked = json!({ "expression": expression, "target": { "context": self.0 }, "awaitPromise": true });
        link.call("script.evaluate", asked).ok().map(|answer| plain(&answer["result"]))
    }

    pub fn click_at(&self, link: &DevTools, (x, y): (f64, f64)) {
        let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 0 }));
        let steps = json!([{ "type": "pointerMove", "x": x as u32, "y": y as u32 }, down, up]);
        let mouse = json!({ "type": "pointer", "id": "mouse", "actions": steps });
        link.call("input.performActions", json!({ "context": self.0, "actions": [mouse] })).unwrap();
    }
}

/// BiDi wraps each value with its type.
fn plain(remote: &Value) -> Value {
    remote["value"].as_array().map_or_else(|| remote["value"].clone(), |items| items.iter().map(plain).collect())
}
