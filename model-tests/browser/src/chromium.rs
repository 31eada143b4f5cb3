use std::time::Duration;

use headless_chrome::{Browser, LaunchOptions};

use crate::Page;

/// A browser with a profile of its own, so no test sees another's storage or cache.
pub struct Chromium(Browser);

impl Chromium {
    /// Uses `$CHROME`, or else the Chromium or Chrome on the path.
    pub fn launch() -> Self {
        let quiet = ["--disable-quic", "--disable-component-update", "--mute-audio"];
        let options = LaunchOptions {
            sandbox: !is_root(),
            port: Some(0),
            args: quiet.map(AsRef::as_ref).into(),
            idle_browser_timeout: Duration::from_secs(300),
            ..LaunchOptions::default()
        };
        Self(Browser::new(options).expect("these tests need Chromium: install it, or name it in $CHROME"))
    }

    /// A blank tab, the size of a phone.
    pub fn tab(&self) -> Page {
        let page = Page::new(self.0.new_tab().unwrap());
        page.resize(390, 844, 2.0);
        page
    }
}

/// Chromium refuses to sandbox itself for root.
#[cfg(unix)]
fn is_root() -> bool {
    use std::os::unix::fs::MetadataExt;
    tempfile::tempfile().and_then(|file| file.metadata()).is_ok_and(|file| file.uid() == 0)
}

#[cfg(not(unix))]
fn is_root() -> bool {
    false
}
