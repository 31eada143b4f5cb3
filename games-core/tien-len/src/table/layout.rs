//! Where things lie on the table, in any area and either grain.

use tohe_kit::{Grain, Point, Rect, floor_to};

use super::{Sight, people};

/// On a narrow phone, this many cards fill a row and each is still a finger wide.
const CARDS_IN_A_SHORT_ROW: usize = 7;

pub struct Layout {
    pub in_cells: bool,
    pub felt: Rect,
    pub status: Rect,
    pub buttons: Rect,
    /// The height of a line of text.
    pub line: f32,
    /// How far a picked card rises.
    pub lift: f32,
    /// The place of one card: at the hand's top left.
    card: Rect,
    hand_width: f32,
    two_rows: bool,
}

impl Layout {
    pub fn of(sight: &Sight) -> Self {
        let area = sight.style.area;
        let (room, in_cells) = (area.rect(), area.grain == Grain::Cells);
        let two_rows = !in_cells && room.width < 560.0 && room.height >= 440.0;
        let (margin, line, button, card_width) = match area.grain {
            Grain::Cells => (1.0, 2.0, if room.height >= 50.0 { 6.0 } else { 2.0 }, 5.0),
            _ if two_rows => (8.0, 17.0, 48.0, (room.width / 6.3).min(room.height / 8.5)),
            _ => {
                (8.0, (room.height / 30.0).clamp(15.0, 22.0), 48.0, (room.width / 9.0).min(room.height / 7.5).min(96.0))
            }
        };
        let button = if people::plays(sight) { button } else { 0.0 };
        let (card_height, lift) = if in_cells { (8.0, 2.0) } else { (card_width * 1.4, card_width * 0.28) };
        let width = (room.width - 2.0 * margin).clamp(0.0, if in_cells { 104.0 } else { 960.0 });
        let height = if in_cells { floor_to(room.height.min(64.0), 2.0) } else { room.height - margin };
        let (x, top) = (
            ((room.width - width) / 2.0).floor(),
            if in_cells { floor_to((room.height - height) / 2.0, 2.0) } else { 0.0 },
        );

        // From the bottom up.
        let button_room = width.min(if in_cells { 60.0 } else { 480.0 });
        let buttons = Rect::new(
            x + ((width - button_room) / 2.0).floor(),
            top + height - button - if in_cells { 0.0 } else { 6.0 },
            button_room,
            button,
        );
        let hand_height = card_height * if two_rows { 1.72 } else { 1.0 };
        let card = Rect::new(x, buttons.y - if in_cells { 4.0 } else { 14.0 } - hand_height, card_width, card_height);
        let gap = if in_cells { 0.0 } else { line * 0.45 };
        let status = Rect::new(x, card.y - lift - gap - line, width, line);
        let felt = Rect::new(x, top + if in_cells { 1.0 } else { 2.0 }, width, (status.y - gap - top - 2.0).max(0.0));
        Self { in_cells, felt, status, buttons, line, lift, card, hand_width: width, two_rows }
    }

    /// On whole cells in a terminal, so that its text has a row.
    pub fn snapped(&self, rect: Rect) -> Rect {
        if self.in_cells { Rect { x: (rect.x + 0.5).floor(), y: floor_to(rect.y + 1.0, 2.0), ..rect } } else { rect }
    }

    /// One of `count` cards that lie side by side about `center`, overlapping as much as `room` requires.
    fn fan(&self, center: Point, size: Rect, (index, count): (usize, usize), room: f32, widest_step: f32) -> Rect {
        let gaps = count.saturating_sub(1) as f32;
        let step = ((room - size.width) / gaps.max(1.0)).clamp(0.0, widest_step);
        let step = if self.in_cells { step.floor() } else { step };
        self.snapped(Rect::around(center, size.width, size.height).shifted(step * (index as f32 - gaps / 2.0), 0.0))
    }

    pub fn held(&self, index: usize, count: usize) -> Rect {
        let upper = if self.two_rows && count > CARDS_IN_A_SHORT_ROW { count.div_ceil(2) } else { count };
        let (place, down) = match index.checked_sub(upper) {
            Some(lower) => ((lower, count - upper), 0.72),
            None => ((index, upper), if self.two_rows && upper == count { 0.36 } else { 0.0 }),
        };
        let center = Point { x: self.felt.center().x, y: self.card.at(0.0, 0.5 + down).y };
        let widest_step = self.card.width + if self.in_cells { 1.0 } else { 4.0 };
        self.fan(center, self.card, place, self.hand_width, widest_step)
    }

    pub fn under_hand(&self) -> Rect {
        Rect::new(self.felt.x - 1.0, self.card.y - 1.0, self.felt.width + 2.0, self.card.height + 2.0)
    }

    /// A card of the latest play, or of one `age` plays before it, which peeps out behind.
    pub fn played(&self, place: (usize, usize), age: usize) -> Rect {
        let (size, behind) = match self.in_cells {
            true => (self.card, 4.0),
            false => {
                let width = (self.felt.height * 0.24).min(self.card.width * 1.05);
                (Rect::new(0.0, 0.0, width, width * 1.4), width * 0.42)
            }
        };
        let center = self.felt.at(0.5, 0.76);
        let center = Point { y: center.y - behind * age as f32, ..center };
        // Short felt has the side seats level with the pile.
        let room = self.felt.width * if self.felt.width > self.felt.height * 1.6 { 0.62 } else { 0.94 };
        self.fan(center, size, place, room, size.width * if self.in_cells { 1.2 } else { 0.72 })
    }

    /// The side of a rival's round picture.
    pub fn portrait(&self) -> f32 {
        (self.felt.height * 0.19).min(self.felt.width * 0.16).min(76.0)
    }

    /// Where the player in a place speaks from, clear of their portrait.
    pub fn beside(&self, place: usize, players: usize) -> Point {
        let (seat, reach) = (self.seat(place, players), if self.in_cells { 11.0 } else { self.portrait() * 1.3 });
        match place {
            0 => Point { x: self.felt.x + reach * 0.6, y: self.felt.y + self.felt.height - reach * 0.5 },
            _ if seat.x >= self.felt.center().x => Point { x: seat.x - reach, ..seat },
            _ => Point { x: seat.x + reach, ..seat },
        }
    }

    /// The middle of a place; see [`people::place`]. Turns pass to the right.
    pub fn seat(&self, place: usize, players: usize) -> Point {
        let (felt, reach) =
            (self.felt, if self.in_cells { (self.felt.width / 6.0).min(12.0) } else { self.portrait() * 1.05 });
        let top = felt.y + if self.in_cells { 4.0 } else { self.portrait() * 0.72 };
        let side = top.max(felt.at(0.0, 0.3).y);
        match (place, players) {
            (0, _) => Point { x: felt.center().x, y: self.card.center().y },
            (1, 2) | (2, 4) => Point { x: felt.center().x, y: top },
            (1, _) => Point { x: felt.x + felt.width - reach, y: side },
            _ => Point { x: felt.x + reach, y: side },
        }
    }

    /// Sort, pass, hint and play.
    pub fn button(&self, index: usize) -> Rect {
        let (gap, first) = if self.in_cells { (1.0, 9.0) } else { (7.0, 48.0) };
        let each = ((self.buttons.width - first) / 3.0).floor();
        match index.checked_sub(1) {
            None => Rect { width: first, ..self.buttons },
            Some(index) => {
                Rect { width: (each - gap).max(0.0), ..self.buttons.shifted(first + gap + each * index as f32, 0.0) }
            }
        }
    }
}
