//! A plate of words and blocks, for the goal and the banners.

use tohe_kit::{Kind, Rect, Token, floor_to};

use crate::picture::{Picture, block};

pub enum Part {
    Words(String),
    Block(u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    Lit,
    News,
}

impl Part {
    /// Its length along the plate: in pixels as a share of a block's width, and in a terminal in units.
    fn length(&self, stacked: bool, in_cells: bool, letter_size: f32) -> f32 {
        let letters = |words: &str| words.bytes().filter(|byte| byte & 0xc0 != 0x80).count() as f32;
        match (self, in_cells, stacked) {
            (Self::Words(words), false, false) => letters(words) * 0.22 * letter_size + 0.2,
            (Self::Words(_), false, true) => 0.6 * letter_size,
            (Self::Block(_), false, _) => 1.0,
            // Even lengths put every part on whole cells, with room for a wide emoji.
            (Self::Words(words), true, false) => floor_to(letters(words) + 4.0, 2.0),
            (Self::Block(_), true, false) => 8.0,
            (_, true, true) => 4.0,
        }
    }
}

/// The parts go one under another if `stacked`, and otherwise in a row.
pub fn plate(picture: &mut Picture, rect: Rect, stacked: bool, parts: &[Part], look: Look) {
    let in_cells = picture.sight.in_cells();
    let (rim, fill, ink, letter_size) = match look {
        Look::Plain => (Token::Line, Token::Surface, Token::Ink, 1.0),
        Look::Lit => (Token::Gold, Token::Surface, Token::Accent, 1.0),
        Look::News => (Token::Gold, Token::Gold, Token::Ink, 1.4),
    };
    picture.add(rect.inset(if in_cells || look == Look::Plain { -1.0 } else { -4.0 }), Kind::Panel(rim.into()), 1.0);
    // A terminal's labels bring the page's colour with them.
    picture.add(rect, Kind::Panel(if in_cells { Token::Page } else { fill }.into()), 1.0);
    let length = |part: &Part| part.length(stacked, in_cells, letter_size);
    let total: f32 = parts.iter().map(length).sum();
    let unit = match (in_cells, stacked) {
        (true, _) => 1.0,
        (false, true) => (rect.height * 0.9 / total).min(rect.width * 0.5),
        (false, false) => (rect.width * 0.96 / total).min(rect.height),
    };
    let mut along = -total * unit / 2.0;
    for part in parts {
        let (length, mut at) = (length(part) * unit, rect.center());
        *(if stacked { &mut at.y } else { &mut at.x }) += along + length / 2.0;
        along += length;
        match part {
            Part::Words(words) => {
                let width = if stacked { rect.width * 0.94 } else { length };
                picture.label(Rect::around(at, width, unit * 0.9 * letter_size), words, ink);
            }
            Part::Block(power) if in_cells => {
                block(picture, Rect::new((at.x - 3.5).floor(), floor_to(at.y, 2.0) - 1.0, 7.0, 4.0), *power, 0.0);
            }
            Part::Block(power) => block(picture, Rect::around(at, unit * 0.9, unit * 0.8), *power, 0.0),
        }
    }
}
