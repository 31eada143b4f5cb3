//! Listing what a seat may play.

use super::ranks::{Ranks, choices};
use super::{Board, Cards, Combo, Kind, Move, Seat};

impl Board {
    /// The legal plays, less the runs that could use a lower suit below their top rank. Bots choose among these.
    fn for_each_candidate(&self, seat: Seat, held: Cards, found: &mut dyn FnMut(Combo)) {
        if self.turn() != Some(seat) && !self.is_open_to_chop_by(seat) {
            return;
        }
        let mut offer = |combo| {
            if self.refusal(seat, held, Some(combo)).is_none() {
                found(combo);
            }
        };
        let top = self.top().map(|top| top.combo);
        match top {
            None => {
                for kind in [Kind::Single, Kind::Pair, Kind::Triple, Kind::Straight] {
                    of_kind(held, kind, &mut offer);
                }
            }
            Some(top) if top.is_bomb() => {}
            Some(top) => {
                of_shape(held, top.kind, top.length(), top.top_rank(), &mut offer);
            }
        }
        if top.is_none_or(Combo::is_choppable) {
            of_kind(held, Kind::Quad, &mut offer);
            of_kind(held, Kind::PairRun, &mut offer);
        }
    }

    /// The candidates and then the pass, if it is allowed. Gives nothing when no play is possible.
    pub(crate) fn for_each_option(&self, seat: Seat, held: Cards, mut found: impl FnMut(Option<Combo>)) {
        let mut can_play = false;
        self.for_each_candidate(seat, held, &mut |combo| {
            can_play = true;
            found(Some(combo));
        });
        if can_play && self.may_pass(seat) {
            found(None);
        }
    }

    /// The smallest play that `seat` may make out of turn.
    pub(crate) fn lowest_out_of_turn_chop(&self, seat: Seat, held: Cards) -> Option<Combo> {
        let mut lowest = None;
        if self.is_open_to_chop_by(seat) {
            // Candidates of one kind come from the shortest and lowest up.
            self.for_each_candidate(seat, held, &mut |combo| lowest = lowest.or(Some(combo)));
        }
        lowest
    }

    /// Every legal play, in every choice of suits.
    pub(super) fn legal_plays(&self, seat: Seat, held: Cards) -> Vec<Combo> {
        let mut plays = Vec::new();
        self.for_each_candidate(seat, held, &mut |combo| {
            in_all_suits(combo, held, combo.length() - 1, &mut |combo| {
                if self.refusal(seat, held, Some(combo)).is_none() {
                    plays.push(combo);
                }
            });
        });
        plays
    }

    pub(super) fn legal_moves(&self, seat: Seat, held: Cards) -> Vec<Move> {
        let plays = self.legal_plays(seat, held).into_iter().map(|combo| Move::Play(combo.cards));
        plays.chain(self.may_pass(seat).then_some(Move::Pass)).collect()
    }

    pub(crate) fn may_pass(&self, seat: Seat) -> bool {
        self.refusal(seat, Cards::NONE, None).is_none()
    }
}

fn of_kind(held: Cards, kind: Kind, found: &mut impl FnMut(Combo)) {
    if matches!(kind, Kind::Straight | Kind::PairRun) {
        let mut length = 3;
        while of_shape(held, kind, length, 0, found) {
            length += 1;
        }
    } else {
        of_shape(held, kind, 1, 0, found);
    }
}

/// Offers the combinations of one kind and length whose top rank is `from` or higher. Returns whether there were any.
fn of_shape(held: Cards, kind: Kind, length: usize, from: u8, found: &mut impl FnMut(Combo)) -> bool {
    let ranks = Ranks::holding(held, kind.width());
    let tops = if length == 1 { ranks } else { ranks.run_tops(length) };
    let mut any = false;
    for top in tops.at_least(from).iter() {
        any = true;
        let body = Ranks::under(top, length - 1).lowest_cards(held, kind.width());
        for head in choices(held, top, kind.width()) {
            found(Combo { kind, cards: body | head });
        }
    }
    any
}

/// Offers `combo` with every choice of suits in the `depth` ranks below its top.
fn in_all_suits(combo: Combo, held: Cards, depth: usize, found: &mut dyn FnMut(Combo)) {
    if depth == 0 {
        return found(combo);
    }
    let rank = combo.top_rank() - depth as u8;
    let others = combo.cards - Ranks::only(rank).cards();
    for chosen in choices(held, rank, combo.kind.width()) {
        in_all_suits(Combo { cards: others | chosen, ..combo }, held, depth - 1, found);
    }
}
