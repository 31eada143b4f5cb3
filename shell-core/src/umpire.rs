//! A game's rules as a server runs them: moves and views are bytes, so a new game needs no server code.

use crate::manifest::Picks;

/// What a game lets a server do. The kit makes one from a game's rules.
#[derive(Default)]
pub struct Umpire {
    /// For a game with a leaderboard.
    pub check: Option<ScoreCheck>,
    /// For a game with rooms.
    pub deal: Option<Dealer>,
}

/// The score that a run's seed, rules and moves lead to, unless the rules refuse them.
pub type ScoreCheck = Box<dyn Fn(u64, &Picks, &[u8]) -> Option<i64> + Send + Sync>;
/// Deals a hand for a table.
pub type Dealer = Box<dyn Fn(&HandTerms) -> Box<dyn Hand> + Send + Sync>;
/// A bot's thinking, which may take a tenth of a second and can be done on any thread. `None` lets a chance to cut in go.
pub type Thought = Box<dyn FnOnce() -> Option<Vec<u8>> + Send>;

/// The same terms and moves always give the same hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandTerms {
    /// All of the hand's chance follows from it.
    pub seed: u64,
    /// How many are dealt in.
    pub players: u8,
    /// A valid value for each setting that applies from the next game.
    pub picks: Picks,
    /// The last hand's [`Standing::Over::carry`], as this hand numbers that player.
    pub carry: Option<u8>,
}

/// One deal, played to its end by players numbered from 0. It may be over as soon as it is dealt.
pub trait Hand: Send {
    /// Gives what the move did, which everyone may see. A refused move changes nothing.
    fn act(&mut self, player: u8, action: &[u8]) -> Result<Vec<u8>, Refused>;

    /// All that one player, or with `None` a watcher, may know.
    fn view(&self, player: Option<u8>) -> Vec<u8>;

    /// Whose turn it is, or how it ended.
    fn standing(&self) -> Standing;

    /// The move made for the player whose time has run out. The rules accept it.
    fn timeout_move(&self) -> Vec<u8>;

    /// What a bot would do for this player, at the level in the hand's picks.
    fn think(&self, player: u8) -> Thought;
}

/// Why a move was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The bytes are no move of this game.
    Unreadable,
    /// With the reason, for the stage that sent the move.
    ByRules(Vec<u8>),
}

/// How far a hand has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It waits for a move.
    Turn {
        /// Whose move.
        player: u8,
        /// Those who could move out of turn. It tells of hidden things, so only bots are asked because of it.
        may_cut_in: Vec<u8>,
        /// From rules that time their own turns, in place of the room's timer.
        limit_ms: Option<u32>,
    },
    /// It has ended.
    Over {
        /// By player.
        points: Vec<i64>,
        /// Who the next deal favours.
        carry: Option<u8>,
    },
}
