//! Everything that can happen to the app, as a few script steps each.

use shell_core::contract::Mode;
use shell_core::geometry::Point;
use shell_core::script::{Setup, Step, parse_line};
use shell_core::stage::Phase;
use shell_core::store::{Document, GameSave, SavedGame, game_key};

use crate::puppet::{self, Cue, saved_game};

pub type Move = Vec<Step>;

pub const MODES: [Mode; 4] = [Mode::Solo, Mode::Table, Mode::Watch, Mode::Replay];

/// The id of every control and board target that is the same in both puppets.
pub const CONTROLS: &[&str] = &[
    "play",
    "new-game",
    "online",
    "sound",
    "settings",
    "leaderboard",
    "how-to",
    "exit",
    "back",
    "cancel",
    "confirm",
    "retry",
    "menu",
    "resume",
    "main-menu",
    "again",
    "row:coat",
    "row:step",
    "row:rules",
    "row:room",
    "leave",
    "choice:coat:blue",
    "choice:step:one",
    "choice:step:two",
    "move",
    "close",
    "profile",
    "nickname",
    "theme",
    "language",
    "credits",
    "wait",
];

/// Steps written as in a script, with `;` between them.
pub fn steps(lines: &str) -> Move {
    lines.split(';').filter_map(|line| parse_line(line).expect("a valid step")).collect()
}

/// One kind of game, and what an earlier run left for it.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub timed: bool,
    pub signed_in: bool,
    pub mode: Mode,
    pub how_to_seen: bool,
    pub saved_score: Option<i64>,
}

impl Kind {
    pub fn all() -> Vec<Self> {
        let flags = |bits: u8| [0, 1, 2, 3].map(|place| bits >> place & 1 == 1);
        let kinds = |mode| {
            (0..16).map(flags).map(move |[timed, signed_in, how_to_seen, saved]| Self {
                timed,
                signed_in,
                mode,
                how_to_seen,
                saved_score: saved.then_some(3),
            })
        };
        MODES.into_iter().flat_map(kinds).collect()
    }

    pub fn game(self) -> &'static str {
        puppet::id(self.timed)
    }

    /// Stores what was left, then starts the app on the game.
    pub fn opening(self) -> Move {
        let game = self.saved_score.map(|score| saved_game(77, score));
        let save = GameSave {
            how_to_seen: self.how_to_seen,
            best: self.saved_score.unwrap_or(0),
            game,
            ..GameSave::default()
        };
        let stored = (save != GameSave::default()).then(|| store(self.game(), save.encode()));
        let setup =
            Setup { game: Some(self.game().into()), mode: self.mode, signed_in: self.signed_in, ..Setup::default() };
        stored.into_iter().chain([Step::Start(setup)]).collect()
    }
}

fn store(game: &str, text: String) -> Step {
    Step::Stored { key: game_key(game), text }
}

/// Every press whether or not it is on screen, and the rest of what a player or a device does.
pub fn of_player(game: &str) -> Vec<Move> {
    let presses = CONTROLS.iter().map(|id| vec![Step::Stray((*id).into())]);
    let others =
        format!("stray game:{game}|stray board:{game}|open {game}|back|hide|show|quit|key x|repeat left|type Na");
    let touch = vec![Step::Pointer(Phase::Move, Point::default())];
    presses.chain(others.split('|').map(steps)).chain([touch]).collect()
}

pub fn of_loads() -> Vec<Move> {
    let mut moves: Vec<_> = ["load finish", "load fail", "answer reverse", "answer load-again"].map(steps).into();
    moves.extend(
        [Cue::StartSlowly, Cue::EndOnNextCall, Cue::FailOnNextCall].map(|cue| cue.around(steps("load finish"))),
    );
    moves
}

/// What a stage does of its own accord, and as its answer to each kind of call.
pub fn of_stage() -> Vec<Move> {
    let at_once = [Cue::End, Cue::OpenCard, Cue::CloseCard, Cue::Fail, Cue::Ready, Cue::FailToDraw];
    let calls = ["back", "hide", "stray move", "stray again", "stray confirm", "stray main-menu", "wait 650"];
    let in_answer = |cue: Cue| calls.map(|call| cue.around(steps(call)));
    let moves = at_once.map(|cue| cue.around([])).into_iter();
    moves.chain(in_answer(Cue::EndOnNextCall)).chain(in_answer(Cue::FailOnNextCall)).collect()
}

pub fn of_storage() -> Vec<Move> {
    ["store hold", "store finish", "store fail", "answer one-store", "answer store-again"].map(steps).into()
}

/// What another running copy, a later release or a bad disk leaves in storage.
pub fn of_rivals(game: &str) -> Vec<Move> {
    let holding = |saved| GameSave { best: 50, game: saved, ..GameSave::default() }.encode();
    let texts = [
        holding(Some(saved_game(99, 40))),
        holding(None),
        holding(Some(SavedGame { stage: vec![0xff], ..saved_game(99, 40) })),
        r#"{"version":1,"revi"#.into(),
        r#"{"version":2}"#.into(),
    ];
    texts.map(|text| vec![store(game, text)]).into()
}
