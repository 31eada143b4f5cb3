//! Luật nhà: the rules that differ from house to house.

use serde::{Deserialize, Serialize};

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
    pub instant_wins: InstantWins,
    pub stop_at_first_out: bool,
    /// No payment for chops, cóng or thối.
    pub places_only: bool,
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
    pub dragon: bool,
    pub four_twos: bool,
    pub five_pair_run: bool,
    pub six_pairs: bool,
    pub three_triple_run: bool,
}

impl Default for InstantWins {
    fn default() -> Self {
        Self { dragon: true, four_twos: true, five_pair_run: true, six_pairs: true, three_triple_run: false }
    }
}
