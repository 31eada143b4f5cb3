//! What a Tò He game is made from.
//!
//! A game implements [`Rules`] (what may happen) and [`Board`] (how it looks and feels), and exports a `manifest()`,
//! a `stage()` that returns [`stage`] and an `umpire()` that returns [`score_umpire`] or [`table_umpire`].
//! Saves, scores, pausing, hit testing and the ending are done here.
//!
//! `tohe new` writes a whole game to start from, and the manual's `new-game.md` turns it into Snake.
//!
//! | For | See |
//! |---|---|
//! | The menus | [`score_manifest`], [`Manifest`], [`Hint`], [`Setting`] |
//! | Drawing | [`Frame`], [`Node`], [`Kind`], [`Grid`], [`Token`] |
//! | Feel | [`Tween`], [`motion`], [`Effect`], [`sounds`] |
//! | Other seats | [`Rivals`], [`TableRules`] |
//! | Tests | [`testing::Bench`] |
//!
//! # The smallest game
//!
//! ```
//! use tohe_kit::*;
//!
//! /// Roll until a 1 comes.
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Dice {
//!     rolls: u32,
//!     lost: bool,
//!     rng: Rng,
//! }
//!
//! impl Rules for Dice {
//!     type Move = ();
//!     type View = u32;
//!     type Report = ();
//!     type Refusal = ();
//!
//!     fn start(_: &Picks, rng: Rng) -> Self {
//!         Self { rolls: 0, lost: false, rng }
//!     }
//!     fn legal_moves(&self, seat: Seat) -> Vec<()> {
//!         vec![(); usize::from(seat == Seat::SOLO && !self.lost)]
//!     }
//!     fn apply(&mut self, seat: Seat, _: &(), _: u64) -> Result<(), ()> {
//!         self.legal_moves(seat).pop().ok_or(())?;
//!         (self.rolls, self.lost) = (self.rolls.saturating_add(1), self.rng.below(6) == 0);
//!         Ok(())
//!     }
//!     fn view(&self, _: Seat) -> u32 {
//!         self.rolls
//!     }
//!     fn score(&self, _: Seat) -> i64 {
//!         self.rolls.into()
//!     }
//!     fn outcome(&self) -> Option<Outcome> {
//!         self.lost.then_some(Outcome::Lost)
//!     }
//!     fn is_sound(&self) -> bool {
//!         true
//!     }
//! }
//!
//! #[derive(Default)]
//! struct Cup;
//!
//! impl Board for Cup {
//!     type Rules = Dice;
//!
//!     fn input(&mut self, input: Input, _: &Sight<Dice>, acts: &mut Acts<Dice>) {
//!         if let Input::Key(Key::Enter) | Input::Pointer(Touch::Down, Some("roll")) = input {
//!             acts.submit(());
//!         }
//!     }
//!     fn draw(&self, sight: &Sight<Dice>) -> Frame {
//!         let grid = Grid::fit(sight.style.area, 1, 1, 0);
//!         let face = TileFace::new(digits(sight.view.into()), rgb(0xffc233));
//!         let die = Node::new(grid.tile(0.0, 0.0), Kind::Tile(face)).pressable("roll", sight.say(text("Gieo", "Roll")));
//!         Frame { scene: Scene { board: grid.board, nodes: vec![die] }, ..Frame::default() }
//!     }
//! }
//!
//! let mut bench = testing::Bench::new(stage::<Cup>(), testing::start(7));
//! assert_eq!(bench.press("roll").texts(), ["1"]);
//! assert_eq!(bench.score(), 1);
//! ```
#![warn(missing_docs)]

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
