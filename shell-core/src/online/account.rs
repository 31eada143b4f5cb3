//! What this device keeps about one server.

use serde::{Deserialize, Serialize};

use crate::store::{Document, VERSION, base64_text};
use crate::wire::Score;

/// Starts the key of every [`Account`]. What is under such a key is a secret.
pub const ACCOUNT_KEY_PREFIX: &str = "account.";

/// Each server has its own key, so that none is ever shown another's token.
pub fn account_key(server: &str) -> String {
    let mut key = String::from(ACCOUNT_KEY_PREFIX);
    for byte in server.bytes() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-' => key.push(byte.into()),
            _ => key.extend(["_", &crate::language::digits(byte.into()), "_"]),
        }
    }
    key
}

/// What a device keeps for one server.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// Of this format.
    pub version: u32,
    /// See [`Document::revision`].
    pub revision: u32,
    /// Empty until the server has given one.
    pub token: String,
    /// As the server last accepted it.
    pub nickname: String,
    /// The best of each game that the server has yet to hear of. No lower one could show on any board.
    pub unsent: Vec<UnsentScore>,
}

/// Without the token, so that no log can hold it.
impl std::fmt::Debug for Account {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.debug_struct("Account").field("nickname", &self.nickname).finish_non_exhaustive()
    }
}

/// A score that waits for the link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnsentScore {
    /// The game's id.
    pub game: String,
    /// What the run was dealt from.
    pub seed: u64,
    /// The score.
    pub value: i64,
    /// The run's log.
    #[serde(with = "base64_text")]
    pub moves: Vec<u8>,
}

impl From<UnsentScore> for Score {
    fn from(UnsentScore { game, seed, value, moves }: UnsentScore) -> Self {
        Self { game, seed, value, moves }
    }
}

impl Account {
    /// A stored account as a recording may hold it. One that cannot be read could have its token anywhere.
    pub(crate) fn without_token(stored: &str) -> Option<String> {
        Some(Self { token: String::new(), ..Self::decode(stored, 0).ok()? }.encode())
    }

    /// Keeps a score to send, if it is its game's best so far.
    pub fn queue(&mut self, score: UnsentScore) {
        match self.unsent.iter_mut().find(|known| known.game == score.game) {
            Some(known) if known.value < score.value => *known = score,
            Some(_) => {}
            None => self.unsent.push(score),
        }
    }
}

impl Default for Account {
    fn default() -> Self {
        Self { version: VERSION, revision: 0, token: String::new(), nickname: String::new(), unsent: Vec::new() }
    }
}

impl Document for Account {
    fn revision(&mut self) -> &mut u32 {
        &mut self.revision
    }

    fn merge(&mut self, base: &Self, theirs: &Self) {
        // Two copies that were each given a token settle on the one that was stored first.
        if theirs.token != base.token {
            self.token.clone_from(&theirs.token);
        }
        if self.nickname == base.nickname {
            self.nickname.clone_from(&theirs.nickname);
        }
        self.unsent.retain(|score| theirs.unsent.contains(score) || !base.unsent.contains(score));
        theirs.unsent.iter().filter(|score| !base.unsent.contains(score)).for_each(|score| self.queue(score.clone()));
    }
}
