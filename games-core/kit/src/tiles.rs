//! How a power of two looks. A block is named by its power: 1 is the block 2, and 11 is 2048.

use shell_core::icon::Icon;
use shell_core::language::{Text, digits, text};
use shell_core::manifest::{Applies, Choice, Hint, Mark, Picks, Setting, Sketch};
use shell_core::scene::TileFace;
use shell_core::theme::{Color, rgb};

const SETTING: &str = "palette";
/// How many blocks have a colour of their own: those from 2 to 32K.
pub const COLORS: u8 = 15;
const DARK_INK: Color = rgb(0x1a1024);
/// From 64K on, in every preset.
const GRAND_FILL: Color = rgb(0x4a3f35);
const GRAND_INK: Color = rgb(0xffd23f);

/// Digits up to 2048, then 4K, 8K … 1M and on.
pub fn label(power: u8) -> String {
    let (power, unit) = if power <= 11 { (power, 0) } else { (power % 10, power / 10) };
    digits(1 << power) + ["", "K", "M", "B", "T", "P", "E"].get(usize::from(unit)).unwrap_or(&"?")
}

/// A set of colours for the blocks from 2 to 32K, the same in both themes.
#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its choice's id in the setting.
    pub id: &'static str,
    fills: [u32; COLORS as usize],
}

/// The first is the default.
#[rustfmt::skip]
pub static PRESETS: [Preset; 5] = [
    Preset { id: "sunset", fills: [
        0xffdd94, 0xffa72b, 0xff7a70, 0xd12a6a, 0x8f28ad, 0x4052d6, 0x5cb8f7, 0x087078,
        0x6fdca4, 0xffdd1f, 0xc72c12, 0xf9a8d8, 0x7d1f45, 0xb8a4fa, 0x33338f,
    ] },
    Preset { id: "contrast", fills: [
        0xffe600, 0x0047d6, 0xff8c00, 0x00702e, 0xff9ee0, 0xc70012, 0x2ee6f0, 0x7a00b8,
        0x7df21d, 0x7a3d00, 0xb0b8ff, 0xb8007a, 0x2fd08c, 0x005a78, 0xc4c4c4,
    ] },
    Preset { id: "pastel", fills: [
        0xffb8d2, 0xffe98f, 0xa3ebc0, 0x9fd0ff, 0xffbd8a, 0xcdaeff, 0xcdee7d, 0xff9494,
        0x7fe3e6, 0xf79bea, 0xf5c94f, 0x93a2fa, 0x74cf8a, 0xd4b8a5, 0x84b8c2,
    ] },
    Preset { id: "neon", fills: [
        0x19f0ff, 0xff5ce1, 0xb6ff1a, 0xff8a1f, 0x7a1fff, 0xfff01f, 0xff5470, 0x1fffa8,
        0x1454ff, 0xffbf1f, 0xc400a8, 0x1fd61f, 0x47adff, 0xdb0028, 0xcf94ff,
    ] },
    // Light and dark take turns, so that neighbouring values differ to every kind of colour vision.
    Preset { id: "distinct", fills: [
        0xf0e442, 0x0068a8, 0xf0a500, 0x00664f, 0x8fd3ff, 0xad3f00, 0xf2b3d4, 0x4b3a9e,
        0x5fd6b0, 0x882255, 0xd9d9d9, 0x5c5c00, 0xffb08a, 0x5c6070, 0xb0a8ff,
    ] },
];

impl Preset {
    /// The one that the player picked.
    pub fn chosen(looks: &Picks) -> &'static Self {
        PRESETS.iter().find(|preset| looks.get(SETTING) == Some(preset.id)).unwrap_or(&PRESETS[0])
    }

    /// How the block of this power looks.
    pub fn face(&self, power: u8) -> TileFace {
        let (fill, ink) = match self.fills.get(usize::from(power.saturating_sub(1))) {
            Some(&fill) => (rgb(fill), ink_on(rgb(fill))),
            None => (GRAND_FILL, GRAND_INK),
        };
        TileFace { label: label(power), fill, ink }
    }

    /// For a game whose blocks outgrow the colours: from 64K on they start again, and the game adds a ring.
    pub fn repeating_face(&self, power: u8) -> TileFace {
        TileFace { label: label(power), ..self.face(power.saturating_sub(1) % COLORS + 1) }
    }

    /// A block for a sketch.
    pub fn mark(&self, power: u8) -> Mark {
        Mark::Tile(self.face(power))
    }
}

/// Squares stand in for the sRGB curve, which would bring `powf` into the download.
fn ink_on(fill: Color) -> Color {
    let [red, green, blue] = fill.0.map(|channel| u32::from(channel) * u32::from(channel));
    if red * 21 + green * 72 + blue * 7 > 1_500_000 { DARK_INK } else { Color::WHITE }
}

/// A step of a how-to, sketched in rows of symbols. A hexadecimal digit is a block's power, `.` a slot, `v` and `>`
/// arrows, `^` a hand, `x` a cross and `~` a shuffle.
pub fn hint(rows: &[&str], text: Text) -> Hint {
    let mark = |symbol: char| match symbol {
        '.' => Mark::Slot,
        'v' => Mark::Icon(Icon::Down),
        '>' => Mark::Icon(Icon::Right),
        'x' => Mark::Icon(Icon::No),
        '~' => Mark::Icon(Icon::Shuffle),
        '^' => Mark::Text("👆".into()),
        _ => symbol.to_digit(16).map_or(Mark::Blank, |power| PRESETS[0].mark(power as u8)),
    };
    let columns = rows.first().map_or(0, |row| row.len() as u8);
    Hint { sketch: Sketch { columns, marks: rows.concat().chars().map(mark).collect() }, text }
}

/// The manifest's setting that offers the presets.
pub fn setting() -> Setting {
    let names = [
        text("Hoàng hôn", "Sunset"),
        text("Tương phản mạnh", "High contrast"),
        text("Kẹo pastel", "Pastel candy"),
        text("Neon", "Neon"),
        text("Dễ phân biệt", "Colour-blind friendly"),
    ];
    let choice = |(preset, label): (&Preset, _)| {
        let preview = Sketch { columns: 5, marks: (1..=5).map(|power| preset.mark(power)).collect() };
        Choice { id: preset.id, label, preview }
    };
    Setting {
        id: SETTING,
        icon: Icon::Palette,
        label: text("Màu khối", "Block colours"),
        applies: Applies::AnyTime,
        choices: PRESETS.iter().zip(names).map(choice).collect(),
        default: PRESETS[0].id,
    }
}
