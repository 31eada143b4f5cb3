//! The real app under the real script driver, with the little history that the properties need.

use shell_core::app::App;
use shell_core::contract::{Mode, ToHub};
use shell_core::flow::{Screen, hub, shell};
use shell_core::script::{Control, Driver, Setup, Step, StepFailed};
use shell_core::stage::{Command, Signal, Start};
use shell_core::store::{Document, GameSave, MemoryStorage, SavedGame, Unreadable};
use shell_core::view::View;

use crate::properties::{Broken, broken_by};
use crate::puppet::{CATALOG, Cue, Puppet};
use crate::watched::{Call, Log, Watched, record};

#[derive(Clone)]
pub struct World {
    pub driver: Driver<MemoryStorage, Watched>,
    pub ms_on_screen: u64,
    /// The time for which the present stage has been allowed to run.
    pub stage_ms: u64,
    /// The runs whose last score has been sent.
    pub closed_runs: Vec<String>,
    /// Under this key another copy has stored a game that this one has not shown yet.
    pub unseen_game: Option<(String, SavedGame)>,
    seen_games: Vec<SavedGame>,
    dealt_seeds: Vec<u64>,
    /// Another copy has written since this one started.
    pub rival_has_written: bool,
    /// The key and content of the last save that a game asked for.
    pub last_save: Option<(String, GameSave)>,
}

/// One step, and all that it caused.
pub struct Change<'a> {
    pub before: &'a World,
    pub step: &'a Step,
    pub after: &'a World,
    pub sent: &'a [ToHub],
    pub stage: &'a Log,
}

pub fn read_save(text: &str) -> Result<GameSave, Unreadable> {
    GameSave::decode(text, 1)
}

impl Default for World {
    fn default() -> Self {
        let driver =
            Driver::with_loader(*CATALOG, &Setup::default(), MemoryStorage::default(), |_, _| Ok(Watched::default()));
        let driver = driver.expect("no game is named");
        Self {
            driver,
            ms_on_screen: 0,
            stage_ms: 0,
            closed_runs: Vec::new(),
            unseen_game: None,
            seen_games: Vec::new(),
            dealt_seeds: Vec::new(),
            rival_has_written: false,
            last_save: None,
        }
    }
}

impl World {
    pub fn app(&self) -> &App<Watched> {
        self.driver.app()
    }

    pub fn screen(&self) -> Screen {
        self.app().screen()
    }

    /// The game's own screen, even under a page of the hub's that lets it go on.
    pub fn game_screen(&self) -> Screen {
        self.shell_state().filter(|_| self.is_covered()).map_or(self.screen(), shell::State::screen)
    }

    pub fn is_covered(&self) -> bool {
        matches!(self.app().hub().state(), hub::State::Covered { .. })
    }

    pub fn view(&self) -> View {
        self.driver.clone().view()
    }

    pub fn shell_state(&self) -> Option<&shell::State> {
        self.app().shell().map(|shell| shell.state())
    }

    pub fn puppet(&self) -> Option<&Puppet> {
        self.app().stage().map(|stage| &stage.puppet)
    }

    /// Why the open game was opened.
    pub fn mode(&self) -> Option<Mode> {
        self.app().hub().state().visit().map(|visit| visit.mode)
    }

    pub fn has_company(&self) -> bool {
        matches!(self.mode(), Some(Mode::Table | Mode::Watch))
    }

    pub fn is_timed(&self) -> bool {
        self.app().shell().is_some_and(|shell| shell.timed)
    }

    pub fn is_hidden(&self) -> bool {
        self.app().hub().hidden
    }

    /// Whether the flow's rules let a stage run on this screen.
    pub fn may_run(&self) -> bool {
        match self.game_screen() {
            Screen::Playing | Screen::GameCard | Screen::EndCard => true,
            Screen::Panel | Screen::PanelCard => self.has_company(),
            _ => false,
        }
    }

    pub fn storage_works(&self) -> bool {
        self.driver.storing().0 == Control::Finish
    }

    pub fn texts(&self) -> &std::collections::BTreeMap<String, String> {
        &self.driver.stored().0
    }

    /// The key of the open game's save.
    pub fn save_key(&self) -> Option<String> {
        self.app().hub().state().visit().map(|visit| shell_core::store::game_key(CATALOG.manifests[visit.game.0].id))
    }

    pub fn ms_to_deadline(&self) -> Option<u64> {
        self.app().deadline().map(|due| due.saturating_sub(self.driver.now()).max(1))
    }

    /// The world after some steps. It stops at the first step that breaks a property.
    pub fn after(&self, steps: &[Step]) -> Result<(Self, Broken), StepFailed> {
        let mut latest: Option<Self> = None;
        for step in steps {
            let mut ms_left = if let Step::Wait(ms) = step { *ms } else { 0 };
            loop {
                let world = latest.as_ref().unwrap_or(self);
                // A wait is cut at each deadline, so that no screen goes by unseen.
                let ms = world.ms_to_deadline().map_or(ms_left, |due| due.min(ms_left));
                let (next, broken) = if ms > 0 { world.after_one(&Step::Wait(ms)) } else { world.after_one(step) }?;
                if broken.any() {
                    return Ok((next, broken));
                }
                (latest, ms_left) = (Some(next), ms_left - ms);
                if ms_left == 0 {
                    break;
                }
            }
        }
        Ok((latest.unwrap_or_else(|| self.clone()), Broken::default()))
    }

    fn after_one(&self, step: &Step) -> Result<(Self, Broken), StepFailed> {
        let mut after = self.clone();
        let (outcome, stage) = record(|| {
            after.driver.step(step)?;
            // A frontend draws after every event; that changes something only when drawing fails.
            if after.puppet().is_some_and(|puppet| puppet.cue == Some(Cue::FailToDraw)) {
                after.driver.view();
            }
            Ok::<_, StepFailed>(after.driver.take_sent())
        });
        let sent = outcome?;
        after.remember(self, step, &stage);
        let broken = broken_by(&Change { before: self, step, after: &after, sent: &sent, stage: &stage });
        for message in sent {
            match message {
                ToHub::Score { run, closed: true, .. } => after.closed_runs.push(run),
                ToHub::Save { data, .. } if !after.rival_has_written => {
                    after.last_save = self.save_key().or(after.save_key()).map(|key| (key, *data));
                }
                _ => {}
            }
        }
        stage.calls.iter().for_each(|call| after.note_deal(&call.command));
        Ok((after, broken))
    }

    /// A script that restarts deals the same seeds again, so a new run can have the name of a saved one, once.
    fn note_deal(&mut self, command: &Command) {
        let (Command::NewGame(deal) | Command::Start(Start { deal, .. })) = command else { return };
        if !self.dealt_seeds.contains(&deal.seed) {
            self.dealt_seeds.push(deal.seed);
            self.closed_runs.retain(|run| *run != deal.seed.to_string());
        }
    }

    fn remember(&mut self, before: &Self, step: &Step, stage: &Log) {
        let ms = self.driver.now() - before.driver.now();
        let dealt = stage.calls.iter().any(|call| matches!(call.command, Command::NewGame(_) | Command::Start(_)));
        self.ms_on_screen =
            if self.game_screen() == before.game_screen() && !dealt { self.ms_on_screen + ms } else { 0 };
        self.stage_ms += if before.may_run() { ms } else { 0 };
        if !stage.dropped.iter().all(|life| *life == crate::watched::Life::Loaded) {
            self.stage_ms = 0;
        }
        if matches!(step, Step::Restart | Step::Start(_) | Step::Stored { .. }) {
            // Either can bring back a run whose end was never stored.
            self.dealt_seeds.clear();
            self.closed_runs.clear();
            self.last_save = None;
            self.rival_has_written = matches!(step, Step::Stored { .. });
        }
        if let Step::Stored { key, text } = step {
            let game = |text: &String| read_save(text).ok()?.game;
            let is_news = before.texts().get(key).and_then(game) != game(text);
            let earlier = self.unseen_game.take().filter(|_| !is_news);
            self.unseen_game = game(text)
                .filter(|game| is_news && !self.seen_games.contains(game))
                .map(|game| (key.clone(), game))
                .or(earlier);
        }
        let shown = self.driver.app().save().and_then(|save| save.game.as_ref());
        let started_from = |bytes: &[u8]| {
            stage.calls.iter().any(|call| {
                matches!(&call.command, Command::Start(start) if start.saved.as_ref().is_some_and(|it| it.bytes == bytes))
            })
        };
        let is_seen = |(_, game): &(String, SavedGame)| shown == Some(game) || started_from(&game.stage);
        self.seen_games.extend(self.unseen_game.take_if(|unseen| is_seen(unseen)).map(|(_, game)| game));
    }
}

impl Change<'_> {
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = &Call> {
        self.stage.calls.iter()
    }

    pub fn signals(&self) -> impl DoubleEndedIterator<Item = &Signal> {
        self.calls().flat_map(|call| &call.signals)
    }

    pub fn dealt_again(&self) -> bool {
        self.calls().any(|call| matches!(call.command, Command::NewGame(_)))
    }

    /// The process was ended without warning.
    pub fn restarted(&self) -> bool {
        matches!(self.step, Step::Restart | Step::Start(_))
    }

    pub fn pressed(&self) -> Option<&str> {
        if let Step::Press(id) | Step::Stray(id) = self.step { Some(id) } else { None }
    }

    /// The stage was stale, because another copy had moved its game on.
    pub fn superseded(&self) -> bool {
        self.after.screen() == Screen::Title
            && self.before.rival_has_written
            && self.calls().all(|call| call.command != Command::Leave)
    }

    pub fn changed_nothing(&self) -> bool {
        self.before.app().hub().state() == self.after.app().hub().state()
            && self.before.shell_state() == self.after.shell_state()
            && self.stage.calls.is_empty()
            && self.sent.is_empty()
    }

    /// Each stored text that the app replaced: its key, the old text and the new.
    pub fn overwritten(&self) -> impl Iterator<Item = (&String, &String, &String)> {
        let by_app = !matches!(self.step, Step::Stored { .. });
        let pairs = self.before.texts().iter().filter_map(|(key, old)| Some((key, old, self.after.texts().get(key)?)));
        pairs.filter(move |(_, old, new)| by_app && old != new)
    }
}
