//! From the text of a list, one word a line, to a lexicon and an account of the lines left out.

use std::collections::BTreeMap;
use std::fmt;

use super::{CRUDE, EVERYDAY, Lexicon, MOST_SYLLABLES, Pool, Stock, Syllable, Word};
use crate::spelling::{self, Key};

/// Of a line that a report quotes.
const QUOTED_CHARS: usize = 40;

/// Why a line was skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// A word needs two.
    OneSyllable,
    /// More than [`MOST_SYLLABLES`].
    TooLong,
    /// A piece is no Vietnamese syllable.
    Malformed,
    /// Only the published list is read this way: it gives capitals to names alone.
    Name,
    /// An earlier line has the word, in some spelling.
    Repeated,
}

/// Blank lines are not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Words that the list gave.
    pub kept: usize,
    /// How many lines, and the first of them with its number.
    pub skipped: BTreeMap<Flaw, (usize, usize, String)>,
    /// Everyday words that the list lacks.
    pub added: usize,
    /// Words that the crude list marks.
    pub crude: usize,
}

impl Report {
    fn skip(&mut self, flaw: Flaw, number: usize, line: &str) {
        let (count, first, quoted) = self.skipped.entry(flaw).or_insert((0, usize::MAX, String::new()));
        *count += 1;
        if number < *first {
            (*first, *quoted) = (number, line.trim().chars().take(QUOTED_CHARS).collect());
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let skipped = self.skipped.values().map(|(count, ..)| count).sum();
        write!(out, "{} kept, {} skipped", counted(self.kept, "word"), counted(skipped, "line"))?;
        for (flaw, (count, number, line)) in &self.skipped {
            let why = match flaw {
                Flaw::OneSyllable => "only one syllable",
                Flaw::TooLong => "more than four syllables",
                Flaw::Malformed => "digits, punctuation or a syllable that is not Vietnamese",
                Flaw::Name => "a name",
                Flaw::Repeated => "a word that is already listed",
            };
            write!(out, "\n  {count} for {why} (first on line {number}: {line:?})")?;
        }
        if self.added > 0 {
            write!(out, "\n{} added", counted(self.added, "everyday word"))?;
        }
        if self.crude > 0 {
            write!(out, "\n{} kept from bots, openers and hints as crude or adult", counted(self.crude, "word"))?;
        }
        Ok(())
    }
}

/// A piece of a line, as the lexicon knows it.
#[derive(Clone, Copy)]
struct Piece {
    syllable: Syllable,
    written: u32,
    has_capital: bool,
}

/// A list has few different pieces, so each is folded once.
struct Reader<'a> {
    lexicon: Lexicon,
    seen: BTreeMap<&'a [u8], Option<Piece>>,
}

impl<'a> Reader<'a> {
    fn piece(&mut self, piece: &'a str) -> Option<Piece> {
        let Lexicon { syllables, bare, spellings, .. } = &mut self.lexicon;
        *self.seen.entry(piece.as_bytes()).or_insert_with(|| {
            let syllable = *syllables.entry(Key::of(piece)?).or_insert_with(|| {
                bare.push(spelling::bare(piece));
                bare.len() as Syllable - 1
            });
            spellings.push(spelling::clean(piece));
            Some(Piece {
                syllable,
                written: spellings.len() as u32 - 1,
                has_capital: piece.contains(char::is_uppercase),
            })
        })
    }

    /// It may have a single syllable.
    fn run(&mut self, line: &'a str, drops_names: bool) -> Result<Word, Flaw> {
        let (syllables, written) = Default::default();
        let mut word = Word { syllables, written, length: 0, is_everyday: false, is_crude: false };
        for (place, piece) in spelling::pieces(line).enumerate() {
            let piece = self.piece(piece).ok_or(Flaw::Malformed)?;
            if piece.has_capital && drops_names {
                return Err(Flaw::Name);
            } else if place == MOST_SYLLABLES {
                return Err(Flaw::TooLong);
            }
            (word.syllables[place], word.written[place]) = (piece.syllable, piece.written);
            word.length += 1;
        }
        Ok(word)
    }

    /// A comment is malformed, and so is passed over.
    fn ours(&mut self, list: &'static str) -> Vec<Word> {
        list.lines().filter_map(|line| self.run(line, false).ok()).filter(|word| word.length > 0).collect()
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{2028}']))
}

impl Lexicon {
    /// Any text gives a lexicon, which may be empty.
    pub fn read(text: &str, stock: Stock) -> (Self, Report) {
        let (syllables, spellings, words, starts, clean, openers) = Default::default();
        let lexicon = Self { stock, syllables, bare: vec![String::new()], spellings, words, starts, clean, openers };
        let (mut reader, mut report) = (Reader { lexicon, seen: BTreeMap::new() }, Report::default());

        // Each with its line's number. Ours come first, so that their spelling wins.
        let ours = reader.ours(if stock == Stock::Own { "" } else { EVERYDAY });
        let mut listed: Vec<_> = ours.into_iter().map(|word| (word, 0, "")).collect();
        for (number, line) in (1..).zip(lines(text)) {
            match reader.run(line, stock == Stock::Full) {
                Ok(Word { length: 0, .. }) => {}
                Ok(Word { length: 1, .. }) => report.skip(Flaw::OneSyllable, number, line),
                Ok(word) => listed.push((word, number, line)),
                Err(flaw) => report.skip(flaw, number, line),
            }
        }
        listed.sort_unstable_by_key(|&(word, number, _)| (word.syllables, number));

        let crude = reader.ours(CRUDE);
        let mut lexicon = reader.lexicon;
        let mut crude_from = vec![Vec::new(); lexicon.bare.len()];
        crude.iter().for_each(|run| crude_from[run.first() as usize].push(run.run()));
        for same in listed.chunk_by(|one, other| one.0.syllables == other.0.syllables) {
            let (word, is_ours) = (same[0].0, same[0].1 == 0);
            let theirs = &same[usize::from(is_ours)..];
            *if theirs.is_empty() { &mut report.added } else { &mut report.kept } += 1;
            theirs.iter().skip(1).for_each(|&(_, number, line)| report.skip(Flaw::Repeated, number, line));
            let run = word.run();
            let is_crude =
                (0..run.len()).any(|at| crude_from[run[at] as usize].iter().any(|it| run[at..].starts_with(it)));
            report.crude += usize::from(is_crude);
            lexicon.words.push(Word { is_everyday: is_ours || stock == Stock::Own, is_crude, ..word });
        }
        (lexicon.indexed(), report)
    }

    fn indexed(mut self) -> Self {
        let syllables = 0..=self.bare.len() as Syllable;
        self.starts = syllables.map(|syllable| self.words.partition_point(|word| word.first() < syllable)).collect();
        let clean =
            |range: &[usize]| self.words[range[0]..range[1]].iter().filter(|word| !word.is_crude).count() as u32;
        self.clean = self.starts.windows(2).map(clean).collect();
        self.openers = Pool::after(&self, []).openers();
        self
    }
}
