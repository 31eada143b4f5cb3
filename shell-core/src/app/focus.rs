//! Which control has the keyboard, and what a key does to a menu.

use crate::flow::{Action, Screen};
use crate::stage::Key;
use crate::view::{Role, View};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Focus {
    screen: Screen,
    /// `None` until the player moves it.
    on: Option<Action>,
    /// Where it was on the screens that Back leads to.
    trail: Vec<(Screen, Option<Action>)>,
}

impl Focus {
    pub fn new() -> Self {
        Self { screen: Screen::Catalog, on: None, trail: Vec::new() }
    }

    pub fn set(&mut self, action: Action) {
        self.on = Some(action);
    }

    pub fn release(&mut self) {
        self.on = None;
    }

    pub fn is_on_board(&self) -> bool {
        self.screen == Screen::Playing && self.on.is_none()
    }

    /// Closing a card or a game puts the focus back on the control that opened it.
    pub fn arrive(&mut self, screen: Screen) {
        use Screen::*;
        if screen == self.screen {
            return;
        }
        let left = (std::mem::replace(&mut self.screen, screen), self.on.take());
        if let Some(index) = self.trail.iter().position(|(earlier, _)| *earlier == screen) {
            self.on = self.trail[index].1.take();
            self.trail.truncate(index);
        } else if left.0 == Catalog || matches!(screen, Settings | HowTo | Confirm | PanelCard | Leaderboard) {
            self.trail.push(left);
        } else {
            self.trail.retain(|(earlier, _)| *earlier == Catalog);
        }
    }

    pub fn resolve(&self, view: &View) -> Option<Action> {
        let controls = view.controls();
        let moved = controls.iter().find(|control| Some(&control.action) == self.on.as_ref());
        let natural = controls.iter().find(|control| match control.role {
            Role::Choice { chosen, .. } => chosen && view.screen == Screen::PanelCard,
            Role::Primary | Role::Field { .. } => true,
            _ => false,
        });
        let resting = view.board_field().or(natural.or(controls.first()).filter(|_| view.sheet.is_some()).copied());
        moved.copied().or(resting).map(|control| control.action.clone())
    }

    /// Moves the focus, or gives the action that the key presses.
    pub fn key(&mut self, view: &View, key: Key) -> Option<Action> {
        let controls = view.controls();
        // With no sheet, the board is one more stop after the last control, unless its text field stands for it.
        let stops = controls.len() + usize::from(view.sheet.is_none() && view.board_field().is_none());
        let step = match key {
            Key::Enter | Key::Space => return view.focus.clone(),
            Key::Char(typed) => {
                return controls.iter().find(|it| it.shortcut() == Some(typed)).map(|it| it.action.clone());
            }
            Key::Tab | Key::Down | Key::Right => 1,
            Key::BackTab | Key::Up | Key::Left => stops.checked_sub(1)?,
        };
        let here = controls.iter().position(|control| view.has_focus(control)).unwrap_or(controls.len());
        self.on = controls.get((here + step).checked_rem(stops)?).map(|control| control.action.clone());
        None
    }
}
