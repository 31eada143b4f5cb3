//! What each state of the hub does with an event.

use statig::prelude::*;

use super::{Command, Event, Hub, State, Visit};
use crate::contract::Mode;
use crate::flow::{Action, Timer};

fn run(commands: &mut Vec<Command>, command: Command) -> Outcome<State> {
    commands.push(command);
    Handled
}

/// A table or a replay was opened from the lobby, and any other game from the catalog.
fn give_up(visit: &Visit, commands: &mut Vec<Command>) -> Outcome<State> {
    if visit.mode.is_direct() {
        commands.push(Command::TellLobbyClosed);
        return Transition(State::Lobby);
    }
    Transition(State::Catalog)
}

#[state_machine(initial = "State::Catalog", state(name = "State", custom), superstate(derive(Debug)))]
impl Hub {
    #[superstate]
    fn hub(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Quit => return Transition(State::Closed),
            Event::LobbyShown => return Transition(State::Lobby),
            Event::Hide | Event::Show => self.hidden = *event == Event::Hide,
            _ => {}
        }
        Handled
    }

    #[state(entry_action = "quit")]
    fn closed() -> Outcome<State> {
        Handled
    }

    #[action]
    fn quit(context: &mut Vec<Command>) {
        context.push(Command::Quit);
    }

    #[state(superstate = "hub")]
    fn catalog(&self, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match *event {
            Event::Back if self.asks_before_quit => Transition(State::ConfirmQuit),
            Event::Back => Transition(State::Closed),
            Event::Open(visit) => Transition(State::Connecting { visit }),
            Event::Press(Action::Game(game)) => {
                Transition(State::Connecting { visit: Visit { game, mode: Mode::Solo } })
            }
            Event::Press(Action::Board(game)) => {
                context.push(Command::ReadBest(game));
                Transition(State::CatalogBoard { game })
            }
            Event::Press(Action::Profile) => Transition(State::Profile),
            Event::Press(Action::Credits) => Transition(State::Credits),
            Event::Press(Action::Theme) => run(context, Command::ToggleTheme),
            Event::Press(Action::Language) => run(context, Command::ToggleLanguage),
            _ => Super,
        }
    }

    #[state(superstate = "hub")]
    fn lobby(event: &Event) -> Outcome<State> {
        match *event {
            Event::Open(visit) => Transition(State::Connecting { visit }),
            Event::LobbyClosed => Transition(State::Catalog),
            _ => Super,
        }
    }

    #[superstate(superstate = "hub")]
    fn over_catalog(event: &Event) -> Outcome<State> {
        match event {
            Event::Back | Event::Press(Action::Back) => Transition(State::Catalog),
            _ => Super,
        }
    }

    #[state(superstate = "over_catalog")]
    fn profile(event: &Event) -> Outcome<State> {
        match event {
            Event::NicknameSaved => Transition(State::Catalog),
            _ => Super,
        }
    }

    #[state(superstate = "over_catalog")]
    fn credits() -> Outcome<State> {
        Super
    }

    #[state(superstate = "over_catalog", local_storage("game: GameIndex"))]
    fn catalog_board() -> Outcome<State> {
        Super
    }

    #[state(superstate = "over_catalog")]
    fn confirm_quit(event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Confirm) => Transition(State::Closed),
            Event::Press(Action::Cancel) => Transition(State::Catalog),
            Event::Press(_) => Handled,
            _ => Super,
        }
    }

    /// Until the game has a screen that answers it, Back is the hub's own way out.
    #[superstate(superstate = "hub", entry_action = "launch", exit_action = "close_game")]
    fn in_game(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::Back => give_up(visit, context),
            _ => Super,
        }
    }

    #[action]
    fn launch(visit: &Visit, context: &mut Vec<Command>) {
        context.push(Command::Launch(*visit));
    }

    #[action]
    fn close_game(context: &mut Vec<Command>) {
        context.push(Command::CloseGame);
    }

    #[state(superstate = "in_game", entry_action = "await_ready", exit_action = "disarm")]
    fn connecting(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameReady => Transition(State::FirstScreen { visit: *visit }),
            Event::Timer(Timer::Ready) => Transition(State::NeverReady { visit: *visit }),
            Event::Press(Action::Back) => give_up(visit, context),
            _ => Super,
        }
    }

    #[state(superstate = "in_game")]
    fn never_ready(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameReady => Transition(State::FirstScreen { visit: *visit }),
            Event::Press(Action::Wait) => Transition(State::Connecting { visit: *visit }),
            Event::Press(Action::Exit) => give_up(visit, context),
            _ => Super,
        }
    }

    #[superstate(superstate = "in_game", entry_action = "greet")]
    fn greeted(&self, visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameExit if visit.mode.is_direct() => {
                context.push(Command::AskToLeave);
                return Transition(State::Showing { visit: *visit });
            }
            Event::Covered(true) => return Transition(State::Covered { visit: *visit }),
            Event::GameExit => return Transition(State::Catalog),
            Event::Hide if !self.hidden => context.push(Command::SayPause),
            Event::Show if self.hidden => context.push(Command::SayResume),
            _ => {}
        }
        Super
    }

    #[action]
    fn greet(&self, visit: &Visit, context: &mut Vec<Command>) {
        context.push(Command::SayInit(*visit));
        if self.hidden {
            context.push(Command::SayPause);
        }
    }

    #[state(superstate = "greeted", entry_action = "await_first_screen", exit_action = "disarm")]
    fn first_screen(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameMenu => Transition(State::Showing { visit: *visit }),
            Event::Timer(Timer::FirstScreen) => {
                context.push(Command::CountLateScreen);
                Transition(State::Showing { visit: *visit })
            }
            Event::Press(Action::Back) => give_up(visit, context),
            _ => Super,
        }
    }

    #[state(superstate = "greeted")]
    fn showing(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::Back => {
                context.push(Command::SayBack);
                Transition(State::Asking { visit: *visit })
            }
            Event::GameWantsBoard => Transition(State::GameBoard { visit: *visit }),
            Event::GameWantsRooms => run(context, Command::AskLobby(visit.game)),
            _ => Super,
        }
    }

    /// A further Back does not restart the wait, or pressing again and again would keep the way out away.
    #[state(superstate = "greeted", entry_action = "await_answer", exit_action = "disarm")]
    fn asking(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::Back => run(context, Command::SayBack),
            Event::GameMenu => Transition(State::Showing { visit: *visit }),
            Event::Timer(Timer::BackAnswer) => Transition(State::Unanswered { visit: *visit }),
            _ => Super,
        }
    }

    #[state(superstate = "greeted")]
    fn unanswered(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameMenu | Event::Press(Action::Wait) => Transition(State::Showing { visit: *visit }),
            Event::Press(Action::Exit) => give_up(visit, context),
            _ => Super,
        }
    }

    #[state(superstate = "greeted")]
    fn game_board(visit: &Visit, event: &Event) -> Outcome<State> {
        match event {
            Event::Back | Event::Press(Action::Back) => Transition(State::Showing { visit: *visit }),
            _ => Super,
        }
    }

    #[state(superstate = "greeted")]
    fn covered(visit: &Visit, event: &Event) -> Outcome<State> {
        match event {
            Event::Covered(false) => Transition(State::Showing { visit: *visit }),
            Event::Back | Event::GameExit => Handled,
            _ => Super,
        }
    }

    #[action]
    fn await_ready(context: &mut Vec<Command>) {
        context.push(Command::Arm(Timer::Ready));
    }

    #[action]
    fn await_first_screen(context: &mut Vec<Command>) {
        context.push(Command::Arm(Timer::FirstScreen));
    }

    #[action]
    fn await_answer(context: &mut Vec<Command>) {
        context.push(Command::Arm(Timer::BackAnswer));
    }

    #[action]
    fn disarm(context: &mut Vec<Command>) {
        context.push(Command::Disarm);
    }
}
