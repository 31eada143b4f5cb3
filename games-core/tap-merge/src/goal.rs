//! The goal, and the plate of words and blocks that it shares with the banners.

use tohe_kit::{Kind, Rect, Token, floor_to, text};

use crate::layout::Layout;
use crate::picture::{Picture, block};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Words(String),
    Block(u8),
}

impl Part {
    /// Its length along the plate: in rows' heights in pixels, and in units in a terminal.
    fn length(&self, stacked: bool, in_cells: bool) -> f32 {
        let letters = |words: &str| words.bytes().filter(|byte| byte & 0xc0 != 0x80).count() as f32;
        match (self, stacked, in_cells) {
            (Self::Words(words), false, false) => letters(words) * 0.22 + 0.2,
            (Self::Words(words), false, true) => letters(words) + 3.0,
            (Self::Block(_), false, false) => 1.0,
            (Self::Block(_), false, true) => 7.0,
            (Self::Words(_), true, false) => 0.6,
            (Self::Words(_), true, true) => 3.0,
            (Self::Block(_), true, false) => 1.0,
            (Self::Block(_), true, true) => 4.0,
        }
    }
}

/// `rim` makes it stand out.
pub fn plate(picture: &mut Picture, rect: Rect, stacked: bool, parts: &[Part], rim: Option<Token>, ink: Token) {
    let in_cells = picture.sight.in_cells();
    // A terminal's labels bring the page's colour with them.
    let fill = if in_cells { Token::Page } else { Token::Surface };
    if let Some(rim) = rim.or((!in_cells).then_some(Token::Line)) {
        let width = if in_cells || rim == Token::Line { 1.0 } else { 3.0 };
        picture.add(rect.inset(-width), Kind::Panel(rim.into()), 1.0);
        picture.add(rect, Kind::Panel(fill.into()), 1.0);
    }
    let total: f32 = parts.iter().map(|part| part.length(stacked, in_cells)).sum();
    let unit = match (in_cells, stacked) {
        (true, _) => 1.0,
        (false, true) => (rect.height * 0.9 / total).min(rect.width * 0.42),
        (false, false) => (rect.width * 0.96 / total).min(rect.height),
    };
    let mut along = -total * unit / 2.0;
    for part in parts {
        let (length, mut at) = (part.length(stacked, in_cells) * unit, rect.center());
        *(if stacked { &mut at.y } else { &mut at.x }) += along + length / 2.0;
        along += length;
        match part {
            Part::Words(words) => {
                let width = if stacked { rect.width * 0.9 } else { length };
                picture.label(Rect::around(at, width, unit * 0.9), words, ink);
            }
            Part::Block(power) if in_cells => {
                block(picture, Rect::new((at.x - 3.5).floor(), floor_to(at.y, 2.0) - 1.0, 7.0, 4.0), *power, 0.0);
            }
            Part::Block(power) => block(picture, Rect::around(at, unit * 0.9, unit * 0.8), *power, 0.0),
        }
    }
}

/// It is lit while one doubling of the largest block would reach it.
pub fn draw(picture: &mut Picture, layout: &Layout) {
    let (sight, view) = (picture.sight, &picture.sight.view);
    let parts = [
        Part::Words(sight.say(text("🎯 Mục tiêu", "🎯 Goal")).into()),
        Part::Block(view.goal()),
        Part::Words(sight.say(text("tạm biệt", "goodbye to")).into()),
        Part::Block(view.floor()),
    ];
    let is_near = view.goal() == view.top() + 1;
    let (rim, ink) = if is_near { (Some(Token::Gold), Token::Accent) } else { (None, Token::Ink) };
    plate(picture, layout.goal, layout.beside, &parts, rim, ink);
}
