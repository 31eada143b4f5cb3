use shell_core::wire::Presence::{Away, Bot, Empty, Here};
use shell_core::wire::{Act, Ask, Code, Emote, Join, Purpose, RoomOptions, RoomState, Tell};
use tohe_server::limits::{EMOTE_MS, IDLE_MS, INVITATION_MINUTES};

use super::Floor;
use crate::asks::*;
use crate::race::WATCHER;

#[test]
fn a_room_waits_for_a_host_who_is_sending_its_link() {
    let floor = &mut Floor::new();
    let [host] = floor.room(options(""));
    floor.close(host);
    floor.wait(IDLE_MS - 1);
    let (guest, joined) = floor.visitor(host, Purpose::Sit);
    assert_eq!((joined, floor.presences(guest)), (Ok(()), vec![Away, Here, Empty, Empty]));
    floor.wait(2 * IDLE_MS);
    let back = floor.resume(host);
    floor.ask(back, START).unwrap();
    assert_eq!(floor[guest].room.state(), RoomState::Playing);
}

#[test]
fn the_lowest_seat_inherits_the_room_and_the_last_to_leave_closes_it() {
    let floor = &mut Floor::new();
    let [an, binh, chi] = floor.room(options(""));
    floor.leave(an);
    assert_eq!((floor[chi].room.host, floor.names(chi)), (1, vec!["", "Bình", "Chi", ""]));
    floor.ask(binh, set_seat(0, true)).unwrap();
    floor.leave(binh);
    floor.leave(chi);
    floor.leave(chi);
    assert_eq!(floor.visitor(an, Purpose::Sit).1, Err(Code::RoomNotFound));
    assert_eq!(floor.hall.room_count(), 0);
}

#[test]
fn a_hand_numbers_only_the_seats_that_are_taken() {
    let floor = &mut Floor::new();
    let [an, binh, chi] = floor.room(options(""));
    floor.leave(binh);
    floor.ask(an, START).unwrap();
    let room = &floor[chi].room;
    assert_eq!((room.your_seat, room.you, room.players.len()), (Some(2), Some(1), 2));
    assert_eq!(floor[chi].position.view[0], 1);
}

#[test]
fn someone_who_sits_down_mid_hand_waits_for_the_next_deal() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(options(""));
    let (late, _) = floor.visitor(an, Purpose::Sit);
    assert_eq!((floor[late].room.your_seat, floor[late].room.you), (Some(2), None));
    assert_eq!(floor.ask(late, Ask::Act(Act { seq: 1, action: vec![1] })), Err(Code::NotSeated));
    floor.play_out(&[an, binh]);
    assert_eq!(floor[late].positions().count(), 0);
    [an, binh, late].into_iter().for_each(|socket| floor.ready(socket));
    assert_eq!(floor[late].position.view, [2, 0]);
}

#[test]
fn a_filler_gives_way_between_hands_and_a_bot_that_the_host_seated_does_not() {
    let floor = &mut Floor::new();
    let [host] = floor.room(RoomOptions { bots: true, ..options("players=3") });
    floor.ask(host, set_seat(1, true)).unwrap();
    floor.ask(host, START).unwrap();
    assert_eq!(floor.visitor(host, Purpose::Sit).1, Err(Code::RoomFull));
    floor.play_out(&[host]);
    let (guest, _) = floor.visitor(host, Purpose::Sit);
    assert_eq!(floor.presences(host), [Here, Bot, Here]);
    assert_eq!(floor[guest].room.seats[2].total, 0);
    assert_eq!(floor.visitor(host, Purpose::Sit).1, Err(Code::RoomFull));
}

#[test]
fn fewer_seats_move_people_up_and_never_put_one_out() {
    let floor = &mut Floor::new();
    let [an, binh, chi] = floor.room(options(""));
    assert_eq!(floor.ask(an, Ask::Configure(options("players=2"))), Err(Code::OptionsInvalid));
    floor.leave(binh);
    floor.ask(an, set_seat(1, true)).unwrap();
    floor.ask(an, Ask::Configure(options("players=2"))).unwrap();
    assert_eq!(floor.names(chi), ["An", "Chi"]);
    for wrong in [set_seat(0, false), set_seat(1, true), set_seat(2, true)] {
        assert_eq!(floor.ask(an, wrong), Err(Code::OptionsInvalid));
    }
}

#[test]
fn only_the_host_has_an_invitation_and_it_passes_the_lock_for_ten_minutes() {
    let floor = &mut Floor::new();
    let [host, guest] = floor.room(options(""));
    floor.ask(host, Ask::Lock(true)).unwrap();
    assert_eq!(floor[guest].room.invitation, "");
    let invitation = |floor: &Floor| {
        let room = floor[host].room.clone();
        Ask::Join(Join { code: room.code, purpose: Purpose::Sit.into(), invitation: room.invitation })
    };
    let (first, [early, late]) = (invitation(floor), ["Sớm", "Muộn"].map(|name| floor.person(name)));
    floor.wait(INVITATION_MINUTES * 60_000);
    floor.ask(early, first.clone()).unwrap();
    floor.wait(60_000);
    assert_eq!(floor.ask(late, first), Err(Code::RoomLocked));
    floor.ask(late, invitation(floor)).unwrap();
    floor.resume(guest);
}

#[test]
fn a_watcher_sees_the_public_view_and_can_do_nothing() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(RoomOptions { watchers: true, ..options("") });
    let (watcher, _) = floor.visitor(an, Purpose::Watch);
    assert_eq!((floor[an].room.watchers, floor[watcher].room.your_seat), (1, None));
    assert_eq!(floor.add(watcher, 1), Err(Code::NotSeated));
    assert_eq!(floor.ask(watcher, Ask::React(Emote::Wave.into())), Err(Code::NotSeated));
    floor.play_out(&[an, binh]);
    assert_eq!(floor[watcher].position.view, [WATCHER, 12]);
    floor.ask(an, Ask::Configure(options(""))).unwrap();
    assert_eq!((floor[watcher].ejected, floor[an].room.watchers), (Some(Code::SpectatorsOff), 0));
}

#[test]
fn an_emote_that_comes_too_soon_vanishes() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(options(""));
    for (pause, emote) in [(0, Emote::Wave), (EMOTE_MS - 1, Emote::Hurry), (1, Emote::Heart)] {
        floor.wait(pause);
        floor.ask(binh, Ask::React(emote.into())).unwrap();
    }
    let shown = floor[an].all.iter().filter_map(|tell| if let Tell::Reaction(it) = tell { Some(it) } else { None });
    assert_eq!(shown.map(|it| (it.player, it.emote())).collect::<Vec<_>>(), [(1, Emote::Wave), (1, Emote::Heart)]);
}

#[test]
fn a_late_return_on_an_older_socket_does_not_take_the_seat_but_sitting_down_does() {
    let floor = &mut Floor::new();
    let [first] = floor.room(options(""));
    let (stalled, newest) = (floor.again(first), floor.resume(first));
    assert_eq!(floor.join(stalled, first, Purpose::Resume), Err(Code::OpenedElsewhere));
    assert_eq!(floor[newest].ejected, None);
    floor.join(first, first, Purpose::Sit).unwrap();
    assert_eq!(floor[newest].ejected, Some(Code::OpenedElsewhere));
}
