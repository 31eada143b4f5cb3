//! Runs the reference model and the real app side by side on random inputs.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use proptest_state_machine::{ReferenceStateMachine, StateMachineTest};
use shell_core::contract::{Mode, ToHub};
use shell_core::script::{Control, Driver, Setup, Step};
use shell_core::store::MemoryStorage;

use crate::failure::{Failure, Script};
use crate::moves::{CONTROLS, Kind, Move};
use crate::puppet::{CATALOG, Cue};
use crate::reference::{Happening, Input, Model, Said, Seat};

/// Tries `cases` runs of up to `length` inputs each.
pub fn check(seed: u64, cases: u32, length: usize) -> Result<(), Failure> {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        max_shrink_iters: 2000,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&Flow::sequential_strategy(1..=length), |(state, inputs, seen)| {
        // The library's own loop, but with a disagreement as a value rather than a panic on every shrinking attempt.
        let (mut app, mut state) = (Flow::init_test(&state), state);
        for input in inputs {
            if app.disagreement.is_some() {
                break;
            }
            seen.iter().for_each(|seen| _ = seen.fetch_add(1, std::sync::atomic::Ordering::SeqCst));
            state = <Flow as ReferenceStateMachine>::apply(state, &input);
            app = <Flow as StateMachineTest>::apply(app, &state, input);
        }
        app.disagreement.map_or(Ok(()), |what| Err(TestCaseError::fail(what)))
    });
    let (what, steps) = match outcome {
        Ok(()) => return Ok(()),
        Err(TestError::Abort(why)) => (why, Vec::new()),
        Err(TestError::Fail(what, ((kind, _), inputs, _))) => {
            (what, kind.opening().into_iter().chain(inputs.iter().flat_map(|&input| steps(kind, input))).collect())
        }
    };
    Err(Failure { what: what.to_string(), script: Script::Steps(steps) })
}

struct Flow;

impl ReferenceStateMachine for Flow {
    type State = (Kind, Model);
    type Transition = Input;

    fn init_state() -> BoxedStrategy<Self::State> {
        let model = |kind: Kind| {
            let seat = match kind.mode {
                Mode::Solo => Seat::Alone,
                Mode::Table => Seat::Table,
                Mode::Watch => Seat::Watcher,
                Mode::Replay => Seat::Replay,
            };
            (kind, Model::new(kind.timed, kind.signed_in, seat, kind.how_to_seen, kind.saved_score))
        };
        let solo: Vec<_> = Kind::all().into_iter().filter(|kind| kind.mode == Mode::Solo).collect();
        prop_oneof![select(solo), select(Kind::all())].prop_map(model).boxed()
    }

    fn transitions((_, model): &Self::State) -> BoxedStrategy<Input> {
        use Happening::*;
        // Leaving is rarer than staying, or few runs would get far.
        let weight = |id| match id {
            "play" | "move" | "resume" | "game" | "confirm" | "again" | "retry" => 10,
            "exit" | "sound" | "online" => 1,
            _ => 3,
        };
        let mut inputs: Vec<_> =
            model.pressable().into_iter().flat_map(|id| vec![Input::Press(id); weight(id)]).collect();
        inputs.extend([Input::Back, Input::Back, Input::Hide, Input::Hide, Input::Show, Input::Restart]);
        inputs.extend([Input::HoldLoad, Input::HoldLoad, Input::FailLoad, Input::FinishLoad]);
        match model.screen {
            "loading" => {
                inputs.extend([Input::FinishLoad, Input::StartSlowly, Input::Game(Ready), Input::Hide].repeat(4))
            }
            "countdown" | "end-card" => inputs.extend([1, 399, 400, 649, 650, 1949, 1950].map(Input::Wait).repeat(2)),
            _ => inputs.push(Input::Wait(700)),
        }
        if model.score().is_some() {
            inputs.extend([End, End, OpenCard, OpenCard, CloseCard, Fail].map(Input::Game));
        }
        let strays = CONTROLS.iter().filter(|id| model.controls().is_some() && !model.pressable().contains(id));
        let strays: Vec<_> = strays.map(|id| Input::Stray(id)).chain([Input::Show]).collect();
        prop_oneof![8 => select(inputs), 1 => select(strays)].boxed()
    }

    fn preconditions((_, model): &Self::State, input: &Input) -> bool {
        match input {
            Input::Press(id) => model.pressable().contains(id),
            Input::Stray(id) => model.controls().is_some() && !model.pressable().contains(id),
            _ => true,
        }
    }

    fn apply((kind, mut model): Self::State, input: &Input) -> Self::State {
        model.apply(*input);
        (kind, model)
    }
}

fn steps(kind: Kind, input: Input) -> Move {
    let step = match input {
        Input::Press("game") => Step::Press(format!("game:{}", kind.game())),
        Input::Press(id) => Step::Press(id.into()),
        Input::Stray(id) => Step::Stray(id.into()),
        Input::Back => Step::Back,
        Input::Hide => Step::Hide,
        Input::Show => Step::Show,
        Input::Wait(ms) => Step::Wait(ms),
        Input::HoldLoad => Step::Load(Control::Hold),
        Input::FinishLoad => Step::Load(Control::Finish),
        Input::FailLoad => Step::Load(Control::Fail),
        Input::Restart => Step::Restart,
        Input::StartSlowly => return Cue::StartSlowly.around([Step::Load(Control::Finish)]),
        Input::Game(Happening::End) => return Cue::End.around([]),
        Input::Game(Happening::OpenCard) => return Cue::OpenCard.around([]),
        Input::Game(Happening::CloseCard) => return Cue::CloseCard.around([]),
        Input::Game(Happening::Fail) => return Cue::Fail.around([]),
        Input::Game(Happening::Ready) => return Cue::Ready.around([]),
    };
    vec![step]
}

struct Subject {
    driver: Driver<MemoryStorage>,
    disagreement: Option<String>,
}

impl StateMachineTest for Flow {
    type SystemUnderTest = Subject;
    type Reference = Self;

    fn init_test((kind, model): &(Kind, Model)) -> Subject {
        let driver = Driver::new(*CATALOG, &Setup::default(), MemoryStorage::default()).expect("no game is named");
        Subject { driver, disagreement: None }.after(&kind.opening(), model)
    }

    fn apply(subject: Subject, (kind, model): &(Kind, Model), input: Input) -> Subject {
        subject.after(&steps(*kind, input), model)
    }
}

impl Subject {
    fn after(mut self, steps: &[Step], model: &Model) -> Self {
        let taken = steps.iter().try_for_each(|step| self.driver.step(step));
        self.disagreement = taken.map_err(|refusal| refusal.to_string()).and_then(|()| self.compare(model)).err();
        self
    }

    fn compare(&mut self, model: &Model) -> Result<(), String> {
        fn same<T: PartialEq + std::fmt::Debug>(what: &str, real: T, expected: T) -> Result<(), String> {
            if real == expected {
                Ok(())
            } else {
                Err(format!("{what} is {real:?}, but the reference model has {expected:?}"))
            }
        }
        let report = self.driver.report();
        same("the screen", report.screen, model.shown())?;
        same("the stage", report.stage, model.stage_status())?;
        if let Some(mut expected) = model.controls() {
            let mut real: Vec<_> = report.controls.iter().map(String::as_str).collect();
            real.sort_unstable();
            expected.sort_unstable();
            same("the set of controls", real, expected)?;
        }
        let said = report.sent.iter().rev().find_map(|message| match *message {
            ToHub::Menu { open } => Some(Said::Menu { open }),
            ToHub::Exit => Some(Said::Exit),
            _ => None,
        });
        same("the last `menu` or `exit`", said, model.said)?;
        let has_hud = model.screen != "loading" && model.shown() == model.screen;
        same("the score", report.hud_value("score"), model.score().filter(|_| has_hud))?;
        let Some(save) = self.driver.app().save() else { return Ok(()) };
        same("the saved score", save.game.as_ref().map(|game| game.score), model.saved_score)?;
        same("the best", save.best, model.best)?;
        same("how-to seen", save.how_to_seen, model.how_to_seen)
    }
}
