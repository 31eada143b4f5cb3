//! Sets of ranks, laid out like [`Cards`] so that one operation looks at all thirteen.

use super::{Card, Cards, Combo, Kind};

/// One bit for each rank, where a set of cards keeps that rank's spade.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Ranks(u64);

const EVERY_RANK: u64 = 0x1_1111_1111_1111;

impl Ranks {
    /// The ranks of which `cards` holds at least `count`, from 1 to 4.
    #[inline]
    pub(super) fn holding(cards: Cards, count: usize) -> Self {
        let [spade, club, diamond, heart] = [cards.0, cards.0 >> 1, cards.0 >> 2, cards.0 >> 3];
        let (a_black, a_red) = (spade | club, diamond | heart);
        let (both_black, both_red) = (spade & club, diamond & heart);
        let ranks = match count {
            1 => a_black | a_red,
            2 => both_black | both_red | (a_black & a_red),
            3 => (both_black & a_red) | (both_red & a_black),
            _ => both_black & both_red,
        };
        Self(ranks & EVERY_RANK)
    }

    /// The `length` successive ranks just below `top`.
    pub(super) fn under(top: u8, length: usize) -> Self {
        let below = |rank: usize| (1 << (4 * rank)) - 1;
        Self(EVERY_RANK & below(top.into()) & !below(usize::from(top) - length))
    }

    pub(super) fn only(rank: u8) -> Self {
        Self(1 << (4 * rank))
    }

    pub(super) fn at_least(self, rank: u8) -> Self {
        Self(self.0 & (EVERY_RANK << (4 * rank)))
    }

    pub(super) fn len(self) -> usize {
        // The product adds all sixteen groups of four bits into the highest; most targets have no bit count.
        (self.0.wrapping_mul(0x1111_1111_1111_1111) >> 60) as usize
    }

    pub(super) fn iter(self) -> impl Iterator<Item = u8> {
        Cards(self.0).iter().map(Card::rank)
    }

    /// Every card of these ranks.
    pub(super) fn cards(self) -> Cards {
        Cards(self.0 * 0xF)
    }

    /// The `width` lowest cards of each of these ranks. `held` must have that many of each.
    pub(super) fn lowest_cards(self, held: Cards, width: usize) -> Cards {
        // Subtracting one from a rank's four bits clears its lowest card and never borrows from the next rank.
        held - Cards((0..width).fold(held.0, |left, _| left & (left - self.0)))
    }

    /// The ranks that end a run of `length`. A run never holds a 2.
    pub(super) fn run_tops(self, length: usize) -> Self {
        let ranks = self.0 & !Cards::TWOS.0;
        Self((1..length).fold(ranks, |tops, _| ranks & (tops << 4)))
    }

    /// The longest run of three or more ranks; of equals, the lowest.
    #[inline]
    pub(super) fn longest_run(self) -> Option<Self> {
        let (mut tops, mut length) = (self.run_tops(3).0, 3);
        while tops & (tops << 4) != 0 {
            tops &= tops << 4;
            length += 1;
        }
        Self(tops).iter().next().map(|top| Self::under(top + 1, length))
    }
}

/// Every way to choose `size` of the cards that `held` has of one rank, from low to high.
#[inline]
pub(super) fn choices(held: Cards, rank: u8, size: usize) -> impl Iterator<Item = Cards> {
    // Four bits for each set of suits: how many suits it has.
    const SIZES: u64 = 0x4332_3221_3221_2110;
    let suits = (held.0 >> (4 * rank)) & 0xF;
    let mut chosen = 0_u64;
    std::iter::from_fn(move || {
        loop {
            chosen = chosen.wrapping_sub(suits) & suits;
            if chosen == 0 {
                return None;
            }
            if (SIZES >> (4 * chosen)) & 0xF == size as u64 {
                return Some(Cards(chosen << (4 * rank)));
            }
        }
    })
}

/// The cards that may be in other hands.
#[derive(Clone, Copy)]
pub(crate) struct Rivals {
    cards: Cards,
    /// By the number of cards of the rank, less one.
    ranks: [Ranks; 4],
}

impl Rivals {
    pub(crate) fn new(cards: Cards) -> Self {
        Self { cards, ranks: [1, 2, 3, 4].map(|count| Ranks::holding(cards, count)) }
    }

    /// At how many top ranks these cards make a higher combination of the same kind and length.
    #[inline]
    pub(crate) fn ranks_that_beat(&self, combo: Combo) -> usize {
        let (ranks, top) = (self.ranks[combo.kind.width() - 1], combo.top_rank());
        let tops = if combo.kind == Kind::Straight { ranks.run_tops(combo.length()) } else { ranks };
        let outsuited = self.cards & tops.cards() & Ranks::only(top).cards() > combo.cards;
        tops.at_least(top + 1).len() + usize::from(outsuited)
    }
}
