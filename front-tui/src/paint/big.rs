//! Large letters made of pixels. The font has no Vietnamese, so each letter's marks are set on it here.

use font8x8::legacy::BASIC_LEGACY;
use shell_core::theme::Color;
use unicode_normalization::UnicodeNormalization;

use super::{Canvas, Patch};

const SPACE: i32 = 3;
const CAPITAL_HEIGHT: i32 = 7;

pub struct Lettering {
    pixels: Vec<(i32, i32)>,
    pub width: i32,
    pub height: i32,
}

impl Lettering {
    /// `None` if a character has no large form.
    pub fn new(text: &str) -> Option<Self> {
        let (mut pixels, mut letter, mut next) = (Vec::new(), Patch::default(), 0);
        for character in text.nfd() {
            if let Some(mark) = mark(character, &mut letter) {
                pixels.extend(mark);
            } else if character == ' ' {
                next += SPACE;
            } else {
                let glyph = glyph(character)?;
                let bounds = bounds(&glyph)?;
                pixels.extend(glyph.iter().map(|(x, y)| (x - bounds.x + next, *y)));
                letter = Patch { x: next, ..bounds };
                next = letter.right() + 1;
            }
        }
        let all = bounds(&pixels)?;
        pixels.iter_mut().for_each(|(x, y)| (*x, *y) = (*x - all.x, *y - all.y));
        Some(Self { pixels, width: all.width, height: all.height })
    }

    pub fn rows(&self) -> i32 {
        (self.height + 1) / 2
    }

    /// In the middle of `pixels`, with each of its own as a square of `scale`.
    pub fn draw(&self, canvas: &mut Canvas, pixels: Patch, scale: i32, color: Color) {
        let place = pixels.centered(self.width * scale, self.height * scale);
        for (x, y) in &self.pixels {
            canvas.fill(Patch::new(place.x + x * scale, place.y + y * scale, scale, scale), color);
        }
    }
}

fn glyph(character: char) -> Option<Vec<(i32, i32)>> {
    let (base, stroke) = match character {
        'đ' => ('d', Patch::new(2, 1, 6, 1)),
        'Đ' => ('D', Patch::new(0, 3, 4, 1)),
        other => (other, Patch::default()),
    };
    let rows = BASIC_LEGACY.get(base as usize)?;
    let lit = Patch::new(0, 0, 8, 8).points().filter(|&(x, y)| rows[y as usize] >> x & 1 == 1);
    Some(lit.chain(stroke.points()).collect())
}

/// The pixels of a combining mark on `letter`, which grows so that the next mark goes above this one.
fn mark(character: char, letter: &mut Patch) -> Option<Vec<(i32, i32)>> {
    let middle = letter.x + (letter.width - 2) / 2;
    let rows: &[&str] = match character {
        '\u{323}' => return Some(Patch::new(middle, CAPITAL_HEIGHT + 1, 2, 1).points().collect()),
        '\u{31b}' => return Some(Patch::new(letter.right() - 1, letter.y - 1, 2, 2).points().collect()),
        '\u{300}' => &[" ##   ", "  ##  "],
        '\u{301}' => &["   ## ", "  ##  "],
        '\u{302}' => &[" #### ", "##  ##"],
        '\u{303}' => &[" ## ##", "## ## "],
        '\u{306}' => &["##  ##", " #### "],
        '\u{309}' => &[" ###  ", "   ## ", "  ##  "],
        _ => return None,
    };
    let top = letter.y - 1 - rows.len() as i32;
    letter.y = top;
    let lit = (top..).zip(rows).flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x as i32, y)));
    Some(lit.map(|(x, y)| (middle - 2 + x, y)).collect())
}

fn bounds(pixels: &[(i32, i32)]) -> Option<Patch> {
    let (across, down) = (pixels.iter().map(|pixel| pixel.0), pixels.iter().map(|pixel| pixel.1));
    let (x, y) = (across.clone().min()?, down.clone().min()?);
    Some(Patch::new(x, y, across.max()? + 1 - x, down.max()? + 1 - y))
}

#[cfg(test)]
mod tests {
    use super::Lettering;

    #[test]
    fn every_vietnamese_mark_gives_its_own_letter_and_other_scripts_none() {
        let letters: Vec<_> = "oòóỏõọôốộơớaăắdđDĐ".chars().map(|it| Lettering::new(&it.to_string()).unwrap()).collect();
        for (index, letter) in letters.iter().enumerate() {
            assert!(letters[..index].iter().all(|earlier| earlier.pixels != letter.pixels));
        }
        assert!(Lettering::new("囲碁").is_none() && Lettering::new(" ").is_none());
    }
}
