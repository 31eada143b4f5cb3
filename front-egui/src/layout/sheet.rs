//! A sheet and its blocks.

use eframe::egui::{Align, Color32, Pos2, Vec2, pos2, vec2};
use eframe::epaint::RectShape;
use shell_core::flow::Screen;
use shell_core::icon::Icon;
use shell_core::manifest::{Hint, KeyHint};
use shell_core::theme::Token;
use shell_core::view::{Block, Form, Role, Sheet};

use super::{Layout, is_sideways};
use crate::fonts;
use crate::piece::{Piece, Spot};

const CARD_PADDING: f32 = 18.0;

impl Layout<'_> {
    /// The panel keeps out of the way, so that a new look shows on the board at once.
    fn is_panel(&self) -> bool {
        matches!(self.view.screen, Screen::Panel | Screen::PanelCard)
    }

    /// What lies between the board and a sheet.
    pub fn veil(&self) -> Color32 {
        let veiled = self.view.play.is_some() && !self.is_panel();
        self.color(Token::Page).gamma_multiply(if veiled { 0.45 } else { 0.0 })
    }

    fn gap(&self, form: Form) -> f32 {
        if form == Form::Dialog { self.scaled(8.0, 1.6, 14.0) } else { self.scaled(10.0, 2.0, 18.0) }
    }

    /// The sheet, and where in the window it goes.
    pub fn sheet(&self, sheet: &Sheet) -> (Piece, Pos2) {
        let (form, sideways, gap) = (sheet.form, is_sideways(self.window), self.gap(sheet.form));
        let (header, body) = sheet.header_and_body();
        let abreast = sideways && form != Form::Page && !body.is_empty() && !self.is_panel();
        let widest = match (form, self.view.screen) {
            (Form::Dialog, _) if abreast => 560.0,
            (Form::Dialog, _) => {
                if sideways {
                    320.0
                } else {
                    360.0
                }
            }
            _ if sideways => 720.0,
            (_, Screen::Catalog) => {
                if self.has_room_for_tall_cards() {
                    1160.0
                } else if self.window.x >= 720.0 {
                    860.0
                } else {
                    440.0
                }
            }
            (Form::Cover, _) => 340.0,
            (Form::Page, _) => 520.0,
        };
        let padding = if form == Form::Dialog { CARD_PADDING } else { 0.0 };
        let width = ((self.window.x - 2.0 * Self::MARGIN).min(widest) - 2.0 * padding).max(120.0);
        let part = |blocks: &[Block], width: f32| {
            let pieces = blocks.iter().filter_map(|block| self.block(block, form, width));
            Piece::column(pieces, gap, 0.5).at_least(width, 0.0)
        };
        let corner =
            sheet.blocks.iter().find_map(|it| if let Block::Corner(control) = it { Some(control) } else { None });
        let content = if abreast {
            let reading = (width - 24.0) * if self.view.screen == Screen::GameCard { 0.67 } else { 0.4 };
            Piece::row([part(header, reading), part(body, width - 24.0 - reading)], 24.0)
        } else {
            let header = part(header, width).at_least(0.0, if corner.is_some() { 48.0 } else { 0.0 });
            let room =
                if form == Form::Page { self.window.y * 0.95 - 2.0 * Self::MARGIN - header.size.y - gap } else { 0.0 };
            Piece::column(
                [header, part(body, width).at_least(0.0, room)],
                if form == Form::Cover { 2.0 * gap } else { gap },
                0.5,
            )
        };
        let piece = if form == Form::Dialog { self.card(content) } else { content };
        let at = self.place(form, piece.size);
        let Some(corner) = corner.map(|control| self.control(control, 0.0)) else { return (piece, at) };
        let within =
            if form == Form::Dialog { pos2(14.0, 16.0) } else { pos2(Self::MARGIN, Self::MARGIN) - at.to_vec2() };
        // The order of the spots is the order that a screen reader reads.
        let blank = Piece::blank(piece.size.x, piece.size.y);
        let mut whole = blank.with(piece, Pos2::ZERO).with(corner, within);
        if matches!(sheet.blocks.first(), Some(Block::Corner(_))) {
            whole.spots.rotate_right(1);
        }
        (whole, at)
    }

    fn card(&self, content: Piece) -> Piece {
        let card = content.padded(CARD_PADDING, CARD_PADDING).filled(28.0, self.color(Token::Surface));
        let shadow = RectShape::filled(card.rect().translate(vec2(0.0, 18.0)), 28.0, Color32::from_black_alpha(60));
        card.bordered(28.0, 2.0, self.color(Token::Line))
            .raised(28.0, 5.0, self.color(Token::Line))
            .over(shadow.with_blur_width(50.0))
    }

    fn place(&self, form: Form, size: Vec2) -> Pos2 {
        let Vec2 { x: width, y: height } = self.window;
        let mut at = ((self.window - size) / 2.0).to_pos2();
        match form {
            Form::Page => at.y = 0.0,
            _ if !self.is_panel() => {}
            _ if is_sideways(self.window) => at.x = width - size.x - Self::MARGIN,
            _ if width >= 900.0 && width > height => at.x = Self::MARGIN + (width * 0.25 - 305.0).max(0.0),
            _ if height > width => at.y = at.y.min(80.0),
            _ => {}
        }
        pos2(at.x, at.y.max(Self::MARGIN)).round()
    }

    fn block(&self, block: &Block, form: Form, width: f32) -> Option<Piece> {
        let (gap, ink) = (self.gap(form), self.color(Token::Ink));
        let controls = |width: f32| block.controls().iter().map(move |control| self.control(control, width));
        Some(match block {
            Block::Corner(_) => return None,
            Block::Picture(emoji) => self.picture(emoji, form),
            Block::Name(name) => self.name(name, width),
            Block::Heading(icon, text) => self.heading(*icon, text, 23.0, width),
            Block::Section(icon, text) => {
                let heading = self.heading(Some(*icon), text, 18.0, width);
                Piece::blank(width, heading.size.y + 6.0).with(heading, pos2(0.0, 6.0))
            }
            Block::Text(text) => self
                .paragraph(text, fonts::regular(17.0), self.color(Token::Muted), width, Align::Center)
                .marked(Spot::Label(text.clone())),
            Block::Busy(label) => {
                let dot = |index: u8| {
                    let dot = Piece::blank(14.0, 14.0).filled(7.0, self.color(Token::Accent));
                    dot.nudged(0.0, 4.5 * self.moment.sway(0.9, f32::from(index) / 6.0))
                };
                Piece::row((0..3).map(dot), 10.0).marked(Spot::Label((*label).into()))
            }
            Block::Chips(figures) => {
                let chips = figures.iter().map(|figure| self.figure(figure, (14.0, 17.0), Token::Surface));
                let chips = chips.map(|(parts, fill)| Piece::row(parts, 8.0).padded(14.0, 5.0).filled(20.0, fill));
                Piece::wrapped(chips, width, Vec2::splat(8.0))
            }
            Block::Figures(figures) => {
                let each = share(width, figures.len(), 12.0);
                let plates = figures.iter().map(|figure| self.figure(figure, (12.0, 26.0), Token::Page));
                Piece::row(
                    plates.map(|(lines, fill)| Piece::column(lines, 0.0, 0.5).at_least(each, 72.0).filled(18.0, fill)),
                    12.0,
                )
            }
            Block::Hints(hints) => Piece::column(hints.iter().map(|hint| self.hint(hint, form, width)), gap, 0.5),
            Block::Keys(keys) => Piece::wrapped(keys.iter().map(|key| self.key_hint(key, ink)), width, vec2(16.0, 6.0)),
            Block::Stack(_) => Piece::column(controls(width), gap, 0.5),
            Block::Row(all) => Piece::row(controls(share(width, all.len(), 12.0)), 12.0),
            Block::Tabs(_, tabs) => self.tabs(tabs, width),
            Block::List(entries, controls) => self.entries(entries, controls, form, width),
            Block::Qr(qr) => self.qr(qr, width),
            Block::Credits(credits) => self.credits(credits, width),
            Block::Choices(_, choices) if self.view.screen == Screen::Title => self.picker(choices, width),
            Block::Choices(..) if width > 600.0 => {
                Piece::wrapped(controls(share(width, 2, 8.0)), width, Vec2::splat(8.0))
            }
            Block::Choices(..) => Piece::column(controls(width), 8.0, 0.5),
            Block::Games(all) => {
                let beside = if all.iter().any(|it| it.role == Role::IconOnly) { 70.0 } else { 0.0 };
                let games = all.iter().filter(|it| it.role != Role::IconOnly).count();
                let each = if self.has_room_for_tall_cards() {
                    share(width, games, 22.0).clamp(176.0, 260.0)
                } else if width > 640.0 && beside == 0.0 {
                    share(width, 2, 22.0)
                } else {
                    width - beside
                };
                Piece::wrapped(controls(each), width, Vec2::splat(22.0)).padded(0.0, gap / 2.0)
            }
        })
    }

    fn picture(&self, emoji: &str, form: Form) -> Piece {
        if form != Form::Cover {
            return self.glyph(emoji, self.scaled(50.0, 10.0, 78.0), Color32::WHITE, 0.0);
        }
        let (side, bob) = (self.scaled(78.0, 17.0, 170.0), self.moment.sway(4.4, 0.0));
        let plate = Piece::blank(side, side).filled(side * 0.3, self.color(Token::Surface));
        let plate = plate.raised(side * 0.3, side * 0.05, self.color(Token::Line));
        plate.centred(self.glyph(emoji, side * 0.66, Color32::WHITE, bob * 0.05)).nudged(0.0, bob * -4.5)
    }

    fn name(&self, name: &str, width: f32) -> Piece {
        let (size, ink) = match self.view.game {
            Some(_) => (self.scaled(34.0, 6.5, 54.0), Token::Ink),
            None => (self.scaled(45.0, 9.0, 77.0), Token::Accent),
        };
        let line = |token| self.paragraph(name, fonts::bold(size), self.color(token), width, Align::Center);
        let shadow = line(Token::Surface).nudged(0.0, 3.0);
        Piece::blank(width, shadow.size.y - size * 0.25)
            .centred(shadow)
            .centred(line(ink))
            .marked(Spot::Label(name.into()))
    }

    fn heading(&self, icon: Option<Icon>, text: &str, size: f32, width: f32) -> Piece {
        let icon = icon.map(|icon| self.icon(icon, size * 1.1, self.color(Token::Accent)));
        let words = self.paragraph(text, fonts::bold(size), self.color(Token::Ink), width - size * 1.5, Align::Center);
        Piece::row(icon.into_iter().chain([words]), size * 0.35).marked(Spot::Label(text.into()))
    }

    fn hint(&self, hint: &Hint, form: Form, width: f32) -> Piece {
        let (side, padding, size) = match form {
            Form::Dialog => (self.scaled(16.0, 3.0, 22.0), 0.0, 15.0),
            _ => (self.scaled(16.0, 4.2, 36.0).min(width * 0.08), 12.0, 16.0),
        };
        let sketch =
            self.sketch(&hint.sketch, side).padded(side * 0.3, side * 0.3).filled(14.0, self.color(Token::Board));
        let (text, room) = (hint.text.get(self.view.lang), width - sketch.size.x - 12.0 - 2.0 * padding);
        let words = self.paragraph(text, fonts::regular(size), self.color(Token::Ink), room, Align::Min);
        let row = Piece::row([sketch, words.marked(Spot::Label(text.into()))], 12.0);
        let row = Piece::blank(width, row.size.y + 2.0 * padding).with(row, pos2(padding, padding));
        match form {
            Form::Dialog => row,
            _ => row.filled(22.0, self.color(Token::Surface)).bordered(22.0, 2.0, self.color(Token::Line)),
        }
    }

    fn key_hint(&self, hint: &KeyHint, ink: Color32) -> Piece {
        let words = |text, color| self.paragraph(text, fonts::regular(14.0), color, f32::INFINITY, Align::Min);
        let cap = words(hint.keys, ink).padded(8.0, 2.0).filled(7.0, self.color(Token::Surface));
        let cap = cap.bordered(7.0, 1.0, self.color(Token::Line)).raised(7.0, 2.0, self.color(Token::Line));
        Piece::row([cap, words(hint.does.get(self.view.lang), self.color(Token::Muted))], 6.0)
    }
}

/// The width of each of `count` equal parts.
pub(super) fn share(width: f32, count: usize, gap: f32) -> f32 {
    (width + gap) / count.max(1) as f32 - gap
}
