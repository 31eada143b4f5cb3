use shell_core::wire::{self, Ask, ClientMessage, Code, Message, Period, Purpose, RoomOptions, Score};
use tohe_server::batch::SocketId;
use tohe_server::hall::{Input, Settings};
use tohe_server::limits::*;
use tohe_server::store::Store;

use super::{Floor, MONDAY_NOON, far_away};
use crate::asks::*;
use crate::race::{RACE, STALL};

/// `attempt` is allowed a whole burst, then once more for each period that passes.
fn assert_rate(floor: &mut Floor, rate: Rate, mut attempt: impl FnMut(&mut Floor) -> Result<(), Code>) {
    let mut allowed = |floor: &mut Floor| (0..1000).take_while(|_| attempt(floor) != Err(Code::TooFast)).count() as u64;
    assert_eq!(allowed(floor), rate.burst);
    floor.wait(rate.every_ms - 1);
    assert_eq!(allowed(floor), 0);
    floor.wait(1);
    assert_eq!(allowed(floor), 1);
}

fn person_far_away(floor: &mut Floor, last_byte: u8) -> Result<SocketId, Code> {
    let socket = floor.open_from(far_away(last_byte));
    floor.ask(socket, hello("", "Xa")).map(|()| socket)
}

#[test]
fn a_profiles_rates_hold_across_its_sockets() {
    let floor = &mut Floor::new();
    let an = floor.person("An");
    for (rate, ask) in [
        (LOOK_UPS, Ask::Preview("000000".into())),
        (REPLAYED, Ask::Score(score(1, 1))),
        (NEW_ROOMS, create(RACE, options(""))),
    ] {
        assert_rate(floor, rate, |floor| {
            let socket = floor.again(an);
            floor.ask(socket, ask.clone()).map(|()| floor.leave(socket))
        });
    }
}

#[test]
fn a_networks_rates_hold_across_its_profiles_and_spare_other_networks() {
    let floor = &mut Floor::new();
    assert_rate(floor, NEW_PROFILES, |floor| person_far_away(floor, 1).map(|socket| floor.close(socket)));
    assert_rate(floor, WRONG_CODES, |floor| {
        let socket = person_far_away(floor, 2).unwrap();
        floor.ask(socket, Ask::Preview("000000".into()))
    });
    let [host] = floor.room(options(""));
    for (last_byte, answer) in [(2, Err(Code::TooFast)), (3, Ok(()))] {
        let socket = person_far_away(floor, last_byte).unwrap();
        assert_eq!(floor.join(socket, host, Purpose::Sit), answer);
    }
    let known = floor.open_from(far_away(1));
    floor.ask(known, hello(&floor[host].token, "An")).unwrap();
}

#[test]
fn one_network_cannot_take_every_socket() {
    let floor = &mut Floor::new();
    let sockets: Vec<_> = (0..=SOCKETS_PER_NETWORK).map(|_| floor.open_from(far_away(1))).collect();
    assert_eq!(sockets.iter().filter_map(|&it| floor[it].last_word()).collect::<Vec<_>>(), [Code::ServerFull]);
    person_far_away(floor, 2).unwrap();
    floor.close(sockets[0]);
    person_far_away(floor, 1).unwrap();
}

#[test]
fn a_flood_is_refused_and_then_hung_up_on() {
    let floor = &mut Floor::new();
    let an = floor.person("An");
    floor.wait(FRAMES.every_ms);
    assert_rate(floor, FRAMES, |floor| floor.ask(an, Ask::Ping(0)));
    (0..FLOOD_FRAMES).for_each(|_| floor.feed(Input::Control(an)));
    assert_eq!(floor[an].last_word(), Some(Code::TooFast));
}

#[test]
fn what_waits_behind_a_look_up_is_bounded() {
    let floor = &mut Floor::new();
    let an = floor.person("An");
    floor.held = Some(Vec::new());
    floor.send(an, board(Period::Today));
    let ids: Vec<_> = (0..20).map(|_| floor.send(an, Ask::Rename("a".repeat(16_000)))).collect();
    floor.release_errands();
    let served = ids.iter().take_while(|&&id| floor[an].answer(id) == Some(Ok(()))).count();
    assert_eq!((served, floor[an].answer(ids[19])), (BACKLOG_BYTES.div_ceil(16_000), Some(Err(Code::TooFast))));
}

#[test]
fn only_a_score_may_be_longer_than_a_frame() {
    let floor = &mut Floor::new();
    let an = floor.person("An");
    let longest = Score { moves: [1, 0].repeat(tohe_kit::LOG_CAP / 2), ..score(u64::MAX, 0) };
    floor.ask(an, Ask::Score(longest.clone())).unwrap();
    floor.send(an, Ask::Score(Score { moves: vec![0; wire::MAX_SCORE_FRAME_BYTES], ..longest }));
    assert_eq!(floor[an].last_word(), Some(Code::TooLarge));
}

#[test]
fn rooms_seats_and_watchers_have_caps() {
    let settings =
        Settings { limits: Limits { rooms: SEATS_PER_PROFILE + 1, ..Limits::default() }, ..Settings::default() };
    let floor = &mut Floor::with(Store::in_memory().unwrap(), settings, MONDAY_NOON);
    let an = floor.person("An");
    let hosts = [(); SEATS_PER_PROFILE + 1].map(|()| floor.room::<1>(RoomOptions { watchers: true, ..options("") })[0]);
    assert_eq!(floor.ask(an, create(RACE, options(""))), Err(Code::ServerFull));
    let seated = hosts.map(|host| floor.join(an, host, Purpose::Sit));
    assert_eq!(seated[SEATS_PER_PROFILE - 1..], [Ok(()), Err(Code::TooManyRooms)]);
    let watching = [(); WATCHERS_PER_ROOM + 1].map(|()| floor.visitor(hosts[0], Purpose::Watch).1);
    assert_eq!(watching[WATCHERS_PER_ROOM - 1..], [Ok(()), Err(Code::RoomFull)]);
}

#[test]
fn a_hand_that_never_ends_closes_its_room() {
    let floor = &mut Floor::new();
    let people: [_; 2] = floor.started(options(""));
    for made in 0..MOVES_PER_HAND {
        floor.add(people[made % 2], STALL).unwrap();
        floor.wait(FRAMES.every_ms);
    }
    assert_eq!(floor.add(people[0], STALL), Err(Code::RulesUnavailable));
    assert_eq!(floor.hall.room_count(), 0);
}

#[test]
fn a_replay_that_is_too_long_to_send_is_refused() {
    for (stalls, answer) in [(0, Ok(())), (REPLAY_BYTES / 30_000, Err(Code::ReplayNotFound))] {
        let floor = &mut Floor::new();
        let people: [_; 2] = floor.started(options("long-views=on"));
        (0..stalls).for_each(|made| floor.add(people[made % 2], STALL).unwrap());
        floor.play_out(&people);
        assert_eq!(floor.ask(people[0], replays(RACE, Some(1))), answer);
    }
}

#[test]
fn no_mangled_frame_panics_or_reaches_another_table() {
    let (floor, mut chance) = (&mut Floor::new(), fastrand::Rng::with_seed(1));
    let bystanders: [_; 2] = floor.started(RoomOptions { private: true, ..options("") });
    let told = bystanders.map(|it| floor[it].all.len());
    let asks = [
        hello("token", "An"),
        START,
        solo(1, false),
        set_seat(1, true),
        create(RACE, options("players=3")),
        Ask::Configure(options("players=2")),
        Ask::Act(wire::Act { seq: 1, action: vec![1] }),
        Ask::React(1),
        Ask::Next(1),
        Ask::Score(score(1, 3)),
        join("123456", Purpose::Watch),
        board(Period::Week),
        replays(RACE, Some(1)),
    ];
    let mut sender = bystanders[0];
    for sent in 0..4000 {
        if sent == 0 || floor[sender].is_closed {
            [sender] = floor.room(RoomOptions { bots: true, ..options("") });
        }
        let mut frame = ClientMessage { id: 1, ask: chance.choice(&asks).cloned() }.encode_to_vec();
        for _ in 0..chance.usize(..3) {
            let at = chance.usize(..frame.len());
            frame[at] = if chance.bool() { chance.u8(..) } else { frame[at] ^ 1 << chance.u8(..8) };
        }
        floor.feed(Input::Frame(sender, frame));
        floor.wait(FRAMES.every_ms);
    }
    assert_eq!(bystanders.map(|it| floor[it].all.len()), told);
    floor.play_out(&bystanders);
}
