//! The boundary between the shell and a game's play stage: a direct call natively, postcard bytes on the web.
//!
//! All times here are the stage's own clock: milliseconds it has run since it started. It stands still while paused.

use serde::{Deserialize, Serialize};

use crate::contract::Mode;
use crate::geometry::{Area, Point};
use crate::icon::Icon;
use crate::language::Lang;
use crate::manifest::Picks;
use crate::scene::{Scene, TileFace};
use crate::sound::Tone;

/// A game in play. A game's author gets one from the kit, and does not implement it.
pub trait Stage {
    /// Lets time pass up to `now`, then carries out the command.
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault>;

    /// Changes nothing, so that a game is the same however many frames were drawn.
    fn draw(&self, now: u64) -> Result<Frame, Fault>;
}

impl<S: Stage + ?Sized> Stage for Box<S> {
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        (**self).call(now, command)
    }

    fn draw(&self, now: u64) -> Result<Frame, Fault> {
        (**self).draw(now)
    }
}

/// The stage could not be loaded, panicked or was called out of order. It is never called again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault(pub String);

/// What the shell tells a stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Always first, and only once. The stage starts paused.
    Start(Start),
    /// Replaces the game in place.
    NewGame(Deal),
    /// Its clock runs from now on.
    Resume,
    /// Its clock stops, and it takes no input.
    Pause,
    /// The clock reached the last reply's `wake_at`.
    Wake,
    /// From the player.
    Input(BoardInput),
    /// Comes while paused too.
    Restyle(Style),
    /// Always last: the stage reports its progress, and is then dropped.
    Leave,
    /// An encoded [`News`](crate::table::News), to a stage whose referee is remote. It comes while paused too.
    Room(Vec<u8>),
}

/// All that a stage starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// The game in progress, if there is one.
    pub saved: Option<Saved>,
    /// The player gave up the saved game: close its run and play `deal`.
    pub fresh: bool,
    /// The player has just read the how-to: point at a first move.
    pub first_time: bool,
    /// For a new game, unless the saved one goes on.
    pub deal: Deal,
    /// How to show it.
    pub style: Style,
    /// Why the game was opened, if a server referees it.
    pub remote: Option<Mode>,
}

/// What an earlier [`Signal::Progress`] held.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// The manifest's `save_version` at the time; never above today's.
    pub version: u16,
    /// In the stage's own format.
    pub bytes: Vec<u8>,
    /// The best held when that game began.
    pub to_beat: i64,
}

/// All that a new game starts from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// All of the game's chance follows from it.
    pub seed: u64,
    /// The settings that apply from the next game.
    pub rules: Picks,
    /// A score above this is a record.
    pub to_beat: i64,
}

/// What may change during a game without changing its rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Style {
    /// Of every word on the board.
    pub lang: Lang,
    /// The room that the board has.
    pub area: Area,
    /// The player wants no animation.
    pub reduced_motion: bool,
    /// The settings that apply any time.
    pub looks: Picks,
}

/// What the player did on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BoardInput {
    /// A point in the area's units. `Move` also comes from a hovering mouse.
    Pointer(Phase, Point),
    /// A key went down.
    Key(Key),
    /// A key that is being held down, from frontends that can tell. Only arrows repeat.
    Repeat(Key),
    /// A scene node, HUD button or card button, by id.
    Press(String),
    /// What was in the scene's text field when it was submitted, composed (NFC).
    #[cfg_attr(not(feature = "online"), serde(skip))]
    Text(String),
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    /// A finger touched, or a button went down.
    Down,
    /// It moved, pressed or not.
    Move,
    /// It let go.
    Up,
    /// The press was taken away, or the mouse left the board.
    Cancel,
}

/// The keys that every frontend has. Esc is Back, and never reaches a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Key {
    /// ←.
    Left,
    /// →.
    Right,
    /// ↑.
    Up,
    /// ↓.
    Down,
    /// Enter or Return.
    Enter,
    /// The space bar.
    Space,
    /// The shell keeps both tabs for moving the focus.
    Tab,
    /// Shift and Tab.
    BackTab,
    /// ASCII letters reach a stage in lower case.
    Char(char),
}

/// A stage's answer to a command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    /// What happened, in order.
    pub signals: Vec<Signal>,
    /// When the stage next needs [`Command::Wake`]; later than now.
    pub wake_at: Option<u64>,
    /// Frames differ from each other until then.
    pub moving_until: u64,
}

/// Something that the shell should know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Signal {
    /// The first frame can be drawn. `continued` says that the saved game goes on.
    Ready {
        /// The saved game goes on, rather than the deal.
        continued: bool,
    },
    /// The saved bytes made no sense, so a fresh game was dealt. It comes before any `Progress`.
    SaveDamaged,
    /// The score is now this; a new game starts at 0 without saying so.
    Score(i64),
    /// From a game that can be continued: what to keep, or `None` before its first move and after its end.
    Progress(Option<Vec<u8>>),
    /// A result for the leaderboard.
    Run(Run),
    /// Play these, unless the sound is off.
    Sound(Vec<Tone>),
    /// The frame now has a card of the game's own, or no longer has one.
    CardOpened,
    /// See [`Self::CardOpened`].
    CardClosed,
    /// The game has ended, and the frame has its end card.
    Over,
    /// An encoded [`Request`](crate::table::Request), to a remote referee.
    Room(Vec<u8>),
}

/// A game so far, in a form that a server can check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// What it was dealt from.
    pub seed: u64,
    /// What its moves lead to.
    pub score: i64,
    /// The encoded moves, from which the score can be checked.
    pub moves: Vec<u8>,
    /// No later score will come for this run.
    pub closed: bool,
}

/// What a game shows at one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The middle of the HUD, between the score and the best.
    pub stats: Vec<Stat>,
    /// The board.
    pub scene: Scene,
    /// The end card, or one of the game's own. The kit fills it in.
    pub card: Option<Card>,
}

/// One number of the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stat {
    /// Its key in a script's `hud`.
    pub id: String,
    /// Its caption.
    pub label: String,
    /// Its true value, however it looks.
    pub value: i64,
    /// How it is drawn.
    pub look: StatLook,
}

/// How the HUD draws one of the game's numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StatLook {
    /// As digits.
    Number {
        /// Beside its caption.
        icon: Icon,
        /// In the colour of danger, as when time runs out.
        warning: bool,
    },
    /// As a tile.
    Tile(TileFace),
}

/// The content of the end card, or of a card of the game's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// An emoji. On a record the shell shows its own picture and title.
    pub picture: String,
    /// A few words.
    pub title: String,
    /// Below the title.
    pub lines: Vec<String>,
    /// The end card has the shell's buttons instead.
    pub buttons: Vec<Button>,
}

/// A button on a card of the game's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    /// A press comes to the board under this name.
    pub id: String,
    /// Before its label.
    pub icon: Icon,
    /// In the player's language.
    pub label: String,
}

/// The stage boundary as bytes, for a stage in its own wasm module.
pub mod wire {
    use serde::de::DeserializeOwned;

    use super::{Command, Deserialize, Fault, Frame, Reply, Serialize, Stage};

    #[derive(Serialize, Deserialize)]
    enum Request {
        Call(u64, Command),
        Draw(u64),
    }

    /// The stage's side: answers one encoded request.
    pub fn serve(stage: &mut dyn Stage, request: &[u8]) -> Vec<u8> {
        match decode(request) {
            Ok(Request::Call(now, command)) => encode(&stage.call(now, command)),
            Ok(Request::Draw(now)) => encode(&stage.draw(now)),
            Err(fault) => encode(&Err::<(), _>(fault)),
        }
    }

    /// Carries a request to [`serve`] and its reply back.
    pub trait Transport {
        /// Gives the reply's bytes.
        fn exchange(&self, request: &[u8]) -> Result<Vec<u8>, Fault>;
    }

    /// The shell's side.
    pub struct Remote<T>(pub T);

    impl<T: Transport> Stage for Remote<T> {
        fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
            decode(&self.0.exchange(&encode(&Request::Call(now, command)))?)?
        }

        fn draw(&self, now: u64) -> Result<Frame, Fault> {
            decode(&self.0.exchange(&encode(&Request::Draw(now)))?)?
        }
    }

    impl<F: Fn(&[u8]) -> Result<Vec<u8>, Fault>> Transport for F {
        fn exchange(&self, request: &[u8]) -> Result<Vec<u8>, Fault> {
            self(request)
        }
    }

    fn encode(value: &impl Serialize) -> Vec<u8> {
        // Writing to a Vec cannot fail; if it did, the other side would report the empty message.
        postcard::to_vec(value).unwrap_or_default()
    }

    fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
        postcard::from_bytes(bytes).map_err(|_| Fault("malformed message at the stage boundary".into()))
    }
}
