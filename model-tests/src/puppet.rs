//! A small game that does what a script tells it to, so that every corner of the flow can be reached.
//!
//! A paused stage hears nothing but a change of style, so its cues travel as areas one unit high: `area 1 1` ends it.

use std::sync::LazyLock;

use shell_core::catalog::{Catalog, Game};
use shell_core::geometry::{Area, Grain};
use shell_core::icon::Icon;
use shell_core::language::text;
use shell_core::manifest::{Abilities, Applies, Choice, Manifest, Setting, Sketch};
use shell_core::scene::{Kind, Node, Scene};
use shell_core::script::Step;
use shell_core::stage::{
    BoardInput, Button, Card, Command, Deal, Fault, Frame, Reply, Run, Signal, Stage, Start, Stat, StatLook,
};
use shell_core::store::SavedGame;
use shell_core::theme::Hues;

pub const UNTIMED: &str = "puppet";
pub const TIMED: &str = "puppet-timed";

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let stage = || Box::new(Puppet::default()) as _;
    Catalog::new(&[
        Game {
            crate_name: UNTIMED,
            manifest: || manifest(UNTIMED, false),
            stage,
            umpire: Default::default,
            resource: None,
        },
        Game { crate_name: TIMED, manifest: || manifest(TIMED, true), stage, umpire: Default::default, resource: None },
    ])
});

pub fn id(timed: bool) -> &'static str {
    if timed { TIMED } else { UNTIMED }
}

fn manifest(id: &'static str, timed: bool) -> Manifest {
    let setting = |id, applies, choices: [&'static str; 2]| Setting {
        id,
        icon: Icon::Palette,
        label: text(id, id),
        applies,
        choices: choices.map(|id| Choice { id, label: text(id, id), preview: Sketch::default() }).into(),
        default: choices[0],
    };
    Manifest {
        id,
        name: text("Con rối", "Puppet"),
        blurb: text("Bảo gì làm nấy.", "It does as it is told."),
        picture: "🎭",
        decor: Vec::new(),
        hues: Hues::HUB,
        how_to: Vec::new(),
        keys: Vec::new(),
        settings: vec![
            setting("coat", Applies::AnyTime, ["red", "blue"]),
            setting("step", Applies::NextGame, ["one", "two"]),
        ],
        abilities: Abilities { timed, scores: true, rooms: true, refereed: false },
        credits: Vec::new(),
        save_version: 1,
    }
}

/// Its number is the width of the area that gives it. The first five act at once; the rest last as long as the area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    End = 1,
    OpenCard,
    CloseCard,
    Fail,
    Ready,
    StartSlowly,
    EndOnNextCall,
    FailOnNextCall,
    FailToDraw,
}

impl Cue {
    const ALL: [(Self, &str); 9] = [
        (Self::End, "the game ends"),
        (Self::OpenCard, "the game opens a card"),
        (Self::CloseCard, "the game closes its card"),
        (Self::Fail, "the stage fails"),
        (Self::Ready, "the stage is ready"),
        (Self::StartSlowly, "a stage that starts now is not ready until it is cued"),
        (Self::EndOnNextCall, "the game ends when its stage is next called"),
        (Self::FailOnNextCall, "the stage fails when it is next called"),
        (Self::FailToDraw, "the stage fails to draw"),
    ];

    /// The cue that an area gives, and what it means.
    pub fn of(area: Area) -> Option<(Self, &'static str)> {
        Self::ALL.into_iter().find(|(cue, _)| (area.width, area.height) == (*cue as u16, 1))
    }

    /// Gives the cue, takes the steps, then takes the cue back.
    pub fn around(self, steps: impl IntoIterator<Item = Step>) -> Vec<Step> {
        let cue = Step::Area(Area { width: self as u16, height: 1, grain: Grain::Pixels });
        [cue].into_iter().chain(steps).chain([Step::Area(Area::PHONE)]).collect()
    }
}

/// `move` scores one step, which is its only rule. It saves after a move, and adds the time played on leaving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Puppet {
    pub seed: u64,
    pub score: i64,
    pub step: i64,
    pub continued: bool,
    pub has_card: bool,
    pub ended: bool,
    pub cue: Option<Cue>,
    played_before: u64,
}

/// A game in progress, as another run would have left it.
pub fn saved_game(seed: u64, score: i64) -> SavedGame {
    let stage = Puppet { seed, score, step: 1, ..Puppet::default() }.progress(0).unwrap_or_default();
    SavedGame { score, to_beat: 0, stage_version: 1, stage }
}

pub fn is_readable(game: &SavedGame) -> bool {
    postcard::from_bytes::<(u64, i64, i64, u64)>(&game.stage).is_ok()
}

impl Puppet {
    fn progress(&self, now: u64) -> Option<Vec<u8>> {
        let position = (self.seed, self.score, self.step, self.played_before + now);
        postcard::to_vec(&position).ok().filter(|_| self.score > 0 && !self.ended)
    }

    fn run(&self, closed: bool) -> Option<Signal> {
        let run = Run { seed: self.seed, score: self.score, moves: Vec::new(), closed };
        (self.score > 0 && !self.ended).then_some(Signal::Run(run))
    }

    fn start(&mut self, start: &Start, signals: &mut Vec<Signal>) {
        match start.saved.as_ref().map(|saved| postcard::from_bytes(&saved.bytes)) {
            Some(Ok(position)) => (self.seed, self.score, self.step, self.played_before) = position,
            Some(Err(_)) => signals.push(Signal::SaveDamaged),
            None => {}
        }
        self.continued = self.score > 0 && !start.fresh;
        if self.continued {
            signals.push(Signal::Score(self.score));
        } else {
            self.deal(&start.deal, signals);
        }
    }

    fn deal(&mut self, deal: &Deal, signals: &mut Vec<Signal>) {
        signals.extend(self.run(true));
        let step = if deal.rules.get("step") == Some("two") { 2 } else { 1 };
        *self = Self { seed: deal.seed, step, cue: self.cue, ..Self::default() };
        signals.push(Signal::Progress(None));
    }

    fn obey(&mut self, cue: Cue, signals: &mut Vec<Signal>) -> Result<(), Fault> {
        match cue {
            Cue::Fail => return Err(Fault("the puppet was told to fail".into())),
            Cue::Ready => signals.push(Signal::Ready { continued: self.continued }),
            _ if self.ended => {}
            Cue::End => {
                signals.extend(self.run(true).into_iter().chain([Signal::Progress(None), Signal::Over]));
                self.ended = true;
            }
            Cue::OpenCard | Cue::CloseCard => {
                self.has_card = cue == Cue::OpenCard;
                signals.push(if self.has_card { Signal::CardOpened } else { Signal::CardClosed });
            }
            _ => {}
        }
        Ok(())
    }
}

impl Stage for Puppet {
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        let mut signals = Vec::new();
        let cue_in = |area| Cue::of(area).map(|(cue, _)| cue);
        match &command {
            Command::Start(start) => {
                self.cue = cue_in(start.style.area);
                self.start(start, &mut signals);
            }
            Command::NewGame(deal) => self.deal(deal, &mut signals),
            Command::Restyle(style) => self.cue = cue_in(style.area),
            Command::Input(BoardInput::Press(id)) if id == "move" && !self.ended => {
                self.score += self.step;
                signals.extend([Signal::Score(self.score), Signal::Progress(self.progress(now))]);
            }
            Command::Input(BoardInput::Press(id)) if id == "close" => self.obey(Cue::CloseCard, &mut signals)?,
            Command::Leave => signals.extend(self.run(false).into_iter().chain([Signal::Progress(self.progress(now))])),
            Command::Input(_) | Command::Pause | Command::Resume | Command::Wake | Command::Room(_) => {}
        }
        match (&command, self.cue) {
            (Command::Restyle(_), Some(cue)) => self.obey(cue, &mut signals)?,
            (_, Some(Cue::EndOnNextCall)) => self.obey(Cue::End, &mut signals)?,
            (_, Some(Cue::FailOnNextCall)) => self.obey(Cue::Fail, &mut signals)?,
            _ => {}
        }
        if matches!(command, Command::Start(_)) && self.cue != Some(Cue::StartSlowly) {
            self.obey(Cue::Ready, &mut signals)?;
        }
        Ok(Reply { signals, ..Reply::default() })
    }

    fn draw(&self, now: u64) -> Result<Frame, Fault> {
        if self.cue == Some(Cue::FailToDraw) {
            return Err(Fault("the puppet was told not to draw".into()));
        }
        let look = StatLook::Number { icon: Icon::Timer, warning: false };
        let clock = Stat { id: "ms".into(), label: "ms".into(), value: now.cast_signed(), look };
        let board = Area::PHONE.rect();
        let close = Button { id: "close".into(), icon: Icon::Yes, label: "OK".into() };
        let card = Card { picture: "🎭".into(), title: "…".into(), lines: Vec::new(), buttons: vec![close] };
        Ok(Frame {
            stats: vec![clock],
            scene: Scene { board, nodes: vec![Node::new(board, Kind::Zone).pressable("move", "+")] },
            card: (self.has_card || self.ended).then_some(card),
        })
    }
}
