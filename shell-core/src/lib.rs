//! The whole flow of a Tò He game, with no I/O, clock or entropy of its own.

pub mod catalog;
pub mod geometry;
pub mod icon;
pub mod language;
pub mod manifest;
pub mod scene;
pub mod shapes;
pub mod sound;
pub mod stage;
pub mod theme;
