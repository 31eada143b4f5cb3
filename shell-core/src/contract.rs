//! The only messages between a hub and a game: Game Contract v1. Their JSON form is the wire form.

use serde::{Deserialize, Serialize};

use crate::challenge::Challenge;
use crate::language::Lang;
use crate::store::{GameSave, base64_text};
use crate::table::{News, Request};
use crate::theme::Theme;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum ToHub {
    Ready {
        game_id: String,
        sdk_version: String,
    },
    Save {
        id: String,
        data: GameSave,
        /// Our addition: what is stored now was damaged, so keep a copy of it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        set_aside: bool,
    },
    Score {
        id: String,
        value: i64,
        run: String,
        #[serde(rename = "final")]
        closed: bool,
        /// Our additions, from which a server can check the score.
        seed: u64,
        #[serde(with = "base64_text")]
        moves: Vec<u8>,
    },
    Exit,
    Log {
        level: Level,
        message: String,
    },
    /// Sent on every change of screen, so it is also the answer to Back and the sign of a first screen.
    Menu {
        open: bool,
    },
    Open {
        what: Place,
    },
    Settings {
        muted: bool,
    },
    /// The contract's `room.*`, which stays in one process.
    Room {
        request: Request,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum ToGame {
    Init(Init),
    Result {
        reply_to: String,
        ok: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
    /// The page is hidden.
    Pause,
    Resume,
    /// The player pressed Back.
    Menu,
    Settings {
        settings: Comfort,
    },
    /// Our addition: another running copy changed the save.
    Stored {
        save: GameSave,
    },
    /// Our addition: the player came by a friend's challenge.
    Challenge {
        /// What new games are dealt from until it is beaten.
        challenge: Challenge,
    },
    Room {
        news: News,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Init {
    pub profile: Profile,
    pub locale: Lang,
    pub settings: Comfort,
    pub save: Option<GameSave>,
    pub seed: u64,
    #[serde(default)]
    pub shell: Offers,
    #[serde(default)]
    pub mode: Mode,
    #[serde(default)]
    pub referee: Referee,
}

/// Where the rules of a game run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Referee {
    #[default]
    Stage,
    Server,
    /// They need a server, and there is none.
    Missing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: String,
    pub name: String,
}

/// The device settings that a game follows live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comfort {
    pub muted: bool,
    #[serde(default)]
    pub theme: Theme,
}

/// What the hub can open for this player in this game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Offers {
    pub leaderboard: bool,
    pub rooms: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Leaderboard,
    Rooms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Info,
    Warn,
    Error,
}

/// Why a game was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Solo,
    Table,
    Watch,
    Replay,
}

impl Mode {
    /// It opens straight into play, with no menu stage.
    pub fn is_direct(self) -> bool {
        self != Self::Solo
    }

    /// Nobody else is waiting.
    pub fn is_pausable(self) -> bool {
        matches!(self, Self::Solo | Self::Replay)
    }
}
