//! The catalog: one line per game.
#![warn(missing_docs)]

use shell_core::catalog::{Catalog, Game};
use shell_core::game;

/// In the order that the catalog shows them. `just new-game` adds a line at the end.
#[rustfmt::skip]
pub const GAMES: &[Game] = &[
    game!(game_hello),
    game!(game_merge_block),
    game!(game_tap_merge),
    game!(game_tien_len),
    game!(game_noi_tu, game_noi_tu::WORDS),
];

/// Call it once for the whole program; see [`Catalog::new`].
pub fn catalog() -> Catalog {
    Catalog::new(GAMES)
}
