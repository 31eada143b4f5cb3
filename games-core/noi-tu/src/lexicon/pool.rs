//! The words that a game has left.

use super::{Lexicon, Syllable, Word, WordId};

/// The replies to an opener, as far as the list allows: all of them, and those that are everyday words.
const OPENER_TIERS: [(u32, usize); 3] = [(20, 5), (5, 1), (1, 0)];
/// A better tier with fewer openers than this would repeat itself too soon.
const ENOUGH_OPENERS: usize = 30;

/// A lexicon less the words of a chain.
pub struct Pool<'a> {
    /// All the words, used or not.
    pub lexicon: &'a Lexicon,
    used: Vec<bool>,
    /// By syllable: how many unused words that are not crude begin with it.
    left: Vec<u32>,
}

impl<'a> Pool<'a> {
    /// Words of the chain that this lexicon lacks, because the list has changed since, take nothing from it.
    pub fn after<'t>(lexicon: &'a Lexicon, chain: impl IntoIterator<Item = &'t str>) -> Self {
        let mut pool = Self { lexicon, used: vec![false; lexicon.words.len()], left: lexicon.clean.clone() };
        chain.into_iter().filter_map(|text| lexicon.find(text)).for_each(|word| pool.set_used(word, true));
        pool
    }

    /// Used or not.
    pub fn word(&self, word: WordId) -> &'a Word {
        &self.lexicon.words[word]
    }

    /// Whether it is in the chain.
    pub fn is_used(&self, word: WordId) -> bool {
        self.used[word]
    }

    /// Plays a word, or takes it back.
    pub fn set_used(&mut self, id: WordId, used: bool) {
        let word = self.word(id);
        if std::mem::replace(&mut self.used[id], used) != used && !word.is_crude {
            let left = &mut self.left[word.first() as usize];
            *left = if used { *left - 1 } else { *left + 1 };
        }
    }

    /// Every word that the rules would take.
    pub fn legal(&self, from: Syllable) -> impl Iterator<Item = WordId> {
        self.lexicon.beginning_with(from).filter(|&word| !self.used[word])
    }

    /// Those fit for a bot or a hint. With none, the syllable is a dead end: nobody has to know a crude word.
    pub fn replies(&self, from: Syllable) -> impl Iterator<Item = WordId> {
        self.legal(from).filter(|&word| !self.word(word).is_crude)
    }

    /// How many [`replies`](Self::replies) there are.
    pub fn count(&self, from: Syllable) -> u32 {
        self.left[from as usize]
    }

    /// How many replies playing this unused word would leave.
    pub fn leaves(&self, word: WordId) -> u32 {
        let word = self.word(word);
        self.count(word.last()) - u32::from(word.first() == word.last() && !word.is_crude)
    }

    /// How many of those are everyday words.
    pub fn leaves_everyday(&self, word: WordId) -> usize {
        self.replies(self.word(word).last()).filter(|&reply| reply != word && self.word(reply).is_everyday).count()
    }

    /// Whether some answer to this unused word would leave a dead end.
    pub fn offers_a_win(&mut self, word: WordId) -> bool {
        self.set_used(word, true);
        let offers = self.legal(self.word(word).last()).any(|reply| self.leaves(reply) == 0);
        self.set_used(word, false);
        offers
    }

    /// Everyday words with many replies, none of which wins at once. A small list gives the best it has.
    pub(super) fn openers(mut self) -> Vec<WordId> {
        let is_fit =
            |word: &WordId| self.word(*word).is_everyday && !self.word(*word).is_crude && self.leaves(*word) > 0;
        let answerable: Vec<_> = (0..self.used.len()).filter(is_fit).collect();
        let fair: Vec<_> = answerable.iter().copied().filter(|&word| !self.offers_a_win(word)).collect();
        let tier = |(replies, everyday)| {
            let is_rich = |&word: &WordId| self.leaves(word) >= replies && self.leaves_everyday(word) >= everyday;
            fair.iter().copied().filter(is_rich).collect::<Vec<_>>()
        };
        let best = OPENER_TIERS.into_iter().map(tier).find(|openers| openers.len() >= ENOUGH_OPENERS);
        best.unwrap_or(if fair.is_empty() { answerable } else { fair })
    }
}
