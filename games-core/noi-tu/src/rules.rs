//! The referee: which words link, what they score, and who has lost.

use serde::{Deserialize, Serialize};
use tohe_kit::{Outcome, Picks, Rng, Rules, Seat, Setting, TableRules};

use crate::bots::{self, Level};
use crate::lexicon::{Pool, Syllable, WordId, Words};
use crate::manifest::turn_ms;
use crate::spelling;
use crate::view::{Chain, Ending, Link, Loss, MAX_CHARS, Move, Refusal, View};

const MOST_POINTS: usize = 100;
const SHOWN_TO_THE_LOSER: usize = 4;
const LONGEST_TURN_MS: u32 = 600_000;

/// One game. Its fields, in this order, are the save format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoiTu {
    chain: Chain,
    ending: Option<Ending>,
    level: Level,
    turn_ms: u32,
    /// On the game's clock. `None` at a table, where the server keeps the time.
    turn_began: Option<u64>,
    /// Picks the opener from whichever list the game is given, and seeds the bot.
    draw: u32,
    #[serde(skip)]
    words: Words,
}

pub const SYLLABLE_BONUS: usize = 5;

/// For a word of so many syllables, joining a chain of so many words.
pub fn points(chain: usize, syllables: usize) -> u8 {
    (10 + 2 * chain + SYLLABLE_BONUS * syllables.saturating_sub(2)).min(MOST_POINTS) as u8
}

impl NoiTu {
    /// A game that has yet to see a move takes its opener from the new list.
    pub fn supply(&mut self, words: Words) {
        self.words = words;
        if self.chain.len() <= 1 {
            let lexicon = words.get();
            let opener = lexicon.openers().get(self.draw as usize % lexicon.openers().len().max(1));
            self.open_with(&opener.map_or_default(|&word| lexicon.text(word)));
        }
    }

    /// Begins the chain again.
    pub fn open_with(&mut self, opener: &str) {
        self.chain = Chain(vec![Link { text: opener.into(), points: 0 }]);
    }

    fn pool(&self) -> (Pool<'static>, Syllable) {
        pool_after(&self.chain, self.words)
    }

    fn judge(&self, typed: &str) -> Result<WordId, Refusal> {
        if typed.chars().nth(MAX_CHARS.into()).is_some() {
            return Err(Refusal::NotInDictionary(None));
        } else if spelling::pieces(typed).count() < 2 {
            return Err(Refusal::TooFewSyllables);
        }
        let (pool, from) = self.pool();
        match pool.lexicon.find(typed) {
            None => Err(Refusal::NotInDictionary(meant(&pool, from, typed))),
            Some(word) if pool.word(word).first() != from => Err(Refusal::WrongLink),
            Some(word) if pool.is_used(word) => Err(Refusal::AlreadyUsed),
            Some(word) => Ok(word),
        }
    }

    fn end(&mut self, loss: Loss) {
        let (pool, from) = self.pool();
        let mut replies: Vec<_> = pool.replies(from).collect();
        replies.sort_by_key(|&word| !pool.word(word).is_everyday);
        let playable = replies.into_iter().take(SHOWN_TO_THE_LOSER).map(|word| pool.lexicon.text(word)).collect();
        self.ending = Some(Ending { loss, playable });
    }

    fn view_from(&self, seat: Option<Seat>) -> View {
        let Self { level, turn_ms, words, .. } = *self;
        let luck = u64::from(self.draw) << 32 | self.chain.len() as u64;
        let (chain, ending) = (self.chain.clone(), self.ending.clone());
        View { seat, chain, ending, level, turn_ms, stock: words.get().stock, words, luck }
    }
}

/// What is left, and the syllable to answer.
pub(crate) fn pool_after(chain: &Chain, words: Words) -> (Pool<'static>, Syllable) {
    let lexicon = words.get();
    (Pool::after(lexicon, chain.texts()), lexicon.syllable(chain.loose_end()).unwrap_or(0))
}

/// The only playable word that `typed` looks like, or failing any, the only word at all.
fn meant(pool: &Pool, from: Syllable, typed: &str) -> Option<String> {
    let alike = pool.lexicon.lookalikes(typed);
    let is_playable = |&word: &WordId| pool.word(word).first() == from && !pool.is_used(word);
    let playable: Vec<_> = alike.iter().copied().filter(is_playable).collect();
    match (&playable[..], &alike[..]) {
        (&[word], _) | ([], &[word]) => Some(pool.lexicon.text(word)),
        _ => None,
    }
}

impl Rules for NoiTu {
    type Move = Move;
    type View = View;
    /// The view tells all.
    type Report = ();
    type Refusal = Refusal;

    fn start(picks: &Picks, rng: Rng) -> Self {
        Self { turn_began: Some(0), ..Self::deal(2, picks, None, rng) }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.turn() != Some(seat) {
            return Vec::new();
        }
        let (pool, from) = self.pool();
        let words = pool.legal(from).map(|word| Move::Word(pool.lexicon.text(word)));
        words.chain((pool.count(from) == 0).then_some(Move::Stuck)).chain([Move::GiveUp, Move::TimeUp]).collect()
    }

    fn apply(&mut self, seat: Seat, chosen: &Move, clock: u64) -> Result<(), Refusal> {
        if self.turn().ok_or(Refusal::GameOver)? != seat {
            return Err(Refusal::NotYourTurn);
        }
        match chosen {
            Move::Word(typed) => {
                let mut link = Link { text: self.words.get().text(self.judge(typed)?), points: 0 };
                link.points = points(self.chain.len(), link.syllables());
                self.chain.0.push(link);
                self.turn_began = self.turn_began.and(Some(clock));
            }
            Move::Stuck => match self.pool() {
                (pool, from) if pool.count(from) > 0 => return Err(Refusal::NotStuck),
                _ => self.end(Loss::Stuck),
            },
            Move::GiveUp => self.end(Loss::GaveUp),
            Move::TimeUp => self.end(Loss::TimeUp),
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        self.view_from(Some(seat))
    }

    fn score(&self, seat: Seat) -> i64 {
        self.chain.score(seat)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending.as_ref().map(|ending| if ending.loss == Loss::TimeUp { Outcome::TimeUp } else { Outcome::NoMoves })
    }

    fn is_sound(&self) -> bool {
        self.turn_began.is_some() && Self::is_sound_view(&self.view_from(None))
    }

    /// A turn's last millisecond is still in time.
    fn deadline(&self) -> Option<u64> {
        let turn_ms = self.turn().map(|_| u64::from(self.turn_ms))?;
        Some(self.turn_began.map_or(turn_ms, |began| began.saturating_add(turn_ms + 1)))
    }

    fn reach_deadline(&mut self) {
        self.end(Loss::TimeUp);
    }
}

impl TableRules for NoiTu {
    fn deal(_: u8, picks: &Picks, _: Option<Seat>, mut rng: Rng) -> Self {
        let mut game = Self {
            chain: Chain(Vec::new()),
            ending: None,
            level: Level::named(picks.get(Setting::LEVEL).unwrap_or_default()),
            turn_ms: turn_ms(picks),
            turn_began: None,
            draw: rng.draw(),
            words: Words::default(),
        };
        game.supply(Words::default());
        game
    }

    fn public_view(&self) -> View {
        self.view_from(None)
    }

    fn is_sound_view(view: &View) -> bool {
        let is_sound = |link: &Link| {
            link.text.chars().count() <= MAX_CHARS.into() && link.text.split(' ').all(|piece| !piece.is_empty())
        };
        !view.chain.is_empty() && view.chain.0.iter().all(is_sound) && (1..=LONGEST_TURN_MS).contains(&view.turn_ms)
    }

    fn score_in(view: &View) -> Option<i64> {
        Some(view.chain.score(view.seat.unwrap_or(Seat(0))))
    }

    fn turn(&self) -> Option<Seat> {
        self.ending.is_none().then(|| self.chain.next_seat())
    }

    fn timeout_move(&self) -> Move {
        Move::TimeUp
    }

    fn bot_move(view: &View, _: &str, _: u64) -> Option<Move> {
        view.is_my_turn().then(|| bots::choose(view.level, view))
    }
}
