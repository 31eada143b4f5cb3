//! A view as cells.

mod bars;
mod blocks;
mod board;
mod catalog;
mod column;
mod controls;
mod icons;
mod online;
mod pieces;
mod sheet;
mod sketch;
mod widgets;

use std::time::Duration;

use ratatui::layout::Size;
use shell_core::flow::Action;
use shell_core::language::{Text, text};
use shell_core::theme::{Color, Paint, Theme, Token};
use shell_core::view::{Form, View};

use crate::field::Field;
use crate::paint::{Canvas, Depth, Patch, Pen, text as measure};

/// The smallest window that is played in.
pub const MIN_SIZE: Size = Size::new(48, 24);
/// From this many rows, the HUD has room for padding.
const TALL: i32 = 30;

const TOO_SMALL: Text = text("Cửa sổ nhỏ quá", "The window is too small");
const NEEDS: Text = text("Cần ít nhất", "It needs");
const HAS: Text = text("đang là", "it is");

/// What the terminal keeps that the app does not.
#[derive(Default)]
pub struct Local {
    pub field: Option<Field>,
    pub mouse: Option<(i32, i32)>,
    pub scroll: Scroll,
    pub now: u64,
    pub blurbs: catalog::Blurbs,
}

#[derive(Clone, Copy, Default)]
pub struct Scroll {
    pub rows: i32,
    /// Move as little as shows the focused control.
    pub to_focus: bool,
}

/// What a click on some cells does.
#[derive(Clone, Debug, PartialEq)]
pub enum Spot {
    Press(Action),
    Focus(Action),
    Submit,
    Back,
}

impl Spot {
    pub fn action(&self) -> Option<&Action> {
        match self {
            Self::Press(action) | Self::Focus(action) => Some(action),
            Self::Submit | Self::Back => None,
        }
    }
}

/// Where things ended up.
#[derive(Default)]
pub struct Drawn {
    /// Back to front.
    pub spots: Vec<(Patch, Spot)>,
    /// The cells that pass the mouse to the board; none under a sheet.
    pub board: Patch,
    pub cursor: Option<Patch>,
    /// How far down, if the sheet is longer than its space.
    pub scrolled: Option<i32>,
    /// Something moves that the app does not know of.
    pub changes_in: Option<Duration>,
}

/// The screen from top to bottom. A notice has rows of its own, so it covers nothing.
pub struct Regions {
    hud: Patch,
    notice: Patch,
    pub board: Patch,
    status: Patch,
}

impl Regions {
    pub fn new(view: &View, screen: Patch) -> Self {
        let hud = screen.rows(0, if screen.height >= TALL { 3 } else { 1 });
        // One row is always kept, so that a short notice does not move the board.
        let notice = screen.rows(hud.bottom(), bars::notice_lines(view, screen.width).len().max(1) as i32);
        let status = screen.row(screen.height - 1);
        Self { hud, notice, board: screen.rows(notice.bottom(), status.y - notice.bottom()), status }
    }
}

struct Painter<'a> {
    canvas: Canvas,
    view: &'a View,
    local: &'a Local,
    drawn: Drawn,
}

impl Painter<'_> {
    fn color(&self, paint: impl Into<Paint>) -> Color {
        self.view.palette.color(paint)
    }

    /// The fill of a button or plate that is not on a cover: the token that stands out from both a card and a page.
    fn plain_fill(&self) -> Token {
        if self.view.palette.theme == Theme::Dark { Token::Line } else { Token::Board }
    }

    /// The colour, kept distinct from whatever is under the middle of these pixels.
    fn raised(&self, paint: impl Into<Paint>, pixels: Patch) -> Color {
        let (color, middle) = (self.color(paint), pixels.centered(1, 1));
        self.canvas.color_at(middle.x, middle.y).map_or(color, |ground| self.canvas.depth.apart(color, ground))
    }

    /// Makes the cells clickable, and says whether the mouse is over them.
    fn spot(&mut self, cells: Patch, spot: Spot) -> bool {
        self.drawn.spots.push((cells, spot));
        self.local.mouse.is_some_and(|(x, y)| cells.within(self.canvas.clip).contains(x, y))
    }
}

pub fn view(view: &View, local: &Local, screen: Patch, depth: Depth) -> (Canvas, Drawn) {
    let mut regions = Regions::new(view, screen);
    let form = view.sheet.as_ref().map(|sheet| sheet.form);
    let play = view.play.as_ref().filter(|_| matches!(form, None | Some(Form::Dialog)));
    let on_cover = play.is_none() && form != Some(Form::Page);
    let color = |token| view.palette.color(token);
    let ground = |row: i32| match (on_cover, depth) {
        (false, _) => color(Token::Page),
        (true, Depth::TrueColor) => {
            color(Token::CoverTop).mix(color(Token::CoverBottom), (row * 100 / screen.height) as u8)
        }
        // So few colours would cut a gradient into stripes.
        (true, Depth::Indexed) if view.palette.theme == Theme::Dark => Depth::darkest_tint(view.palette.hues.deep),
        (true, Depth::Indexed) => color(Token::CoverTop),
    };
    let mut painter = Painter { canvas: Canvas::new(screen, depth, ground), view, local, drawn: Drawn::default() };
    if let Some(play) = play {
        painter.hud(&play.hud, regions.hud);
        if let Some(sheet) = &view.sheet {
            painter.card_over_board(sheet, &play.scene, regions.board);
        } else {
            painter.board(&play.scene, regions.board, 0);
            painter.board_buttons(&play.buttons, regions.board);
            painter.drawn.board = regions.board;
        }
        view.countdown.into_iter().for_each(|number| painter.countdown(number, &play.scene, regions.board));
    } else if let Some(sheet) = &view.sheet {
        regions.notice = screen.rows(0, view.notice.map_or(0, |_| regions.notice.height));
        painter.sheet(sheet, screen.rows(regions.notice.height, regions.status.y - regions.notice.height));
    }
    painter.notice(regions.notice);
    let (over_play, under_notice) = (play.is_some() && view.notice.is_none(), regions.notice.bottom());
    painter.link_sign(screen.row(if over_play { regions.notice.y } else { under_notice }));
    painter.status(regions.status);
    if on_cover {
        painter.decor();
    }
    (painter.canvas, painter.drawn)
}

pub fn too_small(view: &View, screen: Patch, depth: Depth) -> Canvas {
    let mut canvas = Canvas::new(screen, depth, |_| view.palette.color(Token::Page));
    let needs = format!("{} {}×{}", NEEDS.get(view.lang), MIN_SIZE.width, MIN_SIZE.height);
    let has = format!("({} {}×{})", HAS.get(view.lang), screen.width, screen.height);
    let parts = [
        (TOO_SMALL.get(view.lang), Pen::bold(view.palette.color(Token::Accent))),
        (&needs, Pen::plain(view.palette.color(Token::Ink))),
        (&has, Pen::plain(view.palette.color(Token::Muted))),
    ];
    let wrapped = |(words, pen)| measure::wrap(words, screen.width).into_iter().map(move |line| (line, pen));
    let lines: Vec<_> = parts.into_iter().flat_map(wrapped).collect();
    for (row, (line, pen)) in ((screen.height - lines.len() as i32).max(0) / 2..).zip(&lines) {
        canvas.center(screen.row(row), line, *pen);
    }
    canvas
}
