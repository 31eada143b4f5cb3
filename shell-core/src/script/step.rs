//! One line of a script, and how it is written.

use std::fmt;

use base64ct::{Base64, Encoding};
use unicode_normalization::is_nfc;

use crate::app::{FileNews, Outlet};
use crate::contract::Mode;
use crate::flow::Screen;
use crate::geometry::{Area, Grain, Point};
use crate::language::Lang;
use crate::online::SocketNews;
use crate::stage::{Key, Phase};
use crate::theme::Theme;

/// One line of a script. It prints as that line.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// `press ID`, which fails if that is not on screen.
    Press(String),
    /// A press that is no error when its control has gone, like the second half of a double click.
    Stray(String),
    /// `focus ID`, which fails likewise.
    Focus(String),
    /// The same for the focus.
    StrayFocus(String),
    /// `back`.
    Back,
    /// `hide`.
    Hide,
    /// `show`.
    Show,
    /// `quit`.
    Quit,
    /// `open ID`: follow a link to a game.
    Open(String),
    /// `wait MS`.
    Wait(u64),
    /// `key NAME`.
    Key(Key),
    /// `repeat NAME`: a key that is being held down.
    Repeat(Key),
    /// In fractions of the board.
    Tap(Point),
    /// In the area's units.
    Pointer(Phase, Point),
    /// `type TEXT`: submit it through the text field.
    Type(String),
    /// `file …`: what came of an export or an import.
    File(FileNews, String),
    /// `area WIDTH HEIGHT GRAIN`.
    Area(Area),
    /// `system light` or `system dark`.
    System(Theme),
    /// `motion reduced` or `motion full`.
    ReducedMotion(bool),
    /// `load …`: what becomes of stage loads.
    Load(Control),
    /// `store …`: what becomes of storage requests.
    Store(Control),
    /// `answer …`: answers out of order, or twice.
    Answer(Answer),
    /// Puts text under a key, as an earlier run or another copy would.
    Stored {
        /// `settings` or `game.<id>`.
        key: String,
        /// All that is to be stored there.
        text: String,
    },
    /// Takes away what is under a key.
    Erased(String),
    /// Starts the process again with these options.
    Start(Setup),
    /// `restart`: end without warning, and start on what was stored.
    Restart,
    /// Where the server is.
    Server(String),
    /// An invitation's link or code.
    Invited(String),
    /// `copied`: the frontend has put something on the clipboard.
    Copied,
    /// `challenge TEXT`: follow a friend's link or code.
    Challenge(String),
    /// What the newest socket brings.
    Socket(SocketNews),
    /// `expect SCREEN`.
    Expect(Screen),
    /// `expect-score N`.
    ExpectScore(i64),
}

/// What a script does to the answers that the app waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Make them wait.
    Hold,
    /// Let them go on.
    Finish,
    /// Make them fail.
    Fail,
}

/// Answers that come out of order, one at a time or twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The held loads change places, and so do the held storage requests.
    Reverse,
    /// Storage serves the first request that it holds, and goes on holding the rest.
    OneStore,
    /// The same, but the request fails.
    FailStore,
    /// Deliver the last load's answer a second time.
    LoadAgain,
    /// Deliver storage's last answer a second time.
    StoreAgain,
}

/// The options of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The id of the game to open. With none, the catalog.
    pub game: Option<String>,
    /// Of the first game.
    pub seed: u64,
    /// Overrides the stored language.
    pub lang: Option<Lang>,
    /// Why the game is opened.
    pub mode: Mode,
    /// Offer all that each game has.
    pub signed_in: bool,
    /// There is a server.
    pub has_server: bool,
    /// A game that needs a word list is left to that server.
    pub lacks_resources: bool,
    /// What the frontend can pass on to other people.
    pub outlet: Outlet,
}

pub(super) type Names<T> = &'static [(&'static str, T)];

pub(super) const KEYS: Names<Key> = &[
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("enter", Key::Enter),
    ("space", Key::Space),
    ("tab", Key::Tab),
    ("shift-tab", Key::BackTab),
];
pub(super) const PHASES: Names<Phase> =
    &[("down", Phase::Down), ("move", Phase::Move), ("up", Phase::Up), ("cancel", Phase::Cancel)];
pub(super) const FILE_NEWS: Names<FileNews> = &[
    ("named", FileNews::Named),
    ("read", FileNews::Read),
    ("failed", FileNews::Failed),
    ("written", FileNews::Written),
    ("missing", FileNews::Missing),
    ("too-large", FileNews::TooLarge),
];
pub(super) const GRAINS: Names<Grain> = &[("pixels", Grain::Pixels), ("cells", Grain::Cells)];
pub(super) const THEMES: Names<Theme> = &[("light", Theme::Light), ("dark", Theme::Dark)];
pub(super) const MOTIONS: Names<bool> = &[("full", false), ("reduced", true)];
pub(super) const CONTROLS: Names<Control> =
    &[("hold", Control::Hold), ("finish", Control::Finish), ("fail", Control::Fail)];
pub(super) const ANSWERS: Names<Answer> = &[
    ("reverse", Answer::Reverse),
    ("one-store", Answer::OneStore),
    ("fail-store", Answer::FailStore),
    ("load-again", Answer::LoadAgain),
    ("store-again", Answer::StoreAgain),
];
pub(super) const LANGS: Names<Lang> = &[("vi", Lang::Vi), ("en", Lang::En)];
pub(super) const MODES: Names<Mode> =
    &[("solo", Mode::Solo), ("table", Mode::Table), ("watch", Mode::Watch), ("replay", Mode::Replay)];

fn name<T: PartialEq>(names: Names<T>, value: &T) -> &'static str {
    names.iter().find(|(_, named)| named == value).map_or("", |(name, _)| name)
}

fn key_name(key: &Key) -> String {
    let Key::Char(typed) = *key else { return name(KEYS, key).into() };
    let text = typed.to_string();
    let is_kept = is_plain(&text) && is_nfc(&text) && text.to_lowercase() == text;
    if is_kept { text } else { format!("U+{:04X}", u32::from(typed)) }
}

/// Whether the text is read back from the end of a line as it was written.
fn is_plain(text: &str) -> bool {
    text.trim() == text && !text.contains(|it: char| it.is_control() || it == char::REPLACEMENT_CHARACTER)
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(id) => write!(f, "press {id}"),
            Self::Stray(id) => write!(f, "stray {id}"),
            Self::Focus(id) => write!(f, "focus {id}"),
            Self::StrayFocus(id) => write!(f, "stray-focus {id}"),
            Self::Back => write!(f, "back"),
            Self::Hide => write!(f, "hide"),
            Self::Show => write!(f, "show"),
            Self::Quit => write!(f, "quit"),
            Self::Open(id) => write!(f, "open {id}"),
            Self::Wait(ms) => write!(f, "wait {ms}"),
            Self::Key(key) => write!(f, "key {}", key_name(key)),
            Self::Repeat(key) => write!(f, "repeat {}", key_name(key)),
            Self::Tap(Point { x, y }) => write!(f, "tap {x} {y}"),
            Self::Pointer(phase, Point { x, y }) => write!(f, "pointer {} {x} {y}", name(PHASES, phase)),
            Self::Type(text) if is_plain(text) => write!(f, "type {text}"),
            Self::Type(text) => write!(f, "type-base64 {}", Base64::encode_string(text.as_bytes())),
            Self::File(news, text) if is_plain(text) => write!(f, "file {} {text}", name(FILE_NEWS, news)),
            Self::File(news, text) => {
                write!(f, "file-base64 {} {}", name(FILE_NEWS, news), Base64::encode_string(text.as_bytes()))
            }
            Self::Area(Area { width, height, grain }) => write!(f, "area {width} {height} {}", name(GRAINS, grain)),
            Self::System(theme) => write!(f, "system {}", name(THEMES, theme)),
            Self::ReducedMotion(reduced) => write!(f, "motion {}", name(MOTIONS, reduced)),
            Self::Load(control) => write!(f, "load {}", name(CONTROLS, control)),
            Self::Store(control) => write!(f, "store {}", name(CONTROLS, control)),
            Self::Answer(answer) => write!(f, "answer {}", name(ANSWERS, answer)),
            Self::Stored { key, text } if is_plain(text) => write!(f, "stored {key} {text}"),
            Self::Stored { key, text } => write!(f, "stored-base64 {key} {}", Base64::encode_string(text.as_bytes())),
            Self::Erased(key) => write!(f, "erased {key}"),
            Self::Start(setup) => write!(f, "start{setup}"),
            Self::Server(address) => write!(f, "server {address}"),
            Self::Invited(link) => write!(f, "invited {link}"),
            Self::Challenge(text) => write!(f, "challenge {}", text.replace(char::is_control, " ")),
            Self::Copied => write!(f, "copied"),
            Self::Socket(SocketNews::Opened) => write!(f, "socket opened"),
            Self::Socket(SocketNews::Closed) => write!(f, "socket closed"),
            Self::Socket(SocketNews::Frame(bytes)) => write!(f, "socket frame {}", Base64::encode_string(bytes)),
            Self::Restart => write!(f, "restart"),
            Self::Expect(screen) => write!(f, "expect {}", screen.name()),
            Self::ExpectScore(score) => write!(f, "expect-score {score}"),
        }
    }
}

/// Each option that is not at its default, with a space before it.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(game) = &self.game {
            write!(f, " game {game}")?;
        }
        write!(f, " seed {}", self.seed)?;
        if let Some(lang) = self.lang {
            write!(f, " lang {}", lang.tag())?;
        }
        if self.mode.is_direct() {
            write!(f, " mode {}", name(MODES, &self.mode))?;
        }
        let flags = [
            (self.signed_in, " signed-in"),
            (self.has_server, " online"),
            (self.lacks_resources, " no-resources"),
            (self.outlet == Outlet::Clipboard, " clipboard"),
            (self.outlet == Outlet::Browser, " browser"),
        ];
        flags.into_iter().filter(|(is_on, _)| *is_on).try_for_each(|(_, flag)| f.write_str(flag))
    }
}
