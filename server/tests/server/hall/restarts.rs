use shell_core::wire::Presence::{Away, Bot, Here};
use shell_core::wire::{Act, Ask, ClientMessage, Code, Message, Purpose, RoomOptions};
use tohe_server::batch::Write;
use tohe_server::hall::Input;
use tohe_server::limits::{FRAMES, GRACE_MS, JOURNAL_MOVES};
use tohe_server::record::Move;

use super::Floor;
use crate::asks::*;
use crate::race::STALL;

#[test]
fn a_room_comes_back_as_it_was_after_every_step() {
    let floor = &mut Floor::new();
    let [mut an, mut binh] = floor.room(options(""));
    floor.ask(an, Ask::Lock(true)).unwrap();
    for step in 0..11 {
        match step % 6 {
            0 => floor.ask(an, START).unwrap(),
            5 => floor.ready(an),
            _ => floor.add(if floor[an].position.turn == Some(0) { an } else { binh }, 3).unwrap(),
        }
        let seen = |floor: &Floor, socket| {
            let heard: &crate::heard::Heard = &floor[socket];
            (heard.room.clone(), heard.position.seq, heard.position.view.clone())
        };
        let before = [an, binh].map(|socket| seen(floor, socket));
        floor.restart();
        floor.restart();
        (binh, an) = (floor.resume(binh), floor.resume(an));
        assert_eq!([an, binh].map(|socket| seen(floor, socket)), before, "after step {step}");
    }
    assert_eq!(super::records::past_hands(floor, an, crate::race::RACE).len(), 2);
}

#[test]
fn a_move_that_was_not_committed_is_made_when_it_is_sent_again() {
    let floor = &mut Floor::new();
    let [an, _] = floor.started(options(""));
    let act = Ask::Act(Act { seq: 1, action: vec![3] });
    floor.hall.handle(floor.now, Input::Frame(an, ClientMessage { id: 9, ask: Some(act.clone()) }.encode_to_vec()));
    floor.restart();
    let an = floor.resume(an);
    assert_eq!(floor.total(an), 0);
    assert_eq!((floor.ask(an, act), floor.total(an)), (Ok(()), 3));
}

#[test]
fn everyone_gets_a_fresh_grace_and_the_turn_its_whole_time() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(RoomOptions { bots: true, turn_seconds: 60, ..options("players=2") });
    floor.close(binh);
    floor.wait(GRACE_MS - 1);
    floor.now += 600_000;
    floor.restart();
    let an = floor.resume(an);
    assert_eq!(floor[an].position.deadline_ms, floor.now + 60_000);
    floor.wait(GRACE_MS - 1);
    assert_eq!(floor.presences(an), [Here, Away]);
    floor.wait(1);
    assert_eq!(floor.presences(an), [Here, Bot]);
}

#[test]
fn a_hand_that_cannot_be_rebuilt_closes_only_its_own_room() {
    let floor = &mut Floor::new();
    let [[illegal, _], [unreadable, _], [sound, _]] = [(); 3].map(|()| floor.started(options("")));
    let made = Move { player: 1, action: vec![1], by_person: true };
    let damage = Write::Room { id: 2, game: "race", solo_owner: None, record: vec![0xff], now: 0 };
    floor.store.commit(&[Write::Move { room: 1, seq: 2, made }, damage]).unwrap();
    floor.restart();
    for (old, answer) in [(illegal, Err(Code::RoomClosed)), (unreadable, Err(Code::RoomClosed)), (sound, Ok(()))] {
        let socket = floor.again(old);
        assert_eq!(floor.join(socket, old, Purpose::Resume), answer);
    }
}

#[test]
fn folding_the_journal_loses_no_move() {
    let floor = &mut Floor::new();
    let tables = [(); 25].map(|()| floor.started::<2>(options("")));
    let rounds = JOURNAL_MOVES / tables.len() + 3;
    for (round, seq) in (0..rounds).zip(1..) {
        let frame = ClientMessage { id: 0, ask: Some(Ask::Act(Act { seq, action: vec![STALL] })) }.encode_to_vec();
        floor.now += FRAMES.every_ms;
        tables.iter().for_each(|table| floor.hall.handle(floor.now, Input::Frame(table[round % 2], frame.clone())));
        let writes = floor.hall.take_batch().writes;
        floor.store.commit(&writes).unwrap();
    }
    assert!(floor.store.saved().unwrap().rooms.iter().all(|(_, _, journal)| journal.len() == 3));
    floor.restart();
    for [an, _] in tables {
        let an = floor.resume(an);
        assert_eq!(floor[an].position.seq, rounds as u64 + 1);
    }
}
