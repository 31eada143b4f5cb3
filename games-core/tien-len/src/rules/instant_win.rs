//! Tới trắng: the hands that win as they are dealt.

use serde::{Deserialize, Serialize};

use super::ranks::Ranks;
use super::{Cards, InstantWins};

/// In order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum InstantWin {
    /// Sảnh rồng: every rank from 3 to A.
    Dragon,
    /// Tứ quý heo: all four 2s.
    FourTwos,
    /// Five pairs in a row.
    FivePairRun,
    /// A quad counts as two pairs and a triple as one.
    SixPairs,
    /// Three triples in a row.
    ThreeTripleRun,
}

impl InstantWin {
    /// The best one that `held` makes, of those switched on.
    pub fn of(held: Cards, allowed: InstantWins) -> Option<Self> {
        let has_run = |width, length| Ranks::holding(held, width).run_tops(length).len() > 0;
        let pairs = Ranks::holding(held, 2).len() + Ranks::holding(held, 4).len();
        [
            (Self::Dragon, allowed.dragon && has_run(1, 12)),
            (Self::FourTwos, allowed.four_twos && held.contains_all(Cards::TWOS)),
            (Self::FivePairRun, allowed.five_pair_run && has_run(2, 5)),
            (Self::SixPairs, allowed.six_pairs && pairs >= 6),
            (Self::ThreeTripleRun, allowed.three_triple_run && has_run(3, 3)),
        ]
        .into_iter()
        .find_map(|(win, made)| made.then_some(win))
    }
}
