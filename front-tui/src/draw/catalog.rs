//! The catalog's cards, each in its game's own colours.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use shell_core::language::Lang;
use shell_core::manifest::Manifest;
use shell_core::theme::{Color, Palette, Token};
use shell_core::view::{Control, Role};

use super::blocks::side_by_side;
use super::column::{Column, Density};
use super::controls::POINTER;
use super::icons::glyph;
use super::{Painter, Spot};
use crate::paint::{Patch, Pen, text};

const CARD_WIDTH: i32 = 36;
const GAP: i32 = 2;
const TEXT_MARGIN: i32 = 3;

struct Card<'a> {
    control: &'a Control,
    game: &'static Manifest,
    leaderboard: Option<&'a Control>,
}

/// Each game's blurb in lines. A catalog's height depends on them all, and wrapping them would be most of a frame.
#[derive(Default)]
pub struct Blurbs(RefCell<HashMap<BlurbKey, Rc<[String]>>>);

/// The game's id, the language and the width.
type BlurbKey = (&'static str, Lang, i32);

impl Blurbs {
    fn of(&self, game: &Manifest, lang: Lang, width: i32) -> Rc<[String]> {
        let wrap = || text::wrap(game.blurb.get(lang), width).into();
        self.0.borrow_mut().entry((game.id, lang, width)).or_insert_with(wrap).clone()
    }
}

impl Painter<'_> {
    pub(super) fn games(&mut self, controls: &[Control], column: &mut Column) {
        let mut cards: Vec<Card> = Vec::new();
        for control in controls {
            match (&control.role, cards.last_mut()) {
                (Role::Game(game), _) => cards.push(Card { control, game, leaderboard: None }),
                (_, Some(card)) => card.leaderboard = Some(control),
                (_, None) => {}
            }
        }
        let across = ((column.used.width + GAP) / (CARD_WIDTH + GAP)).clamp(1, cards.len().max(1) as i32);
        let width = ((column.used.width + GAP) / across - GAP).min(CARD_WIDTH + 8);
        let band = match column.density {
            Density::Airy | Density::Snug => 3,
            Density::Flat => 1,
            Density::Tight => 0,
        };
        for line in cards.chunks(across as usize) {
            let blurb = |card: &Card| self.local.blurbs.of(card.game, self.view.lang, width - 2 * TEXT_MARGIN);
            let blurbs: Vec<_> = line.iter().map(blurb).collect();
            let text_rows = 1 + blurbs.iter().map(|lines| lines.len()).max().unwrap_or(0) as i32;
            let rows = column.take_padded(band + i32::from(band > 0) + text_rows + 2);
            for ((card, blurb), cells) in
                line.iter().zip(&blurbs).zip(side_by_side(&vec![width; line.len()], GAP, rows))
            {
                self.game_card(card, blurb, band, cells);
            }
        }
    }

    /// `band` is how many rows its picture has.
    fn game_card(&mut self, card: &Card, blurb: &[String], band: i32, cells: Patch) {
        let own = Palette { hues: card.game.hues, ..self.view.palette };
        let (focused, hovered) =
            (self.view.has_focus(card.control), self.spot(cells, Spot::Press(card.control.action.clone())));
        let words = cells.rows(1 + band + i32::from(band > 0), 1).inset(TEXT_MARGIN, 0);
        let trophy = words.columns(words.width - 9, 5);
        if cells.within(self.canvas.clip).is_empty() {
            // Its controls still have their places, for the focus to scroll to.
            self.drawn.spots.extend(card.leaderboard.map(|control| (trophy, Spot::Press(control.action.clone()))));
            return;
        }
        let body = cells.pixels().inset(1, 1);
        let surface = self.raised(own.color(Token::Surface), body);
        if focused || hovered {
            self.canvas.rounded(cells.pixels(), self.color(if focused { Token::Accent } else { Token::Line }), 100);
        }
        self.canvas.fill(body, surface);
        let mut name = card.control.label.clone();
        if band > 0 {
            self.canvas.fill(body.rows(0, 2 * band + 2), own.hues.deep);
            self.cover_band(card.game, cells.rows(1, band).inset(TEXT_MARGIN, 0));
        } else {
            name = [card.game.picture, " ", &name].concat();
        }
        let pen = Pen::bold(own.color(Token::Accent));
        if focused {
            self.canvas.write(words.x - 2, words.y, POINTER, pen);
        }
        self.canvas.write(words.x, words.y, &text::fit(&name, words.width - 8), pen);
        for (index, line) in (1..).zip(blurb) {
            self.canvas.write(words.x, words.y + index, line, Pen::plain(own.color(Token::Muted)));
        }
        if let Some(key) = card.control.shortcut() {
            self.canvas.write(words.right() - 3, words.y, &format!("[{key}]"), Pen::plain(own.color(Token::Muted)));
        }
        if let Some(control) = card.leaderboard {
            let icon_only = Control { label: control.icon.map_or("", glyph).into(), icon: None, ..control.clone() };
            self.button(&icon_only, trophy, self.plain_fill());
        }
    }

    fn cover_band(&mut self, game: &Manifest, cells: Patch) {
        let pen = Pen::plain(game.hues.bright);
        if cells.height >= 3 {
            self.canvas.ellipse(cells.pixels().centered(6, 6), game.hues.bright.mix(Color::WHITE, 75), 100);
        }
        self.canvas.center(cells, game.picture, if cells.height >= 3 { Pen::plain(game.hues.deep) } else { pen });
        let places = [(0, 0), (100, 2), (22, 2), (78, 0)];
        for ((across, down), picture) in places.into_iter().zip(&game.decor) {
            self.canvas.write(
                cells.x + (cells.width - 2) * across / 100,
                cells.y + down.min(cells.height - 1),
                picture,
                pen,
            );
        }
    }
}
