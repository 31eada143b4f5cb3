//! Nối Từ, from its lists to its board. One test program, so that it is linked once.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod board;
mod bots;
mod lists;
mod rules;

use game_noi_tu::NoiTu;
use game_noi_tu::lexicon::{Lexicon, Stock, Words};
use game_noi_tu::view::{Move, Refusal};
use tohe_kit::{Picks, Rng, Rules, TableRules};

/// A game on a list of words between commas, of which the first opens.
fn game_of(list: &str) -> NoiTu {
    let mut game = NoiTu::start(&Picks::default(), Rng::new(0));
    game.supply(Words::of(Box::leak(Box::new(Lexicon::read(&list.replace(',', "\n"), Stock::Own).0))));
    game.open_with(list.split(',').next().unwrap());
    game
}

/// For whoever has the turn.
fn make(game: &mut NoiTu, chosen: Move) -> Result<(), Refusal> {
    game.apply(game.turn().unwrap(), &chosen, 0)
}

/// Gives the word as the chain shows it, and its points.
fn say(game: &mut NoiTu, typed: &str) -> Result<(String, u8), Refusal> {
    make(game, Move::Word(typed.into()))?;
    Ok(game.public_view().chain.0.pop().map(|link| (link.text, link.points)).unwrap())
}
