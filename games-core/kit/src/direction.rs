//! The four ways across a grid.

use serde::{Deserialize, Serialize};
use shell_core::stage::Key;

use crate::Input;

/// Rows count from the floor, as in a [`Grid`](crate::Grid).
///
/// ```
/// use tohe_kit::Direction;
///
/// assert_eq!(Direction::Up.step((2, 2)), (2, 3));
/// assert_eq!(Direction::Up.opposite(), Direction::Down);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// To the column before.
    Left,
    /// To the next column.
    Right,
    /// To the next row.
    Up,
    /// Towards the floor.
    Down,
}

impl Direction {
    /// Each of the four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// The neighbour of a column and row. It may be off the board.
    pub fn step(self, (column, row): (i8, i8)) -> (i8, i8) {
        match self {
            Self::Left => (column.saturating_sub(1), row),
            Self::Right => (column.saturating_add(1), row),
            Self::Up => (column, row.saturating_add(1)),
            Self::Down => (column, row.saturating_sub(1)),
        }
    }
}

impl Input<'_> {
    /// The way of an arrow key, of W, A, S or D, or of a swipe on a board that [takes them](crate::Board::SWIPES).
    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Key(Key::Left | Key::Char('a')) => Some(Direction::Left),
            Self::Key(Key::Right | Key::Char('d')) => Some(Direction::Right),
            Self::Key(Key::Up | Key::Char('w')) => Some(Direction::Up),
            Self::Key(Key::Down | Key::Char('s')) => Some(Direction::Down),
            _ => None,
        }
    }
}
