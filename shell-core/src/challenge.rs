//! A dare from one player to another: the same deal, and a score to beat.

use serde::{Deserialize, Serialize};

use crate::catalog::GameIndex;
use crate::language::digits;
use crate::manifest::Manifest;

/// What stands between a game's page and the code, in a link.
pub const QUERY: &str = "?challenge=";

/// It is always played under the game's default rules.
///
/// Its code is the game's id, the seed, the score and check digits, joined by dashes. Links to it outlive releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// What the game is dealt from.
    pub seed: u64,
    /// One more wins. It is above 0.
    pub score: i64,
}

impl Manifest {
    /// Whether the same seed gives a friend the same game. Rules that read a host's resource, or have levels, may not.
    pub fn has_challenges(&self) -> bool {
        self.abilities.scores && !self.abilities.refereed && self.levels().is_none()
    }
}

impl Challenge {
    /// The code of this challenge in the game with this id.
    ///
    /// ```
    /// # use shell_core::challenge::Challenge;
    /// assert_eq!(Challenge { seed: 2027, score: 1240 }.code("my-game"), "my-game-2027-1240-460");
    /// ```
    pub fn code(self, game: &str) -> String {
        let code = [game, "-", &digits(self.seed), "-", &digits(self.score.unsigned_abs()), "-"].concat();
        // With a prime, any one wrong character and any two swapped neighbours change it.
        let check = code.bytes().fold(0, |check, byte| (check * 131 + u64::from(byte)) % 997);
        code + &digits(check)
    }

    /// The first whole code for one of these games in a text: the code alone, its link, or the message that brought it.
    pub fn find(text: &str, games: &[Manifest]) -> Option<(GameIndex, Self)> {
        text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'-').find_map(|word| {
            let mut numbers = word.rsplit(|byte| *byte == b'-').skip(1).map(number);
            let score = i64::try_from(numbers.next()??).ok().filter(|&score| score > 0)?;
            let challenge = Self { seed: numbers.next()??, score };
            let is_its = |game: &Manifest| challenge.code(game.id).as_bytes().eq_ignore_ascii_case(word);
            let game = games.iter().position(|game| game.has_challenges() && is_its(game))?;
            Some((GameIndex(game), challenge))
        })
    }
}

/// Letters give some number too, whose code then differs from the word.
fn number(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |value, digit| value.checked_mul(10)?.checked_add((digit & 15).into()))
}
