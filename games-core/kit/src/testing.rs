//! A stand-in for the shell, for a game's own tests. It panics where the shell would show a failure.

use shell_core::geometry::Area;
use shell_core::language::Lang;
use shell_core::manifest::Picks;
use shell_core::sound::Tone;
pub use shell_core::stage::{BoardInput, Command, Deal, Phase, Reply, Run, Saved, Signal, Start};
use shell_core::stage::{Frame, Key, Stage, Style};

use crate::{Referee, Rules, SAVE_VERSION};

/// A new game on an upright phone, with no best to beat.
pub fn start(seed: u64) -> Start {
    let style = Style { lang: Lang::Vi, area: Area::PHONE, reduced_motion: false, looks: Picks::default() };
    Start {
        remote: None,
        saved: None,
        fresh: false,
        first_time: false,
        deal: Deal { seed, rules: Picks::default(), to_beat: 0 },
        style,
    }
}

/// A start that finds these bytes saved.
pub fn start_saved(bytes: Vec<u8>) -> Start {
    Start { saved: Some(Saved { version: SAVE_VERSION, bytes, to_beat: 0 }), ..start(0) }
}

/// A start that continues from a made-up position.
pub fn start_at<R: Rules>(position: R) -> Start {
    start_saved(Referee::at(position, 0).save())
}

/// A running stage, on virtual time.
pub struct Bench {
    stage: Box<dyn Stage>,
    /// The stage's time, in milliseconds.
    pub now: u64,
    /// The latest one, less its signals.
    pub reply: Reply,
    /// All of them since the start, or since they were last cleared.
    pub signals: Vec<Signal>,
}

impl Bench {
    /// Starts the stage and lets it run.
    pub fn new(stage: Box<dyn Stage>, start: Start) -> Self {
        let mut bench = Self { stage, now: 0, reply: Reply::default(), signals: Vec::new() };
        bench.call(Command::Start(start)).call(Command::Resume);
        bench
    }

    /// Sends any command at the present time.
    pub fn call(&mut self, command: Command) -> &mut Self {
        self.reply = self.stage.call(self.now, command).expect("the stage takes the command");
        self.signals.append(&mut self.reply.signals);
        self
    }

    /// Wakes the stage whenever it asks.
    pub fn wait(&mut self, ms: u64) -> &mut Self {
        let until = self.now.saturating_add(ms);
        while let Some(due) = self.reply.wake_at.filter(|&due| due <= until) {
            assert!(due > self.now, "the stage asked to be woken in the past");
            self.now = due;
            self.call(Command::Wake);
        }
        self.now = until;
        self
    }

    /// Presses and releases the target or card button with this id.
    pub fn press(&mut self, id: &str) -> &mut Self {
        self.call(Command::Input(BoardInput::Press(id.into())))
    }

    /// Presses a key.
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.call(Command::Input(BoardInput::Key(key)))
    }

    /// Submits text through the scene's field.
    pub fn type_in(&mut self, text: &str) -> &mut Self {
        self.call(Command::Input(BoardInput::Text(text.into())))
    }

    /// At fractions of the scene's board.
    pub fn pointer(&mut self, phase: Phase, across: f32, down: f32) -> &mut Self {
        let point = self.frame().scene.board.at(across, down);
        self.call(Command::Input(BoardInput::Pointer(phase, point)))
    }

    /// Presses and releases at fractions of the scene's board.
    pub fn tap(&mut self, across: f32, down: f32) -> &mut Self {
        self.pointer(Phase::Down, across, down).pointer(Phase::Up, across, down)
    }

    /// What the stage shows now.
    pub fn frame(&self) -> Frame {
        self.frame_at(self.now)
    }

    /// What it would show at a later time, if nothing woke it.
    pub fn frame_at(&self, now: u64) -> Frame {
        self.stage.draw(now).expect("the stage draws")
    }

    /// The words and digits on the board, back to front.
    pub fn texts(&self) -> Vec<String> {
        self.frame().scene.nodes.iter().filter_map(|node| node.text().map(String::from)).collect()
    }

    /// The last score that was signalled, or 0.
    pub fn score(&self) -> i64 {
        self.pick(|signal| if let Signal::Score(score) = signal { Some(*score) } else { None }).pop().unwrap_or(0)
    }

    /// Each progress that was signalled.
    pub fn saves(&self) -> Vec<Option<Vec<u8>>> {
        self.pick(|signal| if let Signal::Progress(bytes) = signal { Some(bytes.clone()) } else { None })
    }

    /// Each result that was signalled for the leaderboard.
    pub fn runs(&self) -> Vec<Run> {
        self.pick(|signal| if let Signal::Run(run) = signal { Some(run.clone()) } else { None })
    }

    /// Every note that was played.
    pub fn tones(&self) -> Vec<Tone> {
        self.pick(|signal| if let Signal::Sound(tones) = signal { Some(tones.clone()) } else { None }).concat()
    }

    fn pick<T>(&self, wanted: impl Fn(&Signal) -> Option<T>) -> Vec<T> {
        self.signals.iter().filter_map(wanted).collect()
    }
}
