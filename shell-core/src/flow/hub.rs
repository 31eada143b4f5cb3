//! The flow around games: the catalog, opening a game, and a way out of one that does not answer.
//!
//! ```text
//! hub
//! ├─ catalog, lobby, closed
//! ├─ over_catalog: profile, credits, catalog_board, confirm_quit
//! └─ in_game: connecting, never_ready
//!    └─ greeted: first_screen, showing, asking, unanswered, game_board, covered
//! ```

mod machine;

use super::{Action, Screen, Timer};
use crate::catalog::GameIndex;
use crate::contract::Mode;

/// The machine around the games: the catalog, its pages, and a way out of a game that does not answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hub {
    /// A closed window or terminal cannot be brought back with Forward.
    pub asks_before_quit: bool,
    /// Any screen can be hidden, so this runs beside the states.
    pub hidden: bool,
}

/// One opening of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Visit {
    /// Which game.
    pub game: GameIndex,
    /// Why it is opened.
    pub mode: Mode,
}

/// What the hub machine hears.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A link to a game was followed.
    Open(Visit),
    /// A control of the hub's was activated.
    Press(Action),
    /// The profile's field was submitted.
    NicknameSaved,
    /// Esc, or the browser's Back.
    Back,
    /// The app is out of sight.
    Hide,
    /// It is in sight again.
    Show,
    /// The program is ending.
    Quit,
    /// The timer that was armed has run out.
    Timer(Timer),
    /// The game said `ready`.
    GameReady,
    /// The game said `menu`.
    GameMenu,
    /// The game said `exit`.
    GameExit,
    /// The game asked for its leaderboard.
    GameWantsBoard,
    /// The game asked for its lobby, or at a table for its room.
    GameWantsRooms,
    /// The lobby takes the display, from whatever had it.
    LobbyShown,
    /// The lobby has given the display back.
    LobbyClosed,
    /// Whether a page of the lobby's is over the game.
    Covered(bool),
}

/// What the hub machine orders. The app carries each out before the next event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Read the game's save, and begin to fetch its stage.
    Launch(Visit),
    /// Send `init`.
    SayInit(Visit),
    /// Send `menu`, the contract's Back.
    SayBack,
    /// Send `pause`.
    SayPause,
    /// Send `resume`.
    SayResume,
    /// End the open game, and hear its last words.
    CloseGame,
    /// Tell the lobby that this game wants it.
    AskLobby(GameIndex),
    /// The way out of a table or replay was pressed, and the lobby decides what comes of it.
    AskToLeave,
    /// A table or replay that did not answer has been closed.
    TellLobbyClosed,
    /// The cover lifted without the game's first screen.
    CountLateScreen,
    /// Read a game's save, for the best beside its leaderboard.
    ReadBest(GameIndex),
    /// Change between light and dark, and remember it.
    ToggleTheme,
    /// Change to the other language, and remember it.
    ToggleLanguage,
    /// Leave the app once everything is stored.
    Quit,
    /// Start this timer, in place of any other.
    Arm(Timer),
    /// Stop the timer.
    Disarm,
}

/// Where the hub is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// The app has ended.
    Closed,
    /// The list of games.
    Catalog,
    /// The lobby's machine has the display and the input.
    Lobby,
    /// The player's name, and export and import.
    Profile,
    /// Thanks and licences.
    Credits,
    /// A leaderboard, opened from the catalog.
    CatalogBoard {
        /// Whose scores it shows.
        game: GameIndex,
    },
    /// Asks before the window or terminal is closed.
    ConfirmQuit,
    /// Waits for the game to say `ready`.
    Connecting {
        /// The game that is open.
        visit: Visit,
    },
    /// It did not in time: wait, or leave?
    NeverReady {
        /// The game that is open.
        visit: Visit,
    },
    /// It has been sent `init`, and is covered until it shows a screen.
    FirstScreen {
        /// The game that is open.
        visit: Visit,
    },
    /// It has the display and the input.
    Showing {
        /// The game that is open.
        visit: Visit,
    },
    /// It has been sent Back, and has yet to answer.
    Asking {
        /// The game that is open.
        visit: Visit,
    },
    /// It did not in time: wait, or leave?
    Unanswered {
        /// The game that is open.
        visit: Visit,
    },
    /// A leaderboard, opened from the game.
    GameBoard {
        /// The game that is open.
        visit: Visit,
    },
    /// The game goes on under a page of the lobby's.
    Covered {
        /// The game that is open.
        visit: Visit,
    },
}

impl State {
    /// The hub's own screen, or `None` while the game has the display and the input.
    /// [`Screen::Lobby`] stands for any page of the lobby's.
    pub fn screen(&self) -> Option<Screen> {
        Some(match self {
            Self::Closed => Screen::Closed,
            Self::Catalog => Screen::Catalog,
            Self::Profile => Screen::Profile,
            Self::Credits => Screen::Credits,
            Self::ConfirmQuit => Screen::ConfirmQuit,
            Self::CatalogBoard { .. } | Self::GameBoard { .. } => Screen::Leaderboard,
            Self::Connecting { .. } | Self::FirstScreen { .. } => Screen::Opening,
            Self::NeverReady { .. } | Self::Unanswered { .. } => Screen::NoAnswer,
            Self::Lobby | Self::Covered { .. } => Screen::Lobby,
            Self::Showing { .. } | Self::Asking { .. } => return None,
        })
    }

    /// The game that is open in this state.
    pub fn visit(&self) -> Option<Visit> {
        match *self {
            Self::Connecting { visit }
            | Self::NeverReady { visit }
            | Self::FirstScreen { visit }
            | Self::Showing { visit }
            | Self::Asking { visit }
            | Self::Unanswered { visit }
            | Self::Covered { visit }
            | Self::GameBoard { visit } => Some(visit),
            _ => None,
        }
    }
}
