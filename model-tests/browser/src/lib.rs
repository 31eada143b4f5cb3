//! A real Chromium, and the site in `dist/` on a loopback server that can hold back or fail a download.
#![cfg(feature = "chromium")]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod chromium;
pub mod conform;
mod devtools;
mod firefox;
mod frame;
mod host;
mod page;
mod served;
mod site;

pub use chromium::Chromium;
pub use firefox::Firefox;
pub use frame::Frame;
pub use host::{Host, files_below};
pub use page::Page;
pub use served::Served;
pub use site::{Gate, Site, copy_of, copy_of_dist, dist, workspace};
