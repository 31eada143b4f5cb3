//! The parts of a view that only the online screens have.

use qrcode::{Color, EcLevel, QrCode};

/// One line of a list. Any of its texts may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// An emoji or a number, at its start.
    pub picture: String,
    /// Its main words.
    pub title: String,
    /// Smaller, under the title.
    pub detail: String,
    /// At its end.
    pub value: String,
    /// It is the player's own.
    pub lit: bool,
    /// The place among its list's controls of the icon button after the value.
    pub control: Option<usize>,
}

/// How the link to the server is. It floats at the top of the screen, and moves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkSign {
    /// What it says.
    pub label: &'static str,
    /// The link works.
    pub is_up: bool,
    /// It should catch the eye, in the middle. Otherwise it is a small badge in the corner.
    pub trouble: bool,
}

/// A QR code, to draw dark on light in any theme.
#[derive(Clone, Debug, PartialEq)]
pub struct Qr {
    /// In modules, with a light margin.
    pub side: usize,
    /// The column and row of each dark module.
    pub dark: Vec<(usize, usize)>,
    /// What it encodes.
    pub text: String,
}

impl Qr {
    /// Half of what the standard asks for, so that a link fits 24 rows of a terminal.
    const MARGIN: usize = 2;

    /// `None` for a text that is too long.
    pub fn of(text: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let width = code.width();
        let dark = code.into_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark);
        let dark = dark.map(|(index, _)| (index % width + Self::MARGIN, index / width + Self::MARGIN)).collect();
        Some(Self { side: width + 2 * Self::MARGIN, dark, text: text.into() })
    }
}
