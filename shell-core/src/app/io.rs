//! What goes into the app and what comes out.

use crate::catalog::GameIndex;
use crate::contract::ToHub;
use crate::flow::hub::Visit;
use crate::flow::lobby::RoomCode;
use crate::flow::{Action, RequestId};
use crate::geometry::{Area, Point};
use crate::language::Lang;
use crate::online::{SocketNews, SocketOrder};
use crate::sound::Tone;
use crate::stage::{Fault, Key, Phase};
use crate::store::{StoreAnswer, StoreRequest};
use crate::theme::Theme;

/// How an app starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Options {
    /// Every run's seed follows from it. The first run's is this one.
    pub seed: u64,
    /// Opens this game instead of the catalog.
    pub open: Option<Visit>,
    /// Overrides the stored language, until the player switches it.
    pub lang: Option<Lang>,
    /// Offers all that each game has: leaderboards and rooms.
    pub signed_in: bool,
    /// Back on the catalog asks before it leaves.
    pub asks_before_quit: bool,
    /// There is a server, so a player with a nickname is signed in. [`Input::Server`] says where.
    pub has_server: bool,
    /// Games whose rules need a resource cannot run them here; see [`Abilities::refereed`](crate::manifest::Abilities).
    pub lacks_resources: bool,
    /// Decides whether there are `challenge` and `report` controls.
    pub outlet: Outlet,
}

/// What a frontend can pass on to other people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Outlet {
    /// The end card shows its challenge's code, and no more.
    #[default]
    Nothing,
    /// The code can also be copied.
    Clipboard,
    /// A challenge is a link, and a run can be handed over as a file.
    Browser,
}

/// What the player or the device did.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Input {
    /// A control was activated.
    Press(Action),
    /// The player moved the focus by a frontend's own means.
    Focus(Action),
    /// A key went down. The app decides whether it is for the focus or for the board.
    Key(Key),
    /// A key that is being held down, from frontends that can tell.
    Repeat(Key),
    /// On the board, in the area's units.
    Pointer(Phase, Point),
    /// The text field was submitted. Frontends compose the text (NFC) first; see [`Input::typed`].
    Text(String),
    /// Esc, or the browser's Back.
    Back,
    /// The tab was hidden, or the window lost focus.
    Hide,
    /// It is in front again.
    Show,
    /// A link to a game was followed.
    Open(Visit),
    /// What came of [`Effect::WriteFile`] or [`Effect::ChooseFile`], or a file that was dropped on the profile screen.
    #[cfg_attr(feature = "one-game", serde(skip_serializing))]
    File(FileNews, String),
    /// The program is ending: save now, and ask nothing.
    Quit,
    /// The room that the board now has.
    Resize(Area),
    /// The device's theme, which holds until the player picks one.
    SystemTheme(Theme),
    /// Whether the device asks for no animation.
    ReducedMotion(bool),
    /// The address of the server's site, ending in `/`. Only the first counts.
    Server(String),
    /// An invitation was followed: its link, or a room's code.
    Invited(String),
    /// An invitation or a challenge is now on the clipboard.
    Copied,
    /// A friend's challenge was followed: any text that holds its code. It opens its game from the catalog.
    Challenge(String),
}

/// Each says what its text is. [`FileNews::Named`] comes first, and then one of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum FileNews {
    /// The file's name or path.
    Named,
    /// Its content.
    Read,
    /// The system's reason.
    Failed,
    /// The export is in it.
    Written,
    /// There is none to import.
    Missing,
    /// It is past the limit, and was not read.
    TooLarge,
}

impl Input {
    /// Submits text in any Unicode form. The web composes with the browser's tables instead, to save their download.
    pub fn typed(text: &str) -> Self {
        Self::Text(unicode_normalization::UnicodeNormalization::nfc(text).collect())
    }

    /// Only someone who is looking does these.
    pub(super) fn shows_presence(&self) -> bool {
        matches!(self, Self::Press(_) | Self::Key(_) | Self::Pointer(Phase::Down, _) | Self::Text(_) | Self::Back)
    }
}

/// All that [`App::handle`](super::App::handle) takes. `S` is the frontend's kind of stage.
#[derive(Clone, Debug)]
pub enum Event<S> {
    /// From the player or the device.
    Input(Input),
    /// Only time has passed.
    Tick,
    /// The answer to [`Effect::Store`].
    Stored(RequestId, StoreAnswer),
    /// The answer to [`Effect::Load`].
    Loaded(RequestId, Result<S, Fault>),
    /// What the socket of this [`Effect::Socket`] brought.
    Socket(RequestId, SocketNews),
}

/// What the app wants its frontend to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answered by [`Event::Stored`].
    Store(StoreRequest),
    /// This game's stage will probably be loaded soon.
    Prefetch(GameIndex),
    /// Make a new stage. Answered by [`Event::Loaded`].
    Load(RequestId, GameIndex),
    /// Play these together, each after its own delay. None comes while the sound is off.
    Sound(Vec<Tone>),
    /// Give the player this text as a file named like [`PROGRESS_FILE`](crate::store::PROGRESS_FILE).
    WriteFile(String),
    /// Read the progress file that the player means.
    ChooseFile,
    /// The game said this to the hub. It is already dealt with, and is here for logs and scripts.
    Sent(ToHub),
    /// Something happened that is worth a metric.
    Count(&'static str),
    /// What the socket brings comes as [`Event::Socket`], with the same id.
    Socket(RequestId, SocketOrder),
    /// Offer the system's way to share. With none, copy both. In a browser, the link may be relative to the page.
    Share {
        /// Goes before the link.
        text: String,
        /// Where it leads.
        link: String,
    },
    /// Give the player the [tape](super::App::tape) as a script.
    Report,
    /// Put it on the clipboard, and say [`Input::Copied`].
    Copy(String),
    /// This room's game is not among the app's. A page that holds one game can follow the room's link instead.
    RoomOfOtherGame(RoomCode),
    /// From a build without the `online` feature: everything is stored, so start one that has it.
    NeedsOnline,
    /// The player has left the app. It comes once storage has answered every request, so nothing follows it.
    Quit,
}

/// Whether there is a stage, and whether its clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StageStatus {
    /// No stage exists.
    None,
    /// It takes time and input.
    Running,
    /// Its clock stands still.
    Paused,
}
