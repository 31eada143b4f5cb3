//! Splitting a hand into the combinations a player would keep together.

use super::ranks::Ranks;
use super::{Cards, Combo, Kind};

/// Quads, then the longest pair runs, the longest straights, single 2s, and what is left of each rank.
pub fn split(held: Cards) -> Vec<Combo> {
    let mut parts = Vec::new();
    for_each_part(held, |part| parts.push(part));
    parts
}

#[inline]
pub(crate) fn for_each_part(held: Cards, mut found: impl FnMut(Combo)) {
    let rest = take_bombs(held, &mut found);
    let rest = take_runs(rest, Kind::Straight, &mut found);
    take_sets(take_twos(rest, &mut found), &mut found);
}

/// The parts that cost thối: each 2, then each bomb in the rest.
pub(super) fn for_each_costly_part(held: Cards, mut found: impl FnMut(Combo)) {
    take_bombs(take_twos(held, &mut found), &mut found);
}

#[inline]
fn take_bombs(held: Cards, found: &mut impl FnMut(Combo)) -> Cards {
    let quads = Ranks::holding(held, 4).cards();
    take_sets(quads, found);
    take_runs(held - quads, Kind::PairRun, found)
}

#[inline]
fn take_runs(mut held: Cards, kind: Kind, found: &mut impl FnMut(Combo)) -> Cards {
    while let Some(run) = Ranks::holding(held, kind.width()).longest_run() {
        let cards = run.lowest_cards(held, kind.width());
        found(Combo { kind, cards });
        held = held - cards;
    }
    held
}

#[inline]
fn take_twos(held: Cards, found: &mut impl FnMut(Combo)) -> Cards {
    for two in (held & Cards::TWOS).iter() {
        found(Combo { kind: Kind::Single, cards: two.into() });
    }
    held - Cards::TWOS
}

#[inline]
fn take_sets(held: Cards, found: &mut impl FnMut(Combo)) {
    for rank in Ranks::holding(held, 1).iter() {
        let cards = held & Ranks::only(rank).cards();
        found(Combo { kind: Kind::SETS[cards.len() - 1], cards });
    }
}
