//! The whole flow of a Tò He game, with no I/O, clock or entropy of its own.
//!
//! A frontend feeds [`app::App`] events, carries out its effects and draws its [`view::View`].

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
