//! The controls of the online screens, and their names.

use serde::{Deserialize, Serialize};

use crate::language::digits;
use crate::wire::{Period, Purpose};

/// The six digits by which a room is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoomCode(u32);

impl RoomCode {
    /// From what someone typed or pasted; see [`room_code`](crate::wire::room_code).
    pub fn read(typed: &str) -> Option<Self> {
        crate::wire::room_code(typed)?.parse().ok().map(Self)
    }

    /// All six, with no gap.
    pub fn digits(self) -> String {
        digits(1_000_000 + u64::from(self.0))[1..].into()
    }

    /// In two groups, as it is read aloud.
    pub fn spaced(self) -> String {
        let digits = self.digits();
        [&digits[..3], " ", &digits[3..]].concat()
    }

    /// Its invitation's address below the site's root.
    pub fn path(self) -> String {
        ["r/", &self.digits()].concat()
    }
}

macro_rules! presses {
    (plain { $($(#[$doc:meta])* $plain:ident => $id:literal,)* } $($rest:tt)*) => {
        /// What pressing a control of the online screens asks for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Press {
            $(#[doc = concat!("`", $id, "`.")] $(#[$doc])* $plain,)*
            $($rest)*
        }

        const PLAIN: &[(&str, Press)] = &[$(($id, Press::$plain),)*];
    };
}

presses! {
    plain {
        QuickPlay => "quick-play",
        NewRoom => "new-room",
        TypeCode => "enter-code",
        /// The field that a code is typed in.
        Code => "code",
        PlayBots => "play-bots",
        Replays => "replays",
        /// Makes the room, or changes it, with the options on screen.
        Done => "done",
        Private => "private",
        Bots => "bots",
        Watchers => "watchers",
        Start => "start",
        Share => "share",
        CopyLink => "copy-link",
        Qr => "qr",
        Options => "options",
        Lock => "lock",
        Leave => "leave",
    }
    /// See the past hand with this id.
    Replay(u64),
    /// See a room from outside.
    Look(RoomCode),
    /// Take a seat in it.
    Sit(RoomCode),
    /// Watch it.
    Watch(RoomCode),
    /// Set the turn timer; 0 is none.
    TurnSeconds(u32),
    /// By the seat's number, from 1.
    AddBot(u32),
    /// Empty a seat, by its number from 1.
    Remove(u32),
    /// Show a leaderboard for this period.
    Period(Period),
}

const PERIODS: [(&str, Period); 3] = [("today", Period::Today), ("week", Period::Week), ("all", Period::AllTime)];

impl Press {
    /// Its control's id.
    pub fn id(self) -> String {
        let (name, subject) = match self {
            Self::Replay(hand) => ("replay", digits(hand)),
            Self::Look(code) => ("look", code.digits()),
            Self::Sit(code) => ("sit", code.digits()),
            Self::Watch(code) => ("watch", code.digits()),
            Self::TurnSeconds(seconds) => ("turn", digits(seconds.into())),
            Self::AddBot(seat) => ("add-bot", digits(seat.into())),
            Self::Remove(seat) => ("remove", digits(seat.into())),
            Self::Period(period) => ("period", PERIODS[period as usize].0.into()),
            plain => return PLAIN.iter().find(|(_, it)| *it == plain).map_or("", |(id, _)| id).into(),
        };
        [name, ":", &subject].concat()
    }

    /// The press that a control's id names.
    pub fn with_id(id: &str) -> Option<Self> {
        let Some((name, subject)) = id.split_once(':') else {
            return PLAIN.iter().find(|(known, _)| *known == id).map(|&(_, press)| press);
        };
        Some(match name {
            "replay" => Self::Replay(subject.parse().ok()?),
            "look" => Self::Look(RoomCode::read(subject)?),
            "sit" => Self::Sit(RoomCode::read(subject)?),
            "watch" => Self::Watch(RoomCode::read(subject)?),
            "turn" => Self::TurnSeconds(subject.parse().ok()?),
            "add-bot" => Self::AddBot(subject.parse().ok()?),
            "remove" => Self::Remove(subject.parse().ok()?),
            "period" => Self::Period(PERIODS.iter().find(|(known, _)| *known == subject)?.1),
            _ => return None,
        })
    }

    /// The room that it asks to enter, and how.
    pub(super) fn joins(self) -> Option<(RoomCode, Purpose)> {
        match self {
            Self::Sit(code) => Some((code, Purpose::Sit)),
            Self::Watch(code) => Some((code, Purpose::Watch)),
            _ => None,
        }
    }
}
