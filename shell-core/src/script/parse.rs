//! Reads one line of a script, in any letter case, spacing and Unicode form.

use std::str::FromStr;

use base64ct::{Base64, Encoding};
use unicode_normalization::UnicodeNormalization;

use super::naming::OWN;
use super::step::{ANSWERS, CONTROLS, FILE_NEWS, GRAINS, KEYS, LANGS, MODES, MOTIONS, PHASES, Setup, Step, THEMES};
use crate::app::Outlet;
use crate::flow::Screen;
use crate::geometry::{Area, Grain, Point};
use crate::online::SocketNews;
use crate::stage::Key;

/// Words from the script are quoted with escapes, so that printing an error cannot redraw a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseError {
    /// A word is none of those that may stand there.
    #[error("{found:?} is not {wanted}; did you mean \"{nearest}\"?")]
    Unknown {
        /// The kind of word that may.
        wanted: &'static str,
        /// The word in the script.
        found: String,
        /// The allowed word that is most like it.
        nearest: &'static str,
    },
    /// A value is malformed or out of range.
    #[error("{found:?} is not {wanted}")]
    Invalid {
        /// What would do.
        wanted: &'static str,
        /// The value in the script.
        found: String,
    },
    /// The line ends too soon.
    #[error("the step ends too early: it needs {wanted}")]
    Missing {
        /// What should come next.
        wanted: &'static str,
    },
    /// The line goes on after a whole step.
    #[error("unexpected {found:?} after the step")]
    Extra {
        /// The first word too many.
        found: String,
    },
}

type Parsed<T> = Result<T, ParseError>;
type Reader = fn(&mut Words) -> Parsed<Step>;

const STEPS: &[(&str, Reader)] = &[
    ("press", |words| words.next("the id of a control").map(Step::Press)),
    ("back", |_| Ok(Step::Back)),
    ("hide", |_| Ok(Step::Hide)),
    ("show", |_| Ok(Step::Show)),
    ("wait", |words| words.number("a whole number of milliseconds").map(Step::Wait)),
    ("key", |words| words.key().map(Step::Key)),
    ("tap", |words| words.point("a number from 0 to 1", |it| (0.0..=1.0).contains(&it)).map(Step::Tap)),
    ("type", |words| Ok(Step::Type(words.rest().nfc().collect()))),
    ("load", |words| words.one_of("something a load can do", CONTROLS).map(Step::Load)),
    ("restart", |_| Ok(Step::Restart)),
    ("expect", |words| {
        let screens: Vec<_> = Screen::ALL.iter().map(|&screen| (screen.name(), screen)).collect();
        words.one_of("a screen", &screens).map(Step::Expect)
    }),
    ("focus", |words| words.next("the id of a control").map(Step::Focus)),
    ("quit", |_| Ok(Step::Quit)),
    ("open", |words| words.next("the id of a game").map(Step::Open)),
    ("repeat", |words| words.key().map(Step::Repeat)),
    ("pointer", |words| {
        Ok(Step::Pointer(words.one_of("a pointer event", PHASES)?, words.point("a number", f32::is_finite)?))
    }),
    ("area", |words| {
        let (width, height) = (words.number("a width up to 65535")?, words.number("a height up to 65535")?);
        let grain = if words.0.is_empty() { Grain::Pixels } else { words.one_of("a grain", GRAINS)? };
        Ok(Step::Area(Area { width, height, grain }))
    }),
    ("system", |words| words.one_of("a theme", THEMES).map(Step::System)),
    ("motion", |words| words.one_of("an amount of motion", MOTIONS).map(Step::ReducedMotion)),
    ("store", |words| words.one_of("something storage can do", CONTROLS).map(Step::Store)),
    ("stored", |words| Ok(Step::Stored { key: words.next("a storage key")?, text: words.rest().into() })),
    ("stored-base64", |words| Ok(Step::Stored { key: words.next("a storage key")?, text: words.base64()? })),
    ("type-base64", |words| words.base64().map(Step::Type)),
    ("file", |words| Ok(Step::File(words.one_of("news of a file", FILE_NEWS)?, words.rest().into()))),
    ("file-base64", |words| Ok(Step::File(words.one_of("news of a file", FILE_NEWS)?, words.base64()?))),
    ("erased", |words| words.next("a storage key").map(Step::Erased)),
    ("expect-score", |words| words.number("a whole number").map(Step::ExpectScore)),
    ("stray", |words| words.stray_id().map(Step::Stray)),
    ("stray-focus", |words| words.stray_id().map(Step::StrayFocus)),
    ("answer", |words| words.one_of("a way to answer", ANSWERS).map(Step::Answer)),
    ("server", |words| Ok(Step::Server(words.rest().into()))),
    ("invited", |words| Ok(Step::Invited(words.rest().into()))),
    ("challenge", |words| Ok(Step::Challenge(words.rest().into()))),
    ("copied", |_| Ok(Step::Copied)),
    ("socket", |words| words.socket_news().map(Step::Socket)),
    ("start", |words| words.setup().map(Step::Start)),
];

/// `None` for a blank line or a comment.
pub fn parse_line(line: &str) -> Parsed<Option<Step>> {
    let mut words = Words(line.trim_start_matches('\u{feff}').trim());
    if words.0.is_empty() || words.0.starts_with('#') {
        return Ok(None);
    }
    let step = words.one_of("a step", STEPS)?(&mut words)?;
    match words.rest() {
        "" => Ok(Some(step)),
        extra => Err(ParseError::Extra { found: clip(extra) }),
    }
}

/// Enough of a word to recognise it by.
pub(super) fn clip(word: &str) -> String {
    word.chars().take(60).collect()
}

pub(super) fn nearest<'a>(found: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    known.min_by_key(|known| strsim::damerau_levenshtein(found, known))
}

/// The unread part of a line, with no space at either end.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn next(&mut self, wanted: &'static str) -> Parsed<String> {
        let (word, rest) = self.0.split_once(char::is_whitespace).unwrap_or((self.0, ""));
        self.0 = rest.trim_start();
        if word.is_empty() { Err(ParseError::Missing { wanted }) } else { Ok(word.to_lowercase().nfc().collect()) }
    }

    fn rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0)
    }

    fn stray_id(&mut self) -> Parsed<String> {
        match self.0.split_at_checked(OWN.len()) {
            Some((start, _)) if start.eq_ignore_ascii_case(OWN) => Ok([OWN, &self.rest()[OWN.len()..]].concat()),
            _ => self.next("the id of a control"),
        }
    }

    fn base64(&mut self) -> Parsed<String> {
        let word = self.rest();
        let text = Base64::decode_vec(word).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        text.ok_or_else(|| ParseError::Invalid { wanted: "UTF-8 text in base64", found: clip(word) })
    }

    fn one_of<T: Copy>(&mut self, wanted: &'static str, names: &[(&'static str, T)]) -> Parsed<T> {
        lookup(&self.next(wanted)?, wanted, names)
    }

    fn number<T: FromStr>(&mut self, wanted: &'static str) -> Parsed<T> {
        let word = self.next(wanted)?;
        word.parse().map_err(|_| ParseError::Invalid { wanted, found: clip(&word) })
    }

    fn point(&mut self, wanted: &'static str, valid: fn(f32) -> bool) -> Parsed<Point> {
        let mut coordinate = || {
            let word = self.next(wanted)?;
            // Vietnamese writes a decimal comma.
            let value = word.replace(',', ".").parse().ok().filter(|&value| valid(value));
            value.ok_or_else(|| ParseError::Invalid { wanted, found: clip(&word) })
        };
        Ok(Point { x: coordinate()?, y: coordinate()? })
    }

    fn key(&mut self) -> Parsed<Key> {
        let wanted = "a key's name or one character";
        let word = self.next(wanted)?;
        let numbered = || char::from_u32(u32::from_str_radix(word.strip_prefix("u+")?, 16).ok()?);
        word.parse().ok().or_else(numbered).map_or_else(|| lookup(&word, wanted, KEYS), |it| Ok(Key::Char(it)))
    }

    fn socket_news(&mut self) -> Parsed<SocketNews> {
        type News = fn(&mut Words) -> Parsed<SocketNews>;
        const NEWS: &[(&str, News)] = &[
            ("opened", |_| Ok(SocketNews::Opened)),
            ("closed", |_| Ok(SocketNews::Closed)),
            ("frame", |words| {
                let word = words.rest();
                let invalid = |_| ParseError::Invalid { wanted: "a frame in base64", found: clip(word) };
                Base64::decode_vec(word).map(SocketNews::Frame).map_err(invalid)
            }),
        ];
        self.one_of("something a socket can bring", NEWS)?(self)
    }

    fn setup(&mut self) -> Parsed<Setup> {
        type Option = fn(&mut Words, Setup) -> Parsed<Setup>;
        const OPTIONS: &[(&str, Option)] = &[
            ("game", |words, setup| Ok(Setup { game: Some(words.next("the id of a game")?), ..setup })),
            ("seed", |words, setup| Ok(Setup { seed: words.number("a whole number")?, ..setup })),
            ("lang", |words, setup| Ok(Setup { lang: Some(words.one_of("a language", LANGS)?), ..setup })),
            ("mode", |words, setup| Ok(Setup { mode: words.one_of("a mode", MODES)?, ..setup })),
            ("signed-in", |_, setup| Ok(Setup { signed_in: true, ..setup })),
            ("online", |_, setup| Ok(Setup { has_server: true, ..setup })),
            ("clipboard", |_, setup| Ok(Setup { outlet: Outlet::Clipboard, ..setup })),
            ("browser", |_, setup| Ok(Setup { outlet: Outlet::Browser, ..setup })),
            ("no-resources", |_, setup| Ok(Setup { lacks_resources: true, ..setup })),
        ];
        let mut setup = Setup::default();
        while !self.0.is_empty() {
            setup = self.one_of("an option of start", OPTIONS)?(self, setup)?;
        }
        Ok(setup)
    }
}

fn lookup<T: Copy>(word: &str, wanted: &'static str, names: &[(&'static str, T)]) -> Parsed<T> {
    names.iter().find(|(name, _)| *name == word).map(|&(_, value)| value).ok_or_else(|| {
        let found = clip(word);
        let nearest = nearest(&found, names.iter().map(|(name, _)| *name)).unwrap_or_default();
        ParseError::Unknown { wanted, found, nearest }
    })
}
