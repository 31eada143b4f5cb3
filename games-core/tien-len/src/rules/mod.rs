//! The rules of southern Tiến Lên: pure state, the same on a phone and on a server.
//!
//! A [`Table`] deals one [`Hand`] after another. A hand is everyone's cards, the record of moves and the public [`Board`].
//! A [`SeatView`] is that board with one seat's cards, so it judges moves the same way.

mod board;
mod cards;
pub(crate) mod chance;
mod combo;
mod event;
mod hand;
mod house;
mod instant_win;
mod plays;
mod points;
mod position;
mod ranks;
pub(crate) mod split;
mod table;
mod view;

pub use board::{Board, Play, Seats};
pub use cards::{Card, Cards, Suit};
pub use combo::{Combo, Kind};
pub use event::{Action, Event, Move, Refusal};
pub use hand::Hand;
pub use house::{HouseRules, InstantWins};
pub use instant_win::InstantWin;
pub use points::{Outcome, Payment, Reason};
pub(crate) use position::Position;
pub(crate) use ranks::Rivals;
pub use split::split;
pub use table::{Scores, Table};
pub use view::SeatView;

/// A place at the table, from 0. Turns go to the next higher seat.
pub type Seat = usize;

/// The fewest that a hand needs.
pub const MIN_PLAYERS: usize = 2;
/// The most that a deck serves.
pub const MAX_PLAYERS: usize = 4;
/// The cards dealt to each seat.
pub const HAND_SIZE: usize = 13;
