//! The hub, the shell and a stage as one value: events and time in; effects, a view and the next deadline out.

mod bridge;
mod focus;
mod hosting;
mod inspection;
mod io;
mod levels;
mod live;
pub mod nickname;
mod online;
pub(crate) mod outbox;
mod saves;
mod session;
mod sharing;
mod transfer;
mod viewing;

use statig::prelude::{IntoStateMachineExt, StateMachine};

pub use self::bridge::{FromOutside, Outside, Standing};
pub use self::inspection::state_path;
pub use self::io::{Effect, Event, FileNews, Input, Options, Outlet, StageStatus};
use self::{focus::Focus, outbox::Outbox, saves::Saves, session::Session};
use crate::catalog::GameIndex;
use crate::challenge::Challenge;
use crate::flow::hub::{self, Hub};
use crate::flow::{Action, Screen, Timer, lobby, shell};
use crate::language::{Lang, Text};
use crate::manifest::Manifest;
use crate::online::{ONLINE, Online};
use crate::script::Tape;
use crate::stage::{BoardInput, Key, Phase, Stage};
use crate::store::{DeviceSettings, GameSave};
use crate::theme::Theme;

/// After every call to [`App::handle`] or [`App::view`], carry out [`App::next_effect`] until there is none.
///
/// [The crate's front page](crate) shows that loop.
///
/// It can be cloned when its stage can, which is how a search tries every event in every state.
#[derive(Clone)]
pub struct App<S = Box<dyn Stage>> {
    games: &'static [Manifest],
    options: Options,
    hub: StateMachine<Hub>,
    hub_timer: Option<(Timer, u64)>,
    hub_commands: Vec<hub::Command>,
    session: Option<Session<S>>,
    saves: Saves,
    online: Option<Box<Online>>,
    system_theme: Theme,
    credits: &'static [Text],
    /// For the open game.
    challenge: Option<Challenge>,
    focus: Focus,
    transfer: Option<Box<transfer::Transfer>>,
    bridge: Option<Box<bridge::Bridge>>,
    out: Outbox,
}

/// The first of two deadlines.
pub fn earlier(one: Option<u64>, other: Option<u64>) -> Option<u64> {
    one.zip(other).map(|(one, other)| one.min(other)).or(one).or(other)
}

impl<S: Stage> App<S> {
    /// `now` is in milliseconds from any origin; later times must count from the same one.
    pub fn new(games: &'static [Manifest], options: Options, now: u64) -> Self {
        Self::with_tape(games, options, now, Tape::default())
    }

    fn with_tape(games: &'static [Manifest], options: Options, now: u64, tape: Tape) -> Self {
        let mut app = Self {
            games,
            options,
            hub: Hub { asks_before_quit: options.asks_before_quit, hidden: false }.state_machine(),
            hub_timer: None,
            hub_commands: Vec::new(),
            session: None,
            saves: Saves::new(),
            online: ONLINE.then(|| Box::new(Online::new(games, options.seed))),
            system_theme: Theme::Light,
            credits: &[],
            challenge: None,
            focus: Focus::new(),
            transfer: None,
            bridge: None,
            out: Outbox::new(now, tape),
        };
        if let Some(visit) = options.open {
            app.input(Input::Open(visit));
        }
        app.settle();
        app
    }

    /// Every deadline up to `now` fires first, each on its own millisecond.
    pub fn handle(&mut self, now: u64, event: Event<S>) {
        while let Some(due) = self.flow_deadline().filter(|&due| due <= now) {
            self.out.now = self.out.now.max(due);
            match (self.hub_timer.take_if(|(_, at)| *at <= due), &mut self.session) {
                (Some((timer, _)), _) => self.tell_hub(hub::Event::Timer(timer)),
                (None, Some(session)) => session.wake(&mut self.out),
                (None, None) => {}
            }
            self.settle();
        }
        self.out.now = self.out.now.max(now);
        self.out.tape.event(self.out.now, &event);
        match event {
            Event::Tick => {}
            Event::Input(input) => self.input(input),
            Event::Stored(id, answer) => self.stored(id, answer),
            Event::Socket(id, news) => self.with_online(|online, out| online.hear(id, news, out)),
            Event::Loaded(id, stage) => {
                if let Some(session) = &mut self.session {
                    session.loaded(id, stage, &mut self.out);
                }
            }
        }
        self.settle();
    }

    /// What the frontend itself owes thanks for, shown on the credits screen.
    pub fn credit(&mut self, credits: &'static [Text]) {
        self.credits = credits;
    }

    /// Undoes [`Effect::Quit`], for a page that outlives it. What storage has refused is still in memory.
    pub fn reopen(&mut self) {
        self.hub = (*self.hub.inner()).state_machine();
        self.settle();
    }

    /// The oldest effect that has not been taken.
    pub fn next_effect(&mut self) -> Option<Effect> {
        self.out.effects.pop_front()
    }

    /// When to send [`Event::Tick`] if nothing else happens.
    pub fn deadline(&self) -> Option<u64> {
        earlier(self.flow_deadline(), self.online().and_then(Online::deadline))
    }

    fn flow_deadline(&self) -> Option<u64> {
        earlier(self.hub_timer.map(|(_, at)| at), self.session.as_ref().and_then(Session::deadline))
    }

    /// The view changes with every frame: tick and draw at the display's pace until it stops.
    pub fn is_animating(&self) -> bool {
        !self.hub.hidden && self.live().is_some_and(|live| live.is_animating(self.out.now))
    }

    /// The hub's screen if it has one up, and otherwise the game's.
    pub fn screen(&self) -> Screen {
        if self.shows_outside() {
            return Screen::Outside;
        }
        let lobby = self.online().filter(|_| self.lobby_has_display()).and_then(|online| online.lobby().screen());
        lobby.or(self.hub.state().screen()).or(self.session.as_ref().map(Session::screen)).unwrap_or(Screen::Opening)
    }

    /// Whether there is a stage, and whether it runs.
    pub fn stage_status(&self) -> StageStatus {
        match self.live() {
            None => StageStatus::None,
            Some(live) if live.is_running() => StageStatus::Running,
            Some(_) => StageStatus::Paused,
        }
    }

    /// The stage, while there is one.
    pub fn stage(&self) -> Option<&S> {
        self.live().map(|live| &live.stage)
    }

    /// The hub's machine, for searches and the inspector.
    pub fn hub(&self) -> &StateMachine<Hub> {
        &self.hub
    }

    /// The open game's machine.
    pub fn shell(&self) -> Option<&StateMachine<shell::Shell>> {
        self.session.as_ref().map(|session| &session.machine)
    }

    /// The open game's save, as the game has it in memory.
    pub fn save(&self) -> Option<&GameSave> {
        self.session.as_ref().map(|session| &session.save)
    }

    fn live(&self) -> Option<&live::Live<S>> {
        self.session.as_ref()?.live.as_ref()
    }

    fn open_game(&self) -> Option<GameIndex> {
        self.hub.state().visit().map(|visit| visit.game)
    }

    fn settings(&self) -> &DeviceSettings {
        self.saves.settings.get()
    }

    fn theme(&self) -> Theme {
        self.settings().theme.unwrap_or(self.system_theme)
    }

    fn lang(&self) -> Lang {
        self.options.lang.or(self.settings().language).unwrap_or_default()
    }

    fn input(&mut self, input: Input) {
        if input.shows_presence() {
            self.out.dismiss_read_notice();
            if self.hub.hidden {
                self.input(Input::Show);
                self.settle();
            }
        }
        match input {
            Input::Press(action) => self.press(action),
            Input::Focus(action) => self.focus.set(action),
            Input::Key(key) => self.key(key, BoardInput::Key),
            Input::Repeat(Key::Enter | Key::Space | Key::Char(_)) => {}
            Input::Repeat(key) => self.key(key, BoardInput::Repeat),
            Input::Pointer(phase, point) if point.x.is_finite() && point.y.is_finite() => {
                if phase == Phase::Down && self.screen() == Screen::Playing {
                    self.focus.release();
                }
                self.board_input(BoardInput::Pointer(phase, point));
            }
            Input::Text(typed) if crate::HAS_CATALOG && self.screen() == Screen::Profile => {
                self.rename(&typed);
                self.tell_hub(hub::Event::NicknameSaved);
            }
            Input::Text(typed) if ONLINE && self.screen() == Screen::Invitation => self.rename(&typed),
            Input::Text(typed) if ONLINE && self.screen() == Screen::RoomCode => {
                self.with_online(|online, out| online.invited(&typed, out))
            }
            Input::Invited(link) if ONLINE && self.screen() == Screen::Catalog => {
                self.with_online(|online, out| online.invited(&link, out))
            }
            Input::Server(address) => self.with_online(|online, _| online.use_server(address)),
            Input::Challenge(text) if ONLINE => self.hear_challenge(&text),
            Input::Copied if self.screen() == Screen::EndCard => self.out.notify(&crate::words::COPIED),
            Input::Copied => self.with_online(|online, _| online.note_copied()),
            Input::Text(typed) if cfg!(feature = "online") && self.screen() == Screen::Playing => {
                self.board_input(BoardInput::Text(typed));
            }
            Input::Back if self.lobby_has_display() => self.tell_lobby(lobby::Event::Back),
            Input::Back => self.tell_hub(hub::Event::Back),
            Input::Hide => {
                self.with_online(|online, _| online.queue_open_run());
                self.tell_hub(hub::Event::Hide);
            }
            Input::Show => {
                // Another copy may have been played meanwhile.
                self.saves.settings.refresh();
                self.saves.retry();
                self.refresh_open_game();
                self.with_online(|online, out| online.shown(out.now));
                self.tell_hub(hub::Event::Show);
            }
            Input::Open(visit) => self.open(visit),
            Input::File(news, text) => self.hear_file(news, &text),
            Input::Quit => self.tell_hub(hub::Event::Quit),
            Input::Resize(area) if area != self.out.area => {
                self.out.area = area;
                self.restyle();
            }
            Input::ReducedMotion(reduced) => {
                self.out.reduced_motion = reduced;
                self.restyle();
            }
            Input::SystemTheme(theme) => {
                self.system_theme = theme;
                self.share_comfort();
            }
            Input::Pointer(..) | Input::Text(_) | Input::Invited(_) | Input::Challenge(_) | Input::Resize(_) => {}
        }
    }

    fn press(&mut self, action: Action) {
        // A press on the board leaves the keys with the board.
        if !matches!(action, Action::Own(_)) {
            self.focus.set(action.clone());
        }
        if self.press_transfer(&action) || self.press_bar(&action) {
            return;
        }
        match action {
            Action::Challenge | Action::Report => self.press_sharing(&action),
            _ if self.press_online(&action) => {}
            Action::Game(game) if game.0 >= self.games.len() => {}
            Action::Board(game) if !self.offers(game).leaderboard => {}
            action => match (self.hub.state().screen(), &mut self.session) {
                (None, Some(session)) => session.press(action, &mut self.out),
                _ => self.tell_hub(hub::Event::Press(action)),
            },
        }
        if self.screen() == Screen::Playing {
            self.focus.release();
        }
    }

    fn key(&mut self, key: Key, for_board: fn(Key) -> BoardInput) {
        let key = if let Key::Char(typed) = key { Key::Char(typed.to_ascii_lowercase()) } else { key };
        let for_focus = match key {
            Key::Tab | Key::BackTab => true,
            Key::Enter | Key::Space => !self.focus.is_on_board(),
            _ => self.screen() != Screen::Playing,
        };
        if for_focus {
            let view = self.view();
            if let Some(action) = self.focus.key(&view, key) {
                self.press(action);
            }
        } else {
            self.focus.release();
            self.board_input(for_board(key));
        }
    }

    fn board_input(&mut self, input: BoardInput) {
        if let (None, Some(session)) = (self.hub.state().screen(), &mut self.session) {
            session.input(input, &mut self.out);
        }
    }

    fn restyle(&mut self) {
        if let Some(session) = &mut self.session {
            session.restyle(&mut self.out);
        }
    }
}
