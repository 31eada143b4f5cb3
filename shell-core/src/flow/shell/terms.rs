//! What the shell machine hears, orders and remembers.

use crate::contract::Place;
use crate::flow::{Action, RequestId, Timer};

/// What the shell machine hears.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// The hub said `init`.
    Init,
    /// A control of the shell's was activated.
    Press(Action),
    /// The hub passed Back on.
    Back,
    /// The hub said `pause`.
    Hide,
    /// The hub said `resume`.
    Show,
    /// The timer that was armed has run out.
    Timer(Timer),
    /// This load gave a stage.
    Loaded(RequestId),
    /// This load gave none.
    LoadFailed(RequestId),
    /// The stage can draw its first frame.
    Ready {
        /// The saved game goes on.
        continued: bool,
    },
    /// The stage put up a card of its own.
    CardOpened,
    /// It took that card away.
    CardClosed,
    /// The game has ended.
    Over,
    /// The stage broke, and is already gone.
    Fault,
    /// Another running copy moved this game on, and the stale stage is already gone.
    Superseded,
    /// The hub is closing the game.
    Close,
}

/// What the shell machine orders. The app carries each out before the next event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Send `menu`.
    SayMenu {
        /// A menu is up, rather than the board.
        open: bool,
    },
    /// Send `exit`.
    SayExit,
    /// Send `open`.
    SayOpen(Place),
    /// Switch the sound, and tell the hub.
    ToggleSound,
    /// Store a pick, and restyle the stage.
    Choose {
        /// Its place in the manifest.
        setting: usize,
        /// Its place among the setting's choices.
        choice: usize,
    },
    /// Save that the how-to need not come first again.
    MarkHowToSeen,
    /// Ask the frontend for a stage.
    Load(RequestId),
    /// Starts the stage that has just been loaded.
    Start(Request),
    /// Have the stage deal again.
    NewGame,
    /// Start the stage's clock.
    Resume,
    /// Stop it.
    Pause,
    /// Saves the stage, then drops it.
    Leave,
    /// Start this timer, in place of any other.
    Arm(Timer),
    /// Stop the timer.
    Disarm,
}

/// What the machine may read while it handles an event, and where its commands go.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// The save holds a game to continue.
    pub in_progress: bool,
    /// Play need not show the how-to first.
    pub how_to_seen: bool,
    /// For a load that this event may start.
    pub next_request: RequestId,
    /// In the order that they are to be run.
    pub commands: Vec<Command>,
}

/// How the player asked to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Request {
    /// Give up the saved game.
    pub fresh: bool,
    /// They have just read the how-to.
    pub first_time: bool,
}

/// The card that shows when play next goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Waiting {
    /// None: the board shows.
    Nothing,
    /// One of the game's own.
    GameCard,
    /// The game ended meanwhile.
    EndCard,
}

/// What a card over the quick panel is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The hints and keys.
    HowTo,
    /// The settings of the table.
    TableRules,
    /// The choices of the setting at this place in the manifest.
    Setting(usize),
}
