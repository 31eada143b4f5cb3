//! Plays the part of a frontend, as a script tells it to.

use super::naming::{GONE, OWN};
use super::parse::{clip, nearest};
use super::{Answer, Control, Report, Setup, Step};
use crate::app::{App, Effect, Event, Input, Options};
use crate::catalog::{Catalog, GameIndex, UnknownGame};
use crate::contract::{Mode, ToGame, ToHub};
use crate::flow::hub::Visit;
use crate::flow::lobby::Press;
use crate::flow::{Action, RequestId};
use crate::online::SocketOrder;
use crate::stage::{Fault, Phase, Stage};
use crate::store::{Storage, StorageError, StoreAnswer, StoreRequest};
use crate::view::View;

/// Why a step could not be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepFailed {
    /// An `expect` failed.
    #[error("expected {expected}, but the screen is {showing}")]
    WrongScreen {
        /// The screen that the step named.
        expected: &'static str,
        /// The one that is up.
        showing: &'static str,
    },
    /// An `expect-score` failed.
    #[error("expected a score of {expected}, but it is {score}")]
    WrongScore {
        /// The score that the step named.
        expected: i64,
        /// The game's own.
        score: i64,
    },
    /// A `press` or `focus` named something that is not there.
    #[error("{id:?} is not on the {screen} screen; did you mean {nearest:?}? It has: {offered}")]
    NotOnScreen {
        /// What the step named.
        id: String,
        /// The screen that is up.
        screen: &'static str,
        /// The id there that is most like it.
        nearest: String,
        /// The ids that are there.
        offered: String,
    },
    /// The step named a game that is not in the catalog.
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    /// Storage refused what the step put there.
    #[error("cannot store it: {}", .0.0)]
    CannotStore(StorageError),
}

/// Makes a new stage for a game of the catalog.
pub type Loader<S> = fn(&Catalog, GameIndex) -> Result<S, Fault>;

/// It can be cloned when its storage and its stage can.
#[derive(Clone)]
pub struct Driver<St, S = Box<dyn Stage>> {
    catalog: Catalog,
    loader: Loader<S>,
    options: Options,
    app: App<S>,
    storage: St,
    now: u64,
    /// The device's last word on its size, theme, motion and server, which a restarted process hears again.
    device: [Option<Input>; 4],
    next_load: Control,
    waiting_loads: Vec<(RequestId, GameIndex)>,
    last_load: Option<(RequestId, GameIndex)>,
    storing: Control,
    waiting_stores: Vec<StoreRequest>,
    last_store: Option<(RequestId, StoreAnswer)>,
    sent: Vec<ToHub>,
    sounds: usize,
    socket: RequestId,
    /// What the app has asked of its newest socket, until someone takes it.
    socket_orders: Vec<SocketOrder>,
    /// Every effect, while a debugger listens.
    overheard: Option<Vec<Effect>>,
}

fn options(catalog: &Catalog, setup: &Setup) -> Result<Options, UnknownGame> {
    let game = setup.game.as_deref().map(|id| catalog.find(id)).transpose()?;
    let open = game.map(|game| Visit { game, mode: setup.mode });
    let Setup { seed, lang, signed_in, has_server, lacks_resources, outlet, .. } = *setup;
    Ok(Options { seed, open, lang, signed_in, has_server, lacks_resources, outlet, asks_before_quit: true })
}

impl<St: Storage> Driver<St> {
    /// Starts the app at time 0, with the catalog's own stages.
    pub fn new(catalog: Catalog, setup: &Setup, storage: St) -> Result<Self, UnknownGame> {
        Self::with_loader(catalog, setup, storage, Catalog::load)
    }
}

impl<St: Storage, S: Stage> Driver<St, S> {
    /// The same, with stages from `loader`.
    pub fn with_loader(catalog: Catalog, setup: &Setup, storage: St, loader: Loader<S>) -> Result<Self, UnknownGame> {
        let options = options(&catalog, setup)?;
        let mut driver = Self {
            catalog,
            loader,
            options,
            app: App::new(catalog.manifests, options, 0),
            storage,
            now: 0,
            device: Default::default(),
            next_load: Control::Finish,
            waiting_loads: Vec::new(),
            last_load: None,
            storing: Control::Finish,
            waiting_stores: Vec::new(),
            last_store: None,
            sent: Vec::new(),
            sounds: 0,
            socket: RequestId::default(),
            socket_orders: Vec::new(),
            overheard: None,
        };
        driver.serve_effects();
        Ok(driver)
    }

    /// The app that is being driven.
    pub fn app(&self) -> &App<S> {
        &self.app
    }

    /// For a test that changes what is stored behind the app's back.
    pub fn storage(&mut self) -> &mut St {
        &mut self.storage
    }

    /// What is stored now.
    pub fn stored(&self) -> &St {
        &self.storage
    }

    /// Milliseconds since the first start.
    pub fn now(&self) -> u64 {
        self.now
    }

    /// The loads that are being held. The last is answered first.
    pub fn waiting_loads(&self) -> &[(RequestId, GameIndex)] {
        &self.waiting_loads
    }

    /// What storage does to requests now, and those that it is holding.
    pub fn storing(&self) -> (Control, &[StoreRequest]) {
        (self.storing, &self.waiting_stores)
    }

    /// What the game has sent since this or a report was last asked for.
    pub fn take_sent(&mut self) -> Vec<ToHub> {
        std::mem::take(&mut self.sent)
    }

    /// The effects, and the hub's messages to the game, since the last call. The first call starts the listening.
    pub fn overhear(&mut self) -> (Vec<Effect>, Vec<ToGame>) {
        (std::mem::take(self.overheard.get_or_insert_default()), self.app.overhear())
    }

    /// What the app has asked of its newest socket since the last call, for a test that plays the server.
    pub fn take_socket_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.socket_orders)
    }

    /// What is on screen now.
    pub fn view(&mut self) -> View {
        let view = self.app.view();
        self.serve_effects();
        view
    }

    /// The screen now, with what was sent since the last report.
    pub fn report(&mut self) -> Report {
        let view = self.view();
        Report::new(&view, self.app.stage_status(), self.take_sent(), std::mem::take(&mut self.sounds))
    }

    /// Takes a step, and serves all the effects that are not held.
    pub fn step(&mut self, step: &Step) -> Result<(), StepFailed> {
        match step {
            Step::Press(id) => self.action(id).map(|action| self.input(Input::Press(action)))?,
            Step::Focus(id) => self.action(id).map(|action| self.input(Input::Focus(action)))?,
            Step::Stray(id) => self.input(Input::Press(self.action_named(id))),
            Step::StrayFocus(id) => self.input(Input::Focus(self.action_named(id))),
            Step::Back => self.input(Input::Back),
            Step::Hide => self.input(Input::Hide),
            Step::Show => self.input(Input::Show),
            Step::Quit => self.input(Input::Quit),
            Step::Open(id) => self.input(Input::Open(Visit { game: self.catalog.find(id)?, mode: Mode::Solo })),
            Step::Wait(ms) => self.wait(*ms),
            Step::Key(key) => self.input(Input::Key(*key)),
            Step::Repeat(key) => self.input(Input::Repeat(*key)),
            Step::Tap(at) => {
                let point = self.view().play.map_or_default(|play| play.scene.board).at(at.x, at.y);
                self.input(Input::Pointer(Phase::Down, point));
                self.input(Input::Pointer(Phase::Up, point));
            }
            Step::Pointer(phase, point) => self.input(Input::Pointer(*phase, *point)),
            Step::Type(text) => self.input(Input::typed(text)),
            Step::File(news, text) => self.input(Input::File(*news, text.clone())),
            Step::Area(area) => self.set_device(0, Input::Resize(*area)),
            Step::System(theme) => self.set_device(1, Input::SystemTheme(*theme)),
            Step::ReducedMotion(reduced) => self.set_device(2, Input::ReducedMotion(*reduced)),
            Step::Load(control) => self.control_loads(*control),
            Step::Store(control) => {
                self.storing = *control;
                std::mem::take(&mut self.waiting_stores).into_iter().for_each(|request| self.store(request, *control));
            }
            Step::Answer(answer) => self.answer(*answer),
            Step::Stored { key, text } => self.storage.write(key, text).map_err(StepFailed::CannotStore)?,
            Step::Erased(key) => self.storage.erase(key).map_err(StepFailed::CannotStore)?,
            Step::Start(setup) => {
                self.options = options(&self.catalog, setup)?;
                self.restart();
            }
            Step::Server(address) => self.set_device(3, Input::Server(address.clone())),
            Step::Invited(link) => self.input(Input::Invited(link.clone())),
            Step::Challenge(text) => self.input(Input::Challenge(text.clone())),
            Step::Copied => self.input(Input::Copied),
            Step::Socket(news) => self.send(Event::Socket(self.socket, news.clone())),
            Step::Restart => self.restart(),
            Step::ExpectScore(expected) => match self.app.score().unwrap_or(0) {
                score if score == *expected => {}
                score => return Err(StepFailed::WrongScore { expected: *expected, score }),
            },
            // A stage can fail as it is drawn.
            Step::Expect(expected) if *expected == self.view().screen => {}
            Step::Expect(expected) => {
                return Err(StepFailed::WrongScreen { expected: expected.name(), showing: self.app.screen().name() });
            }
        }
        self.serve_effects();
        Ok(())
    }

    fn action(&mut self, id: &str) -> Result<Action, StepFailed> {
        let view = self.view();
        let controls = view.controls().into_iter().map(|control| (control.id.as_str(), control.action.clone()));
        let targets = view.play.iter().flat_map(|play| play.scene.targets());
        let on_screen: Vec<_> = controls.chain(targets.map(|(it, _)| (&*it.id, Action::Own(it.id.clone())))).collect();
        let found = on_screen.iter().find(|(known, _)| known.eq_ignore_ascii_case(id));
        found.map(|(_, action)| action.clone()).ok_or_else(|| {
            let (id, ids) = (clip(id), on_screen.iter().map(|(known, _)| *known));
            let nearest = nearest(&id, ids.clone()).unwrap_or("restart").into();
            StepFailed::NotOnScreen {
                id,
                screen: view.screen.name(),
                nearest,
                offered: ids.collect::<Vec<_>>().join(", "),
            }
        })
    }

    /// What the control with this id asks for, on whichever screen it is.
    fn action_named(&self, id: &str) -> Action {
        use Action::*;
        if let Some(id) = id.strip_prefix(OWN) {
            return Own(id.into());
        } else if id == GONE {
            return Row(usize::MAX);
        } else if let Some(press) = Press::with_id(id) {
            return Lobby(press);
        } else if let Some(row) = [TableRules, Room].into_iter().find(|row| row.name() == id) {
            return row;
        }
        const PLAIN: &[Action] = &[
            Play,
            NewGame,
            Online,
            Sound,
            Settings,
            Leaderboard,
            HowTo,
            Exit,
            Back,
            Cancel,
            Confirm,
            Retry,
            Menu,
            Resume,
            MainMenu,
            Again,
            Challenge,
            Report,
            Profile,
            Nickname,
            Export,
            Import,
            Theme,
            Language,
            Credits,
            Wait,
        ];
        let open = self.app.shown_game().map(|game| &self.catalog.manifests[game.0]);
        let setting = |id| open?.settings.iter().enumerate().find(|(_, setting)| setting.id == id);
        let choice = |ids| {
            let (setting_id, choice_id) = str::split_once(ids, ':')?;
            let (setting, found) = setting(setting_id)?;
            Some(Choice { setting, choice: found.choices.iter().position(|choice| choice.id == choice_id)? })
        };
        let action = match id.split_once(':') {
            Some(("game", game)) => self.catalog.find(game).ok().map(Game),
            Some(("board", game)) => self.catalog.find(game).ok().map(Board),
            Some(("row", id)) => setting(id).map(|(index, _)| Row(index)),
            Some(("choice", ids)) => choice(ids),
            _ => PLAIN.iter().find(|action| action.name() == id).cloned(),
        };
        action.unwrap_or_else(|| Own(id.into()))
    }

    fn answer(&mut self, answer: Answer) {
        match answer {
            Answer::Reverse => {
                self.waiting_loads.reverse();
                self.waiting_stores.reverse();
            }
            Answer::OneStore | Answer::FailStore if self.waiting_stores.is_empty() => {}
            Answer::FailStore => {
                let id = self.waiting_stores.remove(0).id;
                self.send(Event::Stored(
                    id,
                    StoreAnswer::Failed(StorageError("the script failed this request".into())),
                ));
            }
            Answer::OneStore => {
                let request = self.waiting_stores.remove(0);
                self.store(request, Control::Finish);
            }
            Answer::LoadAgain => {
                self.last_load.into_iter().for_each(|(id, game)| self.load(id, game, Control::Finish));
            }
            Answer::StoreAgain => {
                self.last_store.clone().into_iter().for_each(|(id, answer)| self.send(Event::Stored(id, answer)));
            }
        }
    }

    /// Stops at each deadline, so that its effects are answered on time.
    fn wait(&mut self, ms: u64) {
        // Short of the clock's end, where a deadline could no longer lie in the future.
        let until = self.now.saturating_add(ms).min(u64::MAX / 2);
        while self.now < until {
            self.now = self.app.deadline().map_or(until, |due| due.clamp(self.now + 1, until));
            self.send(Event::Tick);
            self.serve_effects();
        }
    }

    fn set_device(&mut self, index: usize, input: Input) {
        self.device[index] = Some(input.clone());
        self.input(input);
    }

    fn restart(&mut self) {
        self.waiting_loads.clear();
        self.waiting_stores.clear();
        (self.last_load, self.last_store) = (None, None);
        self.app = App::new(self.catalog.manifests, self.options, self.now);
        if self.overheard.is_some() {
            self.app.overhear();
        }
        self.device.clone().into_iter().flatten().for_each(|input| self.send(Event::Input(input)));
    }

    fn control_loads(&mut self, control: Control) {
        match (control, self.waiting_loads.pop_if(|_| control != Control::Hold)) {
            (_, Some((id, game))) => self.load(id, game, control),
            (Control::Finish, None) => {}
            (_, None) => self.next_load = control,
        }
    }

    fn load(&mut self, id: RequestId, game: GameIndex, control: Control) {
        let stage = match control {
            Control::Hold => return self.waiting_loads.push((id, game)),
            Control::Finish => (self.loader)(&self.catalog, game),
            Control::Fail => Err(Fault("the script failed this load".into())),
        };
        self.last_load = Some((id, game));
        self.send(Event::Loaded(id, stage));
    }

    fn store(&mut self, request: StoreRequest, control: Control) {
        let answer = match control {
            Control::Hold => return self.waiting_stores.push(request),
            Control::Fail if request.write.is_some() => StoreAnswer::Failed(StorageError("storage is full".into())),
            Control::Fail | Control::Finish => self.storage.serve(&request),
        };
        self.last_store = Some((request.id, answer.clone()));
        self.send(Event::Stored(request.id, answer));
    }

    fn input(&mut self, input: Input) {
        self.send(Event::Input(input));
        self.serve_effects();
    }

    fn send(&mut self, event: Event<S>) {
        self.app.handle(self.now, event);
    }

    fn serve_effects(&mut self) {
        while let Some(effect) = self.app.next_effect() {
            self.overheard.iter_mut().for_each(|overheard| overheard.push(effect.clone()));
            match effect {
                Effect::Store(request) => self.store(request, self.storing),
                Effect::Load(id, game) => {
                    let control = std::mem::replace(&mut self.next_load, Control::Finish);
                    self.load(id, game, control);
                }
                Effect::WriteFile(_) | Effect::ChooseFile => {}
                Effect::Sent(message) => self.sent.push(message),
                Effect::Sound(_) => self.sounds += 1,
                Effect::Socket(socket, order) => {
                    if std::mem::replace(&mut self.socket, socket) != socket {
                        self.socket_orders.clear();
                    }
                    self.socket_orders.push(order);
                }
                Effect::Share { .. } | Effect::Copy(_) | Effect::RoomOfOtherGame(_) | Effect::NeedsOnline => {}
                Effect::Prefetch(_) | Effect::Count(_) | Effect::Quit | Effect::Report => {}
            }
        }
    }
}
