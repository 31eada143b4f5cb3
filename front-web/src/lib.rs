//! The browser frontend. The markup is plain Rust, which the build tool uses too; only `browser` needs wasm.
#![warn(missing_docs)]

#[cfg(target_family = "wasm")]
mod browser;
pub mod markup;
mod report;
pub mod site;

#[cfg(target_family = "wasm")]
pub use browser::{download, start};
pub use report::{REPORT_FILE, report};

/// The styles that every page carries.
pub const STYLESHEET: &str = concat!(
    include_str!("css/base.css"),
    include_str!("css/controls.css"),
    include_str!("css/sheets.css"),
    include_str!("css/play.css"),
    include_str!("css/waking.css")
);
/// For the screens that only the catalog's page shows.
pub const HUB_STYLESHEET: &str = include_str!("css/hub.css");
/// For the screens that only the online shell shows. It arrives with that shell.
pub const ONLINE_STYLESHEET: &str =
    concat!(include_str!("css/widgets.css"), include_str!("css/online.css"), include_str!("css/outside.css"));
