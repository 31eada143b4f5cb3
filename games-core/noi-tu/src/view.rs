//! What the referee tells a seat. Nothing in this game is secret, but a client is given no word list.

use serde::{Deserialize, Serialize};
use tohe_kit::Seat;

use crate::bots::Level;
use crate::lexicon::{Stock, Words};

/// Of a typed word, in code points.
pub const MAX_CHARS: u8 = 64;

/// What a seat does with its turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// As it was typed.
    Word(String),
    /// "Bí từ": the claim that no word is left. A true one loses, and a false one is refused.
    Stuck,
    /// "Chịu thua".
    GiveUp,
    /// What a server plays for a seat whose time has run out.
    TimeUp,
}

/// In the order of the checks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// Someone has lost.
    GameOver,
    /// The other seat is to move.
    NotYourTurn,
    /// Fewer than two, or nothing at all.
    TooFewSyllables,
    /// With the one word that it may have been meant for.
    NotInDictionary(Option<String>),
    /// It does not begin with the last syllable of the chain.
    WrongLink,
    /// It is in the chain, under any spelling.
    AlreadyUsed,
    /// A word is left, so the claim was false.
    NotStuck,
}

/// A word of the chain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// As its list spells it.
    pub text: String,
    /// What it scored. The opener scores nothing.
    pub points: u8,
}

impl Link {
    /// From 2 to 4.
    pub fn syllables(&self) -> usize {
        self.text.split(' ').count()
    }
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loss {
    /// No word was left.
    Stuck,
    /// Words were left.
    GaveUp,
    /// The turn ran out.
    TimeUp,
}

/// Whoever had the turn has lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// How.
    pub loss: Loss,
    /// A few of the words that they could have played.
    pub playable: Vec<String>,
}

/// The opener, and then a word from each seat in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain(pub Vec<Link>);

impl Chain {
    /// In words, the opener included.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Never so in a sound game.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Who played, or is to play, the word at this place. The opener is nobody's.
    pub fn seat_at(place: usize) -> Option<Seat> {
        Some(Seat((place.checked_sub(1)? % 2) as u8))
    }

    /// Who is to move, or has lost.
    pub fn next_seat(&self) -> Seat {
        Self::seat_at(self.len()).unwrap_or(Seat(0))
    }

    /// The syllable that the next word must begin with.
    pub fn loose_end(&self) -> &str {
        self.0.last().and_then(|link| link.text.rsplit(' ').next()).unwrap_or_default()
    }

    /// The words, from the opener on.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|link| link.text.as_str())
    }

    /// The points of one seat's words.
    pub fn score(&self, seat: Seat) -> i64 {
        let theirs = self.0.iter().enumerate().filter(|&(place, _)| Self::seat_at(place) == Some(seat));
        theirs.map(|(_, link)| i64::from(link.points)).sum()
    }
}

/// The whole position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a watcher.
    pub seat: Option<Seat>,
    /// Every word so far.
    pub chain: Chain,
    /// `None` while the game goes on.
    pub ending: Option<Ending>,
    /// Of any bot in the game.
    pub level: Level,
    /// The length of a turn.
    pub turn_ms: u32,
    /// Which words count.
    pub stock: Stock,
    /// For a bot beside the referee.
    #[serde(skip)]
    pub words: Words,
    /// All of that bot's chance, so that a seed gives the same game on a device and on a server.
    #[serde(skip)]
    pub luck: u64,
}

impl View {
    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Seat> {
        self.ending.is_none().then(|| self.chain.next_seat())
    }

    /// Never so for a watcher.
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.turn()
    }
}

/// The opponent.
pub fn other(seat: Seat) -> Seat {
    Seat(u8::from(seat.0 == 0))
}
