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
#![allow(missing_docs, reason = "statig makes the states from functions, and carries no docs over")]

#[warn(missing_docs)]
mod press;
#[warn(missing_docs)]
mod terms;

use statig::prelude::*;

pub use self::press::{Press, RoomCode};
pub use self::terms::{Command, Context, Event, Place};
use super::hub::{self, Visit};
use super::{Action, Screen};
use crate::catalog::GameIndex;
use crate::contract::Mode;
use crate::wire::Purpose;

/// The machine of the online screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lobby;

impl Event {
    fn pressed(&self) -> Option<Press> {
        if let Self::Press(Action::Lobby(press)) = self { Some(*press) } else { None }
    }

    fn is_back(&self) -> bool {
        matches!(self, Self::Back | Self::Press(Action::Back))
    }
}

impl Context {
    fn run(&mut self, command: Command) -> Outcome<State> {
        self.commands.push(command);
        Handled
    }

    fn open_title(&mut self, game: GameIndex) -> Outcome<State> {
        self.commands.push(Command::Hub(hub::Event::Open(Visit { game, mode: Mode::Solo })));
        Transition(State::away())
    }

    fn leave(&mut self, how: Command, place: Place) -> Outcome<State> {
        self.commands.push(how);
        Transition(State::list(place.game))
    }

    fn edit(&mut self, game: GameIndex, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(action @ (Action::Choice { .. } | Action::Lobby(_))) => {
                self.run(Command::Edit(game, action.clone()))
            }
            _ => Super,
        }
    }
}

/// The table when there is a hand to see, else the room.
fn arrive(place: Place) -> Outcome<State> {
    Transition(if place.dealt { State::table(place) } else { State::room(place) })
}

#[state_machine(
    initial = "State::away()",
    after_transition = "Self::hand_over",
    state(derive(Clone, Debug, PartialEq, Eq, Hash)),
    superstate(derive(Debug))
)]
impl Lobby {
    #[superstate]
    fn lobby(event: &Event) -> Outcome<State> {
        match *event {
            Event::InRoom(place) => arrive(place),
            _ => Handled,
        }
    }

    #[state]
    fn away(context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            Event::Wanted(game) => Transition(State::list(game)),
            Event::Invited(code) => {
                context.commands.push(Command::Preview(code));
                Transition(State::invitation(code, None))
            }
            Event::Opened(Visit { game, mode: Mode::Replay }) => Transition(State::replay(game)),
            Event::Opened(Visit { game, mode }) => arrive(Place { game, seated: mode == Mode::Table, dealt: true }),
            // The player left before the answer came.
            Event::InRoom(_) => context.run(Command::StepAway),
            _ => Handled,
        }
    }

    /// `game` is unknown until a link's room has been looked up.
    #[state(superstate = "lobby")]
    fn invitation(
        code: &RoomCode,
        game: &mut Option<GameIndex>,
        context: &mut Context,
        event: &Event,
    ) -> Outcome<State> {
        match (event, event.pressed().and_then(Press::joins)) {
            (&Event::Previewed { code: seen, game: its, is_yours }, _) if seen == *code => {
                *game = Some(its);
                if is_yours { context.run(Command::Join(*code, Purpose::Sit)) } else { Handled }
            }
            (Event::Named, _) if context.may_sit => context.run(Command::Join(*code, Purpose::Sit)),
            (_, Some((asked, purpose))) if asked == *code && context.signed_in => {
                context.run(Command::Join(asked, purpose))
            }
            _ if event.is_back() || *event == Event::NoSuchRoom => match game.filter(|_| context.signed_in) {
                Some(game) => Transition(State::list(game)),
                None => {
                    context.commands.push(Command::Hub(hub::Event::LobbyClosed));
                    Transition(State::away())
                }
            },
            _ => Super,
        }
    }

    #[superstate(superstate = "lobby", entry_action = "browse", exit_action = "stop_browsing")]
    fn browsing(game: &GameIndex, context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            _ if event.is_back() => Transition(State::list(*game)),
            Event::Previewed { code, is_yours: true, .. } => context.run(Command::Join(code, Purpose::Sit)),
            Event::Previewed { code, game, .. } => Transition(State::invitation(code, Some(game))),
            _ => Super,
        }
    }

    #[action]
    fn browse(game: &GameIndex, context: &mut Context) {
        context.commands.push(Command::Browse(*game));
    }

    #[action]
    fn stop_browsing(context: &mut Context) {
        context.commands.push(Command::StopBrowsing);
    }

    #[state(superstate = "browsing")]
    fn list(game: &GameIndex, context: &mut Context, event: &Event) -> Outcome<State> {
        match event.pressed() {
            _ if event.is_back() => context.open_title(*game),
            Some(Press::PlayBots) => context.open_title(*game),
            Some(Press::QuickPlay) => context.run(Command::QuickPlay(*game)),
            Some(Press::Look(code)) => context.run(Command::Preview(code)),
            Some(Press::Sit(code)) => context.run(Command::Join(code, Purpose::Sit)),
            Some(Press::Watch(code)) => context.run(Command::Join(code, Purpose::Watch)),
            Some(Press::TypeCode) => Transition(State::typing_code(*game)),
            Some(Press::NewRoom) => {
                context.commands.push(Command::DraftNew(*game));
                Transition(State::new_room(*game))
            }
            Some(Press::Replays) => {
                context.commands.push(Command::ListReplays(*game));
                Transition(State::past_hands(*game))
            }
            _ => Super,
        }
    }

    #[state(superstate = "browsing")]
    fn new_room(game: &GameIndex, context: &mut Context, event: &Event) -> Outcome<State> {
        match event.pressed() {
            Some(Press::Done) => context.run(Command::Create(*game)),
            _ => context.edit(*game, event),
        }
    }

    #[state(superstate = "browsing", local_storage("game: GameIndex"))]
    fn typing_code(context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            Event::Invited(code) => context.run(Command::Preview(code)),
            _ => Super,
        }
    }

    #[state(superstate = "browsing")]
    fn past_hands(game: &GameIndex, context: &mut Context, event: &Event) -> Outcome<State> {
        match (event, event.pressed()) {
            (_, Some(Press::Replay(hand))) => context.run(Command::FetchReplay(*game, hand)),
            (Event::ReplayArrived, _) => Transition(State::replay(*game)),
            _ => Super,
        }
    }

    #[state(superstate = "lobby")]
    fn replay(game: &GameIndex, event: &Event) -> Outcome<State> {
        match event {
            Event::GameExit | Event::GameClosed => Transition(State::list(*game)),
            _ => Super,
        }
    }

    #[superstate(superstate = "lobby")]
    fn inside(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            Event::InRoom(now) if now == *place => Handled,
            Event::NewHand => arrive(*place),
            Event::Ejected => Transition(State::list(place.game)),
            Event::GameClosed => context.leave(Command::StepAway, *place),
            _ => Super,
        }
    }

    #[state(superstate = "inside")]
    fn table(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Wanted(_) => Transition(State::room(*place)),
            Event::GameExit if place.seated => Transition(State::confirm_leave(*place, true)),
            Event::GameExit => context.leave(Command::StepAway, *place),
            Event::NewHand => Handled,
            _ => Super,
        }
    }

    /// Back keeps the seat, so that a stray swipe cannot close a room that others have been invited to.
    #[state(superstate = "inside")]
    fn room(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match event.pressed() {
            _ if event.is_back() && place.dealt => Transition(State::table(*place)),
            _ if event.is_back() => context.leave(Command::StepAway, *place),
            Some(Press::Leave) if place.seated => Transition(State::confirm_leave(*place, false)),
            Some(Press::Leave) => context.leave(Command::StepAway, *place),
            Some(Press::Qr) => Transition(State::qr(*place)),
            Some(Press::Options) => {
                context.commands.push(Command::DraftChange);
                Transition(State::options(*place))
            }
            Some(
                press @ (Press::Start
                | Press::Lock
                | Press::AddBot(_)
                | Press::Remove(_)
                | Press::Share
                | Press::CopyLink),
            ) => context.run(Command::InRoom(press)),
            _ => Super,
        }
    }

    #[superstate(superstate = "inside")]
    fn room_page(place: &Place, event: &Event) -> Outcome<State> {
        if event.is_back() { Transition(State::room(*place)) } else { Super }
    }

    #[state(superstate = "room_page")]
    fn options(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match event.pressed() {
            _ if !context.may_configure => Super,
            Some(Press::Done) => {
                context.commands.push(Command::Configure);
                Transition(State::room(*place))
            }
            _ => context.edit(place.game, event),
        }
    }

    #[state(superstate = "room_page", local_storage("place: Place"))]
    fn qr() -> Outcome<State> {
        Super
    }

    #[state(superstate = "inside")]
    fn confirm_leave(place: &Place, from_table: &bool, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Confirm) => context.leave(Command::Leave, *place),
            Event::Back | Event::Press(Action::Cancel) if *from_table => Transition(State::table(*place)),
            Event::Back | Event::Press(Action::Cancel) => Transition(State::room(*place)),
            Event::NewHand => Handled,
            _ => Super,
        }
    }
}

impl Lobby {
    /// One game gives way to another only through the hub's `lobby`, which closes it.
    fn hand_over(&mut self, source: &State, target: &State, context: &mut Context) {
        let mut tell = |event| context.commands.push(Command::Hub(event));
        match (source.visit(), target.visit()) {
            _ if *target == State::away() => {}
            (Some(before), Some(now)) if before == now => tell(hub::Event::Covered(target.screen().is_some())),
            (_, now) => {
                tell(hub::Event::LobbyShown);
                now.into_iter().for_each(|visit| tell(hub::Event::Open(visit)));
            }
        }
    }
}

impl State {
    /// Its own screen, or `None` while something else has the display.
    pub fn screen(&self) -> Option<Screen> {
        Some(match self {
            Self::Away {} | Self::Table { .. } | Self::Replay { .. } => return None,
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
