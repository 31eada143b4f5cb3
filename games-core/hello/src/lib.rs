//! Chạm Chấm: hit one dot as often as you can before the clock runs out.
#![warn(missing_docs)]

mod board;
mod rules;

pub use rules::{Dot, Hello, Hit, Refusal, View};
use tohe_kit::{Abilities, Hint, Hues, Icon, KeyHint, Manifest, Mark, SAVE_VERSION, Sketch, Stage, Umpire, rgb, text};

const PICTURE: &str = "🟠";

/// What runs when the player presses Play.
pub fn stage() -> Box<dyn Stage> {
    tohe_kit::stage::<board::Field>()
}

/// Lets a server check a score.
pub fn umpire() -> Umpire {
    tohe_kit::score_umpire::<Hello>()
}

/// All that the catalog, the title and the how-to show.
pub fn manifest() -> Manifest {
    Manifest {
        id: "hello",
        name: text("Chạm Chấm", "Tap the Dot"),
        blurb: text(
            "Chạm vào chấm cam thật nhanh trong 20 giây.",
            "Tap the orange dot as fast as you can for 20 seconds.",
        ),
        picture: PICTURE,
        decor: vec![PICTURE, "🟡", "🔴", "⭐"],
        hues: Hues { deep: rgb(0xc2410c), bright: rgb(0xffa94d) },
        how_to: how_to(),
        keys: vec![KeyHint {
            keys: "1–9", does: text("Bấm số hiện trên chấm", "Press the digit on the dot")
        }],
        settings: Vec::new(),
        abilities: Abilities { timed: true, scores: true, ..Abilities::default() },
        credits: Vec::new(),
        save_version: SAVE_VERSION,
    }
}

fn how_to() -> Vec<Hint> {
    use Mark::{Blank, Slot};
    let dot = |size| Mark::Dot { color: board::ORANGE, size };
    let word = |word: &str| Mark::Text(word.into());
    let then = || Mark::Icon(Icon::Right);
    let hint = |marks, text| Hint { sketch: Sketch { columns: 3, marks }, text };
    vec![
        hint(
            vec![dot(100), then(), word("+1"), word("👆"), Mark::Icon(Icon::Timer), word("20")],
            text("Chạm vào chấm thật nhiều lần trong 20 giây.", "Tap the dot as often as you can in 20 seconds."),
        ),
        hint(
            vec![dot(100), dot(70), dot(42)],
            text("Càng chạm trúng, chấm càng nhỏ.", "Each hit makes the dot smaller."),
        ),
        hint(
            vec![Slot, dot(70), Blank, word("👆"), then(), word("🙂")],
            text("Chạm trượt cũng không sao.", "A miss costs nothing."),
        ),
    ]
}
