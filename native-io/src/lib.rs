//! What every native frontend needs and none should write twice. Nothing here draws.
#![warn(missing_docs)]

mod args;
mod completions;
mod file_dialog;
mod files;
mod host;
mod progress;
mod recording;
mod server_url;
mod socket;
#[cfg(any(feature = "sound", windows, target_os = "macos"))]
mod speaker;
pub mod synth;

pub use args::{CannotLaunch, PlayCommand, PlayOptions};
pub use completions::{Shell, print_completions};
pub use file_dialog::{FileChoice, FileWanted};
pub use files::{FileStorage, MAX_FILE_BYTES};
pub use host::Host;
pub use progress::TransferCommand;
pub use recording::{CannotRecord, FAILED_RUN_FILE, Recording};
pub use server_url::{BadServerUrl, ServerUrl};
pub use tohe_words::WordsCommand;
