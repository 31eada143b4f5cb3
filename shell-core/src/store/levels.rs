//! A best for each level of a game.

use serde::{Deserialize, Serialize};

/// What a game with a best for each level keeps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Levels {
    /// The level of the game that was dealt last.
    pub playing: String,
    /// By the level's id.
    pub bests: Vec<(String, i64)>,
}

impl Levels {
    /// Whether there is nothing in it to store.
    pub fn is_unused(&self) -> bool {
        self.playing.is_empty() && self.bests.is_empty()
    }

    /// 0 for a level that has none.
    pub fn best(&self, level: &str) -> i64 {
        self.bests.iter().find(|(id, _)| id == level).map_or(0, |&(_, best)| best)
    }

    /// Keeps the score if it is that level's highest.
    pub fn raise(&mut self, level: &str, score: i64) {
        match self.bests.iter_mut().find(|(id, _)| id == level) {
            Some((_, best)) => *best = score.max(*best),
            None if score > 0 => self.bests.push((level.into(), score)),
            None => {}
        }
    }

    /// `takes_game` says that their game in progress replaces ours.
    pub fn merge(&mut self, theirs: &Self, takes_game: bool) {
        theirs.bests.iter().for_each(|(level, best)| self.raise(level, *best));
        if takes_game {
            self.playing.clone_from(&theirs.playing);
        }
    }
}
