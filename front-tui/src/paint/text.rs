//! Text as every terminal agrees to measure it.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Without escape codes, and without the sequences whose width terminals dispute.
pub fn printable(text: &str) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let is_modifier = |it: &char| matches!(it, '\u{fe00}'..='\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}');
    text.graphemes(true)
        .filter(|grapheme| grapheme.width() > 0)
        .flat_map(|grapheme| grapheme.chars().take_while(|&it| it != '\u{200d}'))
        .filter(|it| !it.is_control() && !is_modifier(it))
        .map(|it| if it == '☰' { '≡' } else { it })
        .nfc()
        .collect()
}

pub fn width(text: &str) -> i32 {
    printable(text).width() as i32
}

/// As few lines as fit, and of even length, so that no word is left alone on the last.
pub fn wrap(text: &str, room: i32) -> Vec<String> {
    let (text, room) = (printable(text), room.max(1) as usize);
    let count = textwrap::wrap(&text, room).len();
    let longest_word = text.split(' ').map(str::width).max().unwrap_or(0);
    let shortest = (text.width() / count.max(1)).max(longest_word);
    let even = (shortest..room).find(|&width| textwrap::wrap(&text, width).len() == count).unwrap_or(room);
    textwrap::wrap(&text, even).into_iter().map(String::from).collect()
}

/// Cut with an ellipsis if it is wider than `room`.
pub fn fit(text: &str, room: i32) -> String {
    let mut text = printable(text);
    if text.width() as i32 > room {
        while text.width() as i32 >= room && text.pop().is_some() {}
        text.extend((room > 0).then_some('…'));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn disputed_and_control_characters_never_reach_the_terminal() {
        assert_eq!(printable("⚙\u{fe0f} ☰ 👩\u{200d}🍳 👍🏽 \u{1b}[2J\u{202e}e\u{323}\u{302}"), "⚙ ≡ 👩 👍 [2Jệ");
    }

    #[test]
    fn long_text_is_wrapped_evenly_or_cut() {
        assert_eq!(wrap("một hai ba bốn năm", 15), ["một hai ba", "bốn năm"]);
        assert_eq!([fit("Hoàng hôn", 9), fit("Hoàng hôn", 5), fit("🧱", 0)], ["Hoàng hôn", "Hoàn…", ""]);
    }
}
