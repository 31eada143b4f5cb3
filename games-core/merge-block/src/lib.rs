//! Ghép Khối: drop powers of two into five columns, where equal neighbours merge.
#![warn(missing_docs)]

mod animation;
mod board;
mod picture;
mod rules;
#[cfg(test)]
mod tests;

pub use rules::{DropIn, Landing, Merge, MergeBlock, Refusal, View, Wave};
pub use tohe_kit::cells::{COLUMNS, Cells, ROWS};
use tohe_kit::tiles::{self, hint};
use tohe_kit::{Abilities, Hint, Hues, KeyHint, Manifest, SAVE_VERSION, Stage, Umpire, rgb, text};

const PICTURE: &str = "🧱";

/// What runs when the player presses Play.
pub fn stage() -> Box<dyn Stage> {
    tohe_kit::stage::<board::Columns>()
}

/// Lets a server check a score.
pub fn umpire() -> Umpire {
    tohe_kit::score_umpire::<MergeBlock>()
}

/// All that the catalog, the title and the how-to show.
pub fn manifest() -> Manifest {
    Manifest {
        id: "merge-block",
        name: text("Ghép Khối", "Merge Blocks"),
        blurb: text("Thả khối xuống cột, ghép các số giống nhau.", "Drop blocks into columns and merge equal numbers."),
        picture: PICTURE,
        decor: vec!["🟪", "🟨", "🟧", "🟦", "✨"],
        hues: Hues { deep: rgb(0x6d3fd4), bright: rgb(0xc4a7ff) },
        how_to: how_to(),
        keys: vec![
            KeyHint { keys: "← →", does: text("Chọn cột", "Aim") },
            KeyHint { keys: "↓ Enter Space", does: text("Thả", "Drop") },
            KeyHint { keys: "1–5", does: text("Thả vào cột đó", "Drop in that column") },
        ],
        settings: vec![tiles::setting()],
        abilities: Abilities { scores: true, ..Abilities::default() },
        credits: Vec::new(),
        save_version: SAVE_VERSION,
    }
}

fn how_to() -> Vec<Hint> {
    vec![
        hint(&[" 1 ", ".v.", "3^2"], text("Chạm vào một cột để thả khối xuống.", "Tap a column to drop the block.")),
        hint(
            &["1  ", "v  ", "1>2"],
            text(
                "Hai khối cùng số chạm nhau sẽ ghép thành khối gấp đôi.",
                "Equal blocks that touch merge into their double.",
            ),
        ),
        hint(
            &["1    ", "1>2  ", "2 2>3"],
            text(
                "Ghép liên tiếp được nhiều điểm hơn. Đừng để đầy bảng nhé!",
                "Merges in a chain score more. Don't let the board fill up!",
            ),
        ),
    ]
}
