//! The machines that decide what comes next, and the names they share with views and scripts.

pub mod hub;
pub mod lobby;
pub mod shell;

use crate::catalog::GameIndex;

macro_rules! screens {
    ($($screen:ident => $name:literal,)*) => {
        /// What the player is looking at.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum Screen {
            $(#[doc = concat!("`", $name, "`")] $screen,)*
        }

        impl Screen {
            /// Every screen.
            pub const ALL: &[Self] = &[$(Self::$screen,)*];

            /// Its public name, in scripts, docs and the web's `data-screen`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$screen => $name,)*
                }
            }
        }
    };
}

screens! {
    Catalog => "catalog",
    Profile => "profile",
    Credits => "credits",
    ConfirmQuit => "confirm-quit",
    Opening => "opening",
    Outside => "outside",
    NoAnswer => "no-answer",
    Leaderboard => "leaderboard",
    Title => "title",
    Settings => "settings",
    HowTo => "how-to",
    FirstHowTo => "first-how-to",
    Confirm => "confirm",
    Loading => "loading",
    Failed => "failed",
    Playing => "playing",
    GameCard => "game-card",
    Panel => "panel",
    PanelCard => "panel-card",
    Countdown => "countdown",
    EndCard => "end-card",
    Closed => "closed",
    Lobby => "lobby",
    RoomOptions => "room-options",
    RoomCode => "room-code",
    Replays => "replays",
    Invitation => "invitation",
    Room => "room",
    RoomQr => "room-qr",
    ConfirmLeave => "confirm-leave",
}

/// What pressing a control asks for. One that the current screen does not offer is ignored,
/// so the second half of a double click is harmless.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Action {
    /// `play`: start a game, or continue the saved one.
    Play,
    /// `new-game`: ask, then give up the game in progress.
    NewGame,
    /// `online`: open the game's lobby.
    Online,
    /// `sound`: switch it on or off.
    Sound,
    /// `settings`: open the game's settings.
    Settings,
    /// `leaderboard`: open the game's best scores.
    Leaderboard,
    /// `how-to`: show the hints.
    HowTo,
    /// `exit`: leave the game.
    Exit,
    /// `back`: close this page or card.
    Back,
    /// `cancel`: answer no.
    Cancel,
    /// `confirm`: answer yes.
    Confirm,
    /// `retry`: load the stage again.
    Retry,
    /// `menu`: open the quick panel.
    Menu,
    /// `resume`: close it.
    Resume,
    /// `main-menu`: save, and go to the title.
    MainMenu,
    /// `again`: deal a new game from the end card.
    Again,
    /// `challenge`: send a friend this game's seed and score.
    Challenge,
    /// `report`: hand the player a recording of the run.
    Report,
    /// By the setting's place in the manifest.
    Row(usize),
    /// `choice:<setting>:<value>`: pick a value.
    Choice {
        /// Its place in the manifest.
        setting: usize,
        /// Its place among the setting's choices.
        choice: usize,
    },
    /// A scene node or button of the game's own, by id.
    Own(String),
    /// `game:<id>`: open a game from the catalog.
    Game(GameIndex),
    /// `board:<id>`: open its leaderboard from there.
    Board(GameIndex),
    /// `profile`: open the player's page.
    Profile,
    /// `nickname`: that page's text field.
    Nickname,
    /// `export`: write all progress to a file.
    Export,
    /// `import`: take such a file in.
    Import,
    /// `theme`: change between light and dark.
    Theme,
    /// `language`: change to the other one.
    Language,
    /// `credits`: open the thanks and licences.
    Credits,
    /// `wait`: go back to a game that did not answer.
    Wait,
    /// The panel's rows at a table.
    TableRules,
    /// `row:room`: show the table's room.
    Room,
    /// A control of the online screens.
    #[cfg_attr(not(feature = "online"), serde(skip_serializing))]
    Lobby(lobby::Press),
}

/// A machine has at most one running, which its state arms on entry and disarms on exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    /// One number of 3-2-1.
    Count,
    /// The end card ignores the taps that were meant for the game.
    LastTaps,
    /// How long a game may take to say `ready`.
    Ready,
    /// How long it may then take to show a screen.
    FirstScreen,
    /// How long it may take to answer Back.
    BackAnswer,
}

impl Timer {
    /// From arming to firing.
    pub const fn length_ms(self) -> u64 {
        match self {
            Self::Count => 650,
            Self::LastTaps => 400,
            Self::Ready => 10_000,
            Self::FirstScreen => 8_000,
            Self::BackAnswer => 1_500,
        }
    }
}

/// Tells the answer to one effect from the answer to another. It is never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct RequestId(pub u32);
