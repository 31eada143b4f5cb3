//! Hands a game's rules to a server.

use serde::Serialize;
use serde::de::DeserializeOwned;
use shell_core::manifest::{Picks, Setting};
use shell_core::umpire::{Hand, HandTerms, Refused, Standing, Thought, Umpire};

use crate::referee::encode;
use crate::supply::Prepare;
use crate::{Rng, Rules, Seat, replay};

/// What can cross the wire.
pub trait Portable: Clone + Send + Serialize + DeserializeOwned + 'static {}
impl<T: Clone + Send + Serialize + DeserializeOwned + 'static> Portable for T {}

/// Rules that can be played at an online table, one hand at a time. Every report is shown to everyone.
///
/// The server keeps the time, so the game's clock stays at 0 and a [`deadline`](Rules::deadline) is the length of a turn.
pub trait TableRules: Rules<View: Portable, Report: Portable, Refusal: Portable> + Send + 'static {
    /// `carry` is what the last hand's [`carry`](Self::carry) named.
    fn deal(players: u8, picks: &Picks, carry: Option<Seat>, rng: Rng) -> Self;

    /// All that a watcher may know.
    fn public_view(&self) -> Self::View;

    /// Whether a view that came over the wire can be drawn. Its bytes could have been anything.
    fn is_sound_view(view: &Self::View) -> bool;

    /// What the HUD shows, for a game that scores during a hand. Otherwise it shows the seat's total at the table.
    fn score_in(_view: &Self::View) -> Option<i64> {
        None
    }

    /// Who is waited for. `None` ends the hand, and [`score`](Rules::score) then gives each seat's points.
    fn turn(&self) -> Option<Seat>;

    /// Those who could move out of turn now.
    fn may_cut_in(&self) -> Vec<Seat> {
        Vec::new()
    }

    /// The move made for the seat whose time has run out.
    fn timeout_move(&self) -> Self::Move;

    /// Who the next deal favours.
    fn carry(&self) -> Option<Seat> {
        None
    }

    /// `level` is the pick for [`Setting::LEVEL`]. Out of turn, `None` lets the chance go.
    fn bot_move(view: &Self::View, level: &str, seed: u64) -> Option<Self::Move>;
}

/// For a game with a leaderboard: the server can check its scores.
pub fn score_umpire<R: Rules>() -> Umpire {
    Umpire { check: Some(Box::new(|seed, picks, moves| replay::<R>(seed, picks, moves).ok())), deal: None }
}

/// For a game with rooms: the server can referee its hands.
pub fn table_umpire<R: TableRules>() -> Umpire {
    prepared_umpire::<R>(None)
}

pub(crate) fn prepared_umpire<R: TableRules>(prepare: Prepare<R>) -> Umpire {
    let deal = move |terms: &HandTerms| {
        let mut hand = Dealt::<R>::new(terms);
        prepare.into_iter().for_each(|prepare| prepare(&mut hand.rules));
        Box::new(hand) as _
    };
    Umpire { check: None, deal: Some(Box::new(deal)) }
}

struct Dealt<R> {
    rules: R,
    players: u8,
    level: String,
    /// For the bots. It moves on with each move, so that the same hand is played the same way.
    chance: Rng,
}

impl<R: TableRules> Dealt<R> {
    fn new(&HandTerms { seed, players, ref picks, carry }: &HandTerms) -> Self {
        let level = picks.get(Setting::LEVEL).unwrap_or_default().into();
        Self {
            rules: R::deal(players, picks, carry.map(Seat), Rng::new(seed)),
            players,
            level,
            chance: Rng::new(!seed),
        }
    }
}

impl<R: TableRules> Hand for Dealt<R> {
    fn act(&mut self, player: u8, action: &[u8]) -> Result<Vec<u8>, Refused> {
        let chosen = postcard::from_bytes_exact(action).map_err(|_| Refused::Unreadable)?;
        let report = self.rules.apply(Seat(player), &chosen, 0).map_err(|why| Refused::ByRules(encode(&why)))?;
        self.chance.draw();
        Ok(encode(&report))
    }

    fn view(&self, player: Option<u8>) -> Vec<u8> {
        encode(&player.map_or_else(|| self.rules.public_view(), |player| self.rules.view(Seat(player))))
    }

    fn standing(&self) -> Standing {
        match self.rules.turn() {
            Some(Seat(player)) => Standing::Turn {
                player,
                may_cut_in: self.rules.may_cut_in().into_iter().map(|seat| seat.0).collect(),
                limit_ms: self.rules.deadline().map(|ms| ms.try_into().unwrap_or(u32::MAX)),
            },
            None => Standing::Over {
                points: (0..self.players).map(|player| self.rules.score(Seat(player))).collect(),
                carry: self.rules.carry().map(|seat| seat.0),
            },
        }
    }

    fn timeout_move(&self) -> Vec<u8> {
        encode(&self.rules.timeout_move())
    }

    fn think(&self, player: u8) -> Thought {
        let (view, level) = (self.rules.view(Seat(player)), self.level.clone());
        let seed = u64::from(self.chance.clone().draw()) << 8 | u64::from(player);
        Box::new(move || R::bot_move(&view, &level, seed).map(|chosen| encode(&chosen)))
    }
}
