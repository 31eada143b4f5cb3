//! What this game adds to the kit's picture of a board.

use tohe_kit::cells::{COLUMNS, Cell, Cells};
use tohe_kit::{Kind, Node, Rect, Scene, Token, floor_to, text, tiles};

use crate::board::Sight;
use crate::rules::MergeBlock;

pub type Picture<'a> = tohe_kit::blocks::Picture<'a, MergeBlock>;

pub const COLUMN_IDS: [&str; COLUMNS] = ["column:1", "column:2", "column:3", "column:4", "column:5"];

pub fn resting(picture: &mut Picture, cells: &Cells, shown: &dyn Fn(Cell) -> bool) {
    for cell in Cells::all().filter(|&cell| cells.get(cell) > 0 && shown(cell)) {
        picture.block(picture.place(cell), cells.get(cell), 0.0);
    }
}

/// Tints the aimed column, as a warning if it is full.
pub fn lane(picture: &mut Picture, column: usize) {
    let mut lane = picture.grid.column(column);
    if picture.sight.in_cells() {
        // Out over the gaps, where it shows beside the blocks.
        lane = Rect { x: lane.x - 1.0, width: lane.width + 1.0, ..picture.grid.frame };
    }
    let full = picture.sight.view.cells.free_row(column).is_none();
    let (tint, opacity) = if full { (Token::Danger, 0.45) } else { (Token::Accent, 0.18) };
    picture.add(lane, Kind::Panel(tint.into()), opacity);
}

/// A hand that taps the middle column, under a few words.
pub fn cue(picture: &mut Picture) {
    picture.hand(2.0, 2.6);
    let line = Rect { x: picture.grid.board.x, width: picture.grid.board.width, ..picture.grid.tile(0.0, 4.0) };
    picture.label(line, picture.sight.say(text("Chạm vào một cột", "Tap a column")), Token::Ink);
}

/// Adds a place to press for each column, and in a terminal the key that does the same.
pub fn finish(mut picture: Picture, aim: usize) -> Scene {
    let (board, height) = (picture.grid.board, picture.sight.style.area.rect().height);
    for (column, id) in COLUMN_IDS.into_iter().enumerate() {
        let (digit, under) = (id.get(7..).unwrap_or(""), board.y + board.height);
        if picture.sight.in_cells() && floor_to(under + 3.0, 2.0) <= height && board.height > 0.0 {
            picture.label(Rect { y: under, height: 2.0, ..picture.grid.tile(column as f32, 0.0) }, digit, Token::Muted);
        }
        let zone = Rect { y: 0.0, height, ..picture.grid.column(column) };
        let spoken = spoken(picture.sight, column, digit);
        if column == aim {
            picture.nodes.push(Node::spoken(spoken.clone()));
        }
        picture.nodes.push(Node::new(zone, Kind::Zone).pressable(id, spoken));
    }
    Scene { board, nodes: picture.nodes }
}

fn spoken(sight: &Sight, column: usize, digit: &str) -> String {
    let cells = &sight.view.cells;
    let mut spoken = String::from(sight.say(text("Thả ", "Drop "))) + &tiles::label(sight.view.current);
    spoken = spoken + sight.say(text(" vào cột ", " in column ")) + digit;
    match cells.free_row(column) {
        None => spoken + sight.say(text(", đã đầy", ", full")),
        Some(0) => spoken + sight.say(text(", còn trống", ", empty")),
        Some(row) => spoken + sight.say(text(", trên khối ", ", onto ")) + &tiles::label(cells.get((column, row - 1))),
    }
}
