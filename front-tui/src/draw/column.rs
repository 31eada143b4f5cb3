//! Hands out a sheet's rows from top to bottom.

use crate::paint::Patch;

/// A sheet takes the first of these in which it fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    Airy,
    /// Padded buttons, with no other gap beside them.
    Snug,
    /// Only the main button is padded.
    Flat,
    /// No gaps and no large letters.
    Tight,
}

impl Density {
    pub const ALL: [Self; 4] = [Self::Airy, Self::Snug, Self::Flat, Self::Tight];
}

pub struct Column {
    /// The rows given out so far.
    pub used: Patch,
    pub density: Density,
    pub on_card: bool,
    /// The last rows end in half a row of padding.
    after_padding: bool,
    starts_block: bool,
}

impl Column {
    pub fn new(top: Patch, density: Density, on_card: bool) -> Self {
        Self { used: top.rows(0, 0), density, on_card, after_padding: false, starts_block: true }
    }

    pub fn start_block(&mut self) {
        self.starts_block = true;
    }

    /// Rows that are filled to their edges.
    pub fn take(&mut self, rows: i32) -> Patch {
        self.next(rows, false)
    }

    /// Rows whose first and last are half empty.
    pub fn take_padded(&mut self, rows: i32) -> Patch {
        self.next(rows, true)
    }

    /// The rows of a line with a ground of its own, which is padded down to the density `padded_until`.
    pub fn take_line(&mut self, padded_until: Density) -> Patch {
        if self.density <= padded_until { self.take_padded(3) } else { self.take(1) }
    }

    fn next(&mut self, rows: i32, padded: bool) -> Patch {
        let has_gap = match self.density {
            _ if self.used.height == 0 => false,
            Density::Tight => false,
            Density::Airy if self.starts_block => true,
            _ => !padded && !self.after_padding,
        };
        let taken = self.used.rows(self.used.height + i32::from(has_gap), rows);
        self.used.height = taken.bottom() - self.used.y;
        (self.after_padding, self.starts_block) = (padded, false);
        taken
    }
}
