//! Tò He in a terminal. A binary passes its catalog to [`main`]; a test drives [`Tui`] on any ratatui backend.
//!
//! ```no_run
//! # fn with(catalog: shell_core::catalog::Catalog) -> std::process::ExitCode {
//! front_tui::main(catalog, std::env::args_os())
//! # }
//! ```
#![warn(missing_docs)]

mod cli;
mod dev;
mod draw;
mod engine;
mod field;
mod keys;
mod new;
mod paint;
mod panics;
mod script;
mod terminal;
mod tui;

pub use cli::{main, play};
pub use draw::MIN_SIZE;
pub use engine::Engine;
pub use paint::Depth;
pub use tui::Tui;
