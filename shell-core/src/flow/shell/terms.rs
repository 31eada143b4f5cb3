//! What the shell machine hears, orders and remembers.

use crate::contract::Place;
use crate::flow::{Action, RequestId, Timer};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Init,
    Press(Action),
    Back,
    Hide,
    Show,
    Timer(Timer),
    Loaded(RequestId),
    LoadFailed(RequestId),
    Ready {
        continued: bool,
    },
    CardOpened,
    CardClosed,
    Over,
    /// The stage broke, and is already gone.
    Fault,
    /// Another running copy moved this game on, and the stale stage is already gone.
    Superseded,
    /// The hub is closing the game.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    SayMenu {
        open: bool,
    },
    SayExit,
    SayOpen(Place),
    ToggleSound,
    Choose {
        setting: usize,
        choice: usize,
    },
    MarkHowToSeen,
    Load(RequestId),
    /// Starts the stage that has just been loaded.
    Start(Request),
    NewGame,
    Resume,
    Pause,
    /// Saves the stage, then drops it.
    Leave,
    Arm(Timer),
    Disarm,
}

/// What the machine may read while it handles an event, and where its commands go.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub in_progress: bool,
    pub how_to_seen: bool,
    /// For a load that this event may start.
    pub next_request: RequestId,
    pub commands: Vec<Command>,
}

/// How the player asked to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Request {
    pub fresh: bool,
    pub first_time: bool,
}

/// The card that shows when play next goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Waiting {
    Nothing,
    GameCard,
    EndCard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    HowTo,
    TableRules,
    Setting(usize),
}
