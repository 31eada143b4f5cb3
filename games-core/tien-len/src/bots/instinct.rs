//! Khó's judgement at a glance: an option costs the sum of the learned weights of its traits.
//!
//! Public for the program that learns the weights, `cargo bench --bench learn`.

use super::weights::WEIGHTS;
use crate::rules::split::for_each_part;
use crate::rules::{Board, Cards, Combo, Kind, Move, Rivals, Seat, SeatView};

/// An option that costs this much less than another is e times as likely to be taken.
pub const COST_SCALE: i32 = 32;

const KINDS: usize = 5;
const THREATS: usize = 10;
const URGENCIES: usize = 5;

// Where each family of traits starts. Urgency is that of the closest rival unless said otherwise.
/// Each part of the split that is left, by kind and threat.
const KEPT: usize = 0;
/// The play, by lead or answer, kind and threat.
const PLAYED: usize = KEPT + KINDS * THREATS;
/// Each black 2, red 2 and bomb left, by whether the hand has a winner, and urgency.
const KEPT_COSTLY: usize = PLAYED + 2 * KINDS * THREATS;
/// The numbers of weak and strong parts left, by the option's grip on the lead.
const WEAK_PARTS: usize = KEPT_COSTLY + 3 * 2 * URGENCIES;
/// The number of parts left, by urgency.
const PARTS: usize = WEAK_PARTS + 6 * 4 * 3;
/// Lead, answer or pass, by kind and urgency.
const PACE: usize = PARTS + 6 * URGENCIES;
/// A play that is easy to beat, by lead or answer, single or not, and urgency.
const LOW_PLAY: usize = PACE + 3 * KINDS * URGENCIES;
/// A pass: by the risk of cóng and urgency; by the urgency of whoever played last; by how many are in the round.
const PASS: usize = LOW_PLAY + 2 * 2 * URGENCIES;
/// How many features describe one option.
pub const TRAITS: usize = PASS + 2 * URGENCIES + URGENCIES + 3;

/// Gives each option of a seat in its turn, with its traits, which may repeat. A forced pass is not given.
pub fn describe(view: &SeatView, mut found: impl FnMut(Move, &[usize])) {
    let glance = Glance::new(view.board(), view.acting_seat(), view.held());
    let mut traits = Vec::new();
    view.board().for_each_option(view.acting_seat(), view.held(), |option| {
        traits.clear();
        glance.for_each_trait(option, |index| traits.push(index));
        found(option.into(), &traits);
    });
}

/// How far from going out a player with this many cards is.
fn urgency(count: usize) -> usize {
    match count {
        0..=1 => 0,
        2 => 1,
        3..=4 => 2,
        5..=7 => 3,
        _ => 4,
    }
}

fn kind(combo: Combo) -> usize {
    match combo.kind() {
        Kind::Single => 0,
        Kind::Pair => 1,
        Kind::Triple => 2,
        Kind::Straight => 3,
        Kind::Quad | Kind::PairRun => 4,
    }
}

/// One seat about to move.
pub(super) struct Glance<'a> {
    board: &'a Board,
    seat: Seat,
    held: Cards,
    rivals: Rivals,
    /// Of the opponent who is closest to going out.
    urgency: usize,
}

impl<'a> Glance<'a> {
    pub(super) fn new(board: &'a Board, seat: Seat, held: Cards) -> Self {
        let rivals = Rivals::new(Cards::DECK - board.played() - held);
        Self { board, seat, held, rivals, urgency: urgency(board.closest_rival(seat)) }
    }

    pub(super) fn cost(&self, option: Option<Combo>) -> i32 {
        if option.is_some_and(|combo| combo.cards() == self.held) {
            return -100 * COST_SCALE;
        }
        let mut cost = 0;
        self.for_each_trait(option, |index| cost += i32::from(WEIGHTS[index]));
        cost
    }

    /// Gives each option with its cost. Gives nothing when no play is possible.
    pub(super) fn weigh(&self, found: &mut dyn FnMut(Option<Combo>, i32)) {
        self.board.for_each_option(self.seat, self.held, |option| found(option, self.cost(option)));
    }

    /// From 0 for a combination that the unseen cards hardly ever beat.
    #[inline]
    fn threat(&self, combo: Combo) -> usize {
        if combo.is_bomb() { 0 } else { self.rivals.ranks_that_beat(combo).min(THREATS - 1) }
    }

    #[inline]
    fn for_each_trait(&self, option: Option<Combo>, mut found: impl FnMut(usize)) {
        let Self { board, urgency: near, .. } = *self;
        let is_won = usize::from(board.winner().is_some());
        let (mut weak, mut strong) = (0, 0);
        for_each_part(self.held - option.map_or(Cards::NONE, Combo::cards), |part| {
            let threat = self.threat(part);
            found(KEPT + kind(part) * THREATS + threat);
            if part.is_choppable() {
                let costly = if part.is_bomb() { 2 } else { usize::from(part.value()) - 1 };
                found(KEPT_COSTLY + (costly * 2 + is_won) * URGENCIES + near);
            }
            let is_strong = threat <= kind(part).min(2) + 1;
            strong += usize::from(is_strong);
            weak += usize::from(!is_strong);
        });
        let (weak, strong) = (usize::min(weak, 5), usize::min(strong, 3));
        // Whether it is a pass, a play that may well be beaten, or one that should win the lead.
        let grip = option.map_or(0, |combo| 1 + usize::from(self.threat(combo) <= kind(combo).min(2)));
        found(WEAK_PARTS + (weak * 4 + strong) * 3 + grip);
        found(PARTS + (weak + strong).min(5) * URGENCIES + near);
        let answers = usize::from(board.top().is_some());
        if let Some(combo) = option {
            let threat = self.threat(combo);
            found(PLAYED + (answers * KINDS + kind(combo)) * THREATS + threat);
            found(PACE + (answers * KINDS + kind(combo)) * URGENCIES + near);
            if threat > 3 {
                found(LOW_PLAY + (answers * 2 + usize::from(kind(combo) == 0)) * URGENCIES + near);
            }
        } else if let Some(top) = board.top() {
            found(PACE + (2 * KINDS + kind(top.combo)) * URGENCIES + near);
            found(PASS + usize::from(board.has_played(self.seat)) * URGENCIES + near);
            found(PASS + 2 * URGENCIES + urgency(board.count(top.seat)));
            let in_round = board.still_in().iter().filter(|&seat| !board.passed().contains(seat)).count();
            found(PASS + 3 * URGENCIES + in_round.clamp(2, 4) - 2);
        }
    }
}
