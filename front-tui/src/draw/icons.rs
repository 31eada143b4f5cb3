//! Glyphs that common monospace fonts have, and whose width no terminal disputes.

use shell_core::icon::Icon;

pub fn glyph(icon: Icon) -> &'static str {
    match icon {
        Icon::Play => "▶",
        Icon::Pause => "❚❚",
        Icon::Menu => "≡",
        Icon::Back => "←",
        Icon::Right => "→",
        Icon::Down => "↓",
        Icon::More => "›",
        Icon::Restart => "↻",
        Icon::Home => "⌂",
        Icon::SoundOn => "♫",
        Icon::SoundOff => "×",
        Icon::Settings => "⚙",
        Icon::Help => "?",
        Icon::Trophy => "★",
        Icon::Crown => "♛",
        Icon::Timer => "◷",
        Icon::Palette => "❖",
        Icon::Online => "◎",
        Icon::Yes => "✓",
        Icon::No => "✗",
        Icon::Person => "☺",
        Icon::Export => "↓",
        Icon::Import => "↑",
        Icon::Light => "☼",
        Icon::Dark => "☾",
        Icon::Language => "⇄",
        Icon::Heart => "♥",
        Icon::Warning => "!",
        Icon::Cards => "♠",
        Icon::Shuffle => "⇆",
        Icon::Share => "↗",
        Icon::Copy => "❐",
        Icon::Qr => "▦",
        Icon::Lock => "▣",
        Icon::Plus => "+",
        Icon::Eye => "◉",
        Icon::Robot => "¤",
        Icon::Smile => "☺",
        Icon::Code => "#",
        Icon::Past => "↺",
        Icon::StepBack => "«",
        Icon::StepForward => "»",
        Icon::Rules => "§",
        Icon::Quick => "▶",
        Icon::People => "☺",
        Icon::Leave => "⇥",
    }
}

pub fn labelled(icon: Option<Icon>, label: &str) -> String {
    icon.map_or_else(|| label.into(), |icon| [glyph(icon), " ", label].concat())
}
