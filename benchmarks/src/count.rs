//! The peers' trivial game, written as any game is, and our server with it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tohe_kit::{Manifest, Outcome, Picks, Rng, Rules, Seat, TableRules};
use tohe_server::{Config, Rulebook, Rulebooks, Server};

use crate::child::Child;

pub const COUNT: &str = "count";

/// Two players take turns adding to a total.
#[derive(Serialize, Deserialize)]
struct Count(u32);

impl Rules for Count {
    type Move = u32;
    type View = u32;
    type Report = ();
    type Refusal = ();

    fn start(_: &Picks, _: Rng) -> Self {
        Self(0)
    }

    fn legal_moves(&self, seat: Seat) -> Vec<u32> {
        Vec::from_iter((self.turn() == Some(seat)).then_some(1))
    }

    fn apply(&mut self, seat: Seat, &amount: &u32, _: u64) -> Result<(), ()> {
        (self.turn() == Some(seat) && amount == 1).then(|| self.0 += amount).ok_or(())
    }

    fn view(&self, _: Seat) -> u32 {
        self.0
    }

    fn score(&self, _: Seat) -> i64 {
        0
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn is_sound(&self) -> bool {
        true
    }
}

impl TableRules for Count {
    fn deal(_: u8, picks: &Picks, _: Option<Seat>, rng: Rng) -> Self {
        Self::start(picks, rng)
    }

    fn public_view(&self) -> u32 {
        self.0
    }

    fn is_sound_view(_: &u32) -> bool {
        true
    }

    fn turn(&self) -> Option<Seat> {
        Some(Seat((self.0 % 2) as u8))
    }

    fn timeout_move(&self) -> u32 {
        1
    }

    fn bot_move(_: &u32, _: &str, _: u64) -> Option<u32> {
        Some(1)
    }
}

/// This game and the catalog's.
pub fn rulebooks() -> Rulebooks {
    let real = games_core::GAMES.iter().map(|game| Rulebook { manifest: (game.manifest)(), umpire: (game.umpire)() });
    let manifest = Manifest { id: COUNT, settings: Vec::new(), ..game_tien_len::manifest() };
    real.chain([Rulebook { manifest, umpire: tohe_kit::table_umpire::<Count>() }]).collect()
}

/// With every default, as `tohe-server` runs. It answers as `peers/tables.js` does, and ends with its input.
pub fn serve(data: PathBuf) -> Result<()> {
    let server = Server::bind(Config::local(data), rulebooks())?.spawn();
    println!("= {}", server.address().port());
    std::io::stdin().lines().for_each(|_| println!("= null"));
    Ok(())
}

pub fn start_server(data: &tempfile::TempDir) -> Result<Child> {
    Child::start(Command::new(std::env::current_exe()?).arg("serve").arg(data.path()))
}
