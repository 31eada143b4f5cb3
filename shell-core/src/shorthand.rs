//! Short ways for a game to make what it hands to the shell.

use crate::icon::Icon;
use crate::language::Text;
use crate::manifest::{Hint, Mark, Sketch};
use crate::scene::TileFace;
use crate::stage::{Card, Stat, StatLook};
use crate::theme::Color;

impl Hint {
    /// `marks` fill rows of `columns`, from the top left.
    pub fn new(columns: u8, marks: impl Into<Vec<Mark>>, text: Text) -> Self {
        Self { sketch: Sketch { columns, marks: marks.into() }, text }
    }
}

impl TileFace {
    /// Its ink is black or white, whichever is easier to read on `fill`.
    ///
    /// ```
    /// # use shell_core::{scene::TileFace, theme::{Color, rgb}};
    /// assert_eq!(TileFace::new("7", rgb(0xffe600)).ink, Color::BLACK);
    /// assert_eq!(TileFace::new("7", rgb(0x0047d6)).ink, Color::WHITE);
    /// ```
    pub fn new(label: impl Into<String>, fill: Color) -> Self {
        let is_light = fill.contrast(Color::BLACK) >= fill.contrast(Color::WHITE);
        Self { label: label.into(), fill, ink: if is_light { Color::BLACK } else { Color::WHITE } }
    }
}

impl Stat {
    /// A plain number beside an icon.
    pub fn number(id: &str, label: &str, icon: Icon, value: impl Into<i64>) -> Self {
        let look = StatLook::Number { icon, warning: false };
        Self { id: id.into(), label: label.into(), value: value.into(), look }
    }
}

impl Card {
    /// An emoji over a title.
    pub fn new(picture: &str, title: &str) -> Self {
        Self { picture: picture.into(), title: title.into(), ..Self::default() }
    }
}
