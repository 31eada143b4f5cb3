//! One game under its rules, with the clock and the log from which its score can be checked.

use serde::{Deserialize, Serialize};
use shell_core::manifest::Picks;
use shell_core::stage::Run;

use crate::{Rng, Rules, Seat, Verdict};

/// The version of [`Referee::save`]'s bytes, for a manifest.
pub const SAVE_VERSION: u16 = 1;

/// A log that would grow beyond this many bytes is given up, and the score stays on the device.
pub const LOG_CAP: usize = 32 * 1024;

/// A log is a row of these, each in postcard.
#[derive(Serialize, Deserialize)]
enum Entry<M> {
    Move(Seat, M),
    /// Milliseconds on the game's clock.
    Wait(u64),
}

/// The only holder of a whole position. Its fields, in this order, are the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Referee<R> {
    rules: R,
    seed: u64,
    clock: u64,
    /// How much of the clock the log does not yet tell of.
    unlogged_ms: u64,
    log: Option<Vec<u8>>,
}

impl<R: Rules> Referee<R> {
    /// Deals a new game.
    pub fn start(seed: u64, picks: &Picks) -> Self {
        let mut game = Self::at(R::start(picks, Rng::new(seed)), seed);
        // A deal that scores by itself counts as a first move, so that its points are saved.
        if game.rules.score(Seat::SOLO) != 0 {
            game.log = Some(encode(&Entry::<&R::Move>::Wait(0)));
        }
        game
    }

    pub(crate) fn at(rules: R, seed: u64) -> Self {
        Self { rules, seed, clock: 0, unlogged_ms: 0, log: Some(Vec::new()) }
    }

    /// `None` unless the bytes are exactly one sound, unfinished game.
    pub fn restore(bytes: &[u8]) -> Option<Self> {
        let (game, rest) = postcard::take_from_bytes::<Self>(bytes).ok()?;
        let sound = rest.is_empty()
            && game.rules.is_sound()
            && !game.is_over()
            && game.time_left() != Some(0)
            && game.unlogged_ms <= game.clock
            && game.log.as_ref().is_none_or(|log| log.len() <= LOG_CAP);
        sound.then_some(game)
    }

    /// A log cannot tell of a change of rules, so it is given up.
    pub(crate) fn adopt(&mut self, picks: &Picks) {
        if self.rules.adopt(picks) {
            self.log = None;
        }
    }

    pub(crate) fn prepare(&mut self, prepare: crate::supply::Prepare<R>)
    where
        R: 'static,
    {
        prepare.into_iter().for_each(|prepare| prepare(&mut self.rules));
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    /// The bytes that [`restore`](Self::restore) takes.
    pub fn save(&self) -> Vec<u8> {
        encode(self)
    }

    /// The whole position.
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The game's clock, in milliseconds.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// Whether the rules have an outcome.
    pub fn is_over(&self) -> bool {
        self.rules.outcome().is_some()
    }

    /// From the first move until the end.
    pub fn is_in_progress(&self) -> bool {
        !self.is_over() && self.log.as_ref().is_none_or(|log| !log.is_empty())
    }

    /// Milliseconds until the rules' deadline.
    pub fn time_left(&self) -> Option<u64> {
        self.rules.deadline().filter(|_| !self.is_over()).map(|deadline| deadline.saturating_sub(self.clock))
    }

    /// Lets time pass, reaching each deadline on its millisecond.
    pub fn wait(&mut self, mut ms: u64) {
        while let Some(left) = self.time_left().filter(|_| ms > 0) {
            // At least 1, so that rules which leave their deadline in the past cannot hang the game.
            let step = left.max(1).min(ms);
            self.clock = self.clock.saturating_add(step);
            self.unlogged_ms = self.unlogged_ms.saturating_add(step);
            ms -= step;
            if step >= left {
                self.rules.reach_deadline();
            }
        }
    }

    /// Applies a move now, and logs it if the rules accept it.
    pub fn judge(&mut self, seat: Seat, chosen: &R::Move) -> Verdict<R> {
        let report = self.rules.apply(seat, chosen, self.clock)?;
        let log = self.log.take();
        self.log = self.extended(log, &encode(&Entry::Move(seat, chosen)));
        self.unlogged_ms = 0;
        Ok(report)
    }

    /// The game so far, as [`replay`] checks it. `None` once the log was given up.
    pub fn run(&self, closed: bool) -> Option<Run> {
        let moves = self.extended(self.log.clone(), &[])?;
        Some(Run { seed: self.seed, score: self.rules.score(Seat::SOLO), moves, closed })
    }

    fn extended(&self, log: Option<Vec<u8>>, entry: &[u8]) -> Option<Vec<u8>> {
        let mut log = log?;
        if self.unlogged_ms > 0 {
            log.extend_from_slice(&encode(&Entry::<&R::Move>::Wait(self.unlogged_ms)));
        }
        log.extend_from_slice(entry);
        (log.len() <= LOG_CAP).then_some(log)
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    // Only a type that postcard cannot write fails here, and no bytes at all are refused when read.
    postcard::to_vec(value).unwrap_or_default()
}

/// Why a log proves no score. Offsets are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLog {
    /// It is over [`LOG_CAP`].
    #[error("the move log is longer than {LOG_CAP} bytes")]
    TooLong,
    /// The bytes here are no entry.
    #[error("the move log cannot be read at byte {0}")]
    Unreadable(usize),
    /// The move here is illegal, or comes after the end.
    #[error("the rules refuse the move at byte {0} of the log")]
    Refused(usize),
}

/// The score that a run's seed and moves lead to.
pub fn replay<R: Rules>(seed: u64, picks: &Picks, moves: &[u8]) -> Result<i64, BadLog> {
    if moves.len() > LOG_CAP {
        return Err(BadLog::TooLong);
    }
    let (mut game, mut rest) = (Referee::<R>::start(seed, picks), moves);
    while !rest.is_empty() {
        let offset = moves.len() - rest.len();
        let (entry, later) = postcard::take_from_bytes(rest).map_err(|_| BadLog::Unreadable(offset))?;
        match entry {
            Entry::Wait(ms) => game.wait(ms),
            Entry::Move(seat, chosen) => {
                if game.is_over() || game.judge(seat, &chosen).is_err() {
                    return Err(BadLog::Refused(offset));
                }
            }
        }
        rest = later;
    }
    Ok(game.rules.score(Seat::SOLO))
}
