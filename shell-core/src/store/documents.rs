//! The two stored formats, and how two copies' changes to each are merged.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Levels;
use crate::language::Lang;
use crate::manifest::Picks;
use crate::theme::Theme;

/// The format that this release writes. Raise it whenever an older release would lose something by rewriting a document.
pub(crate) const VERSION: u32 = 1;

/// Why stored text gave no document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not what any release writes.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// Something that is stored whole, as versioned JSON under one key.
pub trait Document: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// It rises with each write.
    fn revision(&mut self) -> &mut u32;

    /// Takes in what another copy changed since `base`.
    fn merge(&mut self, base: &Self, theirs: &Self);

    /// The version of the stage's bytes inside it, if it has any.
    fn stage_version(&self) -> u16 {
        0
    }

    /// The text to store.
    fn encode(&self) -> String {
        to_json(self, 0)
    }

    /// `stage_version` is the newest that this release's stage can read.
    fn decode(text: &str, stage_version: u16) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Head {
            version: u32,
        }
        match parse::<Head>(text)?.version {
            0 => Err(Unreadable::Damaged),
            VERSION => {
                Some(parse::<Self>(text)?).filter(|it| it.stage_version() <= stage_version).ok_or(Unreadable::Newer)
            }
            _ => Err(Unreadable::Newer),
        }
    }
}

/// For plain structs, which fail only by running out of room. `bulk` is how long its long parts will be.
pub(super) fn to_json(value: &impl Serialize, bulk: usize) -> String {
    let mut text = vec![0; 256 + bulk];
    loop {
        if let Ok(length) = serde_json_core::to_slice(value, &mut text) {
            text.truncate(length);
            return String::from_utf8(text).unwrap_or_default();
        }
        text.resize(text.len() * 8, 0);
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    super::json::parse(text).map_err(|_| Unreadable::Damaged)
}

/// Takes their value unless this copy changed it too.
fn follow<T: Clone + PartialEq>(mine: &mut T, base: &T, theirs: &T) {
    if mine == base {
        mine.clone_from(theirs);
    }
}

/// What is remembered per device, whichever game changed it. `None` is not chosen yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct DeviceSettings {
    /// Of this format.
    pub version: u32,
    /// See [`Document::revision`].
    pub revision: u32,
    /// Sound is off.
    pub muted: bool,
    /// With none, the device's own.
    pub theme: Option<Theme>,
    /// With none, the default.
    pub language: Option<Lang>,
    /// With none, the player is a guest.
    pub nickname: Option<String>,
}

impl Default for DeviceSettings {
    fn default() -> Self {
        Self { version: VERSION, revision: 0, muted: false, theme: None, language: None, nickname: None }
    }
}

impl Document for DeviceSettings {
    fn revision(&mut self) -> &mut u32 {
        &mut self.revision
    }

    fn merge(&mut self, base: &Self, theirs: &Self) {
        follow(&mut self.muted, &base.muted, &theirs.muted);
        follow(&mut self.theme, &base.theme, &theirs.theme);
        follow(&mut self.language, &base.language, &theirs.language);
        follow(&mut self.nickname, &base.nickname, &theirs.nickname);
    }
}

/// The envelope around one game's progress. The title needs nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameSave {
    /// Of this format.
    pub version: u32,
    /// See [`Document::revision`].
    pub revision: u32,
    /// The highest score so far.
    pub best: i64,
    /// Play need not show the how-to first.
    pub how_to_seen: bool,
    /// The settings that the player has changed.
    pub picks: Picks,
    /// The game in progress.
    pub game: Option<SavedGame>,
    /// In a game with a best for each level. `best` is then the highest of them.
    #[cfg_attr(not(feature = "one-game"), serde(default, skip_serializing_if = "Levels::is_unused"))]
    #[cfg_attr(feature = "one-game", serde(skip))]
    pub levels: Levels,
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    /// For the title, which has no stage to ask.
    pub score: i64,
    /// The best held when this game began.
    pub to_beat: i64,
    /// The manifest's `save_version` when it was saved.
    pub stage_version: u16,
    /// The stage's own bytes.
    #[serde(with = "base64_text")]
    pub stage: Vec<u8>,
}

impl Default for GameSave {
    fn default() -> Self {
        let (picks, levels) = Default::default();
        Self { version: VERSION, revision: 0, best: 0, how_to_seen: false, picks, game: None, levels }
    }
}

impl Document for GameSave {
    fn revision(&mut self) -> &mut u32 {
        &mut self.revision
    }

    fn merge(&mut self, base: &Self, theirs: &Self) {
        self.best = self.best.max(theirs.best);
        self.how_to_seen |= theirs.how_to_seen;
        for (setting, value) in &theirs.picks.0 {
            if self.picks.get(setting) == base.picks.get(setting) {
                self.picks.set(setting, value);
            }
        }
        if crate::HAS_CATALOG {
            self.levels.merge(&theirs.levels, theirs.game != base.game);
        }
        // Two lines of play cannot be joined. Theirs was stored first, so ours was played on a stale board.
        if theirs.game != base.game {
            self.game.clone_from(&theirs.game);
        }
    }

    fn encode(&self) -> String {
        to_json(self, self.game.as_ref().map_or(0, |game| game.stage.len() * 2))
    }

    fn stage_version(&self) -> u16 {
        self.game.as_ref().map_or(0, |game| game.stage_version)
    }
}

pub(crate) mod base64_text {
    use base64ct::{Base64, Encoding};
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Base64::encode_string(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        Base64::decode_vec(&String::deserialize(deserializer)?).map_err(|_| D::Error::custom("not base64"))
    }
}
