//! A game small enough to follow in a test, with every fault that rules can have: add 1 to 3, and reach 10 to win.

use shell_core::language::text;
use shell_core::manifest::{Applies, Choice, Manifest, Setting, Sketch};
use shell_core::umpire::{Hand, HandTerms, Refused, Standing, Thought, Umpire};
use tohe_server::{Rulebook, Rulebooks};

pub const RACE: &str = "race";
pub const GOAL: u8 = 10;
/// Gives the turn on, and adds nothing.
pub const STALL: u8 = 0;
/// With `cut-in=on`, the last player may do this out of turn at a total of 1. It adds 4.
pub const CUT_IN: u8 = 4;
pub const PANIC: u8 = 99;
/// The limit of a turn with `clock=on`.
pub const CLOCK_MS: u64 = 5000;
pub const WATCHER: u8 = 255;

/// This game and the catalog's.
pub fn rulebooks() -> Rulebooks {
    let real = games_core::GAMES.iter().map(|game| Rulebook { manifest: (game.manifest)(), umpire: (game.umpire)() });
    let deal =
        |terms: &HandTerms| Box::new(Race { turn: terms.carry.unwrap_or(0), total: 0, terms: terms.clone() }) as _;
    real.chain([Rulebook { manifest: manifest(), umpire: Umpire { check: None, deal: Some(Box::new(deal)) } }])
        .collect()
}

fn manifest() -> Manifest {
    let setting = |(id, choices, default): (_, &[&'static str], _)| {
        let choice = |&id| Choice { id, label: text(id, id), preview: Sketch::default() };
        let (icon, choices) = (shell_core::icon::Icon::Person, choices.iter().map(choice).collect());
        Setting { id, icon, label: text(id, id), applies: Applies::NextGame, choices, default }
    };
    let settings = [
        (Setting::PLAYERS, &["2", "3", "4"][..], "4"),
        (Setting::LEVEL, &["sound", "illegal", "panicking"], "sound"),
        ("clock", &["on", "off"], "off"),
        ("cut-in", &["on", "off"], "off"),
        ("long-views", &["on", "off"], "off"),
    ];
    Manifest { id: RACE, settings: settings.map(setting).into(), ..game_hello::manifest() }
}

struct Race {
    terms: HandTerms,
    /// Once it is over: the winner.
    turn: u8,
    total: u8,
}

impl Race {
    fn is_on(&self, setting: &str) -> bool {
        self.terms.picks.get(setting) == Some("on")
    }

    fn cutter(&self) -> Option<u8> {
        Some(self.terms.players - 1).filter(|&last| self.is_on("cut-in") && self.total == 1 && last != self.turn)
    }
}

impl Hand for Race {
    fn act(&mut self, player: u8, action: &[u8]) -> Result<Vec<u8>, Refused> {
        let &[added] = action else { return Err(Refused::Unreadable) };
        match added {
            PANIC => panic!("as the test asked"),
            CUT_IN if self.cutter() == Some(player) => {}
            _ if player != self.turn => return Err(Refused::ByRules(b"not your turn".into())),
            STALL..=3 => {}
            _ => return Err(Refused::ByRules(b"too much".into())),
        }
        self.total += added;
        self.turn = if self.total >= GOAL { player } else { (player + 1) % self.terms.players };
        Ok(vec![player, added])
    }

    /// Whose it is, then the total.
    fn view(&self, player: Option<u8>) -> Vec<u8> {
        let mut view = vec![player.unwrap_or(WATCHER), self.total];
        view.resize(if self.is_on("long-views") { 30_000 } else { 2 }, 0);
        view
    }

    fn standing(&self) -> Standing {
        if self.total < GOAL {
            let limit_ms = self.is_on("clock").then_some(CLOCK_MS as u32);
            return Standing::Turn { player: self.turn, may_cut_in: self.cutter().into_iter().collect(), limit_ms };
        }
        let points = (0..self.terms.players).map(|player| if player == self.turn { 5 } else { -1 }).collect();
        Standing::Over { points, carry: Some(self.turn) }
    }

    fn timeout_move(&self) -> Vec<u8> {
        vec![1]
    }

    fn think(&self, player: u8) -> Thought {
        match self.terms.picks.get(Setting::LEVEL) {
            Some("illegal") => Box::new(|| Some(vec![50])),
            Some("panicking") => Box::new(|| panic!("as the test asked")),
            _ if player == self.turn => Box::new(|| Some(vec![2])),
            _ => Box::new(|| Some(vec![CUT_IN])),
        }
    }
}
