//! The way to a table and back: the lobby, invitations, the room, and leaving.
//!
//! It tells the hub who has the display: a page of its own, a game, or a page over a game.
//!
//! ```text
//! lobby
//! ├─ away, invitation, replay
//! ├─ browsing: list, new_room, typing_code, past_hands
//! └─ inside: table, room, confirm_leave, room_page (options, qr)
//! ```

mod machine;
mod press;
mod terms;

pub use self::press::{Press, RoomCode};
pub use self::terms::{Command, Context, Event, Place};
use super::Screen;
use super::hub::Visit;
use crate::catalog::GameIndex;
use crate::contract::Mode;

/// The machine of the online screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lobby;

/// Where the lobby is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// The player is on no online screen.
    Away,
    /// A look at a room, before sitting down or watching.
    Invitation {
        /// Which room.
        code: RoomCode,
        /// Unknown until a link's room has been looked up.
        game: Option<GameIndex>,
    },
    /// A game's public rooms.
    List {
        /// Whose lobby it is.
        game: GameIndex,
    },
    /// The options of a room that is yet to be made.
    NewRoom {
        /// Whose lobby it is.
        game: GameIndex,
    },
    /// The field for a room's code.
    TypingCode {
        /// Whose lobby it is.
        game: GameIndex,
    },
    /// The hands that can be watched again.
    PastHands {
        /// Whose lobby it is.
        game: GameIndex,
    },
    /// One of them has the display.
    Replay {
        /// Whose lobby it is.
        game: GameIndex,
    },
    /// The game has the display, with a hand that the server referees.
    Table {
        /// The player's part in the room.
        place: Place,
    },
    /// The room's seats and invitation.
    Room {
        /// The player's part in the room.
        place: Place,
    },
    /// The room's options.
    Options {
        /// The player's part in the room.
        place: Place,
    },
    /// The room's link as a QR code.
    Qr {
        /// The player's part in the room.
        place: Place,
    },
    /// Asks before the seat is given up.
    ConfirmLeave {
        /// The player's part in the room.
        place: Place,
        /// Cancel leads back to the table, not to the room.
        from_table: bool,
    },
}

impl State {
    /// Its own screen, or `None` while something else has the display.
    pub fn screen(&self) -> Option<Screen> {
        Some(match self {
            Self::Away | Self::Table { .. } | Self::Replay { .. } => return None,
            Self::Invitation { .. } => Screen::Invitation,
            Self::List { .. } => Screen::Lobby,
            Self::NewRoom { .. } | Self::Options { .. } => Screen::RoomOptions,
            Self::TypingCode { .. } => Screen::RoomCode,
            Self::PastHands { .. } => Screen::Replays,
            Self::Room { .. } => Screen::Room,
            Self::Qr { .. } => Screen::RoomQr,
            Self::ConfirmLeave { .. } => Screen::ConfirmLeave,
        })
    }

    /// The room that the player is in.
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::Table { place }
            | Self::Room { place }
            | Self::Options { place }
            | Self::Qr { place }
            | Self::ConfirmLeave { place, .. } => Some(place),
            _ => None,
        }
    }

    /// The game whose online screens these are.
    pub fn game(&self) -> Option<GameIndex> {
        match *self {
            Self::Invitation { game, .. } => game,
            Self::List { game }
            | Self::NewRoom { game }
            | Self::TypingCode { game }
            | Self::PastHands { game }
            | Self::Replay { game } => Some(game),
            _ => self.place().map(|place| place.game),
        }
    }

    /// The game that it keeps open.
    pub fn visit(&self) -> Option<Visit> {
        match *self {
            Self::Replay { game } => Some(Visit { game, mode: Mode::Replay }),
            _ => self.place()?.visit(),
        }
    }
}
