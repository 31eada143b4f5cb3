//! What the lobby machine hears and orders.

use super::{Press, RoomCode};
use crate::catalog::GameIndex;
use crate::contract::Mode;
use crate::flow::Action;
use crate::flow::hub::Visit;
use crate::wire::Purpose;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Press(Action),
    Back,
    /// A game asks for its lobby, or at a table for its room.
    Wanted(GameIndex),
    /// A link was followed, or a code typed.
    Invited(RoomCode),
    /// A table or replay is opened with no server, by a script.
    Opened(Visit),
    /// A guest has given a nickname.
    Named,
    Previewed {
        code: RoomCode,
        game: GameIndex,
        is_yours: bool,
    },
    NoSuchRoom,
    /// The server has put us in a room, or changed it.
    InRoom(Place),
    NewHand,
    /// The server has put us out of it.
    Ejected,
    ReplayArrived,
    /// The game's own way out was pressed.
    GameExit,
    /// The hub has closed a game that did not answer.
    GameClosed,
}

/// Where in a room the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub game: GameIndex,
    pub seated: bool,
    /// There is a hand for them to see, so the game is open.
    pub dealt: bool,
}

impl Place {
    pub(super) fn visit(self) -> Option<Visit> {
        self.dealt.then_some(Visit { game: self.game, mode: if self.seated { Mode::Table } else { Mode::Watch } })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Hub(crate::flow::hub::Event),
    Browse(GameIndex),
    StopBrowsing,
    QuickPlay(GameIndex),
    /// Begins a new room's options from the player's own settings.
    DraftNew(GameIndex),
    /// Begins from the room's present ones.
    DraftChange,
    Edit(GameIndex, Action),
    Create(GameIndex),
    Configure,
    Preview(RoomCode),
    Join(RoomCode, Purpose),
    /// Asks for something in the room, or invites to it.
    InRoom(Press),
    StepAway,
    Leave,
    ListReplays(GameIndex),
    FetchReplay(GameIndex, u64),
}

/// What the machine may read while it handles an event, and where its commands go.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub signed_in: bool,
    /// They host the room, and no hand is being played.
    pub may_configure: bool,
    /// The room that is being looked at has a seat for them.
    pub may_sit: bool,
    pub commands: Vec<Command>,
}
