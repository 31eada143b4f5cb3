//! The HUD and the count.

use eframe::egui::{Color32, Rect, Vec2, pos2, vec2};
use shell_core::icon::Icon;
use shell_core::stage::{Stat, StatLook};
use shell_core::theme::Token;
use shell_core::view::{Control, Hud, Role};

use super::{Layout, is_sideways};
use crate::piece::{Piece, Spot};

const HUD_HEIGHT: f32 = 72.0;
const SIDEWAYS_HUD_WIDTH: f32 = 130.0;

impl Layout<'_> {
    pub fn board_area(window: Rect) -> Rect {
        if is_sideways(window.size()) {
            window.shrink2(vec2(SIDEWAYS_HUD_WIDTH, 0.0))
        } else {
            window.with_min_y((window.top() + HUD_HEIGHT).min(window.bottom()))
        }
    }

    /// From the window's top left.
    pub fn hud(&self, hud: &Hud) -> Piece {
        let (sideways, gap) = (is_sideways(self.window), (self.window.x * 0.02).clamp(5.0, 10.0));
        let figures = 1 + usize::from(hud.best.is_some());
        let room = self.window.x.min(520.0) - 72.0 - gap * (figures + hud.stats.len()) as f32;
        let share = room / (3 * figures + 2 * hud.stats.len()) as f32;
        let size = (self.window.x * 0.054).clamp(16.0, 22.0).round();
        let plate = |(lines, fill): ([Piece; 2], Color32), shares: f32| {
            let plate = if sideways { Piece::blank(110.0, 64.0) } else { Piece::blank(share * shares, 54.0) };
            plate.filled(16.0, fill).raised(16.0, 2.0, self.color(Token::Line)).centred(Piece::column(lines, -2.0, 0.5))
        };
        let menu =
            self.push_button(&hud.menu, self.icon(Icon::Menu, 24.0, self.color(Token::Ink)), Vec2::splat(52.0), 16.0);
        let menu = self.if_offered(&hud.menu, menu);
        let mut pieces = vec![menu, plate(self.figure(&hud.score, (12.0, size), Token::Surface), 3.0)];
        pieces.extend(hud.stats.iter().map(|stat| plate(self.stat(stat, size), 2.0)));
        pieces.extend(hud.best.iter().map(|best| plate(self.figure(best, (12.0, size), Token::Surface), 3.0)));
        if sideways {
            Piece::default().with(Piece::column(pieces, 10.0, 0.0), pos2(10.0, 10.0))
        } else {
            Piece::blank(self.window.x, HUD_HEIGHT).centred(Piece::row(pieces, gap))
        }
    }

    pub fn board_button(&self, button: &Control, size: Vec2) -> Piece {
        if let Role::Field { submit, .. } = button.role {
            return self.board_field(button, submit, size);
        }
        let ink = match button.role {
            Role::Primary => self.color(Token::OnAccent),
            Role::Unavailable => self.color(Token::Ink).gamma_multiply(0.4),
            _ => self.color(Token::Ink),
        };
        let label = if button.role == Role::IconOnly { "" } else { &button.label };
        let content = self.icon_and_label(button.icon, label, (self.window.x * 0.04).min(17.0).round(), ink);
        self.if_offered(button, self.push_button(button, content, size, 16.0))
    }

    /// The HUD's and the board's buttons stay in view under a sheet.
    fn if_offered(&self, control: &Control, piece: Piece) -> Piece {
        match self.view.control(&control.id) {
            Some(_) => piece.marked(Spot::Control { control: control.clone(), radius: 16.0 }),
            None => piece,
        }
    }

    fn stat(&self, stat: &Stat, size: f32) -> ([Piece; 2], Color32) {
        let tokens = match stat.look {
            StatLook::Number { warning: true, .. } => {
                [Token::OnAccent, Token::OnAccent, Token::OnAccent, Token::Danger]
            }
            _ => [Token::Muted, Token::Accent, Token::Ink, Token::Surface],
        };
        let ([muted, accent, ink, fill], shown) = (tokens.map(|token| self.color(token)), stat.shown(self.view.lang));
        let value = match &stat.look {
            StatLook::Tile(face) => self.tile(face, 30.0).padded(0.0, 2.0),
            StatLook::Number { icon, .. } => {
                Piece::row([self.icon(*icon, size * 0.9, accent), self.label(&shown, size, ink)], 5.0)
            }
        };
        ([self.label(&stat.label, 12.0, muted), value.marked(Spot::Label(format!("{} {shown}", stat.label)))], fill)
    }

    pub fn countdown(&self) -> Option<Piece> {
        let number = self.view.countdown?.to_string();
        let size = ((self.window.min_elem() * 0.22).min(110.0) * self.moment.pop).round();
        let (side, accent) = (size * 1.6, self.color(Token::Accent));
        let plate = Piece::blank(side, side).filled(side * 0.3, self.color(Token::Surface)).bordered(
            side * 0.3,
            size * 0.05,
            accent,
        );
        let plate = plate.raised(side * 0.3, size * 0.06, self.color(Token::AccentEdge));
        Some(plate.centred(self.label(&number, size, accent)).marked(Spot::Label(number)))
    }
}
