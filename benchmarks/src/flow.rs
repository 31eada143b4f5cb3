//! The whole app around an empty stage, beside `peers/flow.js`: the same events, the same numbers, the same four invariants.

use std::cell::Cell;
use std::sync::LazyLock;

use anyhow::{Result, anyhow, ensure};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use shell_core::app::{App, Effect, Event, Input, Options};
use shell_core::catalog::GameIndex;
use shell_core::contract::{Mode, ToHub};
use shell_core::flow::hub::Visit;
use shell_core::flow::{Action, RequestId, Screen, Timer};
use shell_core::geometry::Point;
use shell_core::manifest::{Abilities, Manifest};
use shell_core::stage::{Command, Fault, Frame, Phase, Reply, Signal, Stage};
use shell_core::store::StoreAnswer;

use crate::child::Child;
use crate::measure::{cpu_seconds, medians};
use crate::report::{Target, against};

const EVENTS: usize = 100_000;
const SEQUENCES: u32 = 500;
const LONGEST: usize = 400;
const RUNS: usize = 21;

const VISIT: Visit = Visit { game: GameIndex(0), mode: Mode::Solo };

/// Timed, and with one look.
static GAMES: LazyLock<[Manifest; 1]> = LazyLock::new(|| {
    let game = game_merge_block::manifest();
    [Manifest { abilities: Abilities { timed: true, ..game.abilities }, ..game }]
});

#[derive(Clone, Debug)]
enum Happening {
    Press(Action),
    Back,
    Hide,
    Ready,
    GameOver,
    Tick,
}

static ALPHABET: [Happening; 15] = {
    use {Action::*, Happening::Press};
    [
        Press(Play),
        Press(NewGame),
        Press(Settings),
        Press(HowTo),
        Press(Sound),
        Press(Confirm),
        Press(Menu),
        Press(Resume),
        Press(Row(0)),
        Press(MainMenu),
        Happening::Back,
        Happening::Hide,
        Happening::Ready,
        Happening::GameOver,
        Happening::Tick,
    ]
};

thread_local! {
    static STAGES: Cell<u32> = const { Cell::new(0) };
    static IS_RUNNING: Cell<bool> = const { Cell::new(false) };
}

/// A game is in progress from its deal until any input ends it.
struct Empty;

impl Stage for Empty {
    fn call(&mut self, _: u64, command: Command) -> Result<Reply, Fault> {
        let in_progress = || Signal::Progress(Some(vec![1]));
        let mut signals = Vec::new();
        match command {
            Command::Start(start) => {
                STAGES.set(STAGES.get() + 1);
                let continued = start.saved.is_some() && !start.fresh;
                signals.push(Signal::Ready { continued });
                signals.extend((!continued).then(in_progress));
            }
            Command::NewGame(_) => signals.push(in_progress()),
            Command::Input(_) => signals.extend([Signal::Progress(None), Signal::Over]),
            Command::Resume | Command::Pause => IS_RUNNING.set(matches!(command, Command::Resume)),
            Command::Leave => STAGES.set(STAGES.get() - 1),
            _ => {}
        }
        Ok(Reply { signals, ..Reply::default() })
    }

    fn draw(&self, _: u64) -> Result<Frame, Fault> {
        Err(Fault("it has nothing to draw".into()))
    }
}

/// Storage answers at once. Those answers, and writing each save as JSON, are timed but are not counted as events.
struct Frontend {
    app: App<Empty>,
    now: u64,
    load: Option<RequestId>,
    is_muted: bool,
}

impl Frontend {
    fn new() -> Self {
        STAGES.set(0);
        IS_RUNNING.set(false);
        let app = App::new(&*GAMES, Options { open: Some(VISIT), ..Options::default() }, 0);
        let mut frontend = Self { app, now: 0, load: None, is_muted: false };
        frontend.send(Event::Tick);
        frontend
    }

    fn take(&mut self, happening: &Happening) {
        let event = match happening {
            Happening::Press(Action::Play) if self.app.screen() == Screen::EndCard => {
                Event::Input(Input::Press(Action::Again))
            }
            Happening::Press(action) => Event::Input(Input::Press(action.clone())),
            Happening::Back => Event::Input(Input::Back),
            Happening::Hide => Event::Input(Input::Hide),
            Happening::GameOver => Event::Input(Input::Pointer(Phase::Up, Point::default())),
            Happening::Ready => self.load.take().map_or(Event::Tick, |id| Event::Loaded(id, Ok(Empty))),
            Happening::Tick => {
                self.now += Timer::Count.length_ms();
                Event::Tick
            }
        };
        self.send(event);
        // The peer stays on its title. We leave the game and open it again, for the same one event.
        if self.app.screen() == Screen::Catalog {
            self.send(Event::Input(Input::Open(VISIT)));
        }
    }

    fn send(&mut self, event: Event<Empty>) {
        self.app.handle(self.now, event);
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::Store(request) => self.app.handle(self.now, Event::Stored(request.id, StoreAnswer::Done)),
                Effect::Load(id, _) => self.load = Some(id),
                Effect::Sent(ToHub::Settings { muted }) => self.is_muted = muted,
                _ => {}
            }
        }
    }

    /// The events that the screen has an answer to, as XState's `can` finds them.
    fn handles(&self, happening: &Happening) -> bool {
        use {Action::*, Screen as On};
        let (screen, is_waiting) = (self.app.screen(), self.app.deadline().is_some());
        match happening {
            Happening::Press(action) => match (screen, action) {
                (On::Title, NewGame) => self.app.save().is_some_and(|save| save.game.is_some()),
                (On::EndCard, Play | MainMenu) => !is_waiting,
                (On::Title, Play | Settings | HowTo | Sound)
                | (On::Settings, Sound)
                | (On::FirstHowTo, Play)
                | (On::Confirm, Confirm)
                | (On::Playing | On::Countdown, Menu)
                | (On::Panel, Resume | Sound | Row(_) | HowTo | NewGame | MainMenu) => true,
                _ => false,
            },
            Happening::Back => true,
            Happening::Hide => matches!(screen, On::Playing | On::Countdown),
            Happening::Ready => screen == On::Loading,
            Happening::GameOver => screen == On::Playing,
            Happening::Tick => is_waiting,
        }
    }

    fn state(&self) -> impl PartialEq + use<> {
        (self.app.shell().map(|shell| shell.state().clone()), self.is_muted)
    }
}

/// The two sides take turns, since a machine's speed drifts.
pub fn suite() -> Result<()> {
    let (mut peer, handled_events) = (Child::node(&format!("flow.js {EVENTS} {SEQUENCES} {LONGEST}"))?, event_runs()?);
    let [theirs, ours] = medians(RUNS, || Ok([peer.ask("events")?, handled_events()?]))?;
    against("Handled events per CPU-second", ours, ("XState", theirs), Target::AtLeast(30.0));
    let [theirs, ours] = medians(RUNS, || Ok([peer.ask("steps")?, checked_steps()?]))?;
    against("Checked steps per CPU-second", ours, ("fast-check", theirs), Target::AtLeast(3.0));
    Ok(())
}

/// Gives a function that takes the same events each time, and says how many a CPU-second that was.
fn event_runs() -> Result<impl Fn() -> Result<f64>> {
    let (mut scout, mut chance, mut events) = (Frontend::new(), fastrand::Rng::with_seed(1), Vec::new());
    while events.len() < EVENTS {
        let handled: Vec<_> = ALPHABET.iter().filter(|happening| scout.handles(happening)).collect();
        let (happening, before) = (handled[chance.usize(..handled.len())], scout.state());
        scout.take(happening);
        ensure!(scout.state() != before || matches!(happening, Happening::Back), "{happening:?} did nothing");
        events.push(happening);
    }
    let ending = scout.state();
    Ok(move || {
        let seconds = cpu_seconds(|| {
            let mut frontend = Frontend::new();
            events.iter().for_each(|happening| frontend.take(happening));
            ensure!(frontend.state() == ending, "the run went another way");
            Ok(())
        })?;
        Ok(EVENTS as f64 / seconds)
    })
}

fn checked_steps() -> Result<f64> {
    let steps = Cell::new(0);
    let check = |sequence: Vec<Happening>| {
        let (mut real, mut is_muted) = (Frontend::new(), false);
        for happening in &sequence {
            is_muted ^= matches!(happening, Happening::Press(Action::Sound)) && real.handles(happening);
            real.take(happening);
            let screen = real.app.screen();
            prop_assert_eq!(STAGES.get(), u32::from(real.app.stage().is_some()));
            // Our stage also runs under the end card.
            prop_assert_eq!(IS_RUNNING.get(), matches!(screen, Screen::Playing | Screen::EndCard));
            prop_assert!(!matches!(happening, Happening::Hide) || screen != Screen::Playing);
            prop_assert_eq!(real.is_muted, is_muted);
        }
        steps.set(steps.get() + sequence.len());
        Ok(())
    };
    let config =
        Config { cases: SEQUENCES, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let sequences = proptest::collection::vec(select(&ALPHABET[..]), 0..=LONGEST);
    let seconds = cpu_seconds(|| TestRunner::new(config).run(&sequences, check).map_err(|why| anyhow!("{why}")))?;
    Ok(steps.get() as f64 / seconds)
}
