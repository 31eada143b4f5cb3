//! Rắn Săn Mồi: steer a growing snake to its food.

mod board;
mod rules;

pub use rules::Game;
use tohe_kit::*;

/// All that the catalog, the title and the how-to show.
pub fn manifest() -> Manifest {
    let [snake, food] = [board::GREEN, board::RED].map(|color| move || Mark::Dot { color, size: 90 });
    let eat = [snake(), snake(), Mark::Icon(Icon::Right), food()];
    let crash = [snake(), snake(), Mark::Text("💥".into()), Mark::Text("🧱".into())];
    let blurb = text("Dẫn rắn đi ăn cho thật dài.", "Lead the snake to its food and grow long.");
    Manifest {
        hues: Hues { deep: rgb(0x1f6f32), bright: rgb(0x8ce99a) },
        how_to: vec![
            Hint::new(4, eat, text("Vuốt để dẫn rắn tới mồi.", "Swipe to steer the snake to its food.")),
            Hint::new(4, crash, text("Đừng đụng tường hay đuôi.", "Keep clear of the walls and the tail.")),
        ],
        keys: vec![KeyHint { keys: "← ↑ ↓ →", does: text("Rẽ", "Turn") }],
        abilities: Abilities { timed: true, scores: true, ..Abilities::default() },
        ..score_manifest("snake", text("Rắn Săn Mồi", "Snake"), blurb, "🐍")
    }
}

/// What runs when the player presses Play.
pub fn stage() -> Box<dyn Stage> {
    tohe_kit::stage::<board::Field>()
}

/// Lets a server check a score.
pub fn umpire() -> Umpire {
    score_umpire::<Game>()
}
