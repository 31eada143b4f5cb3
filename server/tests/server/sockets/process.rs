//! The binary, with the real games.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use shell_core::wire::{Act, Ask, Period, Purpose, RoomOptions, RoomState, Solo, Tell};

use super::Peer;
use crate::asks::*;
use crate::cards::{chosen, view};

pub struct Process {
    child: Child,
    pub address: SocketAddr,
}

impl Process {
    pub fn start(folder: &Path, listen: &str) -> Self {
        let log = File::options().create(true).append(true).open(folder.join("log")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_tohe-server"));
        command.args(["--listen", listen, "--data", "data"]).current_dir(folder);
        let mut child = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let said = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, address: said.split('/').nth(2).unwrap().parse().unwrap() }
    }
}

/// As `kill -9` does.
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Gives who moved, and how.
fn play_one(players: &mut [Peer; 2]) -> (usize, Act) {
    let mover = players[0].heard.position.turn.unwrap() as usize;
    let act = chosen(&players[mover].heard.position);
    players[mover].ask(Ask::Act(act.clone())).unwrap();
    while players[1 - mover].heard.position.seq <= act.seq {
        players[1 - mover].hear().unwrap();
    }
    (mover, act)
}

#[test]
fn a_hand_and_a_score_outlive_kill_9_and_no_token_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path(), "127.0.0.1:0");
    let address = server.address;
    let mut players = ["An", "Bình"].map(|name| Peer::welcomed(address, "", name));
    players[0].ask(create(CARDS, RoomOptions { picks: card_picks(2), ..options("") })).unwrap();
    let code = players[0].heard.room.code.clone();
    players[1].ask(join(&code, Purpose::Sit)).unwrap();
    players[0].ask(START).unwrap();
    players[1].catch_up();
    play_one(&mut players);
    players[1].ask(Ask::Score(score(1, 5))).unwrap();
    let (mover, last) = play_one(&mut players);

    drop(server);
    let _server = Process::start(folder.path(), &address.to_string());
    let before = players;
    let mut players = before.each_ref().map(|old| Peer::welcomed(address, &old.heard.token, "Khác"));
    for (player, old) in players.iter_mut().zip(&before) {
        player.ask(join(&code, Purpose::Resume)).unwrap();
        assert_eq!(player.heard.token, old.heard.token);
        assert_eq!(
            (player.heard.position.seq, &player.heard.position.view),
            (old.heard.position.seq, &old.heard.position.view)
        );
    }
    players[mover].ask(Ask::Act(last.clone())).unwrap();
    assert_eq!(players[mover].heard.position.seq, last.seq + 1, "it was not applied twice");
    players[1].ask(board(Period::AllTime)).unwrap();
    assert!(players[1].heard.all.iter().any(|tell| matches!(tell, Tell::Board(board) if board.rows[0].score == 5)));

    while players[0].heard.room.state() == RoomState::Playing {
        play_one(&mut players);
    }
    players[0].ask(replays(CARDS, Some(1))).unwrap();
    let Some(Tell::Replay(replay)) = players[0].heard.all.iter().nth_back(1) else { panic!("no replay") };
    assert_eq!(replay.positions.last().unwrap().view, players[0].heard.position.view);

    let written = fs::read_dir(folder.path().join("data")).unwrap().map(|file| file.unwrap().path());
    for file in written.chain([folder.path().join("log")]) {
        let text = String::from_utf8_lossy_owned(fs::read(&file).unwrap());
        assert!(players.iter().all(|player| !text.contains(&player.heard.token)), "a token is in {}", file.display());
    }
    assert!(fs::read_to_string(folder.path().join("log")).unwrap().contains("room opened"));
}

#[test]
fn a_guest_plays_a_bot_in_a_solo_room() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path(), "127.0.0.1:0");
    let mut guest = Peer::welcomed(server.address, "", "");
    guest.ask(Ask::Solo(Solo { game: CARDS.into(), seed: 7, picks: card_picks(2), resume: false })).unwrap();
    guest.ask(Ask::Pause(false)).unwrap();
    if guest.heard.position.turn == Some(0) {
        guest.ask(Ask::Act(chosen(&guest.heard.position))).unwrap();
    }
    while guest.heard.position.turn != Some(0) {
        guest.hear().unwrap();
    }
    assert!(view(&guest.heard.position).hand.is_my_turn() && guest.heard.position.report.is_some());
}

#[cfg(unix)]
#[test]
fn sigterm_and_ctrl_c_close_the_sockets_and_end_well() {
    for signal in ["-TERM", "-INT"] {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Process::start(folder.path(), "127.0.0.1:0");
        let mut peer = Peer::welcomed(server.address, "", "An");
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {signal} {}", server.child.id())])
                .status()
                .unwrap()
                .success()
        );
        assert!(peer.socket.read().unwrap().is_close());
        drop(peer);
        assert!(server.child.wait().unwrap().success());
    }
}
