use tohe_kit::{
    Abilities, Applies, Choice, Color, Credit, Hint, Hues, Icon, KeyHint, Manifest, Mark, Picks, SAVE_VERSION, Setting,
    Sketch, Text, TileFace, rgb, text,
};

use crate::bots::Level;

pub const PICTURE: &str = "💬";
const HUES: Hues = Hues { deep: rgb(0xa3208c), bright: rgb(0xffa8e4) };
const TURN: &str = "turn";
const DEFAULT_TURN: &str = "20";
/// In seconds.
const TURNS: [(&str, Text); 4] = [
    ("10", text("10 giây", "10 seconds")),
    ("20", text("20 giây", "20 seconds")),
    ("30", text("30 giây", "30 seconds")),
    ("60", text("60 giây", "60 seconds")),
];

pub fn level_name(level: Level) -> Text {
    [text("Dễ", "Easy"), text("Trung bình", "Medium"), text("Khó", "Hard")][level as usize]
}

pub fn turn_ms(picks: &Picks) -> u32 {
    let picked = picks.get(TURN).filter(|picked| TURNS.iter().any(|(id, _)| id == picked));
    picked.unwrap_or(DEFAULT_TURN).parse().map_or(0, |seconds: u32| seconds * 1000)
}

/// The syllable that two words share.
pub fn link_tile(syllable: &str) -> TileFace {
    TileFace { label: syllable.into(), fill: rgb(0xffd23f), ink: rgb(0x3d2b00) }
}

/// What the catalog and the title show.
pub fn manifest() -> Manifest {
    let choice = |(id, label)| Choice { id, label, preview: Sketch::default() };
    Manifest {
        id: "noi-tu",
        name: text("Nối Từ", "Nối Từ"),
        blurb: text("Lấy tiếng cuối, nối thành từ mới.", "Start a Vietnamese word where the last one ends."),
        picture: PICTURE,
        decor: vec!["💬", "📖", "🔗", "🦜", "💡"],
        hues: HUES,
        how_to: vec![
            hint(
                "con *cá _ _ *cá vàng",
                text(
                    "Gõ một từ bắt đầu bằng tiếng cuối của từ trước, đúng cả dấu.",
                    "Type a word that begins with the last syllable of the one before, tone and all.",
                ),
            ),
            hint(
                "xe đạp ✓ xe _ ✗",
                text(
                    "Từ phải có từ 2 tiếng và chưa ai dùng. Từ 3 hay 4 tiếng được thêm điểm.",
                    "It needs 2 syllables or more, and counts only once. Longer words score more.",
                ),
            ),
            hint(
                "*cá ❓ ⏰",
                text(
                    "Ai hết giờ hoặc bí từ trước thì thua. Gõ sai không bị trừ gì.",
                    "Whoever runs out of time or of words loses. A wrong try costs nothing.",
                ),
            ),
        ],
        keys: vec![
            KeyHint { keys: "Enter", does: text("Gửi", "Send") },
            KeyHint { keys: "Tab", does: text("Tới nút Bí từ", "To the Stuck button") },
        ],
        settings: vec![
            Setting {
                id: Setting::LEVEL,
                icon: Icon::Trophy,
                label: text("Độ khó", "Difficulty"),
                applies: Applies::NextGame,
                choices: Level::ALL.map(|level| choice((level.id(), level_name(level)))).into(),
                default: Level::Easy.id(),
            },
            Setting {
                id: TURN,
                icon: Icon::Timer,
                label: text("Thời gian mỗi lượt", "Time for a turn"),
                applies: Applies::NextGame,
                choices: TURNS.map(choice).into(),
                default: DEFAULT_TURN,
            },
        ],
        abilities: Abilities { timed: true, scores: true, rooms: true, refereed: true },
        credits: vec![
            Credit {
                link: "https://github.com/vntk/dictionary",
                text: text("Danh sách từ của Hồ Ngọc Đức", "Word list by Hồ Ngọc Đức"),
            },
            Credit { link: "https://www.gnu.org/licenses/gpl.html", text: text("Giấy phép GPL", "GPL licence") },
        ],
        save_version: SAVE_VERSION,
    }
}

/// Rows of three. A star marks the shared syllable.
fn hint(marks: &str, text: Text) -> Hint {
    let mark = |mark: &str| match (mark, mark.strip_prefix('*')) {
        (_, Some(shared)) => Mark::Tile(link_tile(shared)),
        ("_", _) => Mark::Blank,
        ("✓", _) => Mark::Icon(Icon::Yes),
        ("✗", _) => Mark::Icon(Icon::No),
        _ if mark.starts_with(char::is_alphabetic) => {
            Mark::Tile(TileFace { label: mark.into(), fill: HUES.deep, ink: Color::WHITE })
        }
        _ => Mark::Text(mark.into()),
    };
    Hint { sketch: Sketch { columns: 3, marks: marks.split(' ').map(mark).collect() }, text }
}
