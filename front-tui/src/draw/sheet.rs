//! The three forms of a sheet: where its column goes, and how it scrolls.

use shell_core::scene::{Kind, Scene};
use shell_core::theme::Token;
use shell_core::view::{Block, Form, Sheet};

use super::Painter;
use super::board::snapped;
use super::column::{Column, Density};
use crate::paint::{Patch, Pen, text};

const COVER_WIDTH: i32 = 124;
const PAGE_WIDTH: i32 = 100;
const CARD_WIDTH: i32 = 46;
const NARROWEST_CARD: i32 = 30;
/// So much of the board stays in view beside the widest card.
const BOARD_GLIMPSE: i32 = 14;
const CARD_GAP: i32 = 1;
/// A wider card can spare a margin at each side of the screen.
const ROOMY_CARD: i32 = 38;

#[derive(Clone, Copy)]
struct Fit {
    density: Density,
    rows: i32,
}

impl Painter<'_> {
    /// A sheet that has the screen to itself.
    pub(super) fn sheet(&mut self, sheet: &Sheet, area: Patch) {
        if sheet.form == Form::Dialog {
            return self.card(sheet, area.centered(CARD_WIDTH.min(area.width - 2), area.height));
        }
        let (header, body) = (area.row(0), area.rows(1, area.height - 1));
        let widest = if sheet.form == Form::Cover { COVER_WIDTH } else { PAGE_WIDTH };
        let body = body.centered(widest.min(body.width - 4), body.height);
        let fit = self.fit(sheet, body, false);
        let spare = (body.height - fit.rows).max(0);
        let margin = if sheet.form == Form::Cover { spare / 2 } else { spare / 3 };
        self.scrolled_column(sheet, body.rows(margin, body.height - margin), fit, false);

        // Large letters cannot be searched, copied or read aloud; this can.
        let title = text::fit(&self.view.title(), header.width / 2);
        let x = header.right() - 1 - text::width(&title);
        self.canvas.write(x, header.y, &title, Pen::plain(self.color(Token::Muted)));
        self.corner(sheet, header.inset(1, 0));
    }

    /// The board moves aside for the card, and is covered only where the two cannot share the width.
    pub(super) fn card_over_board(&mut self, sheet: &Sheet, scene: &Scene, area: Patch) {
        let backdrops = scene.nodes.iter().filter(|node| matches!(node.kind, Kind::Panel(_)));
        let board = backdrops
            .map(|node| snapped(node.rect, area))
            .fold(snapped(scene.board, area), |widest, next| if next.width > widest.width { next } else { widest });
        // Over a board that fills the screen, being narrow would spare nothing.
        let spare = area.width - board.width - CARD_GAP;
        let beside = if spare < BOARD_GLIMPSE / 2 { CARD_WIDTH } else { spare.clamp(NARROWEST_CARD, CARD_WIDTH) };
        let beside = beside.min((area.width - BOARD_GLIMPSE).max(NARROWEST_CARD));
        let beside = if beside > ROOMY_CARD && beside < CARD_WIDTH { beside - 2 } else { beside };
        let widest = (area.width - BOARD_GLIMPSE).max(beside);
        let mut is_uncramped =
            |width| self.fit(sheet, card_body(area.columns(0, width)), true).density < Density::Tight;
        let width = (beside..=widest).step_by(4).find(|&width| is_uncramped(width)).unwrap_or(widest);
        let both = area.centered((board.width + CARD_GAP + width).min(area.width), area.height);
        self.board(scene, area, both.x - board.x);
        self.card(sheet, both.columns(both.width - width, width));
    }

    /// As high as its content, in the middle of `room`.
    fn card(&mut self, sheet: &Sheet, room: Patch) {
        let fit = self.fit(sheet, card_body(room), true);
        let padding = i32::from(fit.rows + 4 <= room.height);
        let card = room.centered(room.width, (fit.rows + 2 + 2 * padding).min(room.height));
        self.canvas.fill(card.pixels(), self.color(Token::Surface));
        let (pen, line) = (Pen::plain(self.color(Token::Accent)), "─".repeat(card.inset(1, 0).width as usize));
        self.canvas.write(card.x, card.y, &format!("╭{line}╮"), pen);
        self.canvas.write(card.x, card.bottom() - 1, &format!("╰{line}╯"), pen);
        for y in card.y + 1..card.bottom() - 1 {
            self.canvas.write(card.x, y, "│", pen);
            self.canvas.write(card.right() - 1, y, "│", pen);
        }
        self.scrolled_column(sheet, card_body(card).inset(0, padding), fit, true);
        self.corner(sheet, card.inset(2, 0).row(0));
    }

    fn corner(&mut self, sheet: &Sheet, row: Patch) {
        for block in &sheet.blocks {
            if let Block::Corner(control) = block {
                self.button(control, row.columns(0, self.natural_width(control)), self.plain_fill());
            }
        }
    }

    fn fit(&mut self, sheet: &Sheet, room: Patch, on_card: bool) -> Fit {
        let mut fit = Fit { density: Density::Tight, rows: 0 };
        for density in Density::ALL {
            fit = Fit { density, rows: self.rehearse(sheet, Column::new(room, density, on_card)).0 };
            if fit.rows <= room.height {
                break;
            }
        }
        fit
    }

    /// Lays the blocks out without drawing: their height, and where the focus is.
    fn rehearse(&mut self, sheet: &Sheet, mut column: Column) -> (i32, Option<Patch>) {
        let (clip, drawn) = (std::mem::take(&mut self.canvas.clip), std::mem::take(&mut self.drawn));
        self.blocks(&sheet.blocks, &mut column);
        self.canvas.clip = clip;
        let spots = std::mem::replace(&mut self.drawn, drawn).spots;
        let focus = spots.iter().find(|(_, spot)| spot.action().is_some() && spot.action() == self.view.focus.as_ref());
        (column.used.height, focus.map(|(cells, _)| *cells))
    }

    fn scrolled_column(&mut self, sheet: &Sheet, window: Patch, fit: Fit, on_card: bool) {
        let (hidden, mut scroll) = ((fit.rows - window.height).max(0), self.local.scroll.rows);
        if self.local.scroll.to_focus
            && let (_, Some(focus)) = self.rehearse(sheet, Column::new(window, fit.density, on_card))
        {
            scroll = scroll.max(focus.bottom() - window.bottom()).min(focus.y - window.y);
        }
        let scroll = scroll.clamp(0, hidden);
        let first_spot = self.drawn.spots.len();
        self.canvas.clip = window;
        self.blocks(&sheet.blocks, &mut Column::new(window.row(-scroll), fit.density, on_card));
        self.canvas.clip = self.canvas.area;
        let spots =
            self.drawn.spots.split_off(first_spot).into_iter().map(|(cells, spot)| (cells.within(window), spot));
        self.drawn.spots.extend(spots.filter(|(cells, _)| !cells.is_empty()));
        self.drawn.cursor.take_if(|cursor| cursor.within(window).is_empty());
        if hidden > 0 {
            self.drawn.scrolled = Some(scroll);
            let length = (window.height * window.height / fit.rows).max(1);
            let start = (window.height - length) * scroll / hidden;
            for row in 0..window.height {
                let (mark, ink) =
                    if (start..start + length).contains(&row) { ("┃", Token::Accent) } else { ("│", Token::Line) };
                self.canvas.write(window.right(), window.y + row, mark, Pen::plain(self.color(ink)));
            }
        }
    }

    /// Scatters the cover's emoji and a few sparks wherever nothing else is near.
    pub(super) fn decor(&mut self) {
        let (area, pictures) = (self.canvas.area, self.view.decor());
        let spark = Pen::plain(self.color(Token::Accent).mix(self.color(Token::CoverTop), 45));
        let (mut pictures, mut sparks) = (pictures.iter().cycle(), ["·", "✦", "·", "+"].iter().cycle());
        let count = area.width * area.height / 120 + 24;
        for step in 1..=count {
            // Multiples of these two irrationals fill a rectangle evenly, with no visible grid.
            let along = |length: i32, stride: f32| ((step as f32 * stride).fract() * length as f32) as i32;
            let place = Patch::new(along(area.width, 0.754_877_7), along(area.height, 0.569_840_3), 2, 1);
            if self.canvas.is_bare(place.inset(-2, -1))
                && let Some(mark) = if step * 2 < count { pictures.next() } else { sparks.next() }
            {
                self.canvas.write(place.x, place.y, mark, spark);
            }
        }
    }
}

fn card_body(card: Patch) -> Patch {
    card.inset(2, 1)
}
