//! The whole flow of a Tò He game, with no I/O, clock or entropy of its own.
//!
//! A frontend feeds [`app::App`] events, carries out its effects and draws its [`view::View`].
//!
//! ```
//! use shell_core::app::{App, Effect, Event, Input, Options};
//! use shell_core::flow::{Action, Screen};
//! use shell_core::store::{MemoryStorage, Storage};
//!
//! let (mut app, mut storage): (App, _) = (App::new(&[], Options::default(), 0), MemoryStorage::default());
//! app.handle(16, Event::Input(Input::Press(Action::Credits)));
//! while let Some(effect) = app.next_effect() {
//!     if let Effect::Store(request) = effect {
//!         app.handle(16, Event::Stored(request.id, storage.serve(&request)));
//!     }
//! }
//! assert_eq!(app.view().screen, Screen::Credits);
//! assert_eq!(app.deadline(), None, "the frontend may sleep until the next input");
//! ```
//!
//! A game needs none of this directly: `tohe-kit` has all that it uses.
#![warn(missing_docs)]

pub mod app;
pub mod catalog;
pub mod challenge;
pub mod contract;
pub mod flow;
pub mod geometry;
pub mod icon;
pub mod language;
pub mod manifest;
pub mod online;
pub mod resource;
pub mod scene;
pub mod script;
pub mod shapes;
mod shorthand;
pub mod sound;
pub mod stage;
pub mod store;
pub mod table;
pub mod theme;
pub mod umpire;
pub mod view;
pub mod widget;
pub mod wire;
pub mod words;

/// False in the shell of one game's web page, where the linker then drops the code that it guards.
pub const HAS_CATALOG: bool = !cfg!(feature = "one-game");
