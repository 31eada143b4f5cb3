use shell_core::wire::{Ask, Code, RoomOptions, Tell};
use tohe_server::batch::SocketId;
use tohe_server::limits::{LOBBY_EVERY_MS, LOBBY_ROOMS};

use super::Floor;
use crate::asks::*;
use crate::race::RACE;

fn codes(floor: &Floor, hosts: &[SocketId]) -> Vec<String> {
    hosts.iter().map(|&host| floor[host].room.code.clone()).collect()
}

fn listed(floor: &mut Floor, socket: SocketId) -> Vec<String> {
    floor.wait(LOBBY_EVERY_MS);
    floor[socket].lobby.iter().map(|card| card.code.clone()).collect()
}

fn quick_play(floor: &mut Floor) -> SocketId {
    let socket = floor.person("Nhanh");
    floor.ask(socket, Ask::QuickPlay(RACE.into())).unwrap();
    socket
}

#[test]
fn the_list_is_live_with_own_rooms_first_and_no_private_one_of_anothers() {
    let floor = &mut Floor::new();
    let private = || RoomOptions { private: true, ..options("") };
    let ([me], [older], [_]) = (floor.room(private()), floor.room(options("")), floor.room(private()));
    floor.ask(me, Ask::Browse(RACE.into())).unwrap();
    assert_eq!(listed(floor, me), codes(floor, &[me, older]));
    let ([newer], [_]) = (floor.room(options("")), floor.room_of(CARDS, options("")));
    assert_eq!(listed(floor, me), codes(floor, &[me, newer, older]));
    assert_eq!(floor[me].lobby.iter().map(|card| card.is_yours).collect::<Vec<_>>(), [true, false, false]);
    floor.leave(older);
    floor.leave(me);
    assert_eq!(listed(floor, me), codes(floor, &[newer]));
    floor.ask(me, Ask::Browse(String::new())).unwrap();
    floor.leave(newer);
    assert_eq!(listed(floor, me), codes(floor, &[newer]));
}

#[test]
fn a_busy_lobby_is_told_briefly_and_seldom() {
    let floor = &mut Floor::new();
    let me = floor.person("An");
    floor.ask(me, Ask::Browse(RACE.into())).unwrap();
    for _ in 0..LOBBY_EVERY_MS / 5 {
        floor.room::<1>(options(""));
        floor.wait(5);
    }
    assert_eq!(listed(floor, me).len(), LOBBY_ROOMS);
    assert_eq!(floor[me].all.iter().filter(|tell| matches!(tell, Tell::Lobby(_))).count(), 3);
}

#[test]
fn quick_play_takes_the_fullest_room_that_can_start() {
    let floor = &mut Floor::new();
    let ([emptier], [fuller, _]) = (floor.room(options("players=2")), floor.room(options("players=3")));
    let ([locked, _, _], [absent, _, _]) = (floor.room(options("")), floor.room(options("")));
    floor.ask(locked, Ask::Lock(true)).unwrap();
    floor.close(absent);
    floor.started::<3>(options(""));
    floor.room::<3>(RoomOptions { private: true, ..options("") });
    let [first, second, third] = [(); 3].map(|()| quick_play(floor));
    assert_eq!(codes(floor, &[first, second]), codes(floor, &[fuller, emptier]));

    let made = floor[third].room.clone();
    let RoomOptions { private, bots, watchers, turn_seconds, .. } = made.options;
    assert_eq!((private, bots, watchers, turn_seconds), (false, true, false, 20));
    assert_eq!((made.your_seat, made.seats.len()), (Some(0), 4));
    floor.ask(third, Ask::QuickPlay(RACE.into())).unwrap();
    assert_eq!(floor[third].room, made, "a second tap makes no second room");
}

#[test]
fn a_guest_can_preview_a_private_room_by_its_code_as_people_type_it() {
    let floor = &mut Floor::new();
    let ([host, _], guest) = (floor.room(RoomOptions { private: true, ..options("") }), floor.person(""));
    let code = floor[host].room.code.clone();
    let typed = format!(" {} {} ", &code[..3], &code[3..]);
    let Ok(Tell::Preview(card)) = floor.fetch(guest, Ask::Preview(typed)) else { panic!("no preview") };
    assert_eq!((card.code, card.host_name, card.seated, card.seats), (code, "An".into(), 2, 4));
    assert_eq!(floor.ask(guest, Ask::Preview("12345".into())), Err(Code::RoomNotFound));
}
