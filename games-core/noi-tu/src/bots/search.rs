//! The hard bot's look ahead: alpha-beta over the words that leave the fewest replies.

use crate::lexicon::{Pool, Syllable, WordId};

const PLIES: u32 = 4;
const BRANCHES: usize = 12;
const MOST_NODES: u32 = 20_000;
/// Above any count of replies.
const WIN: i32 = 1 << 24;

/// The best of `words`, which come with the likeliest first.
pub fn best(pool: &mut Pool, words: &[WordId]) -> Option<WordId> {
    let (mut search, mut best, mut best_value) = (Search { pool, nodes: 0 }, None, i32::MIN + 1);
    for &word in words {
        let value = search.after(word, PLIES - 1, best_value, i32::MAX);
        if value > best_value {
            (best, best_value) = (Some(word), value);
        }
        if best_value >= WIN || search.nodes >= MOST_NODES {
            break;
        }
    }
    best
}

struct Search<'a, 'b> {
    pool: &'a mut Pool<'b>,
    nodes: u32,
}

impl Search<'_, '_> {
    /// For whoever plays `word`.
    fn after(&mut self, word: WordId, plies: u32, alpha: i32, beta: i32) -> i32 {
        self.pool.set_used(word, true);
        let value = -self.value(self.pool.word(word).last(), plies, -beta, -alpha);
        self.pool.set_used(word, false);
        value
    }

    /// For whoever has to answer `from`. Having no word is worse the sooner it comes; at the horizon, more words are better.
    fn value(&mut self, from: Syllable, plies: u32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        match self.pool.count(from) {
            0 => return -WIN - plies as i32,
            count if plies == 0 => return count.min(WIN as u32 - 1) as i32,
            _ => {}
        }
        let mut replies: Vec<_> = self.pool.replies(from).map(|word| (self.pool.leaves(word), word)).collect();
        replies.sort_unstable();
        for (_, word) in replies.into_iter().take(BRANCHES) {
            alpha = alpha.max(self.after(word, plies - 1, alpha, beta));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
