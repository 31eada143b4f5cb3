use shell_core::wire::Presence::{Away, Bot, Here};
use shell_core::wire::{Act, Ask, Code, Purpose, RoomOptions, RoomState};
use tohe_server::limits::{BOT_PAUSE_MS, CUT_IN_MS, GRACE_MS, NEXT_DEAL_MS, THOUGHT_MS};

use super::Floor;
use crate::asks::*;
use crate::race::CLOCK_MS;

fn with_bots(picks: &str) -> RoomOptions {
    RoomOptions { bots: true, ..options(picks) }
}

#[test]
fn a_move_that_is_sent_again_is_accepted_and_applied_once_even_in_the_next_hand() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(options(""));
    let sent = |seq, amount| Ask::Act(Act { seq, action: vec![amount] });
    floor.add(an, 3).unwrap();
    floor.add(binh, 3).unwrap();
    assert_eq!((floor.ask(an, sent(1, 3)), floor.total(an)), (Ok(()), 6));
    for (socket, other) in [(an, sent(1, 2)), (binh, sent(1, 3)), (an, sent(4, 3)), (an, sent(0, 3))] {
        assert_eq!(floor.ask(socket, other), Err(Code::StaleMove));
    }
    floor.play_out(&[an, binh]);
    floor.ready(an);
    floor.ready(binh);
    assert_eq!((floor.ask(binh, sent(4, 3)), floor.total(an)), (Ok(()), 0));
}

#[test]
fn a_turn_runs_out_after_its_deadline_which_no_coming_or_going_moves() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(RoomOptions { turn_seconds: 20, watchers: true, ..options("") });
    let deadline = floor.now + 20_000;
    floor.wait(12_000);
    floor.close(an);
    floor.wait(3000);
    let ((watcher, _), an) = (floor.visitor(binh, Purpose::Watch), floor.resume(an));
    for socket in [an, binh, watcher] {
        assert_eq!((floor[socket].position.turn_ms, floor[socket].position.deadline_ms), (20_000, deadline));
    }
    assert_eq!(floor[an].position.report, None);
    floor.wait(5000);
    assert_eq!(floor.total(binh), 0);
    floor.wait(1);
    assert_eq!(floor[binh].position.report, Some(vec![0, 1]));
}

#[test]
fn rules_that_time_their_own_turns_overrule_the_room() {
    let floor = &mut Floor::new();
    let [an, _] = floor.started(RoomOptions { turn_seconds: 60, ..options("clock=on") });
    assert_eq!(floor[an].position.deadline_ms, floor.now + CLOCK_MS);
}

#[test]
fn a_bot_pauses_before_it_moves_and_has_no_timer() {
    let floor = &mut Floor::new();
    let [an] = floor.started(RoomOptions { turn_seconds: 15, ..with_bots("players=2") });
    for total in [3, 6, 9] {
        floor.add(an, 1).unwrap();
        floor.wait(BOT_PAUSE_MS.start() - 1);
        assert_eq!((floor.total(an), floor[an].position.deadline_ms), (total - 2, 0));
        floor.wait(BOT_PAUSE_MS.end() - BOT_PAUSE_MS.start() + 1);
        assert_eq!(floor.total(an), total);
    }
}

#[test]
fn a_bot_cuts_in_sooner() {
    let floor = &mut Floor::new();
    let [an, _] = floor.started(with_bots("players=3 cut-in=on"));
    floor.add(an, 1).unwrap();
    floor.wait(CUT_IN_MS - 1);
    assert_eq!(floor.total(an), 1);
    floor.wait(1);
    assert_eq!(floor.total(an), 5);
}

#[test]
fn a_bot_that_errs_panics_or_never_answers_makes_the_time_out_move() {
    for (level, answers) in [("illegal", true), ("panicking", true), ("sound", false)] {
        let floor = &mut Floor::new();
        let [an] = floor.started(with_bots(&format!("players=2 level={level}")));
        floor.held = (!answers).then(Vec::new);
        floor.add(an, 3).unwrap();
        floor.wait(BOT_PAUSE_MS.end() + if answers { 0 } else { THOUGHT_MS });
        assert_eq!(floor[an].position.report, Some(vec![1, 1]), "{level}");
    }
}

#[test]
fn a_bot_plays_for_someone_long_away_until_they_are_back() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(with_bots("players=2"));
    floor.close(an);
    floor.wait(GRACE_MS - 1);
    assert_eq!((floor.presences(binh), floor.total(binh)), (vec![Away, Here], 0));
    floor.wait(1 + BOT_PAUSE_MS.end());
    assert_eq!((floor.presences(binh), floor.total(binh)), (vec![Bot, Here], 2));

    floor.held = Some(Vec::new());
    floor.add(binh, 1).unwrap();
    floor.wait(*BOT_PAUSE_MS.end());
    let thought = floor.held.take().unwrap();
    assert_eq!(thought.len(), 1);
    let an = floor.resume(an);
    floor.run(thought);
    floor.wait(GRACE_MS);
    assert_eq!((floor.presences(binh), floor.total(an)), (vec![Here, Here], 3));
}

#[test]
fn without_bots_a_seat_waits_but_one_finishes_for_someone_who_leaves() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(options("players=2"));
    floor.ask(an, STEP_AWAY).unwrap();
    floor.wait(10 * GRACE_MS);
    assert_eq!((floor.presences(binh), floor.total(binh)), (vec![Away, Here], 0));
    floor.leave(an);
    floor.play_out(&[binh]);
    let left = &floor[binh].room.players[0];
    assert_eq!((left.name.as_str(), left.presence()), ("An", Bot));
    floor.ready(binh);
    assert_eq!(floor[binh].room.state(), RoomState::Waiting);
}

#[test]
fn points_add_up_and_the_winner_leads_the_next_hand() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(options(""));
    let totals = |floor: &Floor| floor[an].room.players.iter().map(|player| player.total).collect::<Vec<_>>();
    floor.play_out(&[an, binh]);
    assert_eq!(totals(floor), [-1, 5]);
    floor.ready(an);
    assert_eq!(floor[an].room.state(), RoomState::Between);
    floor.ready(binh);
    assert_eq!((floor[an].room.hand_number, floor[an].position.turn), (2, Some(1)));
    floor.play_out(&[an, binh]);
    assert_eq!(totals(floor), [4, 4]);
    floor.ask(an, Ask::Next(1)).unwrap();
    assert!(!floor[an].room.seats[0].ready, "that was about an earlier hand");
}

#[test]
fn the_next_hand_waits_30_seconds_and_only_for_those_who_are_there() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(options(""));
    floor.play_out(&[an, binh]);
    let due = floor[an].room.next_deal_ms;
    assert!(due - floor.now > NEXT_DEAL_MS - 100);
    floor.wait(due - floor.now - 1);
    assert_eq!(floor[an].room.hand_number, 1);
    floor.wait(1);
    floor.play_out(&[an, binh]);
    floor.close(an);
    floor.close(binh);
    floor.wait(10 * NEXT_DEAL_MS);
    let an = floor.resume(an);
    assert_eq!((floor[an].room.hand_number, floor[an].room.state()), (2, RoomState::Between));
    floor.ready(an);
    assert_eq!(floor[an].room.hand_number, 3);
}
