//! The game and the inspector side by side, and what each key does to the run.

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseEventKind};
use native_io::{CannotRecord, Recording};
use ratatui::Frame;
use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};
use shell_core::catalog::Catalog;
use shell_core::flow::Screen;
use shell_core::script::{Control, Step};

use super::folder::Status;
use super::inspector::{self, Inspector};
use super::journal::Entry;
use super::timeline::{Packed, Timeline};
use crate::{Depth, Engine, MIN_SIZE, Tui, keys};

/// Powers of two, from an eighth to eight times.
const SPEEDS: std::ops::RangeInclusive<i32> = -3..=3;
const FRAME_MS: u64 = 20;
const SECOND_MS: u64 = 1000;

/// Who has the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    Playing,
    /// The author has gone to the editor. Time waits, and no panel comes up over the board.
    Away,
    Inspecting,
    /// The inspector has the keys while the steps that are there run by.
    Replaying,
}

#[derive(Serialize, Deserialize)]
pub struct Handover(Packed, Mode, i32);

pub struct Workbench {
    tui: Tui<Timeline>,
    mode: Mode,
    speed: i32,
    /// Less than a millisecond, still to be passed on.
    owed: Duration,
    /// What the last key did.
    remark: String,
    game_width: u16,
    pub status: Status,
    /// Where the run is written.
    pub file: PathBuf,
}

impl Workbench {
    pub fn new(timeline: Timeline, depth: Depth) -> Self {
        Self {
            mode: if timeline.is_live() { Mode::Playing } else { Mode::Inspecting },
            tui: Tui::new(timeline, depth),
            speed: 0,
            owed: Duration::ZERO,
            remark: String::new(),
            game_width: 0,
            status: Status::default(),
            file: "run.tohe".into(),
        }
    }

    pub fn resume(catalog: Catalog, Handover(packed, mode, speed): Handover, depth: Depth) -> Self {
        let mut bench = Self { speed, ..Self::new(Timeline::unpack(catalog, packed), depth) };
        if bench.timeline().difference().is_none() {
            bench.mode = mode;
        }
        bench
    }

    pub fn handover(&mut self) -> Handover {
        Handover(self.timeline().pack(), self.mode, self.speed)
    }

    pub fn timeline(&mut self) -> &mut Timeline {
        self.tui.host()
    }

    pub fn write(&mut self) -> Result<(), CannotRecord> {
        let script = self.timeline().script();
        Recording::create(&self.file, &[])?.write(&script)
    }

    pub fn has_quit(&mut self) -> bool {
        self.mode == Mode::Playing && self.timeline().driver().app().screen() == Screen::Closed
    }

    pub fn time_runs(&self) -> bool {
        matches!(self.mode, Mode::Playing | Mode::Replaying)
    }

    pub fn rest(&self) -> Option<Duration> {
        self.tui.rest().filter(|_| self.time_runs()).map(|rest| rest.max(Duration::from_millis(4)))
    }

    pub fn note_printed(&mut self, text: &str) {
        let timeline = self.timeline();
        text.lines().filter(|line| !line.is_empty()).for_each(|line| timeline.journal.add(Entry::Printed(line.into())));
    }

    /// Lets real time pass, at the chosen speed.
    pub fn pass(&mut self, real: Duration) {
        if self.time_runs() {
            self.owed += real.mul_f64(2f64.powi(self.speed));
            let ms = self.owed.as_millis() as u64;
            self.owed -= Duration::from_millis(ms);
            self.advance(ms);
        }
    }

    /// Through the steps that are there, or else into new time.
    fn advance(&mut self, ms: u64) {
        let (mode, timeline) = (self.mode, self.tui.host());
        if timeline.place() < timeline.end() {
            timeline.go_to(timeline.at_time(timeline.now() + ms).max(timeline.place()));
        } else if mode != Mode::Replaying && ms > 0 {
            timeline.add(Step::Wait(ms));
        }
        if mode == Mode::Replaying && (timeline.place() == timeline.end() || timeline.difference().is_some()) {
            self.mode = Mode::Inspecting;
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let whole = frame.area();
        let beside = whole.width.saturating_sub(MIN_SIZE.width).min((whole.width * 2 / 5).max(inspector::WIDTH));
        let is_beside = beside >= inspector::MIN_WIDTH;
        self.game_width = if is_beside { whole.width - beside } else { whole.width };
        self.tui.draw_in(frame, Rect { width: self.game_width, ..whole });
        // In a narrow window it covers the game, and only when it has something to say.
        if is_beside || !matches!(self.mode, Mode::Playing | Mode::Away) || matches!(self.status, Status::Broken(_)) {
            let width = if is_beside { beside } else { whole.width.min(inspector::WIDTH) };
            let Self { mode, speed, remark, status, .. } = self;
            let inspector = Inspector { timeline: self.tui.host(), mode: *mode, speed: *speed, remark, status };
            inspector.draw(frame, Rect { x: whole.width - width, width, ..whole });
        }
    }

    pub fn handle(&mut self, event: Event) {
        let key = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release).and_then(keys::code);
        let is_touch =
            key.is_some() || event.as_mouse_event().is_some_and(|it| matches!(it.kind, MouseEventKind::Down(_)));
        match (self.mode, key, event) {
            (Mode::Playing | Mode::Away, Some(KeyCode::Char('`') | KeyCode::F(2)), _) => self.mode = Mode::Inspecting,
            (Mode::Inspecting | Mode::Replaying, Some(key), _) => self.command(key),
            (Mode::Inspecting | Mode::Replaying, ..) => {}
            (_, _, Event::FocusLost) => self.mode = Mode::Away,
            (_, _, Event::FocusGained) => self.mode = Mode::Playing,
            (Mode::Away, ..) if !is_touch => {}
            (_, _, Event::Mouse(it)) if it.column >= self.game_width && matches!(it.kind, MouseEventKind::Down(_)) => {
                self.mode = Mode::Inspecting;
            }
            (_, _, event) => {
                self.play();
                self.tui.handle(event);
            }
        }
    }

    fn play(&mut self) {
        self.mode = Mode::Playing;
        self.timeline().go_live();
    }

    fn command(&mut self, key: KeyCode) {
        let was_replaying = std::mem::replace(&mut self.mode, Mode::Inspecting) == Mode::Replaying;
        self.remark.clear();
        let timeline = self.tui.host();
        let mut cause = |step, remark: &str| {
            timeline.add(step);
            self.remark = remark.into();
        };
        match key {
            KeyCode::Char('h') => cause(Step::Hide, "Hidden."),
            KeyCode::Char('s') => cause(Step::Show, "Shown."),
            KeyCode::Char('l') => cause(Step::Load(Control::Hold), "The next load will wait for g or x."),
            KeyCode::Char('g') => cause(Step::Load(Control::Finish), "A waiting load has finished."),
            KeyCode::Char('x') => cause(Step::Load(Control::Fail), "The waiting load fails, or else the next."),
            KeyCode::Char('f') => cause(Step::Store(Control::Fail), "Saves fail, until o."),
            KeyCode::Char('o') => cause(Step::Store(Control::Finish), "Saves work."),
            KeyCode::Char('r') => cause(Step::Restart, "Killed and started again on its saves."),
            KeyCode::Left => timeline.go_to(timeline.steps_away(-1)),
            KeyCode::Right => timeline.go_to(timeline.steps_away(1)),
            KeyCode::Up | KeyCode::PageUp => timeline.go_to(timeline.steps_away(-10)),
            KeyCode::Down | KeyCode::PageDown => timeline.go_to(timeline.steps_away(10)),
            KeyCode::Home => timeline.go_to(timeline.start()),
            KeyCode::End => timeline.go_to(timeline.end()),
            KeyCode::Char(key @ (',' | '<')) => {
                let ms = if key == ',' { FRAME_MS } else { SECOND_MS };
                timeline.go_to(timeline.at_time(timeline.now().saturating_sub(ms)).min(timeline.place()));
            }
            KeyCode::Char('.') => self.advance(FRAME_MS),
            KeyCode::Char('>') => self.advance(SECOND_MS),
            KeyCode::Char(key @ ('+' | '=' | '-')) => {
                self.speed = (self.speed + if key == '-' { -1 } else { 1 }).clamp(*SPEEDS.start(), *SPEEDS.end());
                self.mode = if was_replaying { Mode::Replaying } else { Mode::Inspecting };
            }
            KeyCode::Char(' ') if !was_replaying => self.mode = Mode::Replaying,
            KeyCode::Char('u') if !timeline.swap_branches() => self.remark = "There is no other branch.".into(),
            KeyCode::Char('w') => {
                self.remark =
                    self.write().map_or_else(|error| error.to_string(), |()| format!("Written to {:?}.", self.file));
            }
            KeyCode::Char('`') | KeyCode::F(2) | KeyCode::Enter => self.play(),
            _ => {}
        }
    }
}
