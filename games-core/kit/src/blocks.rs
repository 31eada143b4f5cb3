//! How a board of [`Cells`] is drawn, and what it does when blocks merge, refuse or run out.

use shell_core::geometry::{Point, Rect};
use shell_core::language::{Text, text};
use shell_core::scene::{Kind, Node, TileFace};
use shell_core::stage::Card;
use shell_core::theme::{Color, Token};

use crate::cells::{COLUMNS, Cell, Cells, ROWS};
use crate::motion::{lerp, pulse, wobble};
use crate::tiles::{self, Preset};
use crate::{Acts, Effect, Grid, Rules, Sight, Tween, floor_to, sounds};

/// After this the hand stays still, so that a forgotten game lets the device sleep.
pub const CUE: Tween = Tween { start: 0, length_ms: 30_000 };
/// The block 512.
pub const SHAKING_POWER: u8 = 9;
const WOBBLE_MS: u32 = 300;
const DIM_MS: u32 = 500;

/// The blocks that last refused a move: a column, or one cell of it.
#[derive(Clone, Copy, Default)]
pub struct Wobble {
    column: u8,
    /// A bit for each row.
    rows: u8,
    span: Tween,
}

impl Wobble {
    /// It comes with the error tone.
    pub fn start<R: Rules>(column: usize, row: Option<usize>, sight: &Sight<R>, acts: &mut Acts<R>) -> Self {
        acts.sound(&sounds::ERROR);
        Self { column: column as u8, rows: row.map_or(u8::MAX, |row| 1 << row), span: sight.tween(WOBBLE_MS) }
    }
}

/// A frame of the board, as it is put together from back to front.
pub struct Picture<'a, R: Rules> {
    /// The moment that is being drawn.
    pub sight: &'a Sight<'a, R>,
    /// Where the cells are.
    pub grid: Grid,
    /// The colours that the player picked.
    pub preset: &'static Preset,
    /// Of the blocks that are drawn from now on. It starts lower once the game has ended.
    pub opacity: f32,
    /// What has been drawn so far, back to front.
    pub nodes: Vec<Node>,
    wobble: Wobble,
    /// How far the wobbling blocks are from their place, in columns.
    sway: f32,
}

impl<'a, R: Rules> Picture<'a, R> {
    /// The empty board.
    pub fn new(sight: &'a Sight<R>, grid: Grid, refused: Wobble) -> Self {
        let (preset, sway) = (Preset::chosen(&sight.style.looks), wobble(sight.progress(refused.span), 6.0) * 0.16);
        let opacity = dimming(sight).map_or(1.0, |dimming| lerp(1.0, 0.45, sight.progress(dimming)));
        let mut picture = Self { sight, grid, preset, opacity, nodes: Vec::new(), wobble: refused, sway };
        picture.add(grid.frame, Kind::Panel(Token::Board.into()), 1.0);
        for cell in Cells::all() {
            picture.add(grid.slot(picture.place(cell)), Kind::Slot, 1.0);
        }
        picture
    }

    /// Draws a node in front of the others.
    pub fn add(&mut self, rect: Rect, kind: Kind, opacity: f32) {
        self.nodes.push(Node::new(rect, kind).faded(opacity));
    }

    /// Where a block rests in this cell.
    pub fn place(&self, (column, row): Cell) -> Rect {
        let sways = column == usize::from(self.wobble.column) && self.wobble.rows >> row & 1 == 1;
        self.grid.tile(column as f32 + if sways { self.sway } else { 0.0 }, row as f32)
    }

    /// `glow` whitens it, from 0 to 1.
    pub fn block(&mut self, rect: Rect, power: u8, glow: f32) {
        self.tile(rect, self.preset.face(power), glow);
    }

    /// A [`block`](Self::block) with another face than its usual one.
    pub fn tile(&mut self, rect: Rect, mut face: TileFace, glow: f32) {
        face.fill = face.fill.mix(Color::WHITE, (glow * 45.0) as u8);
        self.add(rect, Kind::Tile(face), self.opacity);
    }

    /// One line in the middle of `within`.
    pub fn label(&mut self, within: Rect, text: &str, ink: Token) {
        let rect = match self.sight.in_cells() {
            true => Rect { y: floor_to(within.center().y, 2.0), height: 2.0, ..within },
            false => Rect::around(within.center(), within.width, within.height * 0.4),
        };
        self.add(rect, Kind::Label { text: text.into(), ink: ink.into() }, 1.0);
    }

    /// A hand that taps, with its fingertip near the top of this place.
    pub fn hand(&mut self, column: f32, row: f32) {
        let beat = pulse(self.sight.progress(CUE), 32.0);
        let hand = self.grid.stretched(self.grid.tile(column, row + 0.4 * beat), 0.2 * beat, 0.2 * beat, 0.0);
        self.add(hand, Kind::Cue, 1.0);
    }
}

fn dimming<R: Rules>(sight: &Sight<R>) -> Option<Tween> {
    sight.ended_at.map(|start| Tween { start, length_ms: DIM_MS })
}

/// When the hand, the wobble and the dimming have all come to rest.
pub fn moving_until<R: Rules>(sight: &Sight<R>, wobble: Wobble) -> u64 {
    let cue = if sight.needs_cue { CUE.end() } else { 0 };
    cue.max(wobble.span.end()).max(dimming(sight).map_or(0, Tween::end))
}

/// The middle of a cell, in fractions of the board.
pub fn spot((column, row): Cell) -> Point {
    Point { x: (column as f32 + 0.5) / COLUMNS as f32, y: 1.0 - (row as f32 + 0.5) / ROWS as f32 }
}

/// Specks of a block's colour and the points that it scored, from `start` on.
pub fn pop<R: Rules>(start: u64, cell: Cell, color: Color, points: i64, sight: &Sight<R>, acts: &mut Acts<R>) {
    acts.effect(start, spot(cell), Effect::Burst(color));
    acts.effect(start, spot(cell), Effect::Float(String::from("+") + &sight.style.lang.number(points)));
}

/// An end card that names the largest block.
pub fn end_card<R: Rules>(picture: &str, title: Text, cells: &Cells, sight: &Sight<R>) -> Card {
    let largest = String::from(sight.say(text("Khối lớn nhất: ", "Largest block: ")));
    Card {
        picture: picture.into(),
        title: sight.say(title).into(),
        lines: vec![largest + &tiles::label(cells.largest())],
        buttons: Vec::new(),
    }
}
