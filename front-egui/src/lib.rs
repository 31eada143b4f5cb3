//! The desktop frontend: the app's view in a window, drawn to look like the web build.
#![warn(missing_docs)]

mod board;
mod cli;
mod desktop;
mod file_dialog;
pub mod fonts;
mod input;
mod layout;
mod motion;
mod piece;
mod scene_widgets;
mod widgets;

pub use cli::main;
pub use desktop::Desktop;
