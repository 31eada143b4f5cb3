//! Each role of control.

use eframe::egui::{Align, Color32, Vec2, pos2, vec2};
use shell_core::icon::Icon;
use shell_core::manifest::Manifest;
use shell_core::theme::{Color, Palette, Token, rgb};
use shell_core::view::{Control, Form, Role};

use super::Layout;
use crate::piece::{Piece, Spot};
use crate::widgets::control_id;
use crate::{board, fonts};

impl Layout<'_> {
    /// `width` is what a control that stretches takes.
    pub(super) fn control(&self, control: &Control, width: f32) -> Piece {
        let (ink, muted, accent) = (self.color(Token::Ink), self.color(Token::Muted), self.color(Token::Accent));
        let icon = |side, color| control.icon.map_or_else(Piece::default, |icon| self.icon(icon, side, color));
        let content = |size, color| self.icon_and_label(control.icon, &control.label, size, color);
        let on_accent = self.color(Token::OnAccent);
        let (piece, radius) = match &control.role {
            Role::Primary => (self.push_button(control, content(22.0, on_accent), vec2(width, 62.0), 22.0), 22.0),
            Role::Danger => (self.push_button(control, content(17.0, on_accent), vec2(width, 52.0), 18.0), 18.0),
            Role::Secondary | Role::Unavailable => {
                (self.push_button(control, content(17.0, ink), vec2(width, 52.0), 18.0), 18.0)
            }
            Role::IconOnly => (self.push_button(control, icon(24.0, ink), Vec2::splat(48.0), 16.0), 16.0),
            Role::Quiet => {
                let fill = Color32::from_rgba_unmultiplied(136, 136, 136, 34);
                (content(15.0, ink).padded(20.0, 0.0).at_least(0.0, 44.0).filled(22.0, fill), 22.0)
            }
            Role::Tool | Role::Toggle { .. } => {
                let color = if control.role == (Role::Toggle { on: false }) { muted } else { accent };
                let round = self.push_button(control, icon(27.0, color), Vec2::splat(56.0), 28.0);
                (
                    Piece::column([round, self.label(&control.label, 13.0, ink)], 9.0, 0.5)
                        .at_least(width.min(84.0), 0.0),
                    16.0,
                )
            }
            Role::Switch { on } => (self.line(control, icon(22.0, accent), self.switch(control, *on), width), 16.0),
            Role::Opens { value } => {
                let end = Piece::row([self.label(value, 14.0, muted), self.icon(Icon::More, 22.0, ink)], 6.0);
                (self.line(control, icon(22.0, accent), end, width), 16.0)
            }
            Role::Choice { chosen, preview } => {
                let ring = Piece::blank(24.0, 24.0);
                let ring = match chosen {
                    true => ring.filled(12.0, accent).centred(self.icon(Icon::Yes, 18.0, on_accent)),
                    false => ring.bordered(12.0, 2.0, self.color(Token::Line)),
                };
                let end = Piece::row([self.sketch(preview, (width * 0.07).clamp(18.0, 26.0)), ring], 8.0);
                (self.line(control, Piece::default(), end, width), 16.0)
            }
            Role::Game(game) => (self.game_card(control, game, width), 28.0),
            Role::Field { submit, .. } => {
                let field =
                    Piece::blank(width, 58.0).filled(16.0, self.color(Token::Surface)).bordered(16.0, 2.0, muted);
                let field = field.marked(Spot::Control { control: control.clone(), radius: 16.0 });
                let button = Control { id: (*submit).into(), role: Role::Primary, ..control.clone() };
                let content = self.icon_and_label(control.icon, submit, 22.0, on_accent);
                let button = self.push_button(&button, content, vec2(width, 62.0), 22.0).marked(Spot::Submit(submit));
                return Piece::column([field, button], 14.0, 0.5);
            }
        };
        piece.marked(Spot::Control { control: control.clone(), radius })
    }

    /// How far the pointer has pushed a control down, and whether it is over it.
    fn touch(&self, control: &Control) -> (f32, bool) {
        let response = self.context.read_response(control_id(&control.id));
        response.map_or((0.0, false), |it| (if it.is_pointer_button_down_on() { 3.0 } else { 0.0 }, it.hovered()))
    }

    pub(super) fn push_button(&self, control: &Control, content: Piece, size: Vec2, radius: f32) -> Piece {
        let palette = self.view.palette;
        let on_card = self.view.sheet.as_ref().is_some_and(|sheet| {
            sheet.form == Form::Dialog && sheet.blocks.iter().any(|block| block.controls().contains(control))
        });
        let (fill, edge, bordered) = match control.role {
            Role::Primary => (Token::Accent, palette.color(Token::AccentEdge), false),
            Role::Danger => (Token::Danger, rgb(0x7d1420), false),
            _ => (if on_card { Token::Page } else { Token::Surface }, palette.color(Token::Line), on_card),
        };
        let (pushed, hovered) = self.touch(control);
        let fill = palette.color(fill).mix(Color::WHITE, if hovered { 7 } else { 0 });
        let face = Piece::blank(size.x, size.y).centred(content).filled(radius, self.color(fill));
        let face = if bordered { face.bordered(radius, 2.0, self.color(edge)) } else { face };
        face.raised(radius, 4.0 - pushed, self.color(edge)).nudged(0.0, pushed)
    }

    fn line(&self, control: &Control, start: Piece, end: Piece, width: f32) -> Piece {
        let indent = 14.0 + if start.size.x > 0.0 { start.size.x + 10.0 } else { 0.0 };
        let is_choice = matches!(control.role, Role::Choice { .. });
        let font = fonts::bold(if is_choice { 15.0 } else { 17.0 });
        let label = self.paragraph(
            &control.label,
            font,
            self.color(Token::Ink),
            width - indent - end.size.x - 18.0,
            Align::Min,
        );
        let height = (label.size.y + 8.0).max(if is_choice { 48.0 } else { 52.0 });
        let end_at = width - 14.0 - end.size.x;
        let parts = [(start, 14.0), (label, indent), (end, end_at)].into_iter();
        let line = parts
            .fold(Piece::blank(width, height), |line, (part, x)| line.with(part.at_least(0.0, height), pos2(x, 0.0)));
        let border =
            if matches!(control.role, Role::Choice { chosen: true, .. }) { Token::Accent } else { Token::Line };
        line.filled(16.0, self.color(Token::Surface)).bordered(16.0, 2.0, self.color(border))
    }

    fn switch(&self, control: &Control, on: bool) -> Piece {
        let seconds = if self.view.reduced_motion { 0.0 } else { 0.15 };
        let slid = self.context.animate_bool_with_time(control_id(&control.id).with("knob"), on, seconds);
        let track = self.view.palette.color(Token::Accent).mix(rgb(0x857b91), (100.0 - slid * 100.0) as u8);
        let knob = Piece::blank(24.0, 24.0).filled(12.0, self.color(Token::Surface));
        Piece::blank(50.0, 30.0).filled(15.0, self.color(track)).with(knob, pos2(3.0 + 20.0 * slid, 3.0))
    }

    pub(super) fn has_room_for_tall_cards(&self) -> bool {
        self.window.x >= 1000.0 && self.window.y > 500.0
    }

    fn game_card(&self, control: &Control, game: &Manifest, width: f32) -> Piece {
        let palette = Palette { hues: game.hues, ..self.view.palette };
        let color = |token: Token| board::color(palette.color(token));
        let (tall, (pushed, hovered)) = (self.has_room_for_tall_cards(), self.touch(control));
        let (side, button) = if tall { (108.0, 52.0) } else { (self.scaled(60.0, 10.0, 82.0), 40.0) };
        let emoji = self.glyph(game.picture, side * 0.68, Color32::WHITE, if hovered { 0.1 } else { -0.09 });
        let picture = Piece::blank(side, side).filled(side * 0.3, color(Token::Surface)).centred(emoji);
        let play = Piece::blank(button, button).filled(button, color(Token::Accent));
        let play = play.centred(self.icon(Icon::Play, button * 0.45, color(Token::OnAccent)));
        let (room, align) =
            if tall { (width - 32.0, Align::Center) } else { (width - side - button - 60.0, Align::Min) };
        let name = self.paragraph(&control.label, fonts::bold(22.0), color(Token::Ink), room, align);
        let blurb =
            self.paragraph(game.blurb.get(self.view.lang), fonts::regular(14.0), color(Token::Muted), room, align);
        let words = Piece::column([name, blurb], 2.0, align.to_factor());
        let card = if tall {
            // Room for the longest blurb, so that the cards of a row are level.
            let height = words.size.y.max(if room < 170.0 { 112.0 } else { 92.0 });
            let words = Piece::blank(room, height).with(words.at_least(room, 0.0), pos2(0.0, 0.0));
            Piece::column([picture, words, play], 12.0, 0.5).padded(16.0, 24.0)
        } else {
            let words = Piece::blank(room, words.size.y).with(words, pos2(0.0, 0.0));
            Piece::row([picture, words, play], 14.0).padded(16.0, self.scaled(10.0, 2.0, 18.0))
        };
        let fill = board::color(palette.color(Token::CoverTop).mix(palette.color(Token::CoverBottom), 35));
        let card = card.filled(28.0, fill).bordered(28.0, 3.0, color(Token::Surface));
        card.raised(28.0, 6.0 - pushed, color(Token::AccentEdge)).nudged(0.0, pushed)
    }
}
