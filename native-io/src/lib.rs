//! What every native frontend needs and none should write twice. Nothing here draws.

mod args;
mod files;
mod host;
#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod speaker;
pub mod synth;

pub use args::{PlayCommand, PlayOptions};
pub use files::{FileStorage, MAX_FILE_BYTES};
pub use host::Host;
