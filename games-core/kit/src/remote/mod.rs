//! A board whose referee is on a server: at a table, watching one, in a replay, or alone against the server's bots.
//!
//! It is a projection of what it is told, and decides nothing about the game.

mod company;
mod extras;
mod hearing;
mod showing;

use shell_core::app::earlier;
use shell_core::contract::Mode;
use shell_core::stage::{BoardInput, Command, Deal, Fault, Frame, Phase, Reply, Signal, Stage, Start, Style};
use shell_core::table::{self, Emote, Moment, Request};

pub use self::company::Company;
use crate::presenter::Presenter;
use crate::runner::out_of_order;
use crate::{Board, Key, Rivals, Rules, Seat, Sight, TableRules, Tween, stage_against};

/// The id of the button that the kit puts on a hand's results.
pub const NEXT_HAND: &str = "next-hand";
/// A countdown keeps the server's time, and drops to 0 when this much is left. One that still shows time after the server
/// has called it looks like cheating; ending early looks like rounding.
const SETTLE_MS: u64 = 300;
const REPLAY_STEP_MS: u64 = 1100;

/// [`stage_against`] for a game that is also played online: the shell says where its referee is.
pub fn table_stage<B: Board<Rules: TableRules>, V: Rivals<B::Rules>>() -> Box<dyn Stage> {
    Box::new(Either::<B>::Local(stage_against::<B, V>()))
}

/// For a build that holds no referee at all, as when the rules need a resource that stays on the server.
pub fn remote_stage<B: Board<Rules: TableRules>>() -> Box<dyn Stage> {
    Box::new(Either::<B>::Nothing)
}

enum Either<B: Board> {
    Nothing,
    Local(Box<dyn Stage>),
    Remote(Box<Remote<B>>),
}

impl<B: Board<Rules: TableRules>> Stage for Either<B> {
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        match (&mut *self, command) {
            (Self::Remote(remote), command) => remote.call(now, command),
            (_, Command::Start(start @ Start { remote: Some(mode), .. })) => {
                let mut remote = Box::new(Remote::start(now, mode, start));
                let reply = remote.reply();
                *self = Self::Remote(remote);
                Ok(reply)
            }
            (Self::Local(stage), command) => stage.call(now, command),
            (Self::Nothing, _) => Err(out_of_order()),
        }
    }

    fn draw(&self, now: u64) -> Result<Frame, Fault> {
        match self {
            Self::Nothing => Err(out_of_order()),
            Self::Local(stage) => stage.draw(now),
            Self::Remote(remote) => Ok(remote.draw(now)),
        }
    }
}

struct Remote<B: Board> {
    presenter: Presenter<B>,
    facts: Facts<B::Rules>,
    /// The whole area; the board's own may be smaller.
    area: crate::Area,
    is_ready: bool,
    /// The shell has been told that the game is over.
    is_over: bool,
    score: i64,
    solo: Option<SoloHand>,
    replay: Option<Replay>,
    emotes_open: bool,
    bubbles: Vec<(Seat, Emote, Tween)>,
    /// On the stage's clock.
    next_deal_at: Option<u64>,
    /// The hand after which this player has asked for the next.
    asked_next: Option<u32>,
}

struct SoloHand {
    deal: Deal,
    /// The seed of a saved hand that goes on in place of `deal`.
    continued: Option<u64>,
    in_progress: bool,
}

struct Replay {
    moments: Vec<Moment>,
    step: usize,
    /// While it plays.
    next_step_at: Option<u64>,
}

/// What a [`Sight`] is made from.
struct Facts<R: Rules> {
    /// The newest position, with its hand's number and its `seq`.
    position: Option<(R::View, u32, u64)>,
    company: Company,
    timer: Option<Timer>,
    style: Style,
    now: u64,
    ended_at: Option<u64>,
    needs_cue: bool,
    keys_used: bool,
}

#[derive(Clone, Copy)]
enum Timer {
    EndsAt(u64),
    Held(u64),
}

impl<R: TableRules> Facts<R> {
    fn time_left(&self, now: u64) -> Option<u64> {
        let left = match self.timer? {
            Timer::EndsAt(end) => end.saturating_sub(now),
            Timer::Held(left) => left,
        };
        Some(if left > SETTLE_MS { left } else { 0 })
    }

    fn sight(&self, now: u64) -> Option<Sight<'_, R>> {
        let Self { position, company, style, ended_at, needs_cue, keys_used, .. } = self;
        Some(Sight {
            view: position.as_ref()?.0.clone(),
            style,
            now,
            clock: 0,
            time_left: self.time_left(now),
            company: Some(company),
            ended_at: *ended_at,
            needs_cue: *needs_cue,
            keys_used: *keys_used,
        })
    }

    fn present(&self) -> Option<Sight<'_, R>> {
        self.sight(self.now)
    }
}

impl<B: Board<Rules: TableRules>> Remote<B> {
    fn start(now: u64, mode: Mode, Start { saved, fresh, first_time, deal, style, .. }: Start) -> Self {
        let seating = Default::default();
        let company = Company { mode, seating, turn: None, turn_ms: None, connected: true, sending: false };
        let mut remote = Self {
            presenter: Presenter::new(),
            area: style.area,
            facts: Facts {
                position: None,
                company,
                timer: None,
                style: style.clone(),
                now,
                ended_at: None,
                needs_cue: first_time,
                keys_used: false,
            },
            is_ready: false,
            is_over: false,
            score: 0,
            solo: None,
            replay: None,
            emotes_open: false,
            bubbles: Vec::new(),
            next_deal_at: None,
            asked_next: None,
        };
        remote.restyle(style);
        match (mode, saved.filter(|_| !fresh)) {
            (Mode::Solo, Some(saved)) => {
                let seed = saved.bytes.try_into().ok().map(u64::from_le_bytes);
                remote.presenter.signals.extend(seed.is_none().then_some(Signal::SaveDamaged));
                remote.enter_solo(deal, seed);
            }
            (Mode::Solo, None) => remote.enter_solo(deal, None),
            _ => remote.ask(Request::Sync),
        }
        remote
    }

    fn enter_solo(&mut self, deal: Deal, continued: Option<u64>) {
        let (seed, resume) = (continued.unwrap_or(deal.seed), continued.is_some());
        self.ask(Request::Solo { seed, picks: deal.rules.clone(), resume });
        if !self.presenter.paused {
            self.ask(Request::Pause(false));
        }
        self.solo = Some(SoloHand { deal, continued, in_progress: resume });
    }

    fn ask(&mut self, request: Request) {
        self.presenter.signals.push(Signal::Room(table::to_bytes(&request)));
    }

    fn ask_if_solo(&mut self, request: Request) {
        if self.solo.is_some() {
            self.ask(request);
        }
    }

    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        self.catch_up(now)?;
        match command {
            Command::Start(_) => return Err(out_of_order()),
            Command::NewGame(deal) => self.new_game(deal)?,
            Command::Resume => {
                self.presenter.paused = false;
                self.ask_if_solo(Request::Pause(false));
            }
            Command::Pause => {
                self.facts.present().into_iter().for_each(|sight| self.presenter.pause(&sight));
                self.presenter.paused = true;
                self.ask_if_solo(Request::Pause(true));
            }
            Command::Wake => {}
            Command::Input(input) => self.input(input)?,
            Command::Restyle(style) => self.restyle(style),
            Command::Room(news) => self.hear(readable(&news)?)?,
            Command::Leave => self.ask_if_solo(Request::Leave),
        }
        Ok(self.reply())
    }

    fn new_game(&mut self, deal: Deal) -> Result<(), Fault> {
        (self.is_over, self.score, self.facts.position, self.facts.timer) = (false, 0, None, None);
        self.facts.company.sending = false;
        self.presenter.forget_card();
        if self.solo.is_some() {
            self.presenter.signals.push(Signal::Progress(None));
            self.enter_solo(deal, None);
        }
        self.seek(0, true)
    }

    fn restyle(&mut self, style: Style) {
        self.area = style.area;
        self.facts.style = style;
        if self.facts.company.mode == Mode::Replay {
            self.facts.style.area.height = self.area.height.saturating_sub(extras::transport_height(self.area.grain));
        }
    }

    fn input(&mut self, input: BoardInput) -> Result<(), Fault> {
        if self.presenter.paused {
            return Ok(());
        }
        self.facts.keys_used |= matches!(input, BoardInput::Key(_));
        self.emotes_open &= !matches!(input, BoardInput::Text(_));
        let own = self.own_control(&input);
        match (own.as_deref(), &self.replay) {
            (Some(extras::STEP_BACK), Some(replay)) => self.seek(replay.step.saturating_sub(1), false)?,
            (Some(extras::STEP_FORWARD), Some(replay)) => self.seek(replay.step + 1, false)?,
            (Some(extras::PLAY_PAUSE), Some(replay)) => self.seek(replay.step, replay.next_step_at.is_none())?,
            (Some(extras::EMOTES), _) => self.emotes_open ^= self.facts.company.mode == Mode::Table,
            (Some(NEXT_HAND), _) if self.offers_next_hand() => {
                self.asked_next = Some(self.facts.company.seating.hand_number);
                self.ask(Request::Next);
            }
            (own, _) if self.emotes_open || self.offers_next_hand() => {
                let emote = own.and_then(extras::emote_named);
                emote.into_iter().for_each(|emote| self.ask(Request::React(emote)));
                // The rest of a press that closes the tray must not reach the board under it.
                self.emotes_open &= matches!(input, BoardInput::Pointer(Phase::Down | Phase::Move | Phase::Cancel, _));
            }
            _ if self.facts.company.plays() && self.facts.company.turn.is_some() => {
                self.facts.present().into_iter().for_each(|sight| self.presenter.input(input.clone(), &sight));
                self.send_move();
            }
            _ => {}
        }
        Ok(())
    }

    /// The id of the kit's own control that an input means, if it may mean one.
    fn own_control(&self, input: &BoardInput) -> Option<String> {
        let id = match (input, self.facts.company.mode) {
            (BoardInput::Press(id), _) => id,
            (BoardInput::Key(Key::Left) | BoardInput::Repeat(Key::Left), Mode::Replay) => extras::STEP_BACK,
            (BoardInput::Key(Key::Right) | BoardInput::Repeat(Key::Right), Mode::Replay) => extras::STEP_FORWARD,
            (BoardInput::Key(Key::Space | Key::Enter), Mode::Replay) => extras::PLAY_PAUSE,
            (BoardInput::Key(Key::Char('e')), Mode::Table) => extras::EMOTES,
            _ if !self.emotes_open => return None,
            _ => {
                let mut tray = crate::Scene::default();
                let corner = self.presenter.board.emote_corner(&self.facts.present()?);
                extras::emote_picker(self.area, corner, true, self.facts.style.lang, &mut tray.nodes);
                let target = match *input {
                    BoardInput::Pointer(Phase::Up, point) => tray.hit(point),
                    BoardInput::Key(Key::Char(digit)) => {
                        Some(tray.targets().nth((digit.to_digit(10)? as usize).checked_sub(1)?)?.0)
                    }
                    _ => None,
                };
                return target.map(|target| target.id.clone());
            }
        };
        Some(id.into())
    }

    fn offers_next_hand(&self) -> bool {
        let company = &self.facts.company;
        let is_ready =
            company.you().is_none_or(|you| you.ready) || self.asked_next == Some(company.seating.hand_number);
        company.mode == Mode::Table && company.turn.is_none() && !is_ready
    }

    /// A move made while another is on its way was made on a position that is about to change.
    fn send_move(&mut self) {
        let chosen = std::mem::take(&mut self.presenter.acts.moves).into_iter().next();
        if let (Some(chosen), Some((.., seq)), false) = (chosen, &self.facts.position, self.facts.company.sending) {
            self.ask(Request::Act { seq: *seq, action: table::to_bytes(&chosen) });
            self.facts.company.sending = true;
        }
    }

    fn catch_up(&mut self, now: u64) -> Result<(), Fault> {
        while self.facts.now < now {
            let (board_due, step_due) = (self.board_wake_at(), self.replay.as_ref().and_then(|it| it.next_step_at));
            self.facts.now = earlier(board_due, step_due).map_or(now, |due| due.clamp(self.facts.now + 1, now));
            if let Some(sight) = self.facts.present().filter(|it| board_due == Some(it.now) && it.ended_at.is_none()) {
                self.presenter.board.wake(&sight, &mut self.presenter.acts);
                self.send_move();
            }
            if let Some(replay) = self.replay.as_ref().filter(|_| step_due.is_some_and(|due| due <= self.facts.now)) {
                self.seek(replay.step + 1, true)?;
            }
        }
        self.presenter.acts.effects.drop_finished(now);
        self.bubbles.retain(|(.., shown)| now < shown.end());
        Ok(())
    }

    fn board_wake_at(&self) -> Option<u64> {
        self.presenter.board.wake_at(&self.facts.present()?).filter(|&due| due > self.facts.now)
    }

    fn wake_at(&self) -> Option<u64> {
        let now = self.facts.now;
        let next_second = |end: u64| end.checked_sub(now + 1).map(|left| now + 1 + left % 1000);
        let turn_ends = if let Some(Timer::EndsAt(end)) = self.facts.timer { Some(end) } else { None };
        let ticks = [turn_ends, self.next_deal_at].into_iter().flatten().filter_map(next_second);
        let settles = turn_ends.map(|end| end.saturating_sub(SETTLE_MS)).filter(|&at| at > now);
        let others = [settles, self.board_wake_at(), self.replay.as_ref().and_then(|replay| replay.next_step_at)];
        ticks.chain(others.into_iter().flatten()).chain(self.bubbles.iter().map(|(.., shown)| shown.end())).min()
    }

    /// Shows one step of a replay. Only the step after the one on show is acted out.
    fn seek(&mut self, step: usize, plays_on: bool) -> Result<(), Fault> {
        let Some(replay) = &mut self.replay else { return Ok(()) };
        let Some(moment) = replay.moments.get(step).cloned() else { return Ok(()) };
        let plays_on = plays_on && step + 1 < replay.moments.len();
        replay.next_step_at = plays_on.then(|| self.facts.now.saturating_add(REPLAY_STEP_MS));
        replay.step = step;
        self.show(Moment { seq: step as u64, ..moment })
    }
}

fn readable<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    table::from_bytes(bytes).ok_or_else(|| Fault("the table said something that this game cannot read".into()))
}
