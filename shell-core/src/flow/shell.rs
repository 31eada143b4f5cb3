//! A game's own flow: the menu stage, the play stage and every Back between them.
//!
//! ```text
//! shell
//! ├─ opening, closed
//! ├─ menu_stage: title, confirm_new_game, menu_page (settings, how_to, first_how_to)
//! └─ play_stage: fetching, failed
//!    └─ staged: starting, countdown
//!       ├─ running: playing, game_card, ended (end_card_guarded, end_card)
//!       └─ held: panel, panel_card, confirm_restart
//! ```

mod machine;
mod terms;

pub use self::terms::{Command, Context, Event, Request, Topic, Waiting};
use super::{RequestId, Screen};
use crate::contract::{Mode, Offers};

/// What is fixed for as long as a game is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shell {
    /// 3-2-1 comes before play goes on.
    pub timed: bool,
    /// Why the game was opened.
    pub mode: Mode,
    /// The hub's screens that the title may lead to.
    pub offers: Offers,
}

/// Where a game's shell is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// Waits for the hub's `init`.
    Opening,
    /// The hub has ended the game.
    Closed,
    /// The main menu.
    Title,
    /// Asks, over the title, before the saved game is given up.
    ConfirmNewGame,
    /// The game's settings, opened from the title.
    Settings,
    /// The hints, opened from the title.
    HowTo,
    /// The hints, on the way to the first game ever.
    FirstHowTo {
        /// Give up the saved game.
        fresh: bool,
    },
    /// Waits for the stage's code.
    Fetching {
        /// Only the answer with this id counts.
        load: RequestId,
        /// How the game is to start.
        request: Request,
        /// The app went out of sight meanwhile, so the panel comes first.
        away: bool,
    },
    /// The stage did not load, or broke.
    Failed {
        /// What a retry asks for.
        request: Request,
    },
    /// The stage exists, and has yet to say that it is ready.
    Starting {
        /// How the game is to start.
        request: Request,
        /// The app went out of sight meanwhile, so the panel comes first.
        away: bool,
        /// The card that shows when play goes on.
        waiting: Waiting,
    },
    /// The board has the input.
    Playing,
    /// A card of the game's own is over the board.
    GameCard,
    /// The end card, while it ignores the taps that were meant for the game.
    EndCardGuarded,
    /// The end card, with its buttons live.
    EndCard,
    /// 3-2-1, before a timed game goes on.
    Countdown {
        /// The one that shows.
        number: u8,
    },
    /// The quick panel.
    Panel {
        /// The card that shows when play goes on.
        waiting: Waiting,
    },
    /// A card over the panel.
    PanelCard {
        /// The card that shows when play goes on.
        waiting: Waiting,
        /// What it is about.
        topic: Topic,
    },
    /// Asks, over the panel, before the game is given up.
    ConfirmRestart {
        /// The card that shows when play goes on.
        waiting: Waiting,
    },
}

impl State {
    /// What shows in this state. Several states share a screen.
    pub fn screen(&self) -> Screen {
        match self {
            Self::Opening => Screen::Opening,
            Self::Closed => Screen::Closed,
            Self::Title => Screen::Title,
            Self::Settings => Screen::Settings,
            Self::HowTo => Screen::HowTo,
            Self::FirstHowTo { .. } => Screen::FirstHowTo,
            Self::ConfirmNewGame | Self::ConfirmRestart { .. } => Screen::Confirm,
            Self::Fetching { .. } | Self::Starting { .. } => Screen::Loading,
            Self::Failed { .. } => Screen::Failed,
            Self::Playing => Screen::Playing,
            Self::GameCard => Screen::GameCard,
            Self::EndCardGuarded | Self::EndCard => Screen::EndCard,
            Self::Countdown { .. } => Screen::Countdown,
            Self::Panel { .. } => Screen::Panel,
            Self::PanelCard { .. } => Screen::PanelCard,
        }
    }
}
