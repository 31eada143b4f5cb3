use tohe_kit::{Abilities, Hint, Hues, Icon, KeyHint, Manifest, Mark, SAVE_VERSION, Sketch, Text, rgb, text};

use crate::rules::Card;
use crate::settings::{self, Deck};

pub const PICTURE: &str = "🃏";

/// All that the catalog, the title, the settings and the how-to show.
pub fn manifest() -> Manifest {
    Manifest {
        id: "tien-len",
        name: text("Tiến Lên", "Tiến Lên"),
        blurb: text("Đánh hết bài trước Mèo, Gấu và Thỏ.", "Play all your cards before Cat, Bear and Rabbit do."),
        picture: PICTURE,
        decor: vec!["🃏", "🐱", "🐻", "🐰", "🎴"],
        hues: Hues { deep: rgb(0x1a5fb4), bright: rgb(0x8fc7ff) },
        how_to: vec![
            hint(
                "3s 9h Kc As 2h",
                text(
                    "Bài lớn dần từ 3 tới A, rồi 2 (heo). Cùng số thì so chất: ♠ ♣ ♦ ♥.",
                    "Cards rise from 3 to A, then 2. Equal ranks go by suit: ♠ ♣ ♦ ♥.",
                ),
            ),
            hint(
                "4c 5d 6s 7h 8c",
                text(
                    "Đánh lá lẻ, đôi, sám, hoặc sảnh từ ba lá liền nhau.",
                    "Play a single, a pair, a triple, or a straight of three or more.",
                ),
            ),
            hint(
                "6s 6d > 9c 9h",
                text(
                    "Chặn bằng bộ cùng loại, lớn hơn. Bỏ lượt thì chờ vòng sau.",
                    "Answer with the same kind, only higher. If you pass, you wait for the next round.",
                ),
            ),
            hint(
                "8s 8c 8d 8h 💥",
                text(
                    "Tứ quý hoặc ba đôi thông chặt được heo, và được thêm điểm.",
                    "Four of a kind, or three pairs in a row, chop a 2 and earn points.",
                ),
            ),
            hint(
                "Js Qh Kd > 🏆",
                text(
                    "Hết bài trước là về nhất. Đừng giữ heo tới cuối ván!",
                    "The first to run out of cards wins. Don't get left with a 2!",
                ),
            ),
        ],
        keys: vec![
            KeyHint { keys: "← → Space", does: text("Chọn", "Pick") },
            KeyHint { keys: "Enter", does: text("Đánh", "Play") },
            KeyHint { keys: "B", does: text("Bỏ", "Pass") },
            KeyHint { keys: "G", does: text("Gợi ý", "Hint") },
            KeyHint { keys: "3–A", does: text("Lá số đó", "Rank") },
            KeyHint { keys: "X", does: text("Xếp", "Sort") },
        ],
        settings: settings::all(),
        abilities: Abilities { rooms: true, ..Abilities::default() },
        credits: Vec::new(),
        save_version: SAVE_VERSION,
    }
}

/// One row of five: cards by their ids, arrows and emoji.
fn hint(row: &str, text: Text) -> Hint {
    let mark = |word: &str| match (word, crate::rules::Cards::DECK.iter().find(|&card| is_named(card, word))) {
        (_, Some(card)) => Mark::Tile(Deck::PLAIN.face(card)),
        (">", _) => Mark::Icon(Icon::Right),
        _ => Mark::Text(word.into()),
    };
    Hint { sketch: Sketch { columns: 5, marks: row.split(' ').map(mark).collect() }, text }
}

fn is_named(card: Card, name: &str) -> bool {
    crate::table::words::card_id(card).strip_prefix("card:").is_some_and(|id| id.eq_ignore_ascii_case(name))
}
