//! The file that carries a player's progress to another device.

use serde::{Deserialize, Serialize};

use super::documents::{VERSION, to_json};
use super::{GameSave, json};

/// A larger file is refused unread.
pub const MAX_PROGRESS_BYTES: usize = 4 << 20;
/// The name that an export is given.
pub const PROGRESS_FILE: &str = "tohe-progress.json";

const KIND: &str = "progress";
const FILE_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    pub id: String,
    pub save: GameSave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadFile {
    TooLarge,
    /// It is some other kind of file.
    Foreign,
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct File {
    tohe: String,
    version: u32,
    checksum: u32,
    games: Vec<Kept>,
}

/// What every version has.
#[derive(Deserialize)]
struct Head {
    tohe: String,
    version: u32,
}

pub fn write_progress(games: Vec<Kept>) -> String {
    to_json(&File { tohe: KIND.into(), version: FILE_VERSION, checksum: checksum(&games), games }, 0) + "\n"
}

pub fn read_progress(text: &str) -> Result<Vec<Kept>, BadFile> {
    if text.len() > MAX_PROGRESS_BYTES {
        return Err(BadFile::TooLarge);
    }
    let Ok(head) = json::parse::<Head>(text) else {
        let has = |word: &[u8]| text.as_bytes().windows(word.len()).any(|it| it == word);
        return Err(if has(b"\"tohe\"") && has(b"\"progress\"") { BadFile::Damaged } else { BadFile::Foreign });
    };
    if head.tohe != KIND {
        return Err(BadFile::Foreign);
    } else if head.version > FILE_VERSION {
        return Err(BadFile::Newer);
    }
    let File { checksum: written, games, .. } = json::parse(text).map_err(|_| BadFile::Damaged)?;
    match games.iter().any(|it| it.save.version > VERSION) {
        true => Err(BadFile::Newer),
        false if written != checksum(&games) => Err(BadFile::Damaged),
        false => Ok(games),
    }
}

/// FNV-1a of the stages' bytes. Only a stage could tell that those are damaged, and by then they would have replaced a game.
fn checksum(games: &[Kept]) -> u32 {
    let bytes = games.iter().filter_map(|it| it.save.game.as_ref()).flat_map(|game| &game.stage);
    bytes.fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl GameSave {
    /// Takes in a save from another device. No best is lowered, and of two games in progress the one further on stays.
    pub(crate) fn absorb(&mut self, other: &Self) {
        let score = |save: &Self| save.game.as_ref().map(|game| game.score);
        let takes_game = other.game.is_some() && score(other) >= score(self);
        self.best = self.best.max(other.best);
        self.how_to_seen |= other.how_to_seen;
        other.picks.0.iter().for_each(|(setting, value)| self.picks.set(setting, value));
        self.levels.merge(&other.levels, takes_game);
        if takes_game {
            self.game.clone_from(&other.game);
        }
    }
}
