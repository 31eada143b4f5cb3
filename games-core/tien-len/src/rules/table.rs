//! One hand after another, with running scores.

use serde::{Deserialize, Serialize};
use tohe_kit::Rng;

use super::chance::Chance;
use super::{Event, Hand, HouseRules, MAX_PLAYERS, MIN_PLAYERS, Move, Refusal, Seat};

/// The public record of a table. A hand counts as soon as it ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    /// Of the current hand, from 1.
    pub hand_number: u32,
    /// By seat.
    pub totals: [i32; MAX_PLAYERS],
    /// `tallies[seat][place]`: how often a seat took a place.
    pub tallies: [[u32; MAX_PLAYERS]; MAX_PLAYERS],
}

/// Hand after hand, with the running scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    chance: Chance,
    hand: Hand,
    scores: Scores,
}

impl Table {
    /// A new table with its first hand dealt. An instant win may have ended that hand: see [`Hand::deal_events`].
    pub fn new(seed: u64, players: usize, rules: HouseRules) -> Self {
        Self::dealt_by(Rng::new(seed), players, rules, None)
    }

    /// `carry` leads, as in [`Hand::deal`].
    pub fn dealt_by(rng: Rng, players: usize, rules: HouseRules, carry: Option<Seat>) -> Self {
        let mut chance = Chance(rng);
        let hand = Hand::deal_with(&mut chance, players, rules, carry);
        let mut table = Self { chance, hand, scores: Scores { hand_number: 1, ..Scores::default() } };
        table.score_if_over();
        table
    }

    /// The one that is being played, or has just ended.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Of all hands so far.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Deals again all the cards that `seat` cannot see, so that a test can show that its view does not notice.
    pub fn disguise(&mut self, seat: Seat, seed: u64) {
        self.hand.disguise(seat, &mut Chance::new(seed));
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn apply(&mut self, seat: Seat, wanted: Move) -> Result<Vec<Event>, Refusal> {
        let events = self.hand.apply(seat, wanted)?;
        self.score_if_over();
        Ok(events)
    }

    /// Deals the next hand and returns its [`Hand::deal_events`]. Another number of players resets the table.
    /// While a hand is in progress it returns `None` and changes nothing.
    pub fn deal_next(&mut self, players: usize, rules: HouseRules) -> Option<Vec<Event>> {
        if !self.hand.board().is_over() {
            return None;
        }
        let mut carry = self.hand.carry();
        if players.clamp(MIN_PLAYERS, MAX_PLAYERS) != self.hand.board().players() {
            (carry, self.scores) = (None, Scores::default());
        }
        self.hand = Hand::deal_with(&mut self.chance, players, rules, carry);
        self.scores.hand_number = self.scores.hand_number.saturating_add(1);
        self.score_if_over();
        Some(self.hand.deal_events())
    }

    fn score_if_over(&mut self) {
        let Some(outcome) = self.hand.outcome() else { return };
        let Scores { totals, tallies, .. } = &mut self.scores;
        for (place, seat) in outcome.ranking.into_iter().enumerate() {
            totals[seat] = totals[seat].saturating_add(outcome.points[seat]);
            tallies[seat][place] = tallies[seat][place].saturating_add(1);
        }
    }

    /// Whether the hand is sound and the scores add up. Ask before using a table that was deserialized.
    pub fn is_sound(&self) -> bool {
        let Scores { hand_number, totals, tallies } = self.scores;
        let board = self.hand.board();
        let finished = i64::from(hand_number) - i64::from(!board.is_over());
        let adds_up = |seat: Seat| {
            let placed: i64 = tallies[seat].into_iter().map(i64::from).sum();
            if seat < board.players() { placed == finished } else { placed == 0 && totals[seat] == 0 }
        };
        self.hand.is_sound()
            && hand_number > 0
            && totals.into_iter().map(i64::from).sum::<i64>() == 0
            && (0..MAX_PLAYERS).all(adds_up)
    }
}
