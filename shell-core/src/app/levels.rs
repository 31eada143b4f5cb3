//! The best that counts now: a game's only one, or that of a level.

use super::outbox::Outbox;
use super::session::Session;
use crate::flow::{Action, Screen, shell};
use crate::stage::Stage;

impl<S: Stage> Session<S> {
    fn picked_level(&self) -> Option<&'static str> {
        Some(self.manifest.levels()?.1.chosen(&self.save.picks)?.id)
    }

    /// For the next game.
    pub fn best_to_beat(&self) -> i64 {
        self.picked_level().map_or(self.save.best, |level| self.save.levels.best(level))
    }

    /// For the game on the stage, whatever has been picked since it began.
    pub fn best(&self) -> i64 {
        self.manifest.levels().map_or(self.save.best, |_| self.save.levels.best(&self.save.levels.playing))
    }

    /// A new game has been dealt.
    pub fn note_level(&mut self) {
        if let Some(level) = self.picked_level().filter(|_| self.keeps_progress()) {
            self.save.levels.playing = level.into();
        }
    }

    pub fn raise_best(&mut self, score: i64) {
        self.save.best = self.save.best.max(score);
        if self.manifest.levels().is_some() {
            self.save.levels.raise(&self.save.levels.playing.clone(), score);
        }
    }

    /// Whether the press was on the title's level picker, which changes no screen.
    pub fn pick_level(&mut self, action: &Action, out: &mut Outbox) -> bool {
        match (self.manifest.levels(), action) {
            (Some((index, _)), &Action::Choice { setting, choice })
                if setting == index && self.screen() == Screen::Title =>
            {
                self.run(shell::Command::Choose { setting, choice }, out);
                true
            }
            _ => false,
        }
    }
}
