//! Real apps and the real hall, on made-up time, with a network and a server that keep failing.
//!
//! A WebSocket keeps its frames whole and in order, so those are the faults that are left: frames stall, sockets die
//! with either end noticing late or never, frames come twice, people press twice, and both sides restart.

mod ledger;
mod machine;
mod network;
mod player;

use shell_core::online::{LinkStatus, SocketNews, SocketOrder};
use shell_core::script::Step;
use shell_core::wire::{Period, Position};
use tohe_server::batch::SocketId;

use self::ledger::Ledger;
use self::machine::Machine;
use self::network::Line;
use self::player::Player;
use crate::asks::DOTS;

const STEP_MS: u64 = 50;
const PLAYERS: usize = 5;
const STORM_MS: u64 = 240_000;
/// Long enough to notice a dead socket, dial again and send a score that had to wait.
const CALM_MS: u64 = 40_000;

struct World {
    now: u64,
    chance: fastrand::Rng,
    machine: Machine,
    players: Vec<Player>,
    /// By socket.
    lines: Vec<Line>,
    ledger: Ledger,
    /// The last things that happened, for whoever has to find out why a seed fails.
    log: Vec<String>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut chance = fastrand::Rng::with_seed(seed);
        let players = (0..PLAYERS).map(|number| Player::new(number, chance.fork())).collect();
        let machine = Machine::new(chance.fork());
        Self { now: 0, chance, machine, players, lines: Vec::new(), ledger: Ledger::default(), log: Vec::new() }
    }

    fn note(&mut self, what: String) {
        self.log.push(format!("{:>7} {what}", self.now));
    }

    /// True about once in this long.
    fn once_in(&mut self, ms: u64) -> bool {
        self.chance.u64(..ms / STEP_MS) == 0
    }

    fn step(&mut self, is_storm: bool) {
        self.now += STEP_MS;
        if is_storm {
            self.break_things();
        }
        for player in 0..PLAYERS {
            self.take(player, &Step::Wait(STEP_MS));
            if is_storm && self.once_in(500) {
                for step in self.players[player].next_steps(&self.ledger.codes()) {
                    self.note(format!("player {player} on {:?}: {step}", self.players[player].screen()));
                    self.take(player, &step);
                }
            }
        }
        (0..self.lines.len()).for_each(|socket| self.carry(socket, is_storm));
        for (socket, frame) in self.machine.work(self.now, &mut self.ledger) {
            let line = &mut self.lines[socket.0 as usize];
            self.ledger.told(socket, &frame);
            line.send_down(frame, self.now + self.chance.u64(..120));
        }
        (0..PLAYERS).for_each(|player| _ = self.compare_if_quiet(player));
    }

    fn break_things(&mut self) {
        if self.once_in(70_000) {
            self.note("the server is killed".into());
            self.machine.kill(self.now, &mut self.ledger);
            for line in &mut self.lines {
                line.lose_server(self.chance.bool().then_some(self.now));
            }
        }
        for player in 0..PLAYERS {
            if self.once_in(300_000) {
                self.note(format!("player {player} restarts"));
                self.hang_up(player);
                self.take(player, &Step::Restart);
            }
            let Some(socket) = self.players[player].socket else { continue };
            // A fault matters most while something is on its way.
            let mean_ms = if self.players[player].is_waiting() { 4000 } else { 60_000 };
            if self.once_in(mean_ms) {
                let what = self.lines[socket].fail(self.now, &mut self.chance);
                self.note(format!("player {player}'s socket {socket} {what}"));
            }
        }
    }

    /// One step of a player's app, and what it then wants of its socket.
    fn take(&mut self, player: usize, step: &Step) {
        self.players[player].take(step, &mut self.ledger);
        for order in self.players[player].driver.take_socket_orders() {
            let due = self.now + self.chance.u64(..120);
            match (order, self.players[player].socket) {
                (SocketOrder::Open, _) => {
                    self.hang_up(player);
                    self.players[player].socket = Some(self.lines.len());
                    self.lines.push(Line::dialled(player, due));
                }
                (SocketOrder::Send(frame), Some(socket)) => self.lines[socket].send_up(frame, due),
                (SocketOrder::Send(_), None) => panic!("player {player} wrote to a socket that it had closed"),
                (SocketOrder::Close, _) => self.hang_up(player),
            }
        }
    }

    fn hang_up(&mut self, player: usize) {
        if let Some(socket) = self.players[player].socket.take() {
            self.lines[socket].hang_up(self.now);
        }
    }

    fn carry(&mut self, socket: usize, is_storm: bool) {
        let (player, id) = (self.lines[socket].player, SocketId(socket as u64));
        while let Some(arrival) = self.lines[socket].arriving_up(self.now, self.machine.is_up()) {
            let times = if is_storm && arrival.is_move() && self.chance.u8(..10) == 0 { 2 } else { 1 };
            for _ in 0..times {
                self.note(format!("player {player} {socket} > {arrival}"));
                self.machine.hear(self.now, arrival.input(id));
            }
        }
        while let Some(news) = self.lines[socket].arriving_down(self.now) {
            let times = if is_storm && self.chance.u8(..30) == 0 { 2 } else { 1 };
            for _ in 0..times {
                if self.players[player].socket == Some(socket) {
                    self.note(format!("player {player} {socket} < {}", network::described(&news)));
                    self.take(player, &Step::Socket(news.clone()));
                }
            }
            if news == SocketNews::Closed && self.players[player].socket == Some(socket) {
                self.hang_up(player);
            }
        }
    }

    /// With nothing on its way, a player has to be seeing just what the server has for them.
    fn compare_if_quiet(&mut self, number: usize) -> bool {
        let player = &mut self.players[number];
        let socket = player.socket.filter(|&socket| self.lines[socket].is_quiet());
        let Some((socket, hall)) = socket.zip(self.machine.quiet_hall()) else { return false };
        let online = player.online();
        assert_eq!(online.link().status(), LinkStatus::Up, "player {number}");
        assert_eq!(online.unanswered().count(), 0, "player {number} waits for an answer that is not coming");
        let position = online.position().map(|position| Position { report: None, ..position.clone() });
        let seen = online.room().map(|room| (room.clone(), position));
        assert_eq!(seen, hall.seen_by(SocketId(socket as u64)), "player {number}");
        self.ledger.count(if seen.is_some() { "rooms compared" } else { "absences compared" });
        if self.now.is_multiple_of(1000) {
            player.check_screen(&mut self.ledger);
        }
        true
    }

    fn run(&mut self) {
        (0..STORM_MS / STEP_MS).for_each(|_| self.step(true));
        (0..CALM_MS / STEP_MS).for_each(|_| self.step(false));
        for player in 0..PLAYERS {
            let mut tries = 0..100;
            while self.players[player].online().link().status() != LinkStatus::Idle && !self.compare_if_quiet(player) {
                assert!(tries.next().is_some(), "player {player} has not come back");
                self.step(false);
            }
        }
        let board = self.machine.store.board(DOTS, Period::AllTime, 0, 0).unwrap();
        for player in &mut self.players {
            let on_board = board.iter().find(|row| row.name == player.name).map_or(0, |row| row.score);
            assert_eq!(on_board, player.best_sent, "the best score of {}", player.name);
        }
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.log[self.log.len().saturating_sub(400)..].iter().for_each(|line| println!("{line}"));
        }
    }
}

fn simulate(seeds: std::ops::Range<u64>) {
    let mut total = Ledger::default();
    for seed in seeds {
        println!("seed {seed}");
        let mut world = World::new(seed);
        world.run();
        total.add_counts(&world.ledger);
    }
    total.assert_everything_happened();
}

#[test]
fn every_client_keeps_seeing_what_the_server_has() {
    simulate(0..12);
}

/// `FIRST_SEED=500 cargo test -p tohe-server simulation -- --ignored`
#[test]
#[ignore = "it takes minutes"]
fn so_it_does_for_a_hundred_more_seeds() {
    let first = std::env::var("FIRST_SEED").map_or(12, |seed| seed.parse().unwrap());
    simulate(first..first + 100);
}
