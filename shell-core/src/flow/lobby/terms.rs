//! What the lobby machine hears and orders.

use super::{Press, RoomCode};
use crate::catalog::GameIndex;
use crate::contract::Mode;
use crate::flow::Action;
use crate::flow::hub::Visit;
use crate::wire::Purpose;

/// What the lobby machine hears.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A control of the online screens was activated.
    Press(Action),
    /// Esc, or the browser's Back.
    Back,
    /// A game asks for its lobby, or at a table for its room.
    Wanted(GameIndex),
    /// A link was followed, or a code typed.
    Invited(RoomCode),
    /// A table or replay is opened with no server, by a script.
    Opened(Visit),
    /// A guest has given a nickname.
    Named,
    /// The server has described a room.
    Previewed {
        /// Which room.
        code: RoomCode,
        /// What is played there.
        game: GameIndex,
        /// The player already has a seat in it.
        is_yours: bool,
    },
    /// The code leads to no room.
    NoSuchRoom,
    /// The server has put us in a room, or changed it.
    InRoom(Place),
    /// A hand was dealt.
    NewHand,
    /// The server has put us out of it.
    Ejected,
    /// The server has sent a past hand.
    ReplayArrived,
    /// The game's own way out was pressed.
    GameExit,
    /// The hub has closed a game that did not answer.
    GameClosed,
}

/// Where in a room the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// What is played there.
    pub game: GameIndex,
    /// Otherwise they watch.
    pub seated: bool,
    /// There is a hand for them to see, so the game is open.
    pub dealt: bool,
}

impl Place {
    pub(super) fn visit(self) -> Option<Visit> {
        self.dealt.then_some(Visit { game: self.game, mode: if self.seated { Mode::Table } else { Mode::Watch } })
    }
}

/// What the lobby machine orders.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// Tell the hub machine.
    Hub(crate::flow::hub::Event),
    /// Have the server list this game's rooms as they change.
    Browse(GameIndex),
    /// End that.
    StopBrowsing,
    /// Ask for any table of this game.
    QuickPlay(GameIndex),
    /// Begins a new room's options from the player's own settings.
    DraftNew(GameIndex),
    /// Begins from the room's present ones.
    DraftChange,
    /// Change the options that are being drafted.
    Edit(GameIndex, Action),
    /// Make a room with them.
    Create(GameIndex),
    /// Give them to the present room.
    Configure,
    /// Ask what a room is.
    Preview(RoomCode),
    /// Enter it.
    Join(RoomCode, Purpose),
    /// Asks for something in the room, or invites to it.
    InRoom(Press),
    /// Go out of the room, and keep the seat.
    StepAway,
    /// Give the seat up.
    Leave,
    /// Ask for the player's past hands.
    ListReplays(GameIndex),
    /// Ask for one of them, by its id.
    FetchReplay(GameIndex, u64),
}

/// What the machine may read while it handles an event, and where its commands go.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// The player has a nickname.
    pub signed_in: bool,
    /// They host the room, and no hand is being played.
    pub may_configure: bool,
    /// The room that is being looked at has a seat for them.
    pub may_sit: bool,
    /// In the order that they are to be run.
    pub commands: Vec<Command>,
}
