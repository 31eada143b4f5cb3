//! Someone at a real app, who presses what is on its screen: mostly to play, sometimes anything.

use std::sync::LazyLock;

use shell_core::catalog::Catalog;
use shell_core::contract::ToHub;
use shell_core::flow::Screen;
use shell_core::online::Online;
use shell_core::script::{Driver, Setup, Step};
use shell_core::stage::Key;
use shell_core::store::MemoryStorage;
use shell_core::wire::{Act, Ask, RoomState};

use super::ledger::{Ledger, name_of};
use super::network::described;
use crate::asks::{CARDS, DOTS};
use crate::cards;

const WORDS: &str = "noi-tu";

static CATALOG: LazyLock<Catalog> = LazyLock::new(games_core::catalog);

pub struct Player {
    pub driver: Driver<MemoryStorage>,
    pub name: String,
    pub socket: Option<usize>,
    /// Of Chạm Chấm's finished rounds.
    pub best_sent: i64,
    chance: fastrand::Rng,
    /// How often in a hundred they go back, and how much they like to leave.
    restlessness: u8,
    /// Its room's name, and its id on the socket at hand.
    pending_move: Option<(String, u32, Act)>,
}

impl Player {
    pub fn new(number: usize, mut chance: fastrand::Rng) -> Self {
        let setup = Setup { seed: chance.u64(..), has_server: true, lacks_resources: true, ..Setup::default() };
        let (mut driver, name) =
            (Driver::new(*CATALOG, &setup, MemoryStorage::default()).unwrap(), format!("P{number}"));
        let steps = [Step::Server("http://tohe.test/".into()), Step::Press("profile".into()), Step::Type(name.clone())];
        steps.iter().for_each(|step| driver.step(step).unwrap());
        Self {
            driver,
            name,
            socket: None,
            best_sent: 0,
            restlessness: [1, 2, 10, 25][chance.usize(..4)],
            chance,
            pending_move: None,
        }
    }

    pub fn online(&self) -> &Online {
        self.driver.app().online().unwrap()
    }

    pub fn screen(&self) -> Screen {
        self.driver.app().screen()
    }

    pub fn is_waiting(&self) -> bool {
        self.online().unanswered().next().is_some()
    }

    /// A move that stops being waited for was made, or its player is told, or they have left its room.
    pub fn take(&mut self, step: &Step, ledger: &mut Ledger) {
        self.driver.step(step).unwrap();
        assert_ne!(self.screen(), Screen::Failed, "{}'s stage failed", self.name);
        for message in self.driver.take_sent() {
            if let ToHub::Score { value, closed: true, .. } = message
                && self.driver.app().shown_game() == CATALOG.find(DOTS).ok()
            {
                self.best_sent = self.best_sent.max(value);
            }
        }
        let code = self.online().room().map(name_of);
        let moves = self.online().unanswered().filter_map(|(id, ask)| match ask {
            Ask::Act(act) => Some((code.clone().unwrap(), id, act.clone())),
            _ => None,
        });
        let pending = moves.last();
        match (std::mem::replace(&mut self.pending_move, pending.clone()), pending) {
            (before, Some(now)) if before.as_ref() != Some(&now) => ledger.sent(&now.0, &now.2),
            (Some((room, _, act)), None) if code.as_ref() == Some(&room) && !ledger.was_made(&room, &act) => {
                // The rules' own reason goes to the board.
                let is_by_rules = matches!(step, Step::Socket(news) if described(news).contains("MoveRefused"));
                assert!(
                    is_by_rules || self.driver.view().notice.is_some(),
                    "{}'s move was dropped silently",
                    self.name
                );
                ledger.count("moves refused");
            }
            _ => {}
        }
    }

    /// The screen fits the room, and the cards on it are those of the position.
    pub fn check_screen(&mut self, ledger: &mut Ledger) {
        let (report, online) = (self.driver.report(), self.online());
        let table = online.room().filter(|room| !room.code.is_empty());
        assert_eq!(online.lobby().place().is_some(), table.is_some(), "{} is on {}", self.name, report.screen);
        let position = online.position().filter(|it| it.turn.is_some() && online.room().unwrap().you.is_some());
        let Some(position) = position else { return };
        assert!(!matches!(self.screen(), Screen::Loading | Screen::GameCard), "{} is on {}", self.name, report.screen);
        if self.screen() == Screen::Playing && table.is_some_and(|room| room.game == CARDS) {
            let mut shown: Vec<_> = report.targets.iter().filter(|id| id.starts_with("card:")).cloned().collect();
            let mut held: Vec<_> = cards::view(position).hand.held().iter().map(cards::card_id).collect();
            shown.sort_unstable();
            shown.dedup();
            held.sort_unstable();
            assert_eq!(shown, held, "{}'s cards", self.name);
            ledger.count("hands on screen compared");
        }
    }

    pub fn next_steps(&mut self, codes: &[String]) -> Vec<Step> {
        let report = self.driver.report();
        let (stray, online) = (|id: &str| Step::Stray(id.into()), self.driver.app().online().unwrap());
        let own_turn = online.position().filter(|it| it.turn.is_some() && it.turn == online.room().unwrap().you);
        let is_playing = online.room().is_some_and(|room| room.state() == RoomState::Playing);
        let (in_room, game) =
            (online.room().is_some(), self.driver.app().shown_game().map(|it| CATALOG.manifests[it.0].id));
        match (self.screen(), self.chance.u8(..100)) {
            (_, 0) => return vec![Step::Hide],
            (screen, draw) if draw <= self.restlessness && screen != Screen::Catalog => return vec![Step::Back],
            (Screen::Playing, _) if game == Some(DOTS) => return vec![stray("dot")],
            (Screen::Playing, draw) if game == Some(WORDS) && own_turn.is_some() => {
                let sample = CATALOG.games[CATALOG.find(WORDS).unwrap().0].resource.unwrap().sample;
                return vec![Step::Type(sample(&self.driver.view().play.unwrap().scene, draw.into()))];
            }
            (Screen::Playing, 95..) if is_playing => return vec![stray("pass")],
            // One of them dawdles, so that moves meet their deadlines.
            (Screen::Playing, ..91) if is_playing && self.name == "P0" => return Vec::new(),
            (Screen::Playing, _) if let Some(position) = own_turn => {
                let presses = cards::presses(position);
                return [Step::Key(Key::Down)].into_iter().chain(presses.iter().map(|id| stray(id))).collect();
            }
            (Screen::Playing, _) if is_playing => return Vec::new(),
            (Screen::RoomCode | Screen::Catalog, 60..) if let Some(code) = self.chance.choice(codes) => {
                return vec![Step::Invited(code.clone())];
            }
            _ => {}
        }
        let weight = |id: &str| match id.split(':').next().unwrap() {
            "game" if id.ends_with(CARDS) => 10,
            "game" => 3 * usize::from(id.ends_with(DOTS) || id.ends_with(WORDS)),
            "play" => 30 * usize::from(game != Some(CARDS)),
            // These lead only to what a device does alone.
            "profile" | "choice" | "settings" | "credits" | "sound" | "how-to" => 0,
            "new-game" | "again" => 4 * usize::from(game == Some(WORDS)),
            "online" | "resume" | "next-hand" | "replay" | "done" => 30,
            "sit" | "look" | "watch" | "watchers" | "replays" => 12,
            "quick-play" | "start" | "cancel" | "exit" if !in_room => 8,
            "start" | "cancel" | "new-room" => 4,
            "exit" | "confirm" | "leave" | "row" => usize::from(self.restlessness),
            _ => 1,
        };
        let weighted: Vec<_> = report.controls.iter().flat_map(|id| vec![id; weight(id)]).collect();
        let times = if self.chance.u8(..8) == 0 { 2 } else { 1 };
        self.chance.choice(weighted).map_or(vec![Step::Back], |id| vec![stray(id); times])
    }
}
