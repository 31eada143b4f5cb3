//! A name that is safe to draw anywhere.

/// The longest nickname.
pub const MAX_CHARS: usize = 20;

/// Drops control and invisible formatting characters, collapses spaces and cuts to length. Nothing left is no name.
pub fn clean(typed: &str) -> Option<String> {
    let mut name = String::new();
    for character in typed.chars() {
        let invisible = matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        match character {
            _ if name.chars().count() == MAX_CHARS => break,
            _ if character.is_whitespace() && (name.is_empty() || name.ends_with(' ')) => {}
            _ if character.is_whitespace() => name.push(' '),
            _ if character.is_control() || invisible => {}
            _ => name.push(character),
        }
    }
    if name.ends_with(' ') {
        name.pop();
    }
    Some(name).filter(|name| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::clean;

    #[test]
    fn keeps_letters_and_drops_what_could_redraw_a_screen() {
        assert_eq!(clean("  Bé \t Na\n").as_deref(), Some("Bé Na"));
        assert_eq!(clean("\u{1b}[2JMèo\u{202e}").as_deref(), Some("[2JMèo"));
        assert_eq!(clean(" \u{200b} "), None);
        assert_eq!(clean(&"ệ".repeat(30)), Some("ệ".repeat(20)));
    }
}
