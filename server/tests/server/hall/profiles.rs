use std::assert_matches;

use shell_core::wire::{Ask, Code, Pong, Purpose, Tell};
use tohe_server::limits::{DAY_MS, HELLO_MS, UNUSED_DAYS};

use super::Floor;
use crate::asks::*;

#[test]
fn a_token_is_given_once_and_brings_the_same_profile_back() {
    let floor = &mut Floor::new();
    let ([an], other) = (floor.room(options("")), floor.person("An"));
    assert!(floor[an].token.len() == 32 && floor[an].token != floor[other].token);
    let back = floor.resume(an);
    assert_matches!(&floor[back].all[0], Tell::Welcome(welcome) if welcome.token.is_empty());
    let stranger = floor.greet("made up", "An");
    assert_eq!(floor[stranger].token.len(), 32);
    assert_eq!(floor.join(stranger, an, Purpose::Resume), Err(Code::NotSeated));
}

#[test]
fn the_name_that_others_see_is_the_one_that_was_accepted() {
    let floor = &mut Floor::new();
    let [host] = floor.room(options(""));
    for (typed, accepted) in [
        (" Be\u{301} \t Na\r\n", "Bé Na"),
        ("\u{1b}]0;x\u{7}\u{9b}2J\u{202e}<b>", "]0;x2J<b>"),
        (&"ệ".repeat(5000), &"ệ".repeat(20)),
    ] {
        let socket = floor.person(typed);
        floor.join(socket, host, Purpose::Sit).unwrap();
        assert_eq!(floor[socket].nickname, accepted);
        assert!(floor.names(host).contains(&accepted));
    }
    let invisible = floor.person("\u{200b} ");
    assert_eq!(floor[invisible].nickname, "");
}

#[test]
fn a_taken_name_gains_a_number_and_a_seat_keeps_its_name() {
    let floor = &mut Floor::new();
    let [host] = floor.room(options(""));
    for name in ["an", "An"] {
        let socket = floor.person(name);
        floor.join(socket, host, Purpose::Sit).unwrap();
    }
    floor.ask(host, Ask::Rename("Mèo".into())).unwrap();
    assert_eq!(floor[host].nickname, "Mèo");
    let back = floor.resume(host);
    assert_eq!(floor.names(back), ["An", "an 2", "An 3", ""]);
}

#[test]
fn hello_comes_once_and_soon() {
    let floor = &mut Floor::new();
    let (silent, twice) = (floor.open(), floor.person("An"));
    floor.wait(HELLO_MS - 1);
    assert!(!floor[silent].is_closed);
    floor.wait(1);
    assert!(floor[silent].last_word() == Some(Code::HelloFirst) && !floor[twice].is_closed);
    floor.send(twice, hello("", "An"));
    assert_eq!(floor[twice].last_word(), Some(Code::HelloFirst));
    assert_eq!(floor.hall.socket_count(), 0);
}

#[test]
fn requests_behind_a_slow_hello_keep_their_order() {
    let floor = &mut Floor::new();
    let [an] = floor.room(options(""));
    let (socket, token, code) = (floor.open(), floor[an].token.clone(), floor[an].room.code.clone());
    floor.held = Some(Vec::new());
    let ids = [hello(&token, "An"), Ask::Ping(7), join(&code, Purpose::Resume), Ask::Lock(true)];
    let ids = ids.map(|ask| floor.send(socket, ask));
    assert_eq!(floor[socket].all, []);
    floor.release_errands();
    assert_eq!(ids.map(|id| floor[socket].answer(id)), [Some(Ok(())); 4]);
    assert!(floor[socket].all.contains(&Tell::Pong(Pong { client_ms: 7, server_ms: floor.now })));
    assert!(floor[socket].room.locked);
}

#[test]
fn a_profile_is_forgotten_only_if_it_is_long_unused_and_has_no_score() {
    let floor = &mut Floor::new();
    let [unused, scorer, regular, _newest] = ["A", "B", "C", "D"].map(|name| floor.person(name));
    floor.ask(scorer, Ask::Score(score(1, 3))).unwrap();
    floor.now += (UNUSED_DAYS - 1) * DAY_MS;
    floor.again(regular);
    floor.now += 2 * DAY_MS;
    floor.restart();
    let is_known = [unused, scorer, regular].map(|old| {
        let new = floor.again(old);
        floor[new].token == floor[old].token
    });
    assert_eq!(is_known, [false, true, true]);
}
