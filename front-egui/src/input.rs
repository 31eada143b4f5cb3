//! Turns the window's events into the app's input.

use eframe::egui::{self, Event, PointerButton, Pos2, Rect};
use shell_core::app::Input;
use shell_core::geometry::Point;
use shell_core::stage::{Key, Phase};

#[derive(Default)]
pub struct Translator {
    /// Where the board was last drawn.
    pub board: Option<Rect>,
    /// A press that began on the board keeps the pointer until it ends.
    pressing: bool,
    /// Text events do not say whether their key is being held; the key event just before does.
    repeating: bool,
}

impl Translator {
    /// While `typing`, the text field keeps the keys that edit it.
    pub fn translate(&mut self, event: &Event, typing: bool) -> Option<Input> {
        match *event {
            Event::Key { key, pressed: true, repeat, modifiers, .. } if !modifiers.command && !modifiers.alt => {
                self.repeating = repeat;
                let key = match key {
                    egui::Key::Escape | egui::Key::BrowserBack => return (!repeat).then_some(Input::Back),
                    egui::Key::Tab if modifiers.shift => Key::BackTab,
                    egui::Key::Tab => Key::Tab,
                    egui::Key::ArrowUp => Key::Up,
                    egui::Key::ArrowDown => Key::Down,
                    _ if typing => return None,
                    egui::Key::ArrowLeft => Key::Left,
                    egui::Key::ArrowRight => Key::Right,
                    egui::Key::Enter => Key::Enter,
                    egui::Key::Space => Key::Space,
                    _ => return None,
                };
                Some(self.key(key))
            }
            Event::Text(ref text) if !typing && text != " " => Some(self.key(Key::Char(text.parse().ok()?))),
            Event::PointerButton { button: PointerButton::Extra1, pressed: true, .. } => Some(Input::Back),
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                self.pressing = self.board?.contains(pos);
                self.pointer(Phase::Down, pos).filter(|_| self.pressing)
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, pos, .. } => {
                std::mem::take(&mut self.pressing).then(|| self.pointer(Phase::Up, pos))?
            }
            Event::PointerMoved(pos) if self.pressing || self.board?.contains(pos) => self.pointer(Phase::Move, pos),
            Event::PointerMoved(_) | Event::PointerGone => {
                self.pressing = false;
                self.pointer(Phase::Cancel, Pos2::ZERO)
            }
            _ => None,
        }
    }

    fn key(&self, key: Key) -> Input {
        if self.repeating { Input::Repeat(key) } else { Input::Key(key) }
    }

    fn pointer(&self, phase: Phase, position: Pos2) -> Option<Input> {
        let within = position - self.board?.min;
        Some(Input::Pointer(phase, Point { x: within.x, y: within.y }))
    }
}
