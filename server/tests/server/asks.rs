//! Short ways to write requests.

use game_hello::{Hello as Dots, Hit};
use shell_core::manifest::Picks;
use shell_core::wire::{
    self, Ask, BoardQuery, Create, Hello, Join, Nothing, Period, Pick, Purpose, RoomOptions, Score,
};
use shell_core::wire::{ReplayQuery, SetSeat, Solo};
use tohe_kit::{Referee, Seat};

use crate::race::RACE;

pub const START: Ask = Ask::Start(Nothing {});
pub const STEP_AWAY: Ask = Ask::StepAway(Nothing {});
pub const DOTS: &str = "hello";
pub const CARDS: &str = "tien-len";

pub fn hello(token: &str, nickname: &str) -> Ask {
    Ask::Hello(Hello { version: wire::VERSION, token: token.into(), nickname: nickname.into() })
}

/// From `setting=value` words.
pub fn picks(words: &str) -> Vec<Pick> {
    let pairs = words.split_whitespace().map(|word| word.split_once('=').unwrap());
    pairs.map(|(setting, value)| Pick { setting: setting.into(), value: value.into() }).collect()
}

/// Public, with no bots, watchers or timer.
pub fn options(words: &str) -> RoomOptions {
    RoomOptions { picks: picks(words), ..RoomOptions::default() }
}

/// No deal of cards ends as soon as it is made.
pub fn card_picks(players: usize) -> Vec<Pick> {
    picks(&format!(
        "dragon=off four-twos=off five-pairs=off six-pairs=off three-triples=off level=easy players={players}"
    ))
}

pub fn create(game: &str, options: RoomOptions) -> Ask {
    Ask::Create(Create { game: game.into(), options })
}

pub fn join(code: &str, purpose: Purpose) -> Ask {
    Ask::Join(Join { code: code.into(), purpose: purpose.into(), invitation: String::new() })
}

pub fn set_seat(seat: u32, bot: bool) -> Ask {
    Ask::SetSeat(SetSeat { seat, bot })
}

pub fn solo(seed: u64, resume: bool) -> Ask {
    Ask::Solo(Solo { game: RACE.into(), seed, picks: picks("players=2 clock=on"), resume })
}

pub fn replays(game: &str, hand: Option<u64>) -> Ask {
    Ask::Replays(ReplayQuery { game: game.into(), hand })
}

pub fn board(period: Period) -> Ask {
    Ask::Board(BoardQuery { game: DOTS.into(), period: period.into() })
}

/// A real run of Chạm Chấm.
pub fn score(seed: u64, hits: u32) -> Score {
    let mut game = Referee::<Dots>::start(seed, &Picks::default());
    for hit in 0..hits {
        game.wait(10);
        game.judge(Seat::SOLO, &Hit(hit)).unwrap();
    }
    let run = game.run(true).unwrap();
    Score { game: DOTS.into(), seed, value: run.score, moves: run.moves }
}
