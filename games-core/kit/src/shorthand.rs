//! The parts that most games would spell the same way.

use shell_core::language::Text;
use shell_core::manifest::{Abilities, Manifest};
use shell_core::theme::Hues;

use crate::SAVE_VERSION;

/// The manifest of an untimed game for one that keeps a best. Add a how-to and keys, and replace what differs.
///
/// ```
/// use tohe_kit::*;
///
/// let blurb = text("Gieo mặt sáu.", "Roll a six.");
/// let manifest = Manifest {
///     how_to: vec![Hint::new(1, [Mark::Text("🎲".into())], text("Chạm để gieo.", "Tap to roll."))],
///     keys: vec![KeyHint { keys: "Enter", does: text("Gieo", "Roll") }],
///     ..score_manifest("dice", text("Xúc Xắc", "Dice"), blurb, "🎲")
/// };
/// assert!(manifest.abilities.scores);
/// ```
pub fn score_manifest(id: &'static str, name: Text, blurb: Text, picture: &'static str) -> Manifest {
    Manifest {
        id,
        name,
        blurb,
        picture,
        decor: vec![picture, "⭐"],
        hues: Hues::HUB,
        how_to: Vec::new(),
        keys: Vec::new(),
        settings: Vec::new(),
        abilities: Abilities { scores: true, ..Abilities::default() },
        credits: Vec::new(),
        save_version: SAVE_VERSION,
    }
}

/// The [`Catalog`](crate::Catalog) of these crates' games, for a frontend's `main`: `catalog!(my_game)`.
#[macro_export]
macro_rules! catalog {
    ($($name:ident),+ $(,)?) => {
        $crate::Catalog::new(&[$($crate::game!($name)),+])
    };
}
