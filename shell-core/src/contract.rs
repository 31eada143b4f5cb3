//! The only messages between a hub and a game: Game Contract v1. Their JSON form is the wire form.
//!
//! Large parts are boxed, because every message is moved several times on its way.

use serde::{Deserialize, Serialize};

use crate::challenge::Challenge;
use crate::language::Lang;
use crate::store::{GameSave, base64_text};
use crate::table::{News, Request};
use crate::theme::Theme;

/// What a game says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum ToHub {
    /// The game has loaded, and waits for `init`.
    Ready {
        /// As in its manifest.
        game_id: String,
        /// The version of the shell that runs it.
        sdk_version: String,
    },
    /// Keep this. A `result` answers it.
    Save {
        /// Comes back as the result's `replyTo`.
        id: String,
        /// Replaces the whole save.
        data: Box<GameSave>,
        /// Our addition: what is stored now was damaged, so keep a copy of it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        set_aside: bool,
    },
    /// A score for the leaderboard. A `result` answers it.
    Score {
        /// Comes back as the result's `replyTo`.
        id: String,
        /// The score so far.
        value: i64,
        /// The same for all scores of one game, which count once.
        run: String,
        /// No later score will come for this run.
        #[serde(rename = "final")]
        closed: bool,
        /// Our additions, from which a server can check the score.
        seed: u64,
        /// The run's log.
        #[serde(with = "base64_text")]
        moves: Vec<u8>,
    },
    /// The player wants to leave the game.
    Exit,
    /// A line for the hub's log, such as the cause of a failure.
    Log {
        /// How grave it is.
        level: Level,
        /// For developers; a player never sees it.
        message: String,
    },
    /// Sent on every change of screen, so it is also the answer to Back and the sign of a first screen.
    Menu {
        /// A menu is up, rather than the board.
        open: bool,
    },
    /// Show one of the hub's own screens.
    Open {
        /// One that `init` offered.
        what: Place,
    },
    /// The player changed a setting of the device.
    Settings {
        /// Sound is off.
        muted: bool,
    },
    /// The contract's `room.*`, which stays in one process.
    Room {
        /// From the stage, for the server.
        request: Request,
    },
}

/// What a hub says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum ToGame {
    /// The answer to `ready`.
    Init(Box<Init>),
    /// The answer to a `save` or a `score`.
    Result {
        /// That message's id.
        reply_to: String,
        /// It was stored or accepted.
        ok: bool,
        /// Why not.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    },
    /// The page is hidden.
    Pause,
    /// The page is shown again. The quick panel stays open.
    Resume,
    /// The player pressed Back.
    Menu,
    /// A setting of the device has changed.
    Settings {
        /// All of them, as they now are.
        settings: Comfort,
    },
    /// Our addition: another running copy changed the save.
    Stored {
        /// As it now is.
        save: Box<GameSave>,
    },
    /// Our addition: the player came by a friend's challenge.
    Challenge {
        /// What new games are dealt from until it is beaten.
        challenge: Challenge,
    },
    /// The contract's `room.*` the other way.
    Room {
        /// From the server, for the stage.
        news: News,
    },
}

/// All that a game needs in order to open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Init {
    /// Who is playing.
    pub profile: Profile,
    /// The language of every word.
    pub locale: Lang,
    /// As they are now; changes come as `settings`.
    pub settings: Comfort,
    /// What the game last saved.
    pub save: Option<GameSave>,
    /// The first game is dealt from it, and later seeds follow from it.
    pub seed: u64,
    /// The hub's screens that the game may open.
    #[serde(default)]
    pub shell: Offers,
    /// Why it was opened.
    #[serde(default)]
    pub mode: Mode,
    /// Where the game's rules run.
    #[serde(default)]
    pub referee: Referee,
}

/// Where the rules of a game run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Referee {
    /// On this device.
    #[default]
    Stage,
    /// On the server.
    Server,
    /// They need a server, and there is none.
    Missing,
}

/// A player, as a game may know them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Tells players apart. It is no secret.
    pub id: String,
    /// Empty for a guest.
    pub name: String,
}

/// The device settings that a game follows live.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comfort {
    /// Sound is off.
    pub muted: bool,
    /// Light or dark.
    #[serde(default)]
    pub theme: Theme,
}

/// What the hub can open for this player in this game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Offers {
    /// The game's best scores.
    pub leaderboard: bool,
    /// Its online tables.
    pub rooms: bool,
}

/// A screen of the hub's that a game can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// The game's best scores.
    Leaderboard,
    /// Its online tables.
    Rooms,
}

/// How grave a line of the log is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Nothing is wrong.
    Info,
    /// Play goes on.
    Warn,
    /// The stage has failed.
    Error,
}

/// Why a game was opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// To play alone or against bots, from its title.
    #[default]
    Solo,
    /// To play at an online table.
    Table,
    /// To watch one.
    Watch,
    /// To see a finished hand again.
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
