//! Cards, and sets of them as 52 bits.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::chance::Chance;

/// From low to high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Suit {
    /// Bích, the lowest.
    Spades,
    /// Chuồn.
    Clubs,
    /// Rô.
    Diamonds,
    /// Cơ, the highest.
    Hearts,
}

impl Suit {
    /// From the lowest.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Clubs, Self::Diamonds, Self::Hearts];

    /// Whether it is diamonds or hearts.
    pub fn is_red(self) -> bool {
        self >= Self::Diamonds
    }
}

/// Ordered by strength, from 3♠ to 2♥.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Card(u8);

impl Card {
    /// The rank of an ace, where a 3 is 0.
    pub const ACE: u8 = 11;
    /// The rank of a 2, the highest.
    pub const TWO: u8 = 12;

    /// `None` for a rank above [`Self::TWO`].
    pub fn new(rank: u8, suit: Suit) -> Option<Self> {
        (rank <= Self::TWO).then(|| Self(rank * 4 + suit as u8))
    }

    /// 0 for a 3, up to [`Card::ACE`] and [`Card::TWO`].
    pub fn rank(self) -> u8 {
        self.0 / 4
    }

    /// It decides between cards of one rank.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 % 4)]
    }
}

impl TryFrom<u8> for Card {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 52 { Ok(Self(index)) } else { Err("no such card") }
    }
}

impl From<Card> for u8 {
    fn from(card: Card) -> Self {
        card.0
    }
}

/// A set of cards, four bits to a rank. Sets are ordered by their highest card, then by the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Cards(pub(super) u64);

impl Cards {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// All 52.
    pub const DECK: Self = Self((1 << 52) - 1);
    /// The four 2s.
    pub const TWOS: Self = Self(0xF << 48);

    /// How many cards it has.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has this card.
    pub fn contains(self, card: Card) -> bool {
        self.contains_all(card.into())
    }

    /// Whether it has every card of the other.
    pub fn contains_all(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// By rank, then by suit.
    pub fn lowest(self) -> Option<Card> {
        self.0.lowest_one().map(|bit| Card(bit as u8))
    }

    /// By rank, then by suit.
    pub fn highest(self) -> Option<Card> {
        self.0.checked_ilog2().map(|index| Card(index as u8))
    }

    /// From low to high.
    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let card = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }

    /// Takes out `count` cards at random, or all if there are fewer.
    pub(crate) fn draw(&mut self, count: usize, chance: &mut Chance) -> Self {
        let before = *self;
        for _ in 0..count {
            if let Some(card) = self.iter().nth(chance.below(self.len())) {
                *self = *self - card.into();
            }
        }
        before - *self
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, card| set | card.into())
    }
}

impl TryFrom<u64> for Cards {
    type Error = &'static str;

    fn try_from(bits: u64) -> Result<Self, Self::Error> {
        if bits <= Self::DECK.0 { Ok(Self(bits)) } else { Err("no such card") }
    }
}

impl From<Cards> for u64 {
    fn from(cards: Cards) -> Self {
        cards.0
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
