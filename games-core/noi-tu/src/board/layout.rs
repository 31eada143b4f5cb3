//! Where things go. What a turn needs is at the bottom, by the thumb and the keyboard, and the chain gets the rest.

use tohe_kit::{Mode, Point, Rect, floor_to};

use super::{Sight, has_field};

/// A part with no room has no size.
pub struct Layout {
    pub board: Rect,
    pub names: Rect,
    pub list: Rect,
    pub ring: Rect,
    /// The syllable to answer, and the gap after it.
    pub tile: Rect,
    pub gap: Rect,
    pub stuck: Rect,
    pub message: Rect,
    pub field: Rect,
}

/// Cuts a strip off the bottom of `room`, and a gap above it.
fn take_bottom(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let height = height.min(room.height);
    let strip = Rect { y: room.y + room.height - height, height, ..*room };
    room.height = (room.height - height - gap).max(0.0);
    strip
}

fn take_top(room: &mut Rect, height: f32) -> Rect {
    let strip = Rect { height: height.min(room.height), ..*room };
    (room.y, room.height) = (room.y + strip.height, room.height - strip.height);
    strip
}

pub fn take_right(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let width = width.min(room.width);
    let strip = Rect { x: room.x + room.width - width, width, ..*room };
    room.width = (room.width - width - gap).max(0.0);
    strip
}

pub fn take_left(room: &mut Rect, width: f32, gap: f32) -> Rect {
    let strip = Rect { width: width.min(room.width), ..*room };
    let taken = (strip.width + gap).min(room.width);
    (room.x, room.width) = (room.x + taken, room.width - taken);
    strip
}

impl Layout {
    pub fn new(sight: &Sight) -> Self {
        let area = sight.style.area.rect();
        let has_emotes = sight.company.is_some_and(|company| company.mode == Mode::Table);
        match sight.in_cells() {
            true => Self::in_cells(area, has_field(sight), has_emotes),
            false => Self::in_pixels(area, has_field(sight), has_emotes),
        }
    }

    fn in_pixels(area: Rect, has_field: bool, has_emotes: bool) -> Self {
        let width = (area.width - 20.0).clamp(0.0, 520.0);
        let board = Rect::around(area.center(), width, area.height.min(860.0));
        let (mut room, is_tall) = (board, area.height >= 480.0);
        take_bottom(&mut room, if is_tall { 14.0 } else { 6.0 }, 0.0);
        let field = take_bottom(&mut room, if has_field { 52.0 } else { 0.0 }, 4.0);
        let message = take_bottom(&mut room, 48.0, 2.0);
        let mut prompt = take_bottom(&mut room, if is_tall { 68.0 } else { 52.0 }, if is_tall { 12.0 } else { 6.0 });

        // The kit's emote button has the area's top right corner.
        let meets_emotes = has_emotes && board.x + board.width > area.width - 68.0;
        let names_height = if room.height < 120.0 {
            0.0
        } else if meets_emotes {
            64.0
        } else {
            36.0
        };
        let mut names = take_top(&mut room, names_height);
        take_right(if names_height > 0.0 { &mut names } else { &mut room }, if meets_emotes { 56.0 } else { 0.0 }, 0.0);
        let list = if room.height < 40.0 { Rect::default() } else { room };

        let side = prompt.height;
        let ring = take_left(&mut prompt, side, 8.0);
        let stuck =
            take_right(&mut prompt, if has_field { (width / 2.0 - 48.0).clamp(96.0, 140.0) } else { side }, 8.0);
        let stuck = Rect::around(stuck.center(), stuck.width, side.min(46.0));
        let mut pair = Rect::around(prompt.center(), prompt.width.min(230.0), side);
        let gap_width = (pair.width * 0.3).min(side);
        let gap = take_right(&mut pair, gap_width, 5.0);
        Self { board, names, list, ring, tile: pair, gap, stuck, message, field }
    }

    /// The clock and the prompt stand beside the chain, since a terminal has columns to spare and few rows.
    fn in_cells(area: Rect, has_field: bool, has_emotes: bool) -> Self {
        let (width, height) = ((area.width - 2.0).clamp(0.0, 72.0), floor_to(area.height.min(72.0), 2.0));
        let board =
            Rect::new(((area.width - width) / 2.0).floor(), floor_to((area.height - height) / 2.0, 2.0), width, height);
        let mut room = board;
        let field = take_bottom(&mut room, if has_field { 6.0 } else { 0.0 }, 0.0);
        let message = take_bottom(&mut room, 4.0, 0.0);
        let mut side = take_right(&mut room, if width < 60.0 { 14.0 } else { 18.0 }, 2.0);
        let names = take_top(&mut room, 2.0);
        take_top(&mut side, if has_emotes { 4.0 } else { 2.0 });
        let stuck = take_bottom(&mut side, if has_field { 6.0 } else { 0.0 }, 0.0);
        let mut tile = take_bottom(&mut side, 6.0, 2.0);
        let gap = take_right(&mut tile, if width < 60.0 { 3.0 } else { 5.0 }, 1.0);
        // Its number needs a whole row in the middle, and an even width to be centred in.
        let size = side.height.min(side.width).min(if side.height < 14.0 { 10.0 } else { 14.0 });
        let ring = take_bottom(&mut side, size, 0.0);
        let ring = Rect { x: ring.x + ((ring.width - size) / 2.0).floor(), width: size, ..ring };
        Self { board, names, list: room, ring, tile, gap, stuck, message, field }
    }

    pub fn share_of_board(&self, point: Point) -> Point {
        let Rect { x, y, width, height } = self.board;
        Point { x: (point.x - x) / width.max(1.0), y: (point.y - y) / height.max(1.0) }
    }
}
