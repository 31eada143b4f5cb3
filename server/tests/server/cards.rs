//! Playing Tiến Lên over the wire.

use game_tien_len::View;
use game_tien_len::bots::{self, Level};
use shell_core::wire::{Act, Position};

/// With nothing hidden behind it.
pub fn view(position: &Position) -> View {
    let (view, rest) = postcard::take_from_bytes(&position.view).unwrap();
    assert_eq!(rest, [0_u8; 0]);
    view
}

pub fn chosen(position: &Position) -> Act {
    let wanted = bots::choose(Level::Easy, &view(position).hand, 1).unwrap();
    Act { seq: position.seq, action: postcard::to_allocvec(&game_tien_len::Act::Move(wanted)).unwrap() }
}
