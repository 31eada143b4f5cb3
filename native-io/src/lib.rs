//! What every native frontend needs and none should write twice. Nothing here draws.

mod args;
mod files;
mod host;

pub use args::{PlayCommand, PlayOptions};
pub use files::{FileStorage, MAX_FILE_BYTES};
pub use host::Host;
