//! The one set of colour tokens behind every frontend.

use serde::{Deserialize, Serialize};

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark text on a light page.
    #[default]
    Light,
    /// Light text on a dark page.
    Dark,
}

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(pub [u8; 3]);

/// A colour from `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color([red, green, blue])
}

impl Color {
    /// `#ffffff`.
    pub const WHITE: Self = rgb(0xffffff);
    /// `#000000`.
    pub const BLACK: Self = rgb(0x000000);

    /// This colour with `percent` of `other` stirred in.
    pub fn mix(self, other: Self, percent: u8) -> Self {
        let share = u16::from(percent.min(100));
        let channel = |i: usize| ((u16::from(self.0[i]) * (100 - share) + u16::from(other.0[i]) * share) / 100) as u8;
        Self([channel(0), channel(1), channel(2)])
    }

    /// The WCAG contrast ratio, from 1 to 21. Text needs 4.5.
    pub fn contrast(self, other: Self) -> f32 {
        let luminance = |color: Self| {
            let [red, green, blue] = color.0.map(|channel| match f32::from(channel) / 255.0 {
                low if low <= 0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        let (one, two) = (luminance(self), luminance(other));
        one.max(two) / one.min(two)
    }
}

/// The two colours a game chooses; its whole palette follows from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hues {
    /// Dark enough to carry white text.
    pub deep: Color,
    /// Light enough to carry dark text.
    pub bright: Color,
}

impl Hues {
    /// Those of the catalog and its pages.
    pub const HUB: Self = Self { deep: rgb(0xc2255c), bright: rgb(0xffb86b) };
}

/// A colour by its purpose. It follows the game's hues and the theme, so it stays readable in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Token {
    /// Behind the board and behind plain pages.
    Page,
    /// The two ends of the gradient behind a title and the catalog.
    CoverTop,
    /// See [`Self::CoverTop`].
    CoverBottom,
    /// Cards, buttons and the HUD's plates.
    Surface,
    /// Borders and the lower edge of a plain button.
    Line,
    /// The backdrop of a game's cells.
    Board,
    /// An empty place on the board, and a bar's track.
    Slot,
    /// Text.
    Ink,
    /// Secondary text.
    Muted,
    /// The main button, the focus and what is chosen.
    Accent,
    /// The main button's lower edge.
    AccentEdge,
    /// Text on `Accent` and on `Danger`.
    OnAccent,
    /// A warning, or a button that throws something away.
    Danger,
    /// A record's fill, and the text on it.
    Gold,
    /// See [`Self::Gold`].
    OnGold,
}

impl Token {
    /// In the order of their declaration.
    pub const ALL: [Self; 15] = {
        use Token::*;
        [
            Page,
            CoverTop,
            CoverBottom,
            Surface,
            Line,
            Board,
            Slot,
            Ink,
            Muted,
            Accent,
            AccentEdge,
            OnAccent,
            Danger,
            Gold,
            OnGold,
        ]
    };

    /// Each text colour with the fills it is drawn on. All must meet WCAG AA.
    pub const READABLE: [(Self, &'static [Self]); 6] = {
        use Token::*;
        [
            (Ink, &[Page, CoverTop, CoverBottom, Surface, Board, Slot]),
            (Muted, &[Page, CoverTop, CoverBottom, Surface]),
            (Accent, &[Page, Surface]),
            (Danger, &[Page, Surface]),
            (OnAccent, &[Accent, Danger]),
            (OnGold, &[Gold]),
        ]
    };
}

/// A colour that follows the theme, or one that does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paint {
    /// It follows the theme.
    Token(Token),
    /// It is the same in both themes.
    Fixed(Color),
}

impl From<Token> for Paint {
    fn from(token: Token) -> Self {
        Self::Token(token)
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Fixed(color)
    }
}

/// The colour of every token, for one game in one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// Light or dark.
    pub theme: Theme,
    /// The open game's, or the hub's.
    pub hues: Hues,
}

impl Palette {
    /// The colour of a token, or a fixed colour as it is.
    pub fn color(&self, paint: impl Into<Paint>) -> Color {
        match paint.into() {
            Paint::Fixed(color) => color,
            Paint::Token(token) => self.token(token),
        }
    }

    fn token(&self, token: Token) -> Color {
        let Hues { deep, bright } = self.hues;
        // Each is a base colour, and how much of the game's hue tints it.
        let (light, dark) = match token {
            Token::Page => ((0xfffbf5, bright, 10), (0x14111c, deep, 8)),
            Token::CoverTop => ((0xfffbf5, bright, 55), (0x14111c, deep, 38)),
            Token::CoverBottom => ((0xfffbf5, deep, 13), (0x14111c, deep, 10)),
            Token::Surface => ((0xffffff, deep, 0), (0x2a2536, deep, 7)),
            Token::Line => ((0xe2dbe4, deep, 12), (0x453e55, deep, 12)),
            Token::Board => ((0xf4ece6, deep, 13), (0x241f30, deep, 10)),
            Token::Slot => ((0xfffbf5, deep, 6), (0x17141f, deep, 10)),
            Token::Ink => ((0x2b2135, deep, 0), (0xf8f3fb, deep, 0)),
            Token::Muted => ((0x564a62, deep, 0), (0xcbc2d6, deep, 0)),
            Token::Accent => ((0, deep, 100), (0, bright, 100)),
            Token::AccentEdge => ((0, deep, 68), (0, bright, 62)),
            Token::OnAccent => ((0xffffff, deep, 0), (0x1d1526, deep, 0)),
            Token::Danger => ((0xc41e2f, deep, 0), (0xff9494, deep, 0)),
            Token::Gold => ((0xffd23f, deep, 0), (0xffd23f, deep, 0)),
            Token::OnGold => ((0x3d2b00, deep, 0), (0x3d2b00, deep, 0)),
        };
        let (base, hue, percent) = if self.theme == Theme::Light { light } else { dark };
        rgb(base).mix(hue, percent)
    }

    /// The pairs of text and fill that fall short of WCAG AA.
    pub fn unreadable_pairs(&self) -> Vec<(Token, Token)> {
        let pairs = Token::READABLE.iter().flat_map(|&(ink, fills)| fills.iter().map(move |&fill| (ink, fill)));
        pairs.filter(|&(ink, fill)| self.color(ink).contrast(self.color(fill)) < 4.5).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_matches_the_published_extremes() {
        assert!((Color::BLACK.contrast(Color::WHITE) - 21.0).abs() < 0.01);
        assert!((rgb(0x767676).contrast(Color::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn the_hub_is_readable_in_both_themes_and_pale_hues_are_not() {
        for theme in [Theme::Light, Theme::Dark] {
            assert_eq!(Palette { theme, hues: Hues::HUB }.unreadable_pairs(), []);
        }
        let pale = Palette { theme: Theme::Light, hues: Hues { deep: rgb(0xffcc88), ..Hues::HUB } };
        assert!(pale.unreadable_pairs().contains(&(Token::OnAccent, Token::Accent)));
    }
}
