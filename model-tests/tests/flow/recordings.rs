//! Whatever a frontend does to the app, and however late, its recording leads the driver to the same state.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::collections::VecDeque;

use fastrand::Rng;
use model_tests::puppet::{self, Cue};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shell_core::app::{App, Effect, Event, Input, Options, Outlet};
use shell_core::catalog::{Catalog, GameIndex};
use shell_core::challenge::Challenge;
use shell_core::contract::{Mode, ToHub};
use shell_core::flow::hub::Visit;
use shell_core::flow::{Action, RequestId, Screen};
use shell_core::geometry::{Area, Grain};
use shell_core::script::{Driver, Scribe, Setup, parse_line};
use shell_core::stage::{Fault, Key, Phase};
use shell_core::store::{
    Document, GameSave, MemoryStorage, SETTINGS_KEY, Storage, StorageError, StoreAnswer, StoreRequest, game_key,
};
use shell_core::theme::Theme;

/// A prompt one answers at once and has storage to itself, as the real ones nearly always do.
struct Frontend {
    catalog: Catalog,
    is_prompt: bool,
    rng: Rng,
    now: u64,
    app: App,
    storage: MemoryStorage,
    /// Storage as the app last saw or left it: of a change that it never looked at, a recording knows nothing.
    seen: MemoryStorage,
    stores: VecDeque<StoreRequest>,
    loads: Vec<(RequestId, GameIndex)>,
    sent: Vec<ToHub>,
    /// Every control so far, for presses that come too late.
    actions: Vec<Action>,
    scribe: Scribe,
    script: String,
}

impl Frontend {
    fn new(catalog: Catalog, seed: u64, is_prompt: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let open = rng.bool().then(|| Visit { game: GameIndex(rng.usize(..catalog.games.len())), mode: Mode::Solo });
        let options = Options { seed, open, asks_before_quit: true, outlet: Outlet::Browser, ..Options::default() };
        let now = rng.u64(..500);
        let mut frontend = Self {
            catalog,
            is_prompt,
            rng,
            now,
            app: App::recorded(catalog.manifests, options, now),
            storage: MemoryStorage::default(),
            seen: MemoryStorage::default(),
            stores: VecDeque::new(),
            loads: Vec::new(),
            sent: Vec::new(),
            actions: vec![Action::Back],
            scribe: Scribe::new(catalog.manifests),
            script: String::new(),
        };
        (0..3).for_each(|_| frontend.meddle());
        frontend.take_effects();
        frontend
    }

    fn meddle(&mut self) {
        let game = self.rng.choice(self.catalog.manifests).unwrap();
        let key = if self.rng.u8(..4) == 0 { SETTINGS_KEY.into() } else { game_key(game.id) };
        let save = GameSave { best: self.rng.i64(..9), how_to_seen: true, ..GameSave::default() }.encode();
        let texts = [save.clone(), save.replace(',', ",\r\n  ") + "\n", "\0\u{fffd} ".into(), String::new()];
        match texts.into_iter().nth(self.rng.usize(..5)) {
            Some(text) => self.storage.0.insert(key, text),
            None => self.storage.0.remove(&key),
        };
    }

    fn send(&mut self, event: Event<Box<dyn shell_core::stage::Stage>>) {
        self.app.handle(self.now, event);
        self.take_effects();
    }

    fn take_effects(&mut self) {
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::Store(request) if self.is_prompt => self.store(&request, false),
                Effect::Store(request) => self.stores.push_back(request),
                Effect::Load(id, game) if self.is_prompt => {
                    self.app.handle(self.now, Event::Loaded(id, self.catalog.load(game)))
                }
                Effect::Load(id, game) => self.loads.push((id, game)),
                Effect::Sent(message) => self.sent.push(message),
                _ => {}
            }
        }
    }

    fn store(&mut self, request: &StoreRequest, fails: bool) {
        let answer = if fails { StoreAnswer::Failed(StorageError("no".into())) } else { self.storage.serve(request) };
        match self.storage.0.get(&request.key) {
            _ if fails => {}
            Some(text) => _ = self.seen.0.insert(request.key.clone(), text.clone()),
            None => _ = self.seen.0.remove(&request.key),
        }
        self.app.handle(self.now, Event::Stored(request.id, answer));
    }

    fn input(&mut self) -> Input {
        let view = self.app.view();
        let controls: Vec<_> = view.controls().into_iter().map(|control| control.action.clone()).collect();
        let scene = view.play.map_or_default(|play| play.scene);
        let targets: Vec<_> = scene.targets().map(|(it, _)| Action::Own(it.id.clone())).collect();
        self.actions.extend(controls.iter().chain(targets.first()).cloned());
        let rng = &mut self.rng;
        let stale = rng.choice(&self.actions).unwrap().clone();
        let keys = [Key::Left, Key::Down, Key::Enter, Key::Space, Key::Tab, Key::BackTab];
        let key =
            rng.choice(keys.into_iter().chain("1Đ#\u{a0}\u{212b}".chars().map(Key::Char)).collect::<Vec<_>>()).unwrap();
        let phase = rng.choice([Phase::Down, Phase::Move, Phase::Up, Phase::Cancel]).unwrap();
        let cue = rng.choice([Cue::End, Cue::OpenCard, Cue::Fail, Cue::StartSlowly, Cue::Ready]).unwrap();
        match rng.u8(..24) {
            _ if view.screen == Screen::ConfirmQuit => Input::Back,
            0..4 => Input::Press(view.focus.unwrap_or(stale)),
            4..6 => Input::Press(rng.choice(controls).unwrap_or(stale)),
            6..11 => Input::Press(rng.choice(targets).unwrap_or(stale)),
            11 => Input::Press(stale),
            12 => Input::Focus(stale),
            13..16 => Input::Key(key),
            16 => Input::Repeat(key),
            17..20 => Input::Pointer(phase, scene.board.at(rng.f32(), rng.f32())),
            20 => Input::typed(rng.choice(["Bé Na", " hai\tba ", ""]).unwrap()),
            21 => {
                let dare = Challenge { seed: 3, score: 2 }.code(view.game.map_or("", |game| game.id));
                rng.choice([Input::Back, Input::Hide, Input::Show, Input::Challenge(dare)]).unwrap()
            }
            22 => rng
                .choice([Input::SystemTheme(Theme::Dark), Input::ReducedMotion(true), Input::Resize(Area::PHONE)])
                .unwrap(),
            _ => Input::Resize(Area { width: cue as u16, height: 1, grain: Grain::Pixels }),
        }
    }

    fn take_turn(&mut self) {
        let until = self.now + self.rng.choice([0, 0, 0, 1, 30, 400, 1500]).unwrap();
        while let Some(due) = self.app.deadline().filter(|&due| self.is_prompt && due <= until) {
            self.now = due;
            self.send(Event::Tick);
        }
        self.now = until;
        let fails = self.rng.u8(..8) == 0;
        match self.rng.u8(..12) {
            0..6 if !self.stores.is_empty() => self.stores.pop_front().iter().for_each(|it| self.store(it, fails)),
            0..8 if !self.loads.is_empty() => {
                let (id, game) = self.loads.remove(self.rng.usize(..self.loads.len()));
                self.send(Event::Loaded(id, if fails { Err(Fault("no".into())) } else { self.catalog.load(game) }));
            }
            8 if fails && !self.is_prompt => self.meddle(),
            _ => {
                let input = self.input();
                self.send(Event::Input(input));
            }
        }
        self.take_effects();
        if self.rng.bool() {
            self.script += &self.scribe.text(self.app.tape());
        }
    }

    fn finish(&mut self) -> String {
        self.send(Event::Tick);
        self.script.clone() + &self.scribe.finish(self.app.tape(), self.now)
    }
}

fn replay(catalog: Catalog, script: &str) -> Driver<MemoryStorage> {
    let mut driver = Driver::new(catalog, &Setup::default(), MemoryStorage::default()).unwrap();
    for (number, line) in (1..).zip(script.lines()) {
        if let Some(step) = parse_line(line).unwrap() {
            driver.step(&step).unwrap_or_else(|failure| panic!("{script}\nline {number}: {failure}"));
            driver.view();
        }
    }
    driver
}

fn check(catalog: Catalog, seed: u64, is_prompt: bool, turns: usize) {
    let mut frontend = Frontend::new(catalog, seed, is_prompt);
    (0..turns).for_each(|_| frontend.take_turn());
    let script = frontend.finish();
    let mut driver = replay(catalog, &script);
    let without_logs =
        |sent: Vec<ToHub>| Vec::from_iter(sent.into_iter().filter(|it| !matches!(it, ToHub::Log { .. })));
    assert_eq!(without_logs(driver.take_sent()), without_logs(frontend.sent), "{script}");
    assert_eq!((driver.view(), driver.now()), (frontend.app.view(), frontend.now), "{script}");
    driver.storage().0.retain(|key, _| !key.contains(".damaged-"));
    assert_eq!(driver.stored(), &frontend.seen, "{script}");
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn any_run_of_the_puppets_replays_to_the_same_state(seed: u64, is_prompt: bool) {
        check(*puppet::CATALOG, seed, is_prompt, 150);
    }
}

#[test]
fn any_run_of_the_real_games_replays_to_the_same_state() {
    let catalog = games_core::catalog();
    (0..16).for_each(|seed| check(catalog, seed, seed % 2 == 0, 200));
}

#[test]
fn prompt_answers_take_no_steps_and_a_stage_that_cannot_be_drawn_fails_again() {
    let mut frontend = Frontend::new(*puppet::CATALOG, 0, true);
    let open = Some(Visit { game: GameIndex(0), mode: Mode::Solo });
    let save = GameSave { how_to_seen: true, ..GameSave::default() }.encode();
    frontend.storage = MemoryStorage([(game_key(puppet::UNTIMED), save.clone())].into());
    (frontend.app, frontend.now) =
        (App::recorded(puppet::CATALOG.manifests, Options { seed: 9, open, ..Options::default() }, 0), 0);
    frontend.take_effects();
    let cue = Area { width: Cue::FailToDraw as u16, height: 1, grain: Grain::Pixels };
    for input in [Input::Press(Action::Play), Input::Press(Action::Own("move".into())), Input::Resize(cue)] {
        frontend.now += 10;
        frontend.send(Event::Input(input));
    }
    frontend.app.view();
    let script = frontend.finish();
    let steps = "start game puppet seed 9;expect title;wait 10;press play;expect playing;wait 10;stray own:move;\
                 expect-score 1;wait 10;area 9 1 pixels;expect failed;";
    assert_eq!(script, format!("{}stored game.puppet {save}\n{}", Scribe::HEADING, steps.replace(';', "\n")));
    assert_eq!(replay(*puppet::CATALOG, &script).app().screen(), Screen::Failed);
}

#[test]
fn a_damaged_tape_gives_a_script_and_no_panic() {
    let mut frontend = Frontend::new(*puppet::CATALOG, 3, false);
    (0..100).for_each(|_| frontend.take_turn());
    for at in 0..frontend.app.tape().len() {
        let mut tape = frontend.app.tape().to_vec();
        tape[at] = frontend.rng.u8(..);
        assert!(Scribe::new(puppet::CATALOG.manifests).finish(&tape, 0).starts_with(Scribe::HEADING));
    }
}
