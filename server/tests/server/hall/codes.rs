//! One test for each code, in which a client is told it while a table beside it plays on.

use std::assert_matches;

use shell_core::wire::{self, Act, Ask, Code, Hello, Purpose, RoomOptions, Score};
use tohe_server::hall::{Input, Settings};
use tohe_server::limits::{FRAMES, IDLE_MS, Limits, ROOMS_PER_HOST};
use tohe_server::store::Store;

use super::{Floor, MONDAY_NOON};
use crate::asks::*;
use crate::race::{PANIC, RACE};

fn told(code: Code, provoke: fn(&mut Floor) -> Option<Code>) {
    let settings = Settings { limits: Limits { sockets: 10, rooms: 10 }, ..Settings::default() };
    let floor = &mut Floor::with(Store::in_memory().unwrap(), settings, MONDAY_NOON);
    let [first, second] = floor.started(options(""));
    assert_eq!(provoke(floor), Some(code));
    assert!(code.words().vi != code.words().en);
    floor.add(first, 2).unwrap();
    assert_eq!(floor.total(second), 2);
}

macro_rules! a_test_for_each {
    ($($code:ident as $name:ident: $provoke:expr;)*) => {
        $(#[test]
        fn $name() {
            told(Code::$code, $provoke);
        })*

        /// A new code does not compile until it has its test.
        const _: fn(Code) = |code| match code {
            $(Code::$code => {})*
        };
    };
}

fn asked_by_someone(floor: &mut Floor, ask: Ask) -> Option<Code> {
    let socket = floor.person("Ai đó");
    floor.ask(socket, ask).err()
}

fn hung_up_for(floor: &mut Floor, frame: Vec<u8>) -> Option<Code> {
    let socket = floor.person("Ai đó");
    floor.feed(Input::Frame(socket, frame));
    floor[socket].last_word()
}

fn first_message(floor: &mut Floor, ask: Ask) -> Option<Code> {
    let socket = floor.open();
    floor.send(socket, ask);
    floor[socket].last_word()
}

a_test_for_each! {
    ServerError as server_error: |floor| {
        let folder = tempfile::tempdir().unwrap();
        let (socket, file) = (floor.person("An"), folder.path().join("damaged"));
        let damaged = Store::open(&file).unwrap();
        rusqlite::Connection::open(&file).unwrap().execute_batch("DROP TABLE boards").unwrap();
        let sound = std::mem::replace(&mut floor.store, damaged);
        let answer = floor.ask(socket, board(wire::Period::Today));
        floor.store = sound;
        answer.err()
    };
    VersionMismatch as version_mismatch: |floor| {
        first_message(floor, Ask::Hello(Hello { version: wire::VERSION + 1, ..Hello::default() }))
    };
    Malformed as malformed: |floor| hung_up_for(floor, vec![0xff; 9]);
    TooLarge as too_large: |floor| hung_up_for(floor, vec![0; wire::MAX_FRAME_BYTES + 1]);
    HelloFirst as hello_first: |floor| first_message(floor, Ask::Ping(1));
    ServerFull as server_full: |floor| {
        let sockets: Vec<_> = (0..9).map(|_| floor.open()).collect();
        assert!(!floor[sockets[7]].is_closed);
        floor[sockets[8]].last_word()
    };
    TooFast as too_fast: |floor| {
        let socket = floor.person("An");
        (1..FRAMES.burst).for_each(|_| floor.ask(socket, Ask::Ping(0)).unwrap());
        floor.ask(socket, Ask::Ping(0)).err()
    };
    NicknameNeeded as nickname_needed: |floor| {
        let guest = floor.person("");
        floor.ask(guest, Ask::QuickPlay(RACE.into())).err()
    };
    RoomNotFound as room_not_found: |floor| asked_by_someone(floor, join("000000", Purpose::Sit));
    RoomClosed as room_closed: |floor| {
        let [host] = floor.room(RoomOptions { watchers: true, ..options("") });
        let (watcher, _) = floor.visitor(host, Purpose::Watch);
        floor.leave(host);
        assert_eq!(floor.join(host, host, Purpose::Resume), Err(Code::RoomClosed));
        floor[watcher].ejected
    };
    RoomFull as room_full: |floor| {
        let [host, _] = floor.room(options("players=2"));
        floor.visitor(host, Purpose::Sit).1.err()
    };
    RoomLocked as room_locked: |floor| {
        let [host] = floor.room(options(""));
        floor.ask(host, Ask::Lock(true)).unwrap();
        floor.visitor(host, Purpose::Sit).1.err()
    };
    NotHost as not_host: |floor| {
        let [_, guest] = floor.room(options(""));
        for ask in [Ask::Lock(true), Ask::Configure(options("")), set_seat(0, false)] {
            assert_eq!(floor.ask(guest, ask), Err(Code::NotHost));
        }
        floor.ask(guest, START).err()
    };
    NotSeated as not_seated: |floor| {
        let [host] = floor.room(options(""));
        assert_eq!(floor.visitor(host, Purpose::Resume).1, Err(Code::NotSeated));
        asked_by_someone(floor, Ask::Act(Act::default()))
    };
    HandInProgress as hand_in_progress: |floor| {
        let [host, _] = floor.started(options(""));
        for ask in [Ask::Configure(options("")), set_seat(1, false), Ask::Next(1)] {
            assert_eq!(floor.ask(host, ask), Err(Code::HandInProgress));
        }
        floor.ask(host, START).err()
    };
    NotEnoughPlayers as not_enough_players: |floor| {
        let [host] = floor.room(options(""));
        floor.ask(host, START).err()
    };
    TooManyRooms as too_many_rooms: |floor| {
        let host = floor.person("An");
        (0..ROOMS_PER_HOST).for_each(|_| floor.ask(host, create(RACE, options(""))).unwrap());
        floor.ask(host, create(RACE, options(""))).err()
    };
    OptionsInvalid as options_invalid: |floor| {
        for wrong in [options("players=9"), options("jokers=on")] {
            assert_eq!(asked_by_someone(floor, create(RACE, wrong)), Some(Code::OptionsInvalid));
        }
        let turn_seconds = RoomOptions::MAX_TURN_SECONDS + 1;
        asked_by_someone(floor, create(RACE, RoomOptions { turn_seconds, ..options("") }))
    };
    RulesUnavailable as rules_unavailable: |floor| {
        assert_eq!(asked_by_someone(floor, create(DOTS, options(""))), Some(Code::RulesUnavailable));
        let [host, guest] = floor.started(options(""));
        assert_eq!(floor.add(host, PANIC), Err(Code::RulesUnavailable));
        floor[guest].ejected
    };
    ActionInvalid as action_invalid: |floor| {
        let [host, _] = floor.started(options(""));
        floor.ask(host, Ask::Act(Act { seq: 1, action: vec![1, 1] })).err()
    };
    SpectatorsOff as spectators_off: |floor| {
        let [host] = floor.room(options(""));
        floor.visitor(host, Purpose::Watch).1.err()
    };
    MoveRefused as move_refused: |floor| {
        let [host, guest] = floor.started(options(""));
        let refused = floor.add(guest, 1);
        assert_matches!(floor[guest].all.last(), Some(wire::Tell::Answer(it)) if it.refusal == b"not your turn");
        assert_eq!(floor[host].positions().count(), 1);
        refused.err()
    };
    StaleMove as stale_move: |floor| {
        let [host, guest] = floor.started(options(""));
        floor.add(host, 1).unwrap();
        floor.ask(guest, Ask::Act(Act { seq: 1, action: vec![1] })).err()
    };
    Paused as paused: |floor| {
        let guest = floor.person("");
        floor.ask(guest, solo(1, false)).unwrap();
        floor.add(guest, 1).err()
    };
    Removed as removed: |floor| {
        let [host, guest] = floor.room(options(""));
        floor.ask(host, set_seat(1, false)).unwrap();
        floor[guest].ejected
    };
    OpenedElsewhere as opened_elsewhere: |floor| {
        let [host] = floor.room(options(""));
        floor.resume(host);
        assert_eq!(floor.ask(host, Ask::Lock(true)), Err(Code::NotSeated));
        floor[host].ejected
    };
    RoomIdle as room_idle: |floor| {
        let [host] = floor.room(RoomOptions { watchers: true, ..options("") });
        let (watcher, _) = floor.visitor(host, Purpose::Watch);
        floor.close(host);
        floor.wait(IDLE_MS - 1);
        assert_eq!(floor[watcher].ejected, None);
        floor.wait(1);
        floor[watcher].ejected
    };
    ScoreRefused as score_refused: |floor| asked_by_someone(floor, Ask::Score(Score { value: 4, ..score(1, 3) }));
    ReplayNotFound as replay_not_found: |floor| asked_by_someone(floor, replays(RACE, Some(u64::MAX)));
}
