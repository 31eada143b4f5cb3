//! The flow as two plain tables: what each screen offers, and where each input leads.

use super::{Model, Seat};

type Test = fn(&Model) -> bool;

const ALWAYS: Test = |_| true;
const SOLO: Test = |model| !model.is_direct();
const DIRECT: Test = Model::is_direct;
const ALONE: Test = |model| !model.has_company();
const COMPANY: Test = Model::has_company;
const SEATED: Test = |model| model.seat == Seat::Table;
const SIGNED_IN: Test = |model| model.signed_in;
const IN_PROGRESS: Test = |model| model.saved_score.is_some();
const HOW_TO_UNSEEN: Test = |model| !model.how_to_seen;
const OVER_PLAY: Test = |model| model.stage.is_some();

/// Screen, controls, and when they are there.
pub const CONTROLS: &[(&str, &[&str], Test)] = &[
    ("title", &["play", "sound", "settings", "how-to", "exit"], ALWAYS),
    ("title", &["new-game"], IN_PROGRESS),
    ("title", &["online", "leaderboard"], SIGNED_IN),
    (
        "settings",
        &["back", "sound", "choice:coat:red", "choice:coat:blue", "choice:step:one", "choice:step:two"],
        ALWAYS,
    ),
    ("how-to", &["back"], ALWAYS),
    ("first-how-to", &["play", "back"], ALWAYS),
    ("confirm", &["cancel", "confirm"], ALWAYS),
    ("loading", &["back"], ALWAYS),
    ("failed", &["retry", "back"], ALWAYS),
    ("playing", &["menu"], ALWAYS),
    ("game-card", &["menu", "close"], ALWAYS),
    ("panel", &["resume", "sound", "row:coat", "how-to"], ALWAYS),
    ("panel", &["new-game", "main-menu"], SOLO),
    ("panel", &["exit", "row:rules"], DIRECT),
    ("panel", &["row:room"], COMPANY),
    ("panel-card", &["back"], ALWAYS),
    ("panel-card", &["choice:coat:red", "choice:coat:blue"], |model| model.row_is_open),
    ("countdown", &["menu"], ALWAYS),
    ("end-card", &["again"], ALWAYS),
    ("end-card", &["main-menu"], SOLO),
    ("end-card", &["exit"], DIRECT),
    ("leaderboard", &["back"], ALWAYS),
    ("room", &["back", "leave"], ALWAYS),
    ("confirm-leave", &["cancel", "confirm"], ALWAYS),
];

#[derive(Clone, Copy)]
pub enum Then {
    Show(&'static str),
    /// Shows a card over the panel: a row's, or the how-to.
    Card {
        row: bool,
    },
    /// Remembers whether a fresh game was asked for, and goes on.
    Ask {
        fresh: bool,
        then: &'static Then,
    },
    MarkSeenAndLoad,
    Load,
    /// Closes the panel.
    GoOn,
    FreshGame,
    Title,
    Exit,
    /// Puts a page of the hub's over a table, which goes on under it.
    Cover(&'static str),
    Uncover,
    Lobby,
    OpenAlone,
    RememberHide,
}

use Then::*;

/// Screens, inputs, condition, result. The first row that fits is taken; with none, the screen stays.
/// `Back` and `Hide` are capitalised; the other inputs are controls.
pub const MOVES: &[(&[&str], &[&str], Test, Then)] = &[
    (&["catalog"], &["game"], ALWAYS, OpenAlone),
    (&["catalog"], &["Back"], ALWAYS, Show("confirm-quit")),
    (&["confirm-quit"], &["Back"], ALWAYS, Show("catalog")),
    (&["leaderboard"], &["Back", "back"], ALWAYS, Show("title")),
    (&["lobby"], &["Back"], ALWAYS, OpenAlone),
    (&["title"], &["online"], ALWAYS, Lobby),
    (&["panel"], &["row:room"], ALWAYS, Cover("room")),
    (&["room", "confirm-leave"], &["Back", "back", "cancel"], ALWAYS, Uncover),
    (&["room"], &["leave"], SEATED, Cover("confirm-leave")),
    (&["room", "confirm-leave"], &["leave", "confirm"], ALWAYS, Lobby),
    (&["title"], &["play"], HOW_TO_UNSEEN, Ask { fresh: false, then: &Show("first-how-to") }),
    (&["title"], &["play"], ALWAYS, Ask { fresh: false, then: &Load }),
    (&["title", "panel"], &["new-game"], ALWAYS, Show("confirm")),
    (&["title"], &["settings"], ALWAYS, Show("settings")),
    (&["title"], &["how-to"], ALWAYS, Show("how-to")),
    (&["title"], &["leaderboard"], ALWAYS, Show("leaderboard")),
    (&["title"], &["Back", "exit"], ALWAYS, Exit),
    (&["settings", "how-to", "first-how-to"], &["Back", "back"], ALWAYS, Title),
    (&["first-how-to"], &["play"], ALWAYS, MarkSeenAndLoad),
    (&["confirm"], &["Back", "cancel"], OVER_PLAY, Show("panel")),
    (&["confirm"], &["Back", "cancel"], ALWAYS, Title),
    (&["confirm"], &["confirm"], OVER_PLAY, FreshGame),
    (&["confirm"], &["confirm"], HOW_TO_UNSEEN, Ask { fresh: true, then: &Show("first-how-to") }),
    (&["confirm"], &["confirm"], ALWAYS, Ask { fresh: true, then: &Load }),
    (&["loading", "failed"], &["Back", "back"], DIRECT, Exit),
    (&["loading", "failed"], &["Back", "back"], ALWAYS, Title),
    (&["loading"], &["Hide"], ALONE, RememberHide),
    (&["failed"], &["retry"], ALWAYS, Load),
    (&["playing", "game-card", "countdown"], &["Back", "menu"], ALWAYS, Show("panel")),
    (&["playing", "game-card", "countdown"], &["Hide"], ALONE, Show("panel")),
    (&["panel"], &["Back", "resume"], ALWAYS, GoOn),
    (&["panel"], &["row:coat"], ALWAYS, Card { row: true }),
    (&["panel"], &["how-to", "row:rules"], ALWAYS, Card { row: false }),
    (&["panel", "end-card"], &["main-menu"], ALWAYS, Title),
    (&["panel", "end-card"], &["exit"], ALWAYS, Exit),
    (&["panel-card"], &["Back", "back"], ALWAYS, Show("panel")),
    (&["end-card"], &["again"], ALWAYS, FreshGame),
    (&["end-card"], &["Back"], DIRECT, Show("panel")),
    (&["end-card"], &["Back"], ALWAYS, Title),
];

/// The screens on which `menu` reports `open: false`.
pub const MENU_CLOSED: &[&str] = &["playing", "countdown", "game-card"];

/// The screens on which a stage runs even when nobody else is waiting.
pub const RUNNING: &[&str] = &["playing", "game-card", "end-card"];

pub const COUNT_MS: u64 = 3 * 650;
pub const LAST_TAPS_MS: u64 = 400;
