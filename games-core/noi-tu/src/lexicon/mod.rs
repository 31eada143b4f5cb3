//! The words that count, grouped by the syllable that they begin with.

mod pool;
mod reading;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use self::pool::Pool;
pub use self::reading::{Flaw, Report};
use crate::spelling::{self, Key};

/// A longer entry is a saying, and is skipped.
pub const MOST_SYLLABLES: usize = 4;

/// Our own lists. No browser is given a word: there the server referees.
#[cfg(not(target_family = "wasm"))]
const OURS: [&str; 2] = [include_str!("../../words/everyday.txt"), include_str!("../../words/crude.txt")];
#[cfg(target_family = "wasm")]
const OURS: [&str; 2] = [""; 2];
const EVERYDAY: &str = OURS[0];
const CRUDE: &str = OURS[1];

/// Which words a game is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stock {
    /// The everyday ones alone.
    Short,
    /// Those and the published list.
    Full,
    /// A user's list alone.
    Own,
}

/// All spellings of one syllable. 0 is none.
pub type Syllable = u32;
/// A place in one lexicon.
pub type WordId = usize;

/// One entry.
#[derive(Clone, Copy, Debug)]
pub struct Word {
    syllables: [Syllable; MOST_SYLLABLES],
    /// How the list wrote each, as places in the lexicon's spellings.
    written: [u32; MOST_SYLLABLES],
    length: u8,
    /// The easier bots know it. In a user's list every word is.
    pub is_everyday: bool,
    /// No bot, opener or hint uses it.
    pub is_crude: bool,
}

impl Word {
    /// The syllable that it answers.
    pub fn first(&self) -> Syllable {
        self.syllables[0]
    }

    /// The syllable that it leaves to answer.
    pub fn last(&self) -> Syllable {
        self.syllables[usize::from(self.length) - 1]
    }

    fn run(&self) -> &[Syllable] {
        &self.syllables[..self.length.into()]
    }
}

/// A list, indexed for play.
pub struct Lexicon {
    /// Where its words are from.
    pub stock: Stock,
    syllables: BTreeMap<Key, Syllable>,
    /// By syllable.
    bare: Vec<String>,
    spellings: Vec<String>,
    /// Sorted by their syllables.
    words: Vec<Word>,
    /// By syllable: where the words that begin with it start.
    starts: Vec<WordId>,
    /// By syllable: how many words that are not crude begin with it.
    clean: Vec<u32>,
    openers: Vec<WordId>,
}

impl Lexicon {
    /// The everyday words alone.
    pub fn short() -> &'static Self {
        static SHORT: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::read("", Stock::Short).0);
        &SHORT
    }

    /// By [`WordId`].
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// As its list spells it.
    pub fn text(&self, word: WordId) -> String {
        let word = &self.words[word];
        let written = word.written[..word.length.into()].iter().map(|&place| &*self.spellings[place as usize]);
        written.collect::<Vec<_>>().join(" ")
    }

    /// `None` if no word has it.
    pub fn syllable(&self, piece: &str) -> Option<Syllable> {
        self.syllables.get(&Key::of(piece)?).copied()
    }

    /// The word, however it is spelled.
    pub fn find(&self, text: &str) -> Option<WordId> {
        let mut wanted = [0; MOST_SYLLABLES];
        for (place, piece) in spelling::pieces(text).enumerate() {
            *wanted.get_mut(place)? = self.syllable(piece)?;
        }
        self.words.binary_search_by_key(&wanted, |word| word.syllables).ok()
    }

    /// Used or not, and crude or not.
    pub fn beginning_with(&self, syllable: Syllable) -> Range<WordId> {
        self.starts[syllable as usize]..self.starts[syllable as usize + 1]
    }

    /// The words that are not crude and read the same as `text` once all marks are stripped.
    pub fn lookalikes(&self, text: &str) -> Vec<WordId> {
        let bare: Vec<_> = spelling::pieces(text).map(spelling::bare).collect();
        let looks_alike = |word: &Word| word.run().iter().map(|&it| &self.bare[it as usize]).eq(&bare);
        (0..self.words.len()).filter(|&it| !self.words[it].is_crude && looks_alike(&self.words[it])).collect()
    }

    /// The words that a game may open with. There are none only if no word can be answered.
    pub fn openers(&self) -> &[WordId] {
        &self.openers
    }
}

/// The lexicon of a game. It is neither saved nor sent, and until a host supplies one it is the short list.
#[derive(Clone, Copy, Default)]
pub struct Words(Option<&'static Lexicon>);

impl Words {
    /// Plays with this one.
    pub fn of(lexicon: &'static Lexicon) -> Self {
        Self(Some(lexicon))
    }

    /// The one that was supplied, or the short list.
    pub fn get(self) -> &'static Lexicon {
        self.0.unwrap_or_else(Lexicon::short)
    }
}

/// It is no part of a position.
impl PartialEq for Words {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl std::fmt::Debug for Words {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("..")
    }
}
