use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::Page;
use crate::devtools::DevTools;

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];
/// Blink's settings give it a mouse, whatever the machine has.
/// The last two keep a frame of another origin in its page's process, where one connection reaches both.
const FLAGS: &str = "--headless --remote-debugging-port=0 --disable-gpu --disable-dev-shm-usage --mute-audio \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync --disable-quic \
    --blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4 \
    --disable-site-isolation-trials --disable-features=OriginKeyedProcessesByDefault";

/// A browser with a profile of its own, so no test sees another's storage or cache.
pub struct Chromium {
    process: Child,
    port: u16,
    browser: DevTools,
    _profile: TempDir,
}

impl Chromium {
    /// A made-up name for loopback. A page there is on plain HTTP, with none of what only secure pages get.
    pub const PLAIN_HOST: &str = "home.test";

    /// Uses `$CHROME`, or else the Chromium or Chrome on the path.
    pub fn launch() -> Self {
        let found =
            std::env::var_os("CHROME").map(Into::into).or_else(|| NAMES.iter().find_map(|it| which::which(it).ok()));
        let (program, profile) =
            (found.expect("these tests need Chromium: install it, or name it in $CHROME"), TempDir::new().unwrap());
        let mut command = Command::new(program);
        command.args(FLAGS.split_whitespace()).args(is_root(profile.path()).then_some("--no-sandbox"));
        command.arg(format!("--host-resolver-rules=MAP {} 127.0.0.1", Self::PLAIN_HOST));
        command.arg(format!("--user-data-dir={}", profile.path().display())).arg("about:blank");
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("Chromium does not start");
        for _ in 0..3000 {
            let address = std::fs::read_to_string(profile.path().join("DevToolsActivePort")).unwrap_or_default();
            if let Some((port, path)) = address.split_once('\n') {
                let port = port.parse().unwrap();
                return Self { process, port, browser: DevTools::connect(port, path), _profile: profile };
            }
            sleep(Duration::from_millis(20));
        }
        let ended = process.kill().and_then(|()| process.wait());
        panic!("Chromium opened no DevTools port: {ended:?}");
    }

    /// A blank tab, the size of a phone.
    pub fn tab(&self) -> Page {
        let target = self.browser.call("Target.createTarget", json!({ "url": "about:blank" })).unwrap();
        let page = Page(
            DevTools::connect(self.port, &format!("/devtools/page/{}", target["targetId"].as_str().unwrap())),
            None,
        );
        page.resize(390, 844, 2.0);
        page
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

/// Chromium refuses to sandbox itself for root.
#[cfg(unix)]
fn is_root(own_folder: &Path) -> bool {
    own_folder.metadata().is_ok_and(|folder| std::os::unix::fs::MetadataExt::uid(&folder) == 0)
}

#[cfg(not(unix))]
fn is_root(_: &Path) -> bool {
    false
}
