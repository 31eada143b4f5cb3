//! What a Tò He game is made from.
//!
//! A game implements [`Rules`] (what may happen) and [`Board`] (how it looks and feels), and exports a `manifest()`,
//! a `stage()` that returns [`stage`] and an `umpire()` that returns [`score_umpire`] or [`table_umpire`].
//! Saves, scores, pausing, hit testing and the ending are done here.

pub mod blocks;
mod board;
pub mod cells;
mod direction;
mod effects;
mod grid;
pub mod motion;
mod play;
mod pointer;
mod presenter;
mod referee;
mod remote;
mod rivals;
mod rng;
mod rules;
mod runner;
mod shorthand;
pub mod sounds;
mod supply;
mod swipe;
pub mod testing;
pub mod tiles;
mod umpire;

pub use board::{Acts, Board, Input, Sight, Verdict};
pub use direction::Direction;
pub use effects::Effect;
pub use grid::{Grid, floor_to};
pub use motion::Tween;
pub use pointer::Touch;
pub use referee::{BadLog, LOG_CAP, Referee, SAVE_VERSION, replay};
pub use remote::{Company, NEXT_HAND, remote_stage, table_stage};
pub use rivals::Rivals;
pub use rng::Rng;
pub use rules::{Outcome, Rules, Seat};
pub use runner::{stage, stage_against};
pub use shell_core::catalog::Catalog;
pub use shell_core::contract::Mode;
pub use shell_core::game;
pub use shell_core::geometry::{Area, Grain, Point, Rect};
pub use shell_core::icon::Icon;
pub use shell_core::language::{Lang, Text, digits, text};
pub use shell_core::manifest::{
    Abilities, Applies, Choice, Credit, Hint, KeyHint, Manifest, Mark, Picks, Setting, Sketch,
};
pub use shell_core::resource::{Origin, Package, Resource, Supplied};
pub use shell_core::scene::{ButtonRole, Kind, Node, Scene, TileFace};
pub use shell_core::sound::{Tone, Wave};
pub use shell_core::stage::{Button, Card, Frame, Key, Stage, Stat, StatLook, Style};
pub use shell_core::table::{Fellow, Presence};
pub use shell_core::theme::{Color, Hues, Paint, Token, rgb};
pub use shell_core::umpire::Umpire;
pub use shell_core::widget;
pub use shorthand::score_manifest;
pub use supply::supplied;
pub use umpire::{Portable, TableRules, score_umpire, table_umpire};
