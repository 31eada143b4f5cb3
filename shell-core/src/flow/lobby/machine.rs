//! What each state of the lobby does with an event.

use statig::prelude::*;

use super::{Command, Context, Event, Lobby, Place, Press, RoomCode, State};
use crate::catalog::GameIndex;
use crate::contract::Mode;
use crate::flow::Action;
use crate::flow::hub::{self, Visit};
use crate::wire::Purpose;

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
        Transition(State::Away)
    }

    fn leave(&mut self, how: Command, place: Place) -> Outcome<State> {
        self.commands.push(how);
        Transition(State::List { game: place.game })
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
    Transition(if place.dealt { State::Table { place } } else { State::Room { place } })
}

#[state_machine(
    initial = "State::Away",
    after_transition = "Self::hand_over",
    state(name = "State", custom),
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
            Event::Wanted(game) => Transition(State::List { game }),
            Event::Invited(code) => {
                context.commands.push(Command::Preview(code));
                Transition(State::Invitation { code, game: None })
            }
            Event::Opened(Visit { game, mode: Mode::Replay }) => Transition(State::Replay { game }),
            Event::Opened(Visit { game, mode }) => arrive(Place { game, seated: mode == Mode::Table, dealt: true }),
            // The player left before the answer came.
            Event::InRoom(_) => context.run(Command::StepAway),
            _ => Handled,
        }
    }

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
                Some(game) => Transition(State::List { game }),
                None => {
                    context.commands.push(Command::Hub(hub::Event::LobbyClosed));
                    Transition(State::Away)
                }
            },
            _ => Super,
        }
    }

    #[superstate(superstate = "lobby", entry_action = "browse", exit_action = "stop_browsing")]
    fn browsing(game: &GameIndex, context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            _ if event.is_back() => Transition(State::List { game: *game }),
            Event::Previewed { code, is_yours: true, .. } => context.run(Command::Join(code, Purpose::Sit)),
            Event::Previewed { code, game, .. } => Transition(State::Invitation { code, game: Some(game) }),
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
            Some(Press::TypeCode) => Transition(State::TypingCode { game: *game }),
            Some(Press::NewRoom) => {
                context.commands.push(Command::DraftNew(*game));
                Transition(State::NewRoom { game: *game })
            }
            Some(Press::Replays) => {
                context.commands.push(Command::ListReplays(*game));
                Transition(State::PastHands { game: *game })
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
            (Event::ReplayArrived, _) => Transition(State::Replay { game: *game }),
            _ => Super,
        }
    }

    #[state(superstate = "lobby")]
    fn replay(game: &GameIndex, event: &Event) -> Outcome<State> {
        match event {
            Event::GameExit | Event::GameClosed => Transition(State::List { game: *game }),
            _ => Super,
        }
    }

    #[superstate(superstate = "lobby")]
    fn inside(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            Event::InRoom(now) if now == *place => Handled,
            Event::NewHand => arrive(*place),
            Event::Ejected => Transition(State::List { game: place.game }),
            Event::GameClosed => context.leave(Command::StepAway, *place),
            _ => Super,
        }
    }

    #[state(superstate = "inside")]
    fn table(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Wanted(_) => Transition(State::Room { place: *place }),
            Event::GameExit if place.seated => Transition(State::ConfirmLeave { place: *place, from_table: true }),
            Event::GameExit => context.leave(Command::StepAway, *place),
            Event::NewHand => Handled,
            _ => Super,
        }
    }

    /// Back keeps the seat, so that a stray swipe cannot close a room that others have been invited to.
    #[state(superstate = "inside")]
    fn room(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match event.pressed() {
            _ if event.is_back() && place.dealt => Transition(State::Table { place: *place }),
            _ if event.is_back() => context.leave(Command::StepAway, *place),
            Some(Press::Leave) if place.seated => Transition(State::ConfirmLeave { place: *place, from_table: false }),
            Some(Press::Leave) => context.leave(Command::StepAway, *place),
            Some(Press::Qr) => Transition(State::Qr { place: *place }),
            Some(Press::Options) => {
                context.commands.push(Command::DraftChange);
                Transition(State::Options { place: *place })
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
        if event.is_back() { Transition(State::Room { place: *place }) } else { Super }
    }

    #[state(superstate = "room_page")]
    fn options(place: &Place, context: &mut Context, event: &Event) -> Outcome<State> {
        match event.pressed() {
            _ if !context.may_configure => Super,
            Some(Press::Done) => {
                context.commands.push(Command::Configure);
                Transition(State::Room { place: *place })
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
            Event::Back | Event::Press(Action::Cancel) if *from_table => Transition(State::Table { place: *place }),
            Event::Back | Event::Press(Action::Cancel) => Transition(State::Room { place: *place }),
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
            _ if *target == State::Away => {}
            (Some(before), Some(now)) if before == now => tell(hub::Event::Covered(target.screen().is_some())),
            (_, now) => {
                tell(hub::Event::LobbyShown);
                now.into_iter().for_each(|visit| tell(hub::Event::Open(visit)));
            }
        }
    }
}
