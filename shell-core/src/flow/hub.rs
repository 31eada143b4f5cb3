//! The flow around games: the catalog, opening a game, and a way out of one that does not answer.
//!
//! ```text
//! hub
//! ├─ catalog, lobby, closed
//! ├─ over_catalog: profile, credits, catalog_board, confirm_quit
//! └─ in_game: connecting, never_ready
//!    └─ greeted: first_screen, showing, asking, unanswered, game_board, covered
//! ```
#![allow(missing_docs, reason = "statig makes the states from functions, and carries no docs over")]

use statig::prelude::*;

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

fn run(commands: &mut Vec<Command>, command: Command) -> Outcome<State> {
    commands.push(command);
    Handled
}

/// A table or a replay was opened from the lobby, and any other game from the catalog.
fn give_up(visit: &Visit, commands: &mut Vec<Command>) -> Outcome<State> {
    if visit.mode.is_direct() {
        commands.push(Command::TellLobbyClosed);
        return Transition(State::lobby());
    }
    Transition(State::catalog())
}

#[state_machine(
    initial = "State::catalog()",
    state(derive(Clone, Debug, PartialEq, Eq, Hash)),
    superstate(derive(Debug))
)]
impl Hub {
    #[superstate]
    fn hub(&mut self, event: &Event) -> Outcome<State> {
        match event {
            Event::Quit => return Transition(State::closed()),
            Event::LobbyShown => return Transition(State::lobby()),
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
            Event::Back if self.asks_before_quit => Transition(State::confirm_quit()),
            Event::Back => Transition(State::closed()),
            Event::Open(visit) => Transition(State::connecting(visit)),
            Event::Press(Action::Game(game)) => Transition(State::connecting(Visit { game, mode: Mode::Solo })),
            Event::Press(Action::Board(game)) => {
                context.push(Command::ReadBest(game));
                Transition(State::catalog_board(game))
            }
            Event::Press(Action::Profile) => Transition(State::profile()),
            Event::Press(Action::Credits) => Transition(State::credits()),
            Event::Press(Action::Theme) => run(context, Command::ToggleTheme),
            Event::Press(Action::Language) => run(context, Command::ToggleLanguage),
            _ => Super,
        }
    }

    /// The lobby's machine has the display and the input.
    #[state(superstate = "hub")]
    fn lobby(event: &Event) -> Outcome<State> {
        match *event {
            Event::Open(visit) => Transition(State::connecting(visit)),
            Event::LobbyClosed => Transition(State::catalog()),
            _ => Super,
        }
    }

    #[superstate(superstate = "hub")]
    fn over_catalog(event: &Event) -> Outcome<State> {
        match event {
            Event::Back | Event::Press(Action::Back) => Transition(State::catalog()),
            _ => Super,
        }
    }

    #[state(superstate = "over_catalog")]
    fn profile(event: &Event) -> Outcome<State> {
        match event {
            Event::NicknameSaved => Transition(State::catalog()),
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
            Event::Press(Action::Confirm) => Transition(State::closed()),
            Event::Press(Action::Cancel) => Transition(State::catalog()),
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
            Event::GameReady => Transition(State::first_screen(*visit)),
            Event::Timer(Timer::Ready) => Transition(State::never_ready(*visit)),
            Event::Press(Action::Back) => give_up(visit, context),
            _ => Super,
        }
    }

    #[state(superstate = "in_game")]
    fn never_ready(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameReady => Transition(State::first_screen(*visit)),
            Event::Press(Action::Wait) => Transition(State::connecting(*visit)),
            Event::Press(Action::Exit) => give_up(visit, context),
            _ => Super,
        }
    }

    #[superstate(superstate = "in_game", entry_action = "greet")]
    fn greeted(&self, visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameExit if visit.mode.is_direct() => {
                context.push(Command::AskToLeave);
                return Transition(State::showing(*visit));
            }
            Event::Covered(true) => return Transition(State::covered(*visit)),
            Event::GameExit => return Transition(State::catalog()),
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
            Event::GameMenu => Transition(State::showing(*visit)),
            Event::Timer(Timer::FirstScreen) => {
                context.push(Command::CountLateScreen);
                Transition(State::showing(*visit))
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
                Transition(State::asking(*visit))
            }
            Event::GameWantsBoard => Transition(State::game_board(*visit)),
            Event::GameWantsRooms => run(context, Command::AskLobby(visit.game)),
            _ => Super,
        }
    }

    /// A further Back does not restart the wait, or pressing again and again would keep the way out away.
    #[state(superstate = "greeted", entry_action = "await_answer", exit_action = "disarm")]
    fn asking(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::Back => run(context, Command::SayBack),
            Event::GameMenu => Transition(State::showing(*visit)),
            Event::Timer(Timer::BackAnswer) => Transition(State::unanswered(*visit)),
            _ => Super,
        }
    }

    #[state(superstate = "greeted")]
    fn unanswered(visit: &Visit, context: &mut Vec<Command>, event: &Event) -> Outcome<State> {
        match event {
            Event::GameMenu | Event::Press(Action::Wait) => Transition(State::showing(*visit)),
            Event::Press(Action::Exit) => give_up(visit, context),
            _ => Super,
        }
    }

    #[state(superstate = "greeted")]
    fn game_board(visit: &Visit, event: &Event) -> Outcome<State> {
        match event {
            Event::Back | Event::Press(Action::Back) => Transition(State::showing(*visit)),
            _ => Super,
        }
    }

    /// The game goes on under a page of the lobby's.
    #[state(superstate = "greeted")]
    fn covered(visit: &Visit, event: &Event) -> Outcome<State> {
        match event {
            Event::Covered(false) => Transition(State::showing(*visit)),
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

impl State {
    /// The hub's own screen, or `None` while the game has the display and the input.
    /// [`Screen::Lobby`] stands for any page of the lobby's.
    pub fn screen(&self) -> Option<Screen> {
        Some(match self {
            Self::Closed {} => Screen::Closed,
            Self::Catalog {} => Screen::Catalog,
            Self::Profile {} => Screen::Profile,
            Self::Credits {} => Screen::Credits,
            Self::ConfirmQuit {} => Screen::ConfirmQuit,
            Self::CatalogBoard { .. } | Self::GameBoard { .. } => Screen::Leaderboard,
            Self::Connecting { .. } | Self::FirstScreen { .. } => Screen::Opening,
            Self::NeverReady { .. } | Self::Unanswered { .. } => Screen::NoAnswer,
            Self::Lobby {} | Self::Covered { .. } => Screen::Lobby,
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
