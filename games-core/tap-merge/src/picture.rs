//! What this game adds to the kit's picture of a board.

use tohe_kit::cells::{Cell, Cells};
use tohe_kit::motion::pulse;
use tohe_kit::{Color, Kind, Node, Rect, TileFace, Token, Tween, rgb, text, tiles};

use crate::board::Sight;
use crate::groups::group;
use crate::rules::{TapMerge, merged};

pub type Picture<'a> = tohe_kit::blocks::Picture<'a, TapMerge>;

pub const SHUFFLE_ID: &str = "shuffle";
/// Deep enough to show on a light board.
const RING: Color = rgb(0xf5b800);
/// It parts the ring from a yellow block.
const RING_EDGE: Color = rgb(0x5c3d00);

/// From 64K on, the colours repeat inside a gold ring. `glow` whitens it, from 0 to 1.
pub fn block(picture: &mut Picture, mut rect: Rect, power: u8, glow: f32) {
    if power > tiles::COLORS {
        picture.add(rect, Kind::Panel(RING.into()), picture.opacity);
        if picture.sight.in_cells() {
            // A low block keeps only the ring's sides, or little of its colour would be left.
            let inner = rect.inset(1.0);
            rect = if rect.height > 5.0 { inner } else { Rect { y: rect.y, height: rect.height, ..inner } };
        } else {
            rect = rect.inset(rect.short_side() * 0.07);
            picture.add(rect, Kind::Panel(RING_EDGE.into()), picture.opacity);
            rect = rect.inset(rect.short_side() * 0.035);
        }
    }
    picture.tile(rect, picture.preset.repeating_face(power), glow);
}

pub fn resting(picture: &mut Picture, cells: &Cells, shown: &dyn Fn(Cell) -> bool) {
    for cell in Cells::all().filter(|&cell| shown(cell)) {
        block(picture, picture.place(cell), cells.get(cell), 0.0);
    }
}

/// A line around a block's place. In a terminal it takes the edges of the blocks above and below.
fn rim(picture: &mut Picture, cell: Cell, color: Token, share: f32) {
    let width = if picture.sight.in_cells() { 1.0 } else { picture.grid.pitch.y * share };
    picture.add(picture.place(cell).inset(-width), Kind::Panel(color.into()), 1.0);
}

/// The board with the cursor on a block, and its group lit. While `pressed`, the other blocks step back.
pub fn aiming(picture: &mut Picture, cursor: Cell, pressed: bool) {
    let cells = &picture.sight.view.cells;
    let lit = group(cells, cursor);
    picture.opacity = if pressed && lit.len() > 1 { 0.55 } else { 1.0 };
    resting(picture, cells, &|cell| !lit.contains(&cell));
    picture.opacity = 1.0;
    for &cell in lit.iter().skip(1) {
        rim(picture, cell, Token::Accent, 0.05);
    }
    resting(picture, cells, &|cell| cell != cursor && lit.contains(&cell));
    rim(picture, cursor, Token::Ink, 0.09);
    block(picture, picture.place(cursor), cells.get(cursor), 0.0);
    // Colour alone would not tell the cursor from its group on every terminal.
    if let Some(Node { kind: Kind::Tile(face), rect, .. }) = picture.nodes.last_mut()
        && picture.sight.in_cells()
        && rect.width >= face.label.len() as f32 + 2.0
    {
        face.label = String::from("[") + &face.label + "]";
    }
}

/// The hand comes from below. Under the bottom row there is little room, so there it starts higher and is smaller.
pub fn point_at(picture: &mut Picture, (column, row): Cell) {
    let reach = if row == 0 && !picture.sight.in_cells() { 0.5 } else { 0.85 };
    picture.hand(column as f32 + 0.28, row as f32 - reach);
    if let Some(Node { rect, .. }) = picture.nodes.last_mut() {
        rect.height = rect.height.min(picture.sight.style.area.rect().height - rect.y).max(0.0);
    }
}

/// The button that a stuck board waits for. It beats throughout `beating`.
pub fn shuffle_button(picture: &mut Picture, beating: Tween) {
    let (sight, board, unit) = (picture.sight, picture.grid.board, picture.grid.pitch.y);
    let (beat, in_cells) = (pulse(sight.progress(beating), 36.0), sight.in_cells());
    // A terminal's emoji does not grow, so neither does its button.
    let (width, height) = if in_cells { (26.0, 20.0) } else { (picture.grid.pitch.x * 3.0, unit * 3.3) };
    let card = Rect::around(board.center(), width, height);
    picture.add(card.inset(if in_cells { -1.0 } else { -3.0 }), Kind::Panel(Token::Accent.into()), 1.0);
    picture.add(card, Kind::Panel(if in_cells { Token::Page } else { Token::Surface }.into()), 1.0);
    let size = if in_cells { 12.0 } else { unit * (1.8 + 0.25 * beat) };
    let face =
        TileFace {
            label: "🔀".into(), fill: rgb(0x2fd0b0).mix(Color::WHITE, (beat * 35.0) as u8), ink: Color::BLACK
        };
    picture.add(Rect::around(card.at(0.5, 0.39), size, size), Kind::Disc(face), 1.0);
    let line = Rect::around(card.at(0.5, 0.85), card.width * 0.9, unit * 1.1);
    picture.label(line, sight.say(text("Chạm 🔀!", "Tap 🔀!")), Token::Ink);
    let spoken = sight.say(text("Hết nước: xáo các khối", "No moves: shuffle the blocks"));
    picture.nodes.push(Node::spoken(spoken.into()));
    picture.nodes.push(Node::new(card, Kind::Zone).pressable(SHUFFLE_ID, spoken));
}

pub fn cell_id((column, row): Cell) -> String {
    let mut id = String::from("cell:");
    id.extend([b'1' + column as u8, b':', b'1' + row as u8].map(char::from));
    id
}

/// A place to press for each block. Together they cover the board, gaps and all.
pub fn zones(picture: &mut Picture, cursor: Option<Cell>) {
    picture.nodes.extend(cursor.map(|cell| Node::spoken(spoken(picture.sight, cell))));
    let (board, pitch) = (picture.grid.board, picture.grid.pitch);
    for cell in Cells::all() {
        let y = board.y + board.height - (cell.1 + 1) as f32 * pitch.y;
        let zone = Rect { y, height: pitch.y, ..picture.grid.column(cell.0) };
        picture.nodes.push(Node::new(zone, Kind::Zone).pressable(cell_id(cell), spoken(picture.sight, cell)));
    }
}

fn spoken(sight: &Sight, cell: Cell) -> String {
    let (power, count) = (sight.view.cells.get(cell), group(&sight.view.cells, cell).len());
    let mut spoken = tiles::label(power);
    let mut add = |words, number: usize| {
        spoken.push_str(sight.say(words));
        spoken.push_str(&sight.style.lang.number(number as i64));
    };
    add(text(", cột ", ", column "), cell.0 + 1);
    add(text(", hàng ", ", row "), cell.1 + 1);
    if count == 1 {
        return spoken + sight.say(text(", đứng một mình", ", alone"));
    }
    add(text(", ghép ", ", merges "), count);
    spoken + sight.say(text(" khối thành ", " blocks into ")) + &tiles::label(merged(power, count))
}
