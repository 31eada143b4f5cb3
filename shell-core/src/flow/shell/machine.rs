//! What each state of the shell does with an event.

use statig::prelude::*;

use super::{Command, Context, Event, Request, Shell, State, Topic, Waiting};
use crate::contract::Place;
use crate::flow::{Action, RequestId, Screen, Timer};

impl Waiting {
    fn after(self, event: &Event) -> Self {
        match (self, event) {
            (Self::EndCard, _) | (_, Event::Over) => Self::EndCard,
            (_, Event::CardOpened) => Self::GameCard,
            (_, Event::CardClosed) => Self::Nothing,
            _ => self,
        }
    }
}

impl Context {
    fn run(&mut self, command: Command) -> Outcome<State> {
        self.commands.push(command);
        Handled
    }

    fn fetch(&self, request: Request) -> Outcome<State> {
        Transition(State::Fetching { load: self.next_request, request, away: false })
    }

    fn play(&self, fresh: bool) -> Outcome<State> {
        if self.how_to_seen {
            self.fetch(Request { fresh, first_time: false })
        } else {
            Transition(State::FirstHowTo { fresh })
        }
    }

    fn play_again(&mut self) -> Outcome<State> {
        self.commands.push(Command::NewGame);
        Transition(State::Playing)
    }
}

#[state_machine(
    initial = "State::Opening",
    after_transition = "Self::announce",
    state(name = "State", custom),
    superstate(derive(Debug))
)]
impl Shell {
    #[superstate]
    fn shell(event: &Event) -> Outcome<State> {
        match event {
            Event::Close => Transition(State::Closed),
            _ => Handled,
        }
    }

    #[state(superstate = "shell")]
    fn opening(&self, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Init if self.mode.is_direct() => context.fetch(Request::default()),
            Event::Init => Transition(State::Title),
            _ => Super,
        }
    }

    #[state]
    fn closed() -> Outcome<State> {
        Handled
    }

    #[superstate(superstate = "shell")]
    fn menu_stage(event: &Event) -> Outcome<State> {
        match event {
            Event::Back => Transition(State::Title),
            _ => Super,
        }
    }

    #[state(superstate = "menu_stage")]
    fn title(&self, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Back | Event::Press(Action::Exit) => context.run(Command::SayExit),
            Event::Press(Action::Play) => context.play(false),
            Event::Press(Action::NewGame) if context.in_progress => Transition(State::ConfirmNewGame),
            Event::Press(Action::Online) if self.offers.rooms => context.run(Command::SayOpen(Place::Rooms)),
            Event::Press(Action::Leaderboard) if self.offers.leaderboard => {
                context.run(Command::SayOpen(Place::Leaderboard))
            }
            Event::Press(Action::Sound) => context.run(Command::ToggleSound),
            Event::Press(Action::Settings) => Transition(State::Settings),
            Event::Press(Action::HowTo) => Transition(State::HowTo),
            _ => Super,
        }
    }

    #[state(superstate = "menu_stage")]
    fn confirm_new_game(context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Confirm) => context.play(true),
            Event::Press(Action::Cancel) => Transition(State::Title),
            _ => Super,
        }
    }

    #[superstate(superstate = "menu_stage")]
    fn menu_page(event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Back) => Transition(State::Title),
            _ => Super,
        }
    }

    #[state(superstate = "menu_page")]
    fn settings(context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            Event::Press(Action::Sound) => context.run(Command::ToggleSound),
            Event::Press(Action::Choice { setting, choice }) => context.run(Command::Choose { setting, choice }),
            _ => Super,
        }
    }

    #[state(superstate = "menu_page")]
    fn how_to() -> Outcome<State> {
        Super
    }

    #[state(superstate = "menu_page")]
    fn first_how_to(fresh: &bool, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Play) => {
                context.commands.push(Command::MarkHowToSeen);
                context.fetch(Request { fresh: *fresh, first_time: true })
            }
            _ => Super,
        }
    }

    /// Before there is a board, Back and the `back` control both leave.
    #[superstate(superstate = "shell")]
    fn play_stage(&self, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Back | Event::Press(Action::Back) if self.mode.is_direct() => context.run(Command::SayExit),
            Event::Back | Event::Press(Action::Back) => Transition(State::Title),
            _ => Super,
        }
    }

    #[state(superstate = "play_stage", entry_action = "load")]
    fn fetching(
        &self,
        load: &RequestId,
        request: &Request,
        away: &mut bool,
        context: &mut Context,
        event: &Event,
    ) -> Outcome<State> {
        match event {
            Event::Loaded(id) if id == load => {
                context.commands.push(Command::Start(*request));
                Transition(State::Starting { request: *request, away: *away, waiting: Waiting::Nothing })
            }
            Event::LoadFailed(id) if id == load => Transition(State::Failed { request: *request }),
            Event::Hide | Event::Show => self.remember_absence(away, event),
            _ => Super,
        }
    }

    #[action]
    fn load(load: &RequestId, context: &mut Context) {
        context.commands.push(Command::Load(*load));
    }

    #[state(superstate = "play_stage")]
    fn failed(request: &Request, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Retry) => context.fetch(*request),
            _ => Super,
        }
    }

    /// A stage exists exactly while the machine is in here.
    #[superstate(superstate = "play_stage", exit_action = "leave")]
    fn staged(&self, event: &Event) -> Outcome<State> {
        match event {
            // Play had begun, so a retry goes on from the last good save.
            Event::Fault => Transition(State::Failed { request: Request::default() }),
            Event::Superseded if !self.mode.is_direct() => Transition(State::Title),
            Event::Press(Action::Back) => Handled,
            _ => Super,
        }
    }

    #[action]
    fn leave(context: &mut Context) {
        context.commands.push(Command::Leave);
    }

    #[state(superstate = "staged")]
    fn starting(
        &self,
        request: &Request,
        away: &mut bool,
        waiting: &mut Waiting,
        context: &mut Context,
        event: &Event,
    ) -> Outcome<State> {
        *waiting = waiting.after(event);
        match *event {
            Event::Ready { .. } if *away => Transition(State::Panel { waiting: *waiting }),
            Event::Ready { continued } => {
                if !self.mode.is_pausable() {
                    context.commands.push(Command::Resume);
                }
                self.go_on(*waiting, continued)
            }
            Event::Fault => Transition(State::Failed { request: *request }),
            Event::Hide | Event::Show => self.remember_absence(away, event),
            Event::Press(Action::Back) => self.play_stage(context, event),
            _ => Super,
        }
    }

    /// A stage that can be paused runs exactly while the machine is in here.
    #[superstate(superstate = "staged", entry_action = "resume", exit_action = "pause")]
    fn running() -> Outcome<State> {
        Super
    }

    #[action]
    fn resume(&self, context: &mut Context) {
        if self.mode.is_pausable() {
            context.commands.push(Command::Resume);
        }
    }

    #[action]
    fn pause(&self, context: &mut Context) {
        if self.mode.is_pausable() {
            context.commands.push(Command::Pause);
        }
    }

    #[state(superstate = "running")]
    fn playing(&self, event: &Event) -> Outcome<State> {
        self.play_or_interrupt(Waiting::Nothing, event)
    }

    #[state(superstate = "running")]
    fn game_card(&self, event: &Event) -> Outcome<State> {
        self.play_or_interrupt(Waiting::GameCard, event)
    }

    #[superstate(superstate = "running")]
    fn ended(&self, event: &Event) -> Outcome<State> {
        match event {
            Event::Back if self.mode.is_direct() => Transition(State::Panel { waiting: Waiting::EndCard }),
            _ => Super,
        }
    }

    #[state(superstate = "ended", entry_action = "guard", exit_action = "disarm")]
    fn end_card_guarded(event: &Event) -> Outcome<State> {
        match event {
            Event::Timer(Timer::LastTaps) => Transition(State::EndCard),
            _ => Super,
        }
    }

    #[action]
    fn guard(context: &mut Context) {
        context.commands.push(Command::Arm(Timer::LastTaps));
    }

    #[action]
    fn disarm(context: &mut Context) {
        context.commands.push(Command::Disarm);
    }

    #[state(superstate = "ended")]
    fn end_card(&self, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Again) => context.play_again(),
            _ => self.way_out(context, event),
        }
    }

    /// Whatever the stage shows meanwhile waits until play goes on.
    #[superstate(superstate = "staged")]
    fn held(waiting: &mut Waiting, event: &Event) -> Outcome<State> {
        *waiting = waiting.after(event);
        match event {
            Event::Back => Transition(State::Panel { waiting: *waiting }),
            _ => Super,
        }
    }

    #[state(superstate = "staged", entry_action = "count", exit_action = "disarm")]
    fn countdown(&self, number: &u8, event: &Event) -> Outcome<State> {
        match event {
            Event::Timer(Timer::Count) if *number > 1 => Transition(State::Countdown { number: number - 1 }),
            Event::Timer(Timer::Count) => Transition(State::Playing),
            _ => self.play_or_interrupt(Waiting::Nothing, event),
        }
    }

    #[action]
    fn count(context: &mut Context) {
        context.commands.push(Command::Arm(Timer::Count));
    }

    #[state(superstate = "held")]
    fn panel(&self, waiting: &mut Waiting, context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            Event::Back | Event::Press(Action::Resume) => self.go_on(*waiting, true),
            Event::Press(Action::Sound) => context.run(Command::ToggleSound),
            Event::Press(Action::Row(setting)) => {
                Transition(State::PanelCard { waiting: *waiting, topic: Topic::Setting(setting) })
            }
            Event::Press(Action::HowTo) => Transition(State::PanelCard { waiting: *waiting, topic: Topic::HowTo }),
            Event::Press(Action::TableRules) if self.mode.is_direct() => {
                Transition(State::PanelCard { waiting: *waiting, topic: Topic::TableRules })
            }
            Event::Press(Action::Room) if !self.mode.is_pausable() => context.run(Command::SayOpen(Place::Rooms)),
            Event::Press(Action::NewGame) if !self.mode.is_direct() => {
                Transition(State::ConfirmRestart { waiting: *waiting })
            }
            _ => self.way_out(context, event),
        }
    }

    #[state(superstate = "held")]
    fn panel_card(waiting: &mut Waiting, topic: &Topic, context: &mut Context, event: &Event) -> Outcome<State> {
        match *event {
            Event::Press(Action::Back) => Transition(State::Panel { waiting: *waiting }),
            Event::Press(Action::Choice { setting, choice }) if *topic == Topic::Setting(setting) => {
                context.run(Command::Choose { setting, choice })
            }
            _ => Super,
        }
    }

    #[state(superstate = "held")]
    fn confirm_restart(waiting: &mut Waiting, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Confirm) => context.play_again(),
            Event::Press(Action::Cancel) => Transition(State::Panel { waiting: *waiting }),
            _ => Super,
        }
    }
}

impl Shell {
    fn remember_absence(&self, away: &mut bool, event: &Event) -> Outcome<State> {
        *away = *event == Event::Hide && self.mode.is_pausable();
        Handled
    }

    /// `interrupted` is false only for a game that has not begun.
    fn go_on(&self, waiting: Waiting, interrupted: bool) -> Outcome<State> {
        Transition(match waiting {
            Waiting::EndCard => State::EndCardGuarded,
            Waiting::GameCard => State::GameCard,
            Waiting::Nothing if interrupted && self.timed && self.mode.is_pausable() => State::Countdown { number: 3 },
            Waiting::Nothing => State::Playing,
        })
    }

    /// The screens that show ☰ follow the stage's cards, and give way to the panel.
    fn play_or_interrupt(&self, showing: Waiting, event: &Event) -> Outcome<State> {
        match event {
            Event::Back | Event::Press(Action::Menu) => Transition(State::Panel { waiting: showing }),
            Event::Hide if self.mode.is_pausable() => Transition(State::Panel { waiting: showing }),
            _ if showing.after(event) != showing => self.go_on(showing.after(event), false),
            _ => Super,
        }
    }

    /// Solo play leads only to the title; the way to the hub is one level up.
    fn way_out(&self, context: &mut Context, event: &Event) -> Outcome<State> {
        match event {
            Event::Press(Action::Exit) if self.mode.is_direct() => context.run(Command::SayExit),
            Event::Press(Action::MainMenu) if !self.mode.is_direct() => Transition(State::Title),
            _ => Super,
        }
    }

    fn announce(&mut self, source: &State, target: &State, context: &mut Context) {
        let open = match (source.screen(), target.screen()) {
            (from, to) if from == to => return,
            (Screen::Playing | Screen::Countdown, Screen::GameCard) | (_, Screen::Closed) => return,
            (_, to) => !matches!(to, Screen::Playing | Screen::Countdown | Screen::GameCard),
        };
        context.commands.push(Command::SayMenu { open });
    }
}
