//! The rows around the board or sheet: the HUD, a notice and the status line.

use shell_core::icon::Icon;
use shell_core::language::{Text, text};
use shell_core::stage::{Stat, StatLook};
use shell_core::theme::{Color, Token};
use shell_core::view::{Figure, Hud, Role, View};

use super::icons::labelled;
use super::{Painter, Spot};
use crate::paint::{Patch, Pen, text as measure};

const HUD_WIDTH: i32 = 76;
const BACK_KEY: &str = "Esc";
const SCROLL: Text = text("cuộn", "scroll");

pub(super) fn notice_lines(view: &View, width: i32) -> Vec<String> {
    view.notice.map_or_else(Vec::new, |notice| measure::wrap(&labelled(Some(Icon::Warning), notice), width - 2))
}

/// A caption and a value on a coloured ground.
pub(super) struct Plate {
    caption: String,
    value: String,
    fill: Color,
    caption_ink: Color,
    ink: Color,
}

impl Plate {
    pub fn width(&self) -> i32 {
        measure::width(&self.caption) + measure::width(&self.value) + 4 + i32::from(!self.caption.is_empty())
    }
}

impl Painter<'_> {
    fn plate(&self, caption: String, value: String, [fill, caption_ink, ink]: [Token; 3]) -> Plate {
        Plate { caption, value, fill: self.color(fill), caption_ink: self.color(caption_ink), ink: self.color(ink) }
    }

    pub(super) fn figure_plate(&self, figure: &Figure, label: &str) -> Plate {
        let tokens = if figure.lit {
            [Token::Gold, Token::OnGold, Token::OnGold]
        } else {
            [self.plain_fill(), Token::Muted, Token::Ink]
        };
        self.plate(labelled(figure.icon, label).trim().into(), figure.shown.clone(), tokens)
    }

    fn stat_plate(&self, stat: &Stat, label: &str) -> Plate {
        let (value, calm) = (stat.shown(self.view.lang), [self.plain_fill(), Token::Muted, Token::Ink]);
        match &stat.look {
            StatLook::Number { icon, warning } => {
                let tokens = if *warning { [Token::Danger, Token::OnAccent, Token::OnAccent] } else { calm };
                self.plate(labelled(Some(*icon), label).trim().into(), value, tokens)
            }
            StatLook::Tile(face) => {
                Plate { caption: label.into(), value, fill: face.fill, caption_ink: face.ink, ink: face.ink }
            }
        }
    }

    /// `cells` are one row high, or three for padding.
    pub(super) fn draw_plate(&mut self, plate: &Plate, cells: Patch) {
        let pixels = cells.pixels().inset(0, i32::from(cells.height > 1));
        self.canvas.fill(pixels, self.raised(plate.fill, pixels));
        let line = cells.centered(plate.width() - 4, 1);
        let end = self.canvas.write(line.x, line.y, &plate.caption, Pen::plain(plate.caption_ink));
        self.canvas.write(end + i32::from(end > line.x), line.y, &plate.value, Pen::bold(plate.ink));
    }

    fn hud_plates(&self, hud: &Hud, with_words: bool) -> Vec<Plate> {
        let words = |label| if with_words { label } else { "" };
        let mut plates = vec![self.figure_plate(&hud.score, words(hud.score.label))];
        plates.extend(hud.stats.iter().map(|stat| self.stat_plate(stat, if with_words { &stat.label } else { "" })));
        plates.extend(hud.best.iter().map(|best| self.figure_plate(best, words(best.label))));
        plates
    }

    pub(super) fn hud(&mut self, hud: &Hud, row: Patch) {
        let row = row.centered((row.width - 2).min(HUD_WIDTH), row.height);
        let menu = row.columns(0, self.natural_width(&hud.menu));
        self.button(&hud.menu, menu, self.plain_fill());
        if self.view.menu_button().is_none() {
            self.drawn.spots.pop();
        }
        let room = row.width - menu.width;
        let spare = |plates: &[Plate]| room - plates.iter().map(|plate| plate.width() + 1).sum::<i32>();
        let plates = Some(self.hud_plates(hud, true))
            .filter(|all| spare(all) >= 0)
            .unwrap_or_else(|| self.hud_plates(hud, false));
        // Equal shares keep the plates still while their numbers grow.
        let (count, mut x) = (plates.len() as i32, menu.right());
        let all_fit = plates.iter().all(|plate| plate.width() < room / count);
        for plate in &plates {
            let width = if all_fit { room / count - 1 } else { plate.width() + spare(&plates).max(0) / count };
            self.draw_plate(plate, Patch { x: x + 1, width, ..row });
            x += width + 1;
        }
    }

    pub(super) fn notice(&mut self, rows: Patch) {
        for (index, line) in (0..).zip(notice_lines(self.view, rows.width)) {
            self.canvas.fill(rows.row(index).pixels(), self.color(Token::Gold));
            self.canvas.center(rows.row(index), &line, Pen::bold(self.color(Token::OnGold)));
        }
    }

    pub(super) fn status(&mut self, row: Patch) {
        let view = self.view;
        let mut hints: Vec<_> = view.key_hints().into_iter().map(|(keys, does)| (keys.to_string(), does)).collect();
        hints.extend(self.drawn.scrolled.map(|_| ("PgUp PgDn".into(), SCROLL.get(view.lang))));
        // A catalog card shows its own key.
        for control in view.controls().into_iter().filter(|control| !matches!(control.role, Role::Game(_))) {
            hints.extend(control.shortcut().map(|key| (key.into(), &*control.label)));
        }
        let width = |hints: &[(String, &str)]| -> i32 {
            hints.iter().map(|(keys, does)| measure::width(keys) + measure::width(does) + 3).sum::<i32>() - 2
        };
        // A menu's first hints are the ones that anyone would guess; a game's are its most useful.
        while width(&hints) > row.width - 2 {
            let mut spare = hints.iter().enumerate().filter(|(_, (keys, _))| keys != BACK_KEY).map(|(index, _)| index);
            let Some(index) = (if view.sheet.is_some() { spare.next() } else { spare.next_back() }) else { break };
            hints.remove(index);
        }
        self.canvas.fill(row.pixels(), self.raised(Token::Surface, row.pixels()));
        let mut x = row.centered(width(&hints), 1).x;
        for (keys, does) in &hints {
            let end = self.canvas.write(x, row.y, keys, Pen::bold(self.color(Token::Accent)));
            let end = self.canvas.write(end + 1, row.y, does, Pen::plain(self.color(Token::Muted)));
            if keys == BACK_KEY {
                self.spot(Patch::new(x, row.y, end - x, 1), Spot::Back);
            }
            x = end + 2;
        }
    }
}
