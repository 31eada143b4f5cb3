//! What a key means.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use shell_core::app::Input;
use shell_core::stage::Key;

/// The key as it counts: `None` for a release or a chord that means nothing here.
pub fn code(event: KeyEvent) -> Option<KeyCode> {
    let held = |modifier| event.modifiers.contains(modifier);
    match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
        _ if event.kind == KeyEventKind::Release || held(KeyModifiers::SUPER) => None,
        // Some terminals and input methods erase with 0x08, and some end a line with 0x0a.
        (KeyCode::Char('h'), true, false) => Some(KeyCode::Backspace),
        (KeyCode::Char('j'), true, false) => Some(KeyCode::Enter),
        // Windows reports AltGr as both.
        (KeyCode::Char(_), true, true) | (_, false, false) => Some(event.code),
        _ => None,
    }
}

pub fn is_interrupt(event: KeyEvent) -> bool {
    event.kind == KeyEventKind::Press
        && matches!(event.code, KeyCode::Char('c' | 'C'))
        && event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
}

pub fn input(event: KeyEvent) -> Option<Input> {
    let is_repeat = event.kind == KeyEventKind::Repeat;
    let key = match code(event)? {
        KeyCode::Esc => return (!is_repeat).then_some(Input::Back),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(typed) => Key::Char(typed),
        _ => return None,
    };
    Some(if is_repeat { Input::Repeat(key) } else { Input::Key(key) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyEventKind::{Press, Release, Repeat};

    fn plain(code: KeyCode, kind: KeyEventKind) -> Option<Input> {
        input(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    #[test]
    fn only_a_press_of_escape_is_back() {
        assert_eq!([Press, Repeat, Release].map(|kind| plain(KeyCode::Esc, kind)), [Some(Input::Back), None, None]);
        assert_eq!(plain(KeyCode::Backspace, Press), None);
        assert_eq!(input(KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL)), None);
    }

    #[test]
    fn a_held_key_is_told_from_a_pressed_one() {
        let inputs = [Press, Repeat, Release].map(|kind| plain(KeyCode::Char(' '), kind));
        assert_eq!(inputs, [Some(Input::Key(Key::Space)), Some(Input::Repeat(Key::Space)), None]);
    }

    #[test]
    fn chords_are_not_shortcuts_but_alt_gr_types() {
        let chord = |modifiers| KeyEvent::new(KeyCode::Char('c'), modifiers);
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!([input(chord(KeyModifiers::ALT)), input(chord(KeyModifiers::CONTROL))], [None, None]);
        assert_eq!(input(chord(alt_gr)), Some(Input::Key(Key::Char('c'))));
        assert!(is_interrupt(chord(KeyModifiers::CONTROL)) && !is_interrupt(chord(alt_gr)));
    }
}
