//! The search of the hub's machine against a game that may say anything at any time, or nothing ever.

use shell_core::catalog::GameIndex;
use shell_core::contract::Mode;
use shell_core::flow::hub::{Command, Event, Hub, State, Visit};
use shell_core::flow::{Action, Screen, Timer};
use stateright::{Model, Property};
use statig::prelude::{IntoStateMachineExt, StateMachine};

use super::{Outcome, by_index, run};
use crate::failure::{Failure, Script};

pub fn wayward_game() -> Outcome {
    run("The hub, with a game that is mute or wayward", Search, |_, property, path| Failure {
        what: property.into(),
        script: Script::HubEvents(
            path.iter().filter_map(|(_, event)| event.as_ref()).map(|it| format!("{it:?}")).collect(),
        ),
    })
}

const GAME: GameIndex = GameIndex(0);
const SCREENS: [Screen; 8] = {
    use Screen::*;
    [Catalog, Profile, Credits, ConfirmQuit, Opening, NoAnswer, Leaderboard, Closed]
};

pub fn events() -> Vec<Event> {
    use Action::{Back, Board, Cancel, Confirm, Credits, Exit, Game, Language, Play, Profile, Theme, Wait};
    let presses = [Game(GAME), Board(GAME), Profile, Credits, Theme, Language, Back, Cancel, Confirm, Exit, Wait, Play];
    let mut events = vec![Event::Open(Visit { game: GAME, mode: Mode::Solo }), Event::NicknameSaved];
    events.extend([Event::Back, Event::Hide, Event::Show, Event::Quit]);
    events.extend([Event::GameReady, Event::GameMenu, Event::GameExit, Event::GameWantsBoard]);
    events.extend([Timer::Ready, Timer::FirstScreen, Timer::BackAnswer].map(Event::Timer));
    events.extend(presses.map(Event::Press));
    events
}

struct Search;

/// What the game has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Guest {
    Absent,
    Launched,
    Greeted {
        paused: bool,
    },
    /// It was told something out of order.
    Confused,
}

#[derive(Clone)]
struct Node {
    machine: StateMachine<Hub>,
    guest: Guest,
    timer: Option<Timer>,
    hidden: bool,
}

impl Node {
    fn key(&self) -> (&State, &Hub, Guest, Option<Timer>, bool) {
        (self.machine.state(), self.machine.inner(), self.guest, self.timer, self.hidden)
    }

    fn screen(&self) -> Option<Screen> {
        self.machine.state().screen()
    }

    fn tell(&self, event: &Event) -> (Self, Vec<Command>) {
        let (mut next, mut commands) = (self.clone(), Vec::new());
        next.machine.handle_with_context(event, &mut commands);
        match *event {
            Event::Hide | Event::Show => next.hidden = *event == Event::Hide,
            Event::Timer(timer) if next.timer == Some(timer) => next.timer = None,
            _ => {}
        }
        for command in &commands {
            next.guest = match (*command, next.guest) {
                (Command::Launch(_), Guest::Absent) => Guest::Launched,
                (Command::SayInit(_), Guest::Launched) | (Command::SayResume, Guest::Greeted { paused: true }) => {
                    Guest::Greeted { paused: false }
                }
                (Command::SayPause, Guest::Greeted { paused: false }) => Guest::Greeted { paused: true },
                (Command::SayBack, Guest::Greeted { .. }) => next.guest,
                (Command::CloseGame, Guest::Launched | Guest::Greeted { .. }) => Guest::Absent,
                (
                    Command::Launch(_)
                    | Command::SayInit(_)
                    | Command::SayResume
                    | Command::SayPause
                    | Command::SayBack
                    | Command::CloseGame,
                    _,
                ) => Guest::Confused,
                (_, guest) => guest,
            };
            match *command {
                Command::Arm(timer) => next.timer = Some(timer),
                Command::Disarm => next.timer = None,
                _ => {}
            }
        }
        (next, commands)
    }

    fn after(&self, event: Event) -> Self {
        self.tell(&event).0
    }

    /// Lets the timer run out, if the game has the display.
    fn waited(self) -> Self {
        self.timer.filter(|_| self.screen().is_none()).map_or(self.clone(), |timer| self.after(Event::Timer(timer)))
    }

    fn is_over(&self) -> bool {
        matches!(self.screen(), Some(Screen::Catalog | Screen::Closed))
    }
}

impl std::hash::Hash for Node {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Model for Search {
    type State = Node;
    type Action = Event;

    fn init_states(&self) -> Vec<Node> {
        let machine = |asks_before_quit| Hub { asks_before_quit, hidden: false }.state_machine();
        [false, true]
            .map(|asks| Node { machine: machine(asks), guest: Guest::Absent, timer: None, hidden: false })
            .into()
    }

    fn actions(&self, _: &Node, all: &mut Vec<Event>) {
        all.extend(events());
    }

    fn next_state(&self, node: &Node, event: Event) -> Option<Node> {
        Some(node.after(event))
    }

    fn properties(&self) -> Vec<Property<Self>> {
        fn shows<const INDEX: usize>(_: &Search, node: &Node) -> bool {
            node.screen() == Some(SCREENS[INDEX])
        }
        let screens = SCREENS.iter().zip(by_index!(shows: 0 1 2 3 4 5 6 7));
        let always = PROPERTIES.iter().map(|&(name, holds)| Property::always(name, holds));
        always.chain(screens.map(|(screen, shows)| Property::sometimes(screen.name(), shows))).collect()
    }
}

type Holds = fn(&Search, &Node) -> bool;

const PROPERTIES: &[(&str, Holds)] = &[
    ("the catalog is at most 3 Backs away, with no word from the game", |_, node| {
        (0..3)
            .fold(node.clone(), |node, _| if node.is_over() { node } else { node.after(Event::Back).waited() })
            .is_over()
    }),
    ("Back reaches a game that has the display, and silence then shows `no-answer`", |_, node| {
        let (next, commands) = node.tell(&Event::Back);
        node.screen().is_some()
            || commands.contains(&Command::SayBack) && next.waited().screen() == Some(Screen::NoAnswer)
    }),
    ("a further Back does not put the way out off", |_, node| {
        node.timer.is_none() || !node.tell(&Event::Back).1.iter().any(|it| matches!(it, Command::Arm(_)))
    }),
    ("an answer, however late, takes `no-answer` away", |_, node| {
        let next = node.after(if node.guest == Guest::Launched { Event::GameReady } else { Event::GameMenu });
        next.screen() != Some(Screen::NoAnswer) && next.timer != Some(Timer::BackAnswer)
    }),
    ("`no-answer` can be left, or waited out", |_, node| {
        let (left, waiting) = (node.after(Event::Press(Action::Exit)), node.after(Event::Press(Action::Wait)));
        node.screen() != Some(Screen::NoAnswer)
            || left.is_over() && matches!(waiting.screen(), None | Some(Screen::Opening))
    }),
    ("`opening` has a way back, and does not last", |_, node| {
        let Some(Screen::Opening) = node.screen() else { return true };
        let Some((next, commands)) = node.timer.map(|timer| node.tell(&Event::Timer(timer))) else { return false };
        let lifted = next.screen().is_none() && commands.contains(&Command::CountLateScreen);
        node.after(Event::Press(Action::Back)).is_over()
            && if node.guest == Guest::Launched { next.screen() == Some(Screen::NoAnswer) } else { lifted }
    }),
    ("a game is launched, greeted and closed once each, in that order", |_, node| {
        node.guest != Guest::Confused && (node.guest == Guest::Absent) == node.machine.state().visit().is_none()
    }),
    ("a greeted game is paused exactly while the app is hidden", |_, node| {
        node.guest != Guest::Greeted { paused: !node.hidden }
    }),
    ("a greeted game's `exit` shows the catalog", |_, node| {
        !matches!(node.guest, Guest::Greeted { .. }) || node.after(Event::GameExit).is_over()
    }),
    ("a timer runs only while a screen waits for it", |_, node| {
        node.timer.is_none_or(|timer| node.after(Event::Timer(timer)).screen() != node.screen())
    }),
    ("the app can always be ended, and says so once", |_, node| {
        let (next, commands) = node.tell(&Event::Quit);
        next.screen() == Some(Screen::Closed) && commands.contains(&Command::Quit) == (node.screen() != next.screen())
    }),
];
