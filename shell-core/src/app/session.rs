//! The game's half of the app: it runs the shell machine's commands on the stage and the save,
//! and reaches the hub only through the contract.

use std::collections::VecDeque;

use statig::prelude::{IntoStateMachineExt, StateMachine};

use super::Effect;
use super::live::Live;
use super::outbox::Outbox;
use super::sharing::Rivalry;
use crate::contract::{Comfort, Init, Level, Referee, ToGame, ToHub};
use crate::flow::shell::{self, Context, Event, Request, Shell, State};
use crate::flow::{Action, RequestId, Screen, Timer};
use crate::language::{Lang, Text};
use crate::manifest::{Applies, Manifest, Picks};
use crate::online::ONLINE;
use crate::sound::{Tone, Wave};
use crate::stage::{BoardInput, Command, Deal, Fault, Run, Saved, Signal, Stage, Start, Style};
use crate::store::{GameSave, SavedGame};
use crate::table::{self, News};
use crate::words;

/// The odd number nearest 2^64 / φ: adding it again and again spreads seeds evenly and never repeats one.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;
const COUNT_BEEP: Tone = Tone::new(Wave::Triangle, 587, 140);
const SOUND_ON_BLIP: Tone = Tone::new(Wave::Sine, 660, 120).gliding_to(990);

#[derive(Clone)]
pub(super) struct Session<S> {
    pub manifest: &'static Manifest,
    pub machine: StateMachine<Shell>,
    pub timer: Option<(Timer, u64)>,
    pub lang: Lang,
    pub comfort: Comfort,
    pub save: GameSave,
    pub live: Option<Live<S>>,
    pub failure: &'static Text,
    pub next_seed: u64,
    pub rivalry: Rivalry,
    referee: Referee,
    /// The settings of the table, or of the hand that is replayed.
    pub table_rules: Picks,
    /// Only while the machine decides whether it is still wanted.
    arrived: Option<S>,
    answers: VecDeque<Event>,
    context: Context,
}

impl<S: Stage> Session<S> {
    pub fn open(manifest: &'static Manifest, init: Init, out: &mut Outbox) -> Self {
        let shell = Shell { timed: manifest.abilities.timed, mode: init.mode, offers: init.shell };
        let mut session = Self {
            manifest,
            machine: shell.state_machine(),
            timer: None,
            lang: init.locale,
            comfort: init.settings,
            save: init.save.unwrap_or_default(),
            live: None,
            failure: &words::FAILED_TO_LOAD,
            next_seed: init.seed,
            rivalry: Rivalry::default(),
            referee: init.referee,
            table_rules: Picks::default(),
            arrived: None,
            answers: VecDeque::new(),
            context: Context::default(),
        };
        session.dispatch(Event::Init, out);
        session
    }

    pub fn screen(&self) -> Screen {
        self.machine.state().screen()
    }

    pub fn hear(&mut self, message: ToGame, out: &mut Outbox) {
        match message {
            // The hub itself tells the player about a save that failed.
            ToGame::Init(_) | ToGame::Result { .. } => {}
            ToGame::Room { .. } if !ONLINE => {}
            ToGame::Room { news } => {
                self.call(Command::Room(table::to_bytes(&news)), out);
                self.settle(out);
                if let News::Seating(seating) = news {
                    self.table_rules = seating.rules;
                }
            }
            ToGame::Challenge { challenge } if ONLINE && self.keeps_progress() => self.rivalry.take(challenge),
            ToGame::Challenge { .. } => {}
            ToGame::Pause => self.dispatch(Event::Hide, out),
            ToGame::Resume => self.dispatch(Event::Show, out),
            ToGame::Menu => self.dispatch(Event::Back, out),
            ToGame::Settings { settings } => self.comfort = settings,
            ToGame::Stored { save } => {
                let stale = save.game != self.save.game && self.keeps_progress();
                self.save = *save;
                if stale && self.live.take().is_some() {
                    out.notify(&words::PLAYED_ELSEWHERE);
                    self.dispatch(Event::Superseded, out);
                }
                self.restyle(out);
            }
        }
    }

    pub fn press(&mut self, action: Action, out: &mut Outbox) {
        let settings = &self.manifest.settings;
        match action {
            Action::Own(id) => self.input(BoardInput::Press(id), out),
            action if self.pick_level(&action, out) => {}
            Action::Row(index) if settings.get(index).is_none_or(|it| it.applies != Applies::AnyTime) => {}
            action => self.dispatch(Event::Press(action), out),
        }
    }

    pub fn input(&mut self, input: BoardInput, out: &mut Outbox) {
        // Under a game's card the board is covered, and only the card's buttons work.
        let is_uncovered = match (self.screen(), &input) {
            (Screen::GameCard, BoardInput::Press(id)) => {
                let card = self.live.as_ref().and_then(|live| live.draw(out.now).ok()?.card);
                card.is_some_and(|card| card.buttons.iter().any(|button| button.id == *id))
            }
            (screen, _) => screen == Screen::Playing,
        };
        if is_uncovered {
            self.call(Command::Input(input), out);
            self.settle(out);
        }
    }

    pub fn restyle(&mut self, out: &mut Outbox) {
        self.call(Command::Restyle(self.style(out)), out);
        self.settle(out);
    }

    pub fn loaded(&mut self, id: RequestId, stage: Result<S, Fault>, out: &mut Outbox) {
        match stage {
            Ok(stage) => {
                self.arrived = Some(stage);
                self.dispatch(Event::Loaded(id), out);
                self.arrived = None;
            }
            Err(fault) => {
                let before = self.screen();
                self.dispatch(Event::LoadFailed(id), out);
                if self.screen() != before {
                    self.report(&words::FAILED_TO_LOAD, fault, out);
                }
            }
        }
    }

    pub fn deadline(&self) -> Option<u64> {
        super::earlier(self.timer.map(|(_, at)| at), self.live.as_ref().and_then(Live::deadline))
    }

    /// Fires what [`Self::deadline`] named.
    pub fn wake(&mut self, out: &mut Outbox) {
        match self.timer.take_if(|(_, at)| *at <= out.now) {
            Some((timer, _)) => self.answers.push_back(Event::Timer(timer)),
            None => self.call(Command::Wake, out),
        }
        self.settle(out);
    }

    /// The stage is dropped unsaved: the last good save is better than a broken position.
    pub fn fail(&mut self, fault: Fault, out: &mut Outbox) {
        self.live = None;
        self.report(&words::FAILED_TO_RUN, fault, out);
        self.answers.push_back(Event::Fault);
    }

    fn report(&mut self, failure: &'static Text, fault: Fault, out: &mut Outbox) {
        self.failure = failure;
        out.tell_hub(ToHub::Log { level: Level::Error, message: fault.0.chars().take(2000).collect() });
    }

    pub fn dispatch(&mut self, event: Event, out: &mut Outbox) {
        self.answers.push_back(event);
        self.settle(out);
    }

    /// Runs each event's commands before the next event, so the stage's answers never overtake them.
    pub fn settle(&mut self, out: &mut Outbox) {
        while let Some(event) = self.answers.pop_front() {
            self.context.in_progress = self.save.game.is_some();
            self.context.how_to_seen = self.save.how_to_seen;
            self.context.next_request = out.next_request;
            self.machine.handle_with_context(&event, &mut self.context);
            for index in 0..self.context.commands.len() {
                self.run(self.context.commands[index], out);
            }
            self.context.commands.clear();
        }
    }

    pub fn run(&mut self, command: shell::Command, out: &mut Outbox) {
        use shell::Command::*;
        match command {
            SayMenu { open } => out.tell_hub(ToHub::Menu { open }),
            SayExit => out.tell_hub(ToHub::Exit),
            SayOpen(what) => out.tell_hub(ToHub::Open { what }),
            ToggleSound => {
                self.comfort.muted.toggle();
                out.tell_hub(ToHub::Settings { muted: self.comfort.muted });
                self.sound(vec![SOUND_ON_BLIP], out);
            }
            Choose { setting, choice } => {
                let Some(setting) = self.manifest.settings.get(setting) else { return };
                setting.choose(choice, &mut self.save.picks);
                self.send_save(false, out);
                self.call(Command::Restyle(self.style(out)), out);
            }
            MarkHowToSeen => {
                self.save.how_to_seen = true;
                self.send_save(false, out);
            }
            Load(id) if self.referee == Referee::Missing => {
                self.failure = &words::NEEDS_SERVER;
                self.answers.push_back(Event::LoadFailed(id));
            }
            Load(id) => {
                out.take_request_id();
                out.wanted_load = Some(id);
            }
            Start(request) => self.start(request, out),
            NewGame => {
                let deal = self.deal();
                self.note_level();
                if let Some(live) = &mut self.live {
                    live.to_beat = deal.to_beat;
                    live.set_score(0, out.now, false);
                }
                self.call(Command::NewGame(deal), out);
            }
            Resume => self.call(Command::Resume, out),
            Pause => self.call(Command::Pause, out),
            Leave => {
                self.call(Command::Leave, out);
                self.live = None;
                // What a stage said on its way out must not reach the next one.
                self.answers.clear();
            }
            Arm(timer) => {
                self.timer = out.arm(timer);
                if timer == Timer::Count {
                    self.sound(vec![COUNT_BEEP], out);
                }
            }
            Disarm => self.timer = None,
        }
    }

    fn start(&mut self, Request { fresh, first_time }: Request, out: &mut Outbox) {
        let saved = self.save.game.as_ref().filter(|_| self.keeps_progress()).map(|game| Saved {
            version: game.stage_version,
            bytes: game.stage.clone(),
            to_beat: game.to_beat,
        });
        // Known from the start, because a stage may be saved before it is ready.
        let to_beat = saved.as_ref().filter(|_| !fresh).map_or(self.best_to_beat(), |saved| saved.to_beat);
        let remote = (ONLINE && self.referee == Referee::Server).then_some(self.machine.mode);
        let start = Start { saved, fresh, first_time, deal: self.deal(), style: self.style(out), remote };
        self.live = self.arrived.take().map(|stage| Live::new(stage, to_beat));
        self.call(Command::Start(start), out);
    }

    fn deal(&mut self) -> Deal {
        let seed = self.rivalry.open().map_or(self.next_seed, |challenge| challenge.seed);
        self.next_seed = self.next_seed.wrapping_add(SEED_STEP);
        self.rivalry.begin(Some(seed));
        Deal { seed, rules: self.rules(), to_beat: self.best_to_beat() }
    }

    fn style(&self, out: &Outbox) -> Style {
        let looks = self.manifest.picks(Applies::AnyTime, &self.save.picks);
        Style { lang: self.lang, area: out.area, reduced_motion: out.reduced_motion, looks }
    }

    /// A table or a replay must not touch the solo game or its best.
    pub fn keeps_progress(&self) -> bool {
        !self.machine.mode.is_direct()
    }

    fn call(&mut self, command: Command, out: &mut Outbox) {
        let Some(live) = &mut self.live else { return };
        let deals = matches!(command, Command::NewGame(_));
        match live.call(out.now, command) {
            Ok(signals) => self.take_signals(signals, deals, out),
            Err(fault) => self.fail(fault, out),
        }
    }

    /// One reply makes at most one save.
    fn take_signals(&mut self, signals: Vec<Signal>, deals: bool, out: &mut Outbox) {
        // The game in progress is replaced only once the stage has really dealt a new one.
        let mut progress = (deals && self.save.game.is_some()).then_some(None);
        let (mut set_aside, mut over) = (false, false);
        let best_to_beat = self.best_to_beat();
        for signal in signals {
            let Some(live) = &mut self.live else { return };
            match signal {
                // Said again in play, it would throw the game in progress away.
                Signal::Ready { .. } if self.machine.state().screen() != Screen::Loading => {}
                Signal::Ready { continued } => {
                    if !continued && self.save.game.is_some() {
                        (live.to_beat, progress) = (best_to_beat, progress.or(Some(None)));
                    }
                    if continued {
                        self.rivalry.begin(None);
                    } else {
                        self.note_level();
                    }
                    self.answers.push_back(Event::Ready { continued });
                }
                Signal::SaveDamaged => {
                    (set_aside, live.to_beat) = (true, best_to_beat);
                    out.notify(&words::DAMAGED);
                }
                Signal::Score(score) => live.set_score(score, out.now, !out.reduced_motion),
                Signal::Progress(bytes) => progress = Some(bytes),
                Signal::Run(run) => {
                    self.rivalry.seed.get_or_insert(run.seed);
                    self.send_score(run, out);
                }
                Signal::Sound(tones) => self.sound(tones, out),
                Signal::Room(request) if ONLINE && let Some(request) = table::from_bytes(&request) => {
                    out.tell_hub(ToHub::Room { request })
                }
                Signal::Room(_) => {}
                Signal::CardOpened => self.answers.push_back(Event::CardOpened),
                Signal::CardClosed => self.answers.push_back(Event::CardClosed),
                Signal::Over => {
                    over = true;
                    self.rivalry.end(live.score());
                    self.answers.push_back(Event::Over);
                }
            }
        }
        let Some(live) = self.live.as_ref().filter(|_| self.keeps_progress()) else { return };
        if progress.is_none() && !over && !set_aside {
            return;
        }
        let (score, to_beat, stage_version) = (live.score(), live.to_beat, self.manifest.save_version);
        if self.manifest.abilities.scores {
            self.raise_best(score);
        }
        self.save.game = progress.flatten().map(|stage| SavedGame { score, to_beat, stage_version, stage });
        self.send_save(set_aside, out);
    }

    fn send_save(&self, set_aside: bool, out: &mut Outbox) {
        let id = out.take_message_id();
        out.tell_hub(ToHub::Save { id, data: Box::new(self.save.clone()), set_aside });
    }

    fn send_score(&self, Run { seed, score, moves, closed }: Run, out: &mut Outbox) {
        if self.keeps_progress() && self.manifest.abilities.scores {
            let id = out.take_message_id();
            out.tell_hub(ToHub::Score { id, value: score, run: crate::language::digits(seed), closed, seed, moves });
        }
    }

    fn sound(&self, tones: Vec<Tone>, out: &mut Outbox) {
        if !self.comfort.muted {
            out.effect(Effect::Sound(tones));
        }
    }

    pub fn countdown(&self) -> Option<u8> {
        if let State::Countdown { number } = self.machine.state() { Some(*number) } else { None }
    }
}
