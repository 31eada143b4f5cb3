//! The machines that decide what comes next, and the names they share with views and scripts.

pub mod hub;
pub mod lobby;
pub mod shell;

use crate::catalog::GameIndex;

macro_rules! screens {
    ($($screen:ident => $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum Screen {
            $($screen,)*
        }

        impl Screen {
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
    Play,
    NewGame,
    Online,
    Sound,
    Settings,
    Leaderboard,
    HowTo,
    Exit,
    Back,
    Cancel,
    Confirm,
    Retry,
    Menu,
    Resume,
    MainMenu,
    Again,
    /// `challenge`: send a friend this game's seed and score.
    Challenge,
    /// `report`: hand the player a recording of the run.
    Report,
    /// By the setting's place in the manifest.
    Row(usize),
    Choice {
        setting: usize,
        choice: usize,
    },
    /// A scene node or button of the game's own, by id.
    Own(String),
    Game(GameIndex),
    Board(GameIndex),
    Profile,
    Nickname,
    Export,
    Import,
    Theme,
    Language,
    Credits,
    Wait,
    /// The panel's rows at a table.
    TableRules,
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
    Ready,
    FirstScreen,
    BackAnswer,
}

impl Timer {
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
