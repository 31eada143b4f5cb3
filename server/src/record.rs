//! What is stored of a room. These are Protobuf messages, so a later version can add fields.

use prost::{Message, Oneof};
use shell_core::umpire::HandTerms;
use shell_core::wire::{Pick, RoomOptions};

/// Rises with each new profile, and is never given out twice.
pub type ProfileId = i64;
/// Rises with each new room.
pub type RoomId = i64;

/// All that it takes to open a room again after a restart.
#[derive(Clone, PartialEq, Message)]
pub struct RoomRecord {
    /// Also its key in the store.
    #[prost(int64, tag = "1")]
    pub id: RoomId,
    /// Empty for a solo room.
    #[prost(string, tag = "2")]
    pub code: String,
    /// The game's id.
    #[prost(string, tag = "3")]
    pub game: String,
    /// As the host last set them.
    #[prost(message, required, tag = "4")]
    pub options: RoomOptions,
    /// While it is locked: the secret that its invitations are made from.
    #[prost(fixed64, optional, tag = "5")]
    pub lock: Option<u64>,
    /// In table order, empty ones too.
    #[prost(message, repeated, tag = "6")]
    pub seats: Vec<Seat>,
    /// Who may start, lock and change the room.
    #[prost(int64, tag = "7")]
    pub host: ProfileId,
    /// The number of the latest position. It goes on rising from hand to hand.
    #[prost(uint64, tag = "8")]
    pub seq: u64,
    /// Since the room was made.
    #[prost(uint32, tag = "9")]
    pub hands_dealt: u32,
    /// None while it waits for the host to start.
    #[prost(message, optional, tag = "10")]
    pub deal: Option<Deal>,
    /// How much of the turn had gone when a solo room was paused.
    #[prost(uint64, tag = "11")]
    pub spent_ms: u64,
}

/// A place at the table, which lasts from hand to hand.
#[derive(Clone, PartialEq, Message)]
pub struct Seat {
    /// None while it is free.
    #[prost(oneof = "Occupant", tags = "1, 2")]
    pub occupant: Option<Occupant>,
    /// Its points from the hands so far.
    #[prost(sint64, tag = "3")]
    pub total: i64,
    /// Its person has asked for the next hand.
    #[prost(bool, tag = "4")]
    pub ready: bool,
    /// Its person's last move in an earlier hand, in case they send it again.
    #[prost(message, optional, tag = "5")]
    pub last_act: Option<shell_core::wire::Act>,
}

/// Who has a seat.
#[derive(Clone, PartialEq, Oneof)]
pub enum Occupant {
    /// Kept for them while they are away.
    #[prost(message, tag = "1")]
    Person(Person),
    /// Played by the server.
    #[prost(message, tag = "2")]
    Bot(Bot),
}

/// Someone with a device.
#[derive(Clone, PartialEq, Message)]
pub struct Person {
    /// Who they are.
    #[prost(int64, tag = "1")]
    pub profile: ProfileId,
    /// What the others see.
    #[prost(string, tag = "2")]
    pub name: String,
}

/// One of the server's players.
#[derive(Clone, Copy, PartialEq, Message)]
pub struct Bot {
    /// It took an empty seat at a deal, and gives way to a person. The host did not put it there.
    #[prost(bool, tag = "1")]
    pub is_filler: bool,
}

/// All that it takes to play a hand again.
#[derive(Clone, PartialEq, Message)]
pub struct Deal {
    /// Decides the shuffle, so it is a secret.
    #[prost(fixed64, tag = "1")]
    pub seed: u64,
    /// The game's settings when it was dealt.
    #[prost(message, repeated, tag = "2")]
    pub picks: Vec<Pick>,
    /// The player whom the last hand singled out, such as its winner.
    #[prost(uint32, optional, tag = "3")]
    pub carry: Option<u32>,
    /// In the rules' order, with no empty seats.
    #[prost(message, repeated, tag = "4")]
    pub players: Vec<Dealt>,
    /// Oldest first.
    #[prost(message, repeated, tag = "5")]
    pub moves: Vec<Move>,
    /// Which of the room's hands it is.
    #[prost(uint32, tag = "6")]
    pub number: u32,
    /// By player. Empty until the hand is over.
    #[prost(sint64, repeated, tag = "7")]
    pub points: Vec<i64>,
}

/// One player of a hand.
#[derive(Clone, PartialEq, Message)]
pub struct Dealt {
    /// None once they have given it up.
    #[prost(uint32, optional, tag = "1")]
    pub seat: Option<u32>,
    /// None for a bot.
    #[prost(message, optional, tag = "2")]
    pub person: Option<Person>,
    /// Their points at the table, with this hand's once it is over.
    #[prost(sint64, tag = "3")]
    pub total: i64,
}

/// One accepted move.
#[derive(Clone, PartialEq, Message)]
pub struct Move {
    /// Its maker's place in [`Deal::players`].
    #[prost(uint32, tag = "1")]
    pub player: u32,
    /// Bytes that only the game reads.
    #[prost(bytes = "vec", tag = "2")]
    pub action: Vec<u8>,
    /// Not by a bot or the timer.
    #[prost(bool, tag = "3")]
    pub by_person: bool,
}

impl Seat {
    /// With no points yet.
    pub fn taken_by(occupant: Occupant) -> Self {
        Self { occupant: Some(occupant), ..Self::default() }
    }

    /// None if it is free or a bot's.
    pub fn person(&self) -> Option<&Person> {
        match &self.occupant {
            Some(Occupant::Person(person)) => Some(person),
            _ => None,
        }
    }

    /// Its bot would give way to a person.
    pub fn has_filler(&self) -> bool {
        matches!(self.occupant, Some(Occupant::Bot(Bot { is_filler: true })))
    }
}

impl Dealt {
    /// None for a bot.
    pub fn profile(&self) -> Option<ProfileId> {
        self.person.as_ref().map(|person| person.profile)
    }

    /// Empty for a bot.
    pub fn name(&self) -> String {
        self.person.as_ref().map_or_default(|person| person.name.clone())
    }
}

impl Deal {
    /// What the rules are given to deal it.
    pub fn terms(&self) -> HandTerms {
        HandTerms {
            seed: self.seed,
            players: self.players.len() as u8,
            picks: self.picks.as_slice().into(),
            carry: self.carry.map(|player| player as u8),
        }
    }
}
