//! Playing Tiến Lên over the wire.

use game_tien_len::View;
use game_tien_len::bots::{self, Level};
use game_tien_len::rules::{Card, Move};
use shell_core::wire::{Act, Position};

/// With nothing hidden behind it.
pub fn view(position: &Position) -> View {
    let (view, rest) = postcard::take_from_bytes(&position.view).unwrap();
    assert_eq!(rest, [0_u8; 0]);
    view
}

fn wanted(position: &Position) -> Move {
    bots::choose(Level::Easy, &view(position).hand, 1).unwrap()
}

/// Of its node on the board.
pub fn card_id(card: Card) -> String {
    const RANKS: [&str; 13] = ["3", "4", "5", "6", "7", "8", "9", "10", "j", "q", "k", "a", "2"];
    ["card:", RANKS[card.rank() as usize], ["s", "c", "d", "h"][card.suit() as usize]].concat()
}

/// What to press on the board to make a move, with no card picked yet.
pub fn presses(position: &Position) -> Vec<String> {
    // Against a play of several cards, one tap picks a whole answer.
    let is_one_tap = view(position).hand.board().top().is_some_and(|top| top.combo.cards().len() > 1);
    match wanted(position) {
        Move::Play(cards) => cards
            .iter()
            .take(if is_one_tap { 1 } else { usize::MAX })
            .map(card_id)
            .chain(["play-cards".into()])
            .collect(),
        Move::Pass => vec!["pass".into()],
    }
}

pub fn chosen(position: &Position) -> Act {
    let wanted = wanted(position);
    Act { seq: position.seq, action: postcard::to_vec(&game_tien_len::Act::Move(wanted)).unwrap() }
}
