//! The text that is being typed.

use crossterm::event::KeyCode;
use shell_core::flow::Action;
use shell_core::view::{Control, Role};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub struct Field {
    pub action: Action,
    /// On each side of the cursor, composed.
    pub before: String,
    pub after: String,
    max_chars: usize,
}

impl Field {
    pub fn new(action: Action, value: &str, max_chars: usize) -> Self {
        Self { action, before: value.into(), after: String::new(), max_chars }
    }

    pub fn of(control: &Control) -> Option<Self> {
        let Role::Field { value, max_chars, .. } = &control.role else { return None };
        Some(Self::new(control.action.clone(), value, *max_chars))
    }

    pub fn text(&self) -> String {
        [&*self.before, &self.after].concat()
    }

    /// A mark joins the letter before it, so it fits even in a full field.
    pub fn insert(&mut self, text: &str) {
        for typed in text.chars().map(|it| if it.is_whitespace() { ' ' } else { it }).filter(|it| !it.is_control()) {
            let longer: String = self.before.chars().chain([typed]).nfc().collect();
            if longer.chars().count() + self.after.chars().count() <= self.max_chars {
                self.before = longer;
            }
        }
    }

    /// Whether the key was one for editing.
    pub fn edit(&mut self, key: KeyCode) -> bool {
        let last = self.before.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match key {
            KeyCode::Char(typed) => self.insert(&typed.to_string()),
            KeyCode::Backspace => self.before.truncate(last),
            KeyCode::Delete => self.after.replace_range(..next, ""),
            KeyCode::Left => self.after.insert_str(0, &self.before.split_off(last)),
            KeyCode::Right => self.before.extend(self.after.drain(..next)),
            KeyCode::Home => self.after.insert_str(0, &std::mem::take(&mut self.before)),
            KeyCode::End => self.before.push_str(&std::mem::take(&mut self.after)),
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_compose_in_a_full_field_and_are_erased_with_their_letter() {
        let mut field = Field::new(Action::Nickname, "", 3);
        field.insert("Vie\u{323}\u{302}t");
        assert_eq!(field.text(), "Việ");
        field.edit(KeyCode::Backspace);
        assert_eq!(field.text(), "Vi");
    }

    #[test]
    fn edits_happen_at_the_cursor() {
        use KeyCode::*;
        let mut field = Field::new(Action::Nickname, "bé Na", 20);
        for key in [Home, Delete, Char('B'), Right, Char('!'), End, Left, Backspace] {
            assert!(field.edit(key));
        }
        assert_eq!((&*field.before, &*field.after), ("Bé! ", "a"));
    }
}
