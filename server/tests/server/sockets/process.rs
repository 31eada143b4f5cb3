//! The binary, with the real games.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use game_tien_len::bots::{self, Level};
use game_tien_len::rules::Cards;
use shell_core::wire::{
    Act, Ask, BoardQuery, Code, Create, Join, Nothing, Period, Pick, Purpose, ReplayQuery, RoomOptions, RoomState,
    Score, Solo, Tell,
};

use super::Peer;

const GAME: &str = "tien-len";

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

fn picks() -> Vec<Pick> {
    let no_instant_win = ["dragon", "four-twos", "five-pairs", "six-pairs", "three-triples"].map(|id| (id, "off"));
    let all = no_instant_win.into_iter().chain([("players", "2"), ("level", "easy")]);
    all.map(|(setting, value)| Pick { setting: setting.into(), value: value.into() }).collect()
}

fn view(bytes: &[u8]) -> game_tien_len::View {
    postcard::from_bytes(bytes).unwrap()
}

fn chosen(peer: &Peer) -> Act {
    let wanted = bots::choose(Level::Easy, &view(&peer.position.view).hand, 1).unwrap();
    Act { seq: peer.position.seq, action: postcard::to_allocvec(&game_tien_len::Act::Move(wanted)).unwrap() }
}

fn join(code: &str, purpose: Purpose) -> Ask {
    Ask::Join(Join { code: code.into(), purpose: purpose.into(), invitation: String::new() })
}

/// Gives who moved, and how.
fn play_one(players: &mut [Peer; 2]) -> (usize, Act) {
    let mover = players[0].position.turn.unwrap() as usize;
    let act = chosen(&players[mover]);
    players[mover].ask(Ask::Act(act.clone())).unwrap();
    while players[1 - mover].position.seq <= act.seq {
        players[1 - mover].hear().unwrap();
    }
    (mover, act)
}

#[test]
fn a_hand_and_a_score_outlive_kill_9_and_nobody_sees_another_hand() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path(), "127.0.0.1:0");
    let address = server.address;
    let mut players = ["An", "Bình"].map(|name| Peer::welcomed(address, "", name));
    let options = RoomOptions { watchers: true, picks: picks(), ..RoomOptions::default() };
    players[0].ask(Ask::Create(Create { game: GAME.into(), options })).unwrap();
    let code = players[0].room.code.clone();
    players[1].ask(join(&code, Purpose::Sit)).unwrap();
    players[0].ask(Ask::Start(Nothing {})).unwrap();
    players[1].catch_up();
    let dealt = players.each_ref().map(|player| view(&player.position.view).hand.held());
    assert_eq!((dealt[0].len(), (dealt[0] - dealt[1]).len()), (13, 13));
    play_one(&mut players);
    let score = |value| Ask::Score(Score { game: "hello".into(), seed: 1, value, moves: Vec::new() });
    assert_eq!(players[1].ask(score(5)), Err(Code::ScoreRefused));
    players[1].ask(score(0)).unwrap();
    let (mover, last) = play_one(&mut players);

    drop(server);
    let _server = Process::start(folder.path(), &address.to_string());
    let before = players;
    let mut players = before.each_ref().map(|old| Peer::welcomed(address, &old.token, "Khác"));
    for (player, old) in players.iter_mut().zip(&before) {
        player.ask(join(&code, Purpose::Resume)).unwrap();
        assert_eq!(player.token, old.token);
        assert_eq!((player.position.seq, &player.position.view), (old.position.seq, &old.position.view));
    }
    players[mover].ask(Ask::Act(last.clone())).unwrap();
    assert_eq!(players[mover].position.seq, last.seq + 1, "it was not applied twice");
    players[1].ask(Ask::Board(BoardQuery { game: "hello".into(), period: Period::AllTime.into() })).unwrap();
    assert!(players[1].heard.iter().any(|tell| matches!(tell, Tell::Board(board) if board.rows[0].is_you)));

    let mut watcher = Peer::welcomed(address, "", "Xem");
    watcher.ask(join(&code, Purpose::Watch)).unwrap();
    while players[0].room.state() == RoomState::Playing {
        play_one(&mut players);
    }
    watcher.catch_up();
    for (peer, own) in [(&players[0], dealt[0]), (&players[1], dealt[1]), (&watcher, dealt[0] - dealt[0])] {
        let shown = peer.heard.iter().filter_map(|tell| if let Tell::Position(it) = tell { Some(it) } else { None });
        let foreign: Vec<Cards> = shown.map(|position| view(&position.view).hand.held() - own).collect();
        assert!(foreign.len() > 1 && foreign.iter().all(|cards| cards.is_empty()));
    }

    players[0].ask(Ask::Replays(ReplayQuery { game: GAME.into(), hand: Some(1) })).unwrap();
    let Some(Tell::Replay(replay)) = players[0].heard.iter().nth_back(1) else { panic!("no replay") };
    assert_eq!(replay.positions.last().unwrap().view, players[0].position.view);

    let written = fs::read_dir(folder.path().join("data")).unwrap().map(|file| file.unwrap().path());
    for file in written.chain([folder.path().join("log")]) {
        let text = String::from_utf8_lossy(&fs::read(&file).unwrap()).into_owned();
        assert!(players.iter().all(|player| !text.contains(&player.token)), "a token is in {}", file.display());
    }
    assert!(fs::read_to_string(folder.path().join("log")).unwrap().contains("room opened"));
}

#[test]
fn a_guest_plays_a_bot_in_a_solo_room() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path(), "127.0.0.1:0");
    let mut guest = Peer::welcomed(server.address, "", "");
    guest.ask(Ask::Solo(Solo { game: GAME.into(), seed: 7, picks: picks(), resume: false })).unwrap();
    guest.ask(Ask::Pause(false)).unwrap();
    if guest.position.turn == Some(0) {
        guest.ask(Ask::Act(chosen(&guest))).unwrap();
    }
    while guest.position.turn != Some(0) {
        guest.hear().unwrap();
    }
    assert!(view(&guest.position.view).hand.is_my_turn() && guest.position.report.is_some());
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
