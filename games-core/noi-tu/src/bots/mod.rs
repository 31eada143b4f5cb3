//! How Máy chooses a word. No level plays a crude one, and none plays to win before the chain has some length.

mod search;

use serde::{Deserialize, Serialize};
use tohe_kit::Rng;

use crate::lexicon::{Pool, WordId};
use crate::rules::pool_after;
use crate::view::{Move, View};

/// Until the chain has this many words, a bot leaves no dead end if it has a choice.
pub const WARM_UP: usize = 10;
/// A word that leaves this many everyday replies is one that a child can answer.
const FRIENDLY_REPLIES: usize = 3;
/// Of its winning words, the share that the hard bot plays at once.
const HARD_KILLS: f32 = 0.85;
/// When it has no everyday word, the share of turns on which the easy bot thinks of a rarer one.
const EASY_RECALLS: f32 = 0.5;
/// The normal bot knows one rare word in so many.
const NORMAL_KNOWS_ONE_IN: u32 = 3;

/// How well Máy plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Dễ.
    Easy,
    /// Trung bình.
    Normal,
    /// Khó.
    Hard,
}

impl Level {
    /// From the weakest up.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its value in the `level` setting.
    pub const fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// An unknown id is the easiest.
    pub fn named(id: &str) -> Self {
        Self::ALL.into_iter().find(|level| level.id() == id).unwrap_or(Self::Easy)
    }
}

/// The move of the seat whose turn it is.
pub fn choose(level: Level, view: &View) -> Move {
    let (mut pool, from) = pool_after(&view.chain, view.words);
    let (replies, length, rng) = (pool.replies(from).collect::<Vec<_>>(), view.chain.len(), &mut Rng::new(view.luck));
    if replies.is_empty() {
        return Move::Stuck;
    }
    let word = match level {
        // Its last word of the warm-up is the first that can be answered with a dead end.
        Level::Hard if length + 1 >= WARM_UP => hard(&mut pool, replies, length, rng),
        _ if length < WARM_UP => friendly(level, &mut pool, replies, rng),
        Level::Easy => easy(&pool, replies, rng),
        _ => normal(&pool, replies, rng),
    };
    word.map_or(Move::GiveUp, |word| Move::Word(pool.lexicon.text(word)))
}

/// Those that pass, or all of them if none does.
fn prefer(words: Vec<WordId>, mut passes: impl FnMut(WordId) -> bool) -> Vec<WordId> {
    let passed: Vec<_> = words.iter().copied().filter(|&word| passes(word)).collect();
    if passed.is_empty() { words } else { passed }
}

fn any(words: &[WordId], rng: &mut Rng) -> Option<WordId> {
    words.get(rng.below(words.len() as u32) as usize).copied()
}

/// A word that people know, and can answer.
fn friendly(level: Level, pool: &mut Pool, replies: Vec<WordId>, rng: &mut Rng) -> Option<WordId> {
    let words = prefer(replies, |word| pool.leaves(word) > 0);
    let words = prefer(words, |word| pool.leaves_everyday(word) > 0);
    let words = prefer(words, |word| pool.word(word).is_everyday);
    let words = prefer(words, |word| level != Level::Hard || !pool.offers_a_win(word));
    any(&prefer(words, |word| pool.leaves_everyday(word) >= FRIENDLY_REPLIES), rng)
}

fn easy(pool: &Pool, replies: Vec<WordId>, rng: &mut Rng) -> Option<WordId> {
    let word = any(&prefer(replies, |word| pool.word(word).is_everyday), rng)?;
    (pool.word(word).is_everyday || rng.fraction() < EASY_RECALLS).then_some(word)
}

fn normal(pool: &Pool, replies: Vec<WordId>, rng: &mut Rng) -> Option<WordId> {
    let knows = |word: WordId| pool.word(word).is_everyday || Rng::new(word as u64).below(NORMAL_KNOWS_ONE_IN) == 0;
    let words = prefer(prefer(replies, knows), |word| pool.leaves(word) == 0);
    let mut words = prefer(words, |word| pool.word(word).is_everyday);
    words.sort_by_key(|&word| pool.leaves(word));
    let last_of_the_quarter = pool.leaves(words[(words.len() / 4).max(1) - 1]);
    any(&prefer(words, |word| pool.leaves(word) <= last_of_the_quarter), rng)
}

fn hard(pool: &mut Pool, replies: Vec<WordId>, length: usize, rng: &mut Rng) -> Option<WordId> {
    let kills = length >= WARM_UP && rng.fraction() < HARD_KILLS;
    let mut words = prefer(replies, |word| (pool.leaves(word) == 0) == kills);
    // Among equals the first wins, so they are shuffled, with the everyday ones in front.
    words.sort_by_cached_key(|&word| (pool.leaves(word), !pool.word(word).is_everyday, rng.draw()));
    search::best(pool, &words)
}
