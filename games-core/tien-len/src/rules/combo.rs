//! Combinations, and which beats which.

use serde::{Deserialize, Serialize};

use super::ranks::Ranks;
use super::{Card, Cards, HouseRules};

/// The shape of a combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// One card.
    Single,
    /// Đôi.
    Pair,
    /// Sám.
    Triple,
    /// Tứ quý.
    Quad,
    /// Sảnh: three or more successive ranks.
    Straight,
    /// Đôi thông: three or more pairs of successive ranks.
    PairRun,
}

impl Kind {
    /// By the number of cards, less one.
    pub(super) const SETS: [Self; 4] = [Self::Single, Self::Pair, Self::Triple, Self::Quad];

    /// How many cards of each rank it holds.
    pub(super) fn width(self) -> usize {
        match self {
            Self::Single | Self::Straight => 1,
            Self::Pair | Self::PairRun => 2,
            Self::Triple => 3,
            Self::Quad => 4,
        }
    }
}

/// From weak to strong.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bomb {
    ThreePairs,
    Quad,
    FourOrMorePairs,
}

/// Cards that may be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Cards", into = "Cards")]
pub struct Combo {
    pub(super) kind: Kind,
    pub(super) cards: Cards,
}

impl Combo {
    /// `None` if the cards make no combination.
    pub fn new(cards: Cards) -> Option<Self> {
        let ranks = Ranks::holding(cards, 1);
        let kind = if ranks.len() == 1 {
            Kind::SETS[cards.len() - 1]
        } else if ranks.longest_run() != Some(ranks) {
            return None;
        } else if cards.len() == ranks.len() {
            Kind::Straight
        } else if cards.len() == 2 * ranks.len() && Ranks::holding(cards, 2) == ranks {
            Kind::PairRun
        } else {
            return None;
        };
        Some(Self { kind, cards })
    }

    /// Its shape.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The cards that make it.
    pub fn cards(self) -> Cards {
        self.cards
    }

    /// How many ranks it spans: the n of "n đôi thông".
    pub fn length(self) -> usize {
        match self.kind {
            Kind::Straight => self.cards.len(),
            Kind::PairRun => self.cards.len() / 2,
            _ => 1,
        }
    }

    /// The rank of its highest card.
    pub fn top_rank(self) -> u8 {
        self.cards.highest().map_or(0, Card::rank)
    }

    /// Whether it is a quad or a run of pairs, which can chop.
    pub fn is_bomb(self) -> bool {
        matches!(self.kind, Kind::Quad | Kind::PairRun)
    }

    /// Whether it is 2s or a bomb: no other play is ever beaten by another kind.
    pub(crate) fn is_choppable(self) -> bool {
        self.is_bomb() || !(self.cards & Cards::TWOS).is_empty()
    }

    pub(super) fn may_chop_out_of_turn(self) -> bool {
        self.bomb() == Some(Bomb::FourOrMorePairs)
    }

    /// Whether it may be played on the other.
    pub fn beats(self, other: Self, rules: &HouseRules) -> bool {
        if self.kind == other.kind && self.length() == other.length() {
            return self.cards > other.cards;
        }
        let Some(bomb) = self.bomb() else { return false };
        match (other.bomb(), other.kind) {
            (Some(beaten), _) => bomb > beaten,
            _ if other.top_rank() != Card::TWO => false,
            (_, Kind::Single) => true,
            (_, Kind::Pair) => bomb > Bomb::ThreePairs || rules.three_pairs_chop_two_twos,
            _ => false,
        }
    }

    /// What it costs to have this chopped or to be left with it. Only 2s and bombs cost anything.
    pub fn value(self) -> u8 {
        let twos = (self.cards & Cards::TWOS).iter().map(|two| 1 + u8::from(two.suit().is_red())).sum();
        match self.bomb() {
            Some(Bomb::ThreePairs) => 2,
            Some(Bomb::Quad) if twos == 0 => 3,
            Some(Bomb::FourOrMorePairs) => 4,
            _ => twos,
        }
    }

    /// Orders the answers to one play from the smallest up.
    pub(crate) fn strength(self) -> impl Ord {
        (self.bomb(), self.length(), self.cards)
    }

    fn bomb(self) -> Option<Bomb> {
        match self.kind {
            Kind::Quad => Some(Bomb::Quad),
            Kind::PairRun if self.length() == 3 => Some(Bomb::ThreePairs),
            Kind::PairRun => Some(Bomb::FourOrMorePairs),
            _ => None,
        }
    }
}

impl TryFrom<Cards> for Combo {
    type Error = &'static str;

    fn try_from(cards: Cards) -> Result<Self, Self::Error> {
        Self::new(cards).ok_or("not a combination")
    }
}

impl From<Combo> for Cards {
    fn from(combo: Combo) -> Self {
        combo.cards
    }
}
