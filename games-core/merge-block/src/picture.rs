//! The parts that a frame of the board is put together from.

use tohe_kit::motion::{pulse, wobble};
use tohe_kit::tiles::{self, Preset};
use tohe_kit::{Color, Grid, Kind, Node, Rect, Scene, Token, Tween, floor_to, text};

use crate::board::Sight;
use crate::rules::{COLUMNS, Cell, Cells, ROWS};

pub const COLUMN_IDS: [&str; COLUMNS] = ["column:1", "column:2", "column:3", "column:4", "column:5"];
/// After this the hand stays still, so that a forgotten game lets the device sleep.
pub const CUE: Tween = Tween { start: 0, length_ms: 30_000 };

pub struct Picture<'a> {
    pub grid: Grid,
    pub preset: &'static Preset,
    /// Of the blocks that are drawn from now on.
    pub opacity: f32,
    sight: &'a Sight<'a>,
    /// A column that refused a block, and how far it is from its place, in columns.
    sway: (usize, f32),
    nodes: Vec<Node>,
}

impl<'a> Picture<'a> {
    /// The empty board.
    pub fn new(sight: &'a Sight, (refused, shake): (usize, Tween)) -> Self {
        let (grid, preset) = (Grid::fit(sight.style.area, COLUMNS, ROWS, 1), Preset::chosen(&sight.style.looks));
        let sway = (refused, wobble(sight.progress(shake), 6.0) * 0.16);
        let mut picture = Self { grid, preset, opacity: 1.0, sight, sway, nodes: Vec::new() };
        picture.add(grid.frame, Kind::Panel(Token::Board.into()), 1.0);
        for cell in Cells::all() {
            picture.add(grid.slot(picture.place(cell)), Kind::Slot, 1.0);
        }
        picture
    }

    pub fn add(&mut self, rect: Rect, kind: Kind, opacity: f32) {
        self.nodes.push(Node::new(rect, kind).faded(opacity));
    }

    pub fn place(&self, (column, row): Cell) -> Rect {
        self.grid.tile(column as f32 + if column == self.sway.0 { self.sway.1 } else { 0.0 }, row as f32)
    }

    /// `glow` whitens it, from 0 to 1.
    pub fn block(&mut self, rect: Rect, power: u8, glow: f32) {
        let mut face = self.preset.face(power);
        face.fill = face.fill.mix(Color::WHITE, (glow * 45.0) as u8);
        self.add(rect, Kind::Tile(face), self.opacity);
    }

    pub fn resting(&mut self, cells: &Cells, shown: &dyn Fn(Cell) -> bool) {
        for cell in Cells::all().filter(|&cell| cells.get(cell) > 0 && shown(cell)) {
            self.block(self.place(cell), cells.get(cell), 0.0);
        }
    }

    /// Tints the aimed column, as a warning if it is full.
    pub fn lane(&mut self, column: usize) {
        let mut lane = self.grid.column(column);
        if self.sight.in_cells() {
            // Out over the gaps, where it shows beside the blocks.
            lane = Rect { x: lane.x - 1.0, width: lane.width + 1.0, ..self.grid.frame };
        }
        let full = self.sight.view.cells.free_row(column).is_none();
        let (tint, opacity) = if full { (Token::Danger, 0.45) } else { (Token::Accent, 0.18) };
        self.add(lane, Kind::Panel(tint.into()), opacity);
    }

    /// A hand that taps the middle column, under a few words.
    pub fn cue(&mut self) {
        let beat = pulse(self.sight.progress(CUE), 32.0);
        let hand = self.grid.stretched(self.grid.tile(2.0, 2.6 + 0.4 * beat), 0.2 * beat, 0.2 * beat, 0.0);
        self.add(hand, Kind::Cue, 1.0);
        let line = Rect { x: self.grid.board.x, width: self.grid.board.width, ..self.grid.tile(0.0, 4.0) };
        self.label(line, self.sight.say(text("Chạm vào một cột", "Tap a column")), Token::Ink);
    }

    fn label(&mut self, within: Rect, text: &str, ink: Token) {
        let rect = match self.sight.in_cells() {
            true => Rect { y: floor_to(within.center().y, 2.0), height: 2.0, ..within },
            false => Rect::around(within.center(), within.width, within.height * 0.4),
        };
        self.add(rect, Kind::Label { text: text.into(), ink: ink.into() }, 1.0);
    }

    /// Adds a place to press for each column, and in a terminal the key that does the same.
    pub fn finish(mut self) -> Scene {
        let (board, height) = (self.grid.board, self.sight.style.area.rect().height);
        for (column, id) in COLUMN_IDS.into_iter().enumerate() {
            let (digit, under) = (id.get(7..).unwrap_or(""), board.y + board.height);
            if self.sight.in_cells() && floor_to(under + 3.0, 2.0) <= height && board.height > 0.0 {
                self.label(Rect { y: under, height: 2.0, ..self.grid.tile(column as f32, 0.0) }, digit, Token::Muted);
            }
            let zone = Rect { y: 0.0, height, ..self.grid.column(column) };
            self.nodes.push(Node::new(zone, Kind::Zone).pressable(id, self.spoken(column, digit)));
        }
        Scene { board, nodes: self.nodes }
    }

    fn spoken(&self, column: usize, digit: &str) -> String {
        let (sight, cells) = (self.sight, &self.sight.view.cells);
        let mut spoken = String::from(sight.say(text("Thả ", "Drop "))) + &tiles::label(sight.view.current);
        spoken = spoken + sight.say(text(" vào cột ", " in column ")) + digit;
        match cells.free_row(column) {
            None => spoken + sight.say(text(", đã đầy", ", full")),
            Some(0) => spoken + sight.say(text(", còn trống", ", empty")),
            Some(row) => {
                spoken + sight.say(text(", trên khối ", ", onto ")) + &tiles::label(cells.get((column, row - 1)))
            }
        }
    }
}
