//! Chạm Ghép: on a full board of powers of two, a tap merges a group of equal blocks into one.
#![warn(missing_docs)]

mod animation;
mod banners;
mod board;
mod goal;
mod groups;
mod layout;
mod picture;
mod plate;
mod rules;
#[cfg(test)]
mod tests;

pub use rules::{Fall, Merge, Move, Refusal, Report, Sweep, TapMerge, View};
use tohe_kit::tiles::{self, hint};
use tohe_kit::{Abilities, Hint, Hues, KeyHint, Manifest, SAVE_VERSION, Stage, Umpire, rgb, text};

const PICTURE: &str = "🧩";

/// What runs when the player presses Play.
pub fn stage() -> Box<dyn Stage> {
    tohe_kit::stage::<board::Tapping>()
}

/// Lets a server check a score.
pub fn umpire() -> Umpire {
    tohe_kit::score_umpire::<TapMerge>()
}

/// All that the catalog, the title and the how-to show.
pub fn manifest() -> Manifest {
    Manifest {
        id: "tap-merge",
        name: text("Chạm Ghép", "Tap Merge"),
        blurb: text(
            "Chạm vào nhóm khối cùng số để gom thành khối lớn.",
            "Tap equal blocks to gather them into a big one.",
        ),
        picture: PICTURE,
        decor: vec!["🟩", "🟨", "🎯", "🟦", "✨"],
        hues: Hues { deep: rgb(0x08756a), bright: rgb(0x6fe3c8) },
        how_to: how_to(),
        keys: vec![
            KeyHint { keys: "← ↑ ↓ →", does: text("Chọn khối", "Pick a block") },
            KeyHint { keys: "Enter Space", does: text("Ghép, hoặc xáo khi bí", "Merge, or shuffle if stuck") },
        ],
        settings: vec![tiles::setting()],
        abilities: Abilities { scores: true, ..Abilities::default() },
        credits: Vec::new(),
        save_version: SAVE_VERSION,
    }
}

fn how_to() -> Vec<Hint> {
    vec![
        hint(
            &["11>2", " ^  "],
            text("Chạm vào nhóm khối cùng số để ghép thành một.", "Tap a group of equal blocks to merge it into one."),
        ),
        hint(&[".5  ", "5.>6"], text("Chạm góc nhau cũng ghép được.", "Blocks that meet at a corner count too.")),
        hint(
            &["bb>c", "  1x"],
            text("Đạt mục tiêu để bỏ khối nhỏ nhất.", "Reach the goal to clear the smallest blocks."),
        ),
        hint(
            &["12 1", "31~1"],
            text("Bí thì xáo. Khối lớn mới tặng thêm lượt.", "Stuck? Shuffle. A new top block earns one."),
        ),
    ]
}
