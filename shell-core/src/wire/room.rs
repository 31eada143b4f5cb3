//! A room, as both sides describe it.

use std::ops::RangeInclusive;

use prost::{Enumeration, Message};

use crate::manifest::{Applies, Manifest, Picks, Setting};

/// One setting's choice, on the wire.
#[derive(Clone, PartialEq, Eq, Hash, Message)]
pub struct Pick {
    /// The setting's id.
    #[prost(string, tag = "1")]
    pub setting: String,
    /// The choice's id.
    #[prost(string, tag = "2")]
    pub value: String,
}

/// What a host decides.
#[derive(Clone, PartialEq, Eq, Hash, Message)]
pub struct RoomOptions {
    /// Unlisted: only its code leads to it.
    #[prost(bool, tag = "1")]
    pub private: bool,
    /// Bots fill the empty seats at a deal, and play for whoever has been away too long.
    #[prost(bool, tag = "2")]
    pub bots: bool,
    /// Others may look on.
    #[prost(bool, tag = "3")]
    pub watchers: bool,
    /// 0 is no timer. Rules that time their own turns ignore it.
    #[prost(uint32, tag = "4")]
    pub turn_seconds: u32,
    /// The game's settings that apply from the next game, [`Setting::PLAYERS`] and [`Setting::LEVEL`] among them.
    #[prost(message, repeated, tag = "5")]
    pub picks: Vec<Pick>,
}

impl RoomOptions {
    /// The longest turn that a host can set.
    pub const MAX_TURN_SECONDS: u32 = 120;

    /// The defaults, with the rules in `picks` that the game has.
    pub fn new(game: &Manifest, picks: &Picks) -> Self {
        let picks = game.picks(Applies::NextGame, picks).into();
        Self { private: false, bots: true, watchers: false, turn_seconds: 20, picks }
    }

    /// From the fewest players that a hand needs to the seats of this room.
    pub fn players(&self, game: &Manifest) -> RangeInclusive<usize> {
        let Some(setting) = game.settings.iter().find(|setting| setting.id == Setting::PLAYERS) else { return 2..=2 };
        let count = |choice: Option<&crate::manifest::Choice>| choice.and_then(|it| it.id.parse().ok()).unwrap_or(2);
        count(setting.choices.first())..=count(setting.chosen(&self.picks.as_slice().into()))
    }
}

impl From<Picks> for Vec<Pick> {
    fn from(picks: Picks) -> Self {
        picks.0.into_iter().map(|(setting, value)| Pick { setting, value }).collect()
    }
}

impl From<&[Pick]> for Picks {
    fn from(picks: &[Pick]) -> Self {
        Self(picks.iter().map(|pick| (pick.setting.clone(), pick.value.clone())).collect())
    }
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enumeration)]
pub enum RoomState {
    /// For the host to start. There is no hand to see.
    Waiting = 0,
    /// A hand is on the table.
    Playing = 1,
    /// The last hand's results are up.
    Between = 2,
}

/// All of a room that one of its members is told, apart from the hand.
#[derive(Clone, PartialEq, Eq, Hash, Message)]
pub struct Room {
    /// Empty for a solo room.
    #[prost(string, tag = "1")]
    pub code: String,
    /// The game's id.
    #[prost(string, tag = "2")]
    pub game: String,
    /// A [`RoomState`].
    #[prost(enumeration = "RoomState", tag = "3")]
    pub state: i32,
    /// As the host set them.
    #[prost(message, required, tag = "4")]
    pub options: RoomOptions,
    /// Only an invitation gives a new seat.
    #[prost(bool, tag = "5")]
    pub locked: bool,
    /// For the host of a locked room: it passes the lock for ten minutes.
    #[prost(string, tag = "6")]
    pub invitation: String,
    /// In their order around the table, empty ones too.
    #[prost(message, repeated, tag = "7")]
    pub seats: Vec<Player>,
    /// An index in `seats`.
    #[prost(uint32, tag = "8")]
    pub host: u32,
    /// An index in `seats`. None for a watcher.
    #[prost(uint32, optional, tag = "9")]
    pub your_seat: Option<u32>,
    /// Who was dealt the hand that is on the table, as the game numbers them. Empty while waiting.
    #[prost(message, repeated, tag = "10")]
    pub players: Vec<Player>,
    /// An index in `players`. None for a watcher, and for someone who waits for the next deal.
    #[prost(uint32, optional, tag = "11")]
    pub you: Option<u32>,
    /// Of the hand on the table, from 1.
    #[prost(uint32, tag = "12")]
    pub hand_number: u32,
    /// Between hands: when the next is dealt at the latest; 0 if nothing is counting.
    #[prost(uint64, tag = "13")]
    pub next_deal_ms: u64,
    /// How many are looking on.
    #[prost(uint32, tag = "14")]
    pub watchers: u32,
}

/// Whoever is in a seat.
#[derive(Clone, PartialEq, Eq, Hash, Message)]
pub struct Player {
    /// A [`Presence`].
    #[prost(enumeration = "Presence", tag = "1")]
    pub presence: i32,
    /// Empty for a bot that no person sat for, which each client names.
    #[prost(string, tag = "2")]
    pub name: String,
    /// The points of all hands so far.
    #[prost(sint64, tag = "3")]
    pub total: i64,
    /// For the next hand.
    #[prost(bool, tag = "4")]
    pub ready: bool,
}

/// Who is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Enumeration, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    /// Nobody.
    Empty = 0,
    /// A person who is connected.
    Here = 1,
    /// Their socket is out of the room.
    Away = 2,
    /// A bot, or one that plays for someone who is away or has left.
    Bot = 3,
}

/// A room from outside.
#[derive(Clone, PartialEq, Eq, Hash, Message)]
pub struct RoomCard {
    /// The digits that lead to it.
    #[prost(string, tag = "1")]
    pub code: String,
    /// The game's id.
    #[prost(string, tag = "2")]
    pub game: String,
    /// A [`RoomState`].
    #[prost(enumeration = "RoomState", tag = "3")]
    pub state: i32,
    /// Its host's nickname.
    #[prost(string, tag = "4")]
    pub host_name: String,
    /// People, not bots.
    #[prost(uint32, tag = "5")]
    pub seated: u32,
    /// How many it has in all.
    #[prost(uint32, tag = "6")]
    pub seats: u32,
    /// The asker has a seat in it.
    #[prost(bool, tag = "7")]
    pub is_yours: bool,
    /// It has a seat to take, lock aside.
    #[prost(bool, tag = "8")]
    pub has_space: bool,
    /// Only an invitation gives a new seat.
    #[prost(bool, tag = "9")]
    pub locked: bool,
    /// It takes watchers.
    #[prost(bool, tag = "10")]
    pub watchable: bool,
}
