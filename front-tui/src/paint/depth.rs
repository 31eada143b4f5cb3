//! How many colours the terminal has.

use anstyle::RgbColor;
use ratatui::style::Color as TerminalColor;
use shell_core::theme::Color;

/// The 256 colours have no fainter tint, and grey stands in for one better than a loud colour does.
const FAINTEST_TINT: u8 = 40;
/// The dimmest that a channel of theirs can be without being off.
const FIRST_LEVEL: u8 = 95;

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Any 24-bit colour.
    TrueColor,
    /// The fixed 240 of the 256 colours; the first 16 are the user's own, and could be anything.
    Indexed,
}

impl Depth {
    /// Judges by the environment; `variable` looks a name up in it.
    pub fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let announced = variable("COLORTERM").is_some_and(|value| matches!(&*value, "truecolor" | "24bit"));
        let in_windows_terminal = variable("WT_SESSION").is_some();
        if announced || in_windows_terminal { Self::TrueColor } else { Self::Indexed }
    }

    /// The nearest colour that the terminal has.
    pub fn color(self, Color([red, green, blue]): Color) -> TerminalColor {
        if self == Self::TrueColor {
            return TerminalColor::Rgb(red, green, blue);
        }
        let chroma = red.max(green).max(blue) - red.min(green).min(blue);
        let grey = ((3 * u16::from(red) + 6 * u16::from(green) + u16::from(blue)) / 10) as u8;
        let wanted = if chroma < FAINTEST_TINT { RgbColor(grey, grey, grey) } else { RgbColor(red, green, blue) };
        TerminalColor::Indexed(anstyle_lossy::rgb_to_xterm(wanted).0)
    }

    /// The darkest of the 256 colours that keeps this hue. The nearest to a dark tint is nearly always a grey.
    pub fn darkest_tint(Color(channels): Color) -> Color {
        let (low, high) = channels.iter().fold((u8::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
        Color(channels.map(|channel| if channel - low > (high - low) / 3 { FIRST_LEVEL } else { 0 }))
    }

    /// `color`, shaded just enough not to be rounded to the same one as `ground`.
    pub fn apart(self, color: Color, ground: Color) -> Color {
        if self == Self::TrueColor {
            return color;
        }
        let is_light = ground.contrast(Color::BLACK) > ground.contrast(Color::WHITE);
        let away = if is_light { Color::BLACK } else { Color::WHITE };
        let ground = self.color(ground);
        (0..25).map(|step| color.mix(away, step * 4)).find(|&shade| self.color(shade) != ground).unwrap_or(away)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shell_core::theme::rgb;

    #[test]
    fn true_colour_is_used_only_where_it_is_announced() {
        let with = |name: &str, value: &str| Depth::from_environment(|asked| (asked == name).then(|| value.into()));
        assert_eq!([with("COLORTERM", "truecolor"), with("COLORTERM", "24bit")], [Depth::TrueColor; 2]);
        assert_eq!(with("WT_SESSION", "1"), Depth::TrueColor);
        assert_eq!([with("COLORTERM", "yes"), with("TERM", "xterm-256color")], [Depth::Indexed; 2]);
    }

    #[test]
    fn close_colours_stay_apart_in_256() {
        let (card, page, depth) = (rgb(0xffffff), rgb(0xfffbf5), Depth::Indexed);
        assert_eq!(depth.color(card), depth.color(page));
        assert_ne!(depth.color(depth.apart(card, page)), depth.color(page));
    }
}
