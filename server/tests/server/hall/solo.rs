use shell_core::wire::{Ask, Code, RoomState};
use tohe_server::limits::{BOT_PAUSE_MS, DAY_MS};

use super::Floor;
use crate::asks::*;
use crate::race::{CLOCK_MS, RACE};

#[test]
fn a_pause_stops_the_clock_and_the_bot() {
    let floor = &mut Floor::new();
    let guest = floor.person("");
    floor.ask(guest, solo(1, false)).unwrap();
    floor.ask(guest, Ask::Pause(false)).unwrap();
    floor.wait(2000);
    floor.ask(guest, Ask::Pause(true)).unwrap();
    floor.wait(DAY_MS);
    assert_eq!((floor[guest].position.deadline_ms, u64::from(floor[guest].position.held_ms)), (0, CLOCK_MS - 2000));
    floor.ask(guest, Ask::Pause(false)).unwrap();
    assert_eq!(floor[guest].position.deadline_ms, floor.now + CLOCK_MS - 2000);
    floor.add(guest, 3).unwrap();
    floor.ask(guest, Ask::Pause(true)).unwrap();
    floor.wait(60_000);
    assert_eq!(floor.total(guest), 3);
    floor.ask(guest, Ask::Pause(false)).unwrap();
    floor.wait(*BOT_PAUSE_MS.end());
    assert_eq!(floor.total(guest), 5);
    floor.play_out(&[guest]);
    floor.wait(60_000);
    assert_eq!(floor[guest].room.state(), RoomState::Between);
}

#[test]
fn it_leaves_memory_with_its_socket_and_goes_on_days_later_with_the_time_it_had() {
    let floor = &mut Floor::new();
    let guest = floor.person("");
    floor.ask(guest, solo(1, false)).unwrap();
    floor.ask(guest, Ask::Pause(false)).unwrap();
    floor.add(guest, 3).unwrap();
    floor.wait(2000);
    let left_ms = floor[guest].position.deadline_ms - floor.now;
    floor.close(guest);
    assert_eq!(floor.hall.room_count(), 0);
    floor.wait(3 * DAY_MS);
    floor.restart();
    let guest = floor.again(guest);
    floor.ask(guest, solo(1, true)).unwrap();
    assert_eq!((floor.total(guest), u64::from(floor[guest].position.held_ms)), (5, left_ms));
}

#[test]
fn the_same_seed_goes_on_and_another_deals_unless_it_only_resumes() {
    let floor = &mut Floor::new();
    let guest = floor.person("");
    assert_eq!(floor.ask(guest, solo(1, true)), Err(Code::RoomNotFound));
    floor.ask(guest, solo(1, false)).unwrap();
    floor.ask(guest, Ask::Pause(false)).unwrap();
    floor.add(guest, 3).unwrap();
    floor.restart();
    let guest = floor.again(guest);
    for _stored_then_open in 0..2 {
        assert_eq!(floor.ask(guest, solo(2, true)), Err(Code::RoomNotFound));
        assert_eq!((floor.ask(guest, solo(1, false)), floor.total(guest)), (Ok(()), 3));
    }
    assert_eq!((floor.ask(guest, solo(2, false)), floor.total(guest)), (Ok(()), 0));
}

#[test]
fn nobody_else_sees_it_and_a_table_cannot_be_paused() {
    let floor = &mut Floor::new();
    let ([an, binh], other) = (floor.started(options("")), floor.person("Chi"));
    assert_eq!(floor.ask(an, Ask::Pause(true)), Err(Code::OptionsInvalid));
    floor.ask(binh, solo(1, false)).unwrap();
    floor.ask(other, Ask::Browse(RACE.into())).unwrap();
    assert_eq!((floor[binh].room.code.as_str(), floor[other].lobby.len()), ("", 1));
    assert_eq!(floor.ask(other, solo(1, true)), Err(Code::RoomNotFound));
}

#[test]
fn a_newer_socket_takes_it_over_and_an_older_one_does_not() {
    let floor = &mut Floor::new();
    let older = floor.person("");
    let newer = floor.again(older);
    floor.ask(older, solo(1, false)).unwrap();
    floor.ask(newer, solo(1, true)).unwrap();
    assert_eq!(floor.ask(older, solo(2, false)), Err(Code::OpenedElsewhere));
    assert_eq!((floor[older].ejected, floor[newer].ejected), (Some(Code::OpenedElsewhere), None));
}
