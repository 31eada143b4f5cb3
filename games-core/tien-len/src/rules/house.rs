//! Luật nhà: the rules that differ from house to house.

use serde::{Deserialize, Serialize};

/// The rules on which tables differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    /// When the lowest card decides the lead, the first play contains it.
    pub lowest_card_opens: bool,
    /// Four or more pairs may chop out of turn, even after a pass.
    pub out_of_turn_chop: bool,
    /// Chặt chồng: a round's last victim pays for all its chops.
    pub stacked_chops: bool,
    /// Thối: 2s and bombs left in a hand are paid for.
    pub thoi: bool,
    /// Cóng: whoever has played no card when the winner goes out drops out, and pays more.
    pub cong: bool,
    /// Tới trắng: which hands win as they are dealt.
    pub instant_wins: InstantWins,
    /// The hand ends with its winner.
    pub stop_at_first_out: bool,
    /// No payment for chops, cóng or thối.
    pub places_only: bool,
    /// A run of three pairs may chop a pair of 2s.
    pub three_pairs_chop_two_twos: bool,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            lowest_card_opens: true,
            out_of_turn_chop: true,
            stacked_chops: true,
            thoi: true,
            cong: true,
            instant_wins: InstantWins::default(),
            stop_at_first_out: false,
            places_only: false,
            three_pairs_chop_two_twos: false,
        }
    }
}

/// A switch for each [`InstantWin`](super::InstantWin).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InstantWins {
    /// Every rank from 3 to A.
    pub dragon: bool,
    /// All four 2s.
    pub four_twos: bool,
    /// Five pairs in a row.
    pub five_pair_run: bool,
    /// Any six pairs.
    pub six_pairs: bool,
    /// Three triples in a row.
    pub three_triple_run: bool,
}

impl Default for InstantWins {
    fn default() -> Self {
        Self { dragon: true, four_twos: true, five_pair_run: true, six_pairs: true, three_triple_run: false }
    }
}
