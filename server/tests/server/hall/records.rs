//! Replays and leaderboards.

use shell_core::wire::{Ask, Code, PastHand, Period, Purpose, RoomOptions, Score, Tell};
use tohe_server::batch::{SocketId, Write};
use tohe_server::limits::{BOARD_ROWS, DAY_MS, REPLAYS_KEPT};

use super::Floor;
use crate::asks::*;
use crate::race::RACE;

pub fn past_hands(floor: &mut Floor, socket: SocketId, game: &str) -> Vec<PastHand> {
    let Ok(Tell::Replays(replays)) = floor.fetch(socket, replays(game, None)) else { panic!("no list") };
    replays.hands
}

/// Each row as `rank name score`, with `*` after the asker's.
pub fn rows(floor: &mut Floor, socket: SocketId, period: Period) -> Vec<String> {
    let Ok(Tell::Board(board)) = floor.fetch(socket, board(period)) else { panic!("no board") };
    board
        .rows
        .iter()
        .map(|it| format!("{} {} {}{}", it.rank, it.name, it.score, ["", "*"][it.is_you as usize]))
        .collect()
}

fn scorer(floor: &mut Floor, name: &str, hits: u32) -> SocketId {
    let socket = floor.person(name);
    floor.ask(socket, Ask::Score(score(1, hits))).unwrap();
    floor.wait(1);
    socket
}

#[test]
fn a_replay_is_what_its_player_saw_and_is_only_for_those_who_played() {
    let floor = &mut Floor::new();
    let [an, binh] = floor.started(RoomOptions { watchers: true, ..options("") });
    let (watcher, _) = floor.visitor(an, Purpose::Watch);
    floor.add(an, 1).unwrap();
    assert_eq!(past_hands(floor, an, RACE), []);
    floor.play_out(&[an, binh]);
    let past = past_hands(floor, binh, RACE).remove(0);
    assert_eq!((past.you, past.points, past.number, past.players[0].name.as_str()), (1, 5, 1, "An"));
    let Ok(Tell::Replay(replay)) = floor.fetch(binh, replays(RACE, Some(past.id))) else { panic!("no replay") };
    assert_eq!(replay.positions, floor[binh].positions().cloned().collect::<Vec<_>>());
    assert_eq!(floor.ask(watcher, replays(RACE, Some(past.id))), Err(Code::ReplayNotFound));
    assert_eq!(floor.ask(binh, replays(CARDS, Some(past.id))), Err(Code::ReplayNotFound));
}

#[test]
fn each_player_keeps_their_own_last_twenty_hands() {
    let floor = &mut Floor::new();
    let [an, binh, chi] = floor.started(options(""));
    floor.play_out(&[an, binh, chi]);
    floor.leave(chi);
    for _ in 0..REPLAYS_KEPT + 2 {
        floor.ready(an);
        floor.ready(binh);
        floor.play_out(&[an, binh]);
    }
    let numbers: Vec<_> = past_hands(floor, an, RACE).iter().map(|hand| hand.number).collect();
    assert_eq!(numbers, (4..=23).rev().collect::<Vec<_>>());
    assert_eq!(floor.ask(an, replays(RACE, Some(1))), Err(Code::ReplayNotFound));
    floor.ask(chi, replays(RACE, Some(1))).unwrap();
}

#[test]
fn a_score_that_does_not_replay_reaches_no_board() {
    let floor = &mut Floor::new();
    let (an, guest, real) = (floor.person("An"), floor.person(""), score(1, 3));
    let cut_short = real.moves[..real.moves.len() - 1].to_vec();
    let too_long = [1, 0].repeat(tohe_kit::LOG_CAP / 2 + 1);
    for moves in [Vec::new(), cut_short, real.moves.repeat(2), too_long] {
        assert_eq!(floor.ask(an, Ask::Score(Score { moves, ..real.clone() })), Err(Code::ScoreRefused));
    }
    assert_eq!(floor.ask(an, Ask::Score(Score { game: CARDS.into(), ..real.clone() })), Err(Code::RulesUnavailable));
    assert_eq!(floor.ask(guest, Ask::Score(real)), Err(Code::NicknameNeeded));
    assert_eq!(rows(floor, guest, Period::AllTime), [""; 0]);
}

#[test]
fn a_board_has_each_player_once_at_their_best_under_their_latest_name() {
    let floor = &mut Floor::new();
    let [an, _, _, _] = [("An", 3), ("Bình", 7), ("Chi", 9), ("Dũng", 7)].map(|(name, hits)| scorer(floor, name, hits));
    for (seed, hits) in [(2, 5), (3, 4)] {
        floor.ask(an, Ask::Score(score(seed, hits))).unwrap();
    }
    floor.ask(an, Ask::Rename("Mèo".into())).unwrap();
    assert_eq!(rows(floor, an, Period::Today), ["1 Chi 9", "2 Bình 7", "2 Dũng 7", "4 Mèo 5*"]);
}

#[test]
fn days_and_weeks_turn_at_local_midnight_and_a_run_sent_again_stays_on_its_day() {
    let floor = &mut Floor::new();
    let an = scorer(floor, "An", 3);
    let lengths =
        |floor: &mut Floor| [Period::Today, Period::Week, Period::AllTime].map(|it| rows(floor, an, it).len());
    floor.wait(DAY_MS / 2 - 2);
    assert_eq!(lengths(floor), [1, 1, 1]);
    floor.wait(1);
    floor.ask(an, Ask::Score(score(1, 3))).unwrap();
    assert_eq!(lengths(floor), [0, 1, 1]);
    floor.wait(6 * DAY_MS - 1);
    assert_eq!(lengths(floor), [0, 1, 1]);
    floor.wait(1);
    assert_eq!(lengths(floor), [0, 0, 1]);
}

#[test]
fn a_rank_far_down_is_one_more_than_the_higher_bests() {
    let (floor, mut chance) = (&mut Floor::new(), fastrand::Rng::with_seed(1));
    let mut bests = vec![i64::MIN; 200];
    for _ in &bests {
        floor.person("Ai đó");
    }
    for seed in 0..600 {
        let (player, size) = (seed as usize % 200, 1 << chance.u32(1..28));
        let value = chance.i64(-size / 4..size);
        floor
            .store
            .commit(&[Write::Score { game: DOTS, profile: player as i64 + 1, seed, value, day: 0, now: 0 }])
            .unwrap();
        bests[player] = bests[player].max(value);
    }
    for (profile, &best) in (1..).zip(&bests) {
        let rows = floor.store.board(DOTS, Period::AllTime, 0, profile).unwrap();
        let own = rows.iter().find(|row| row.is_you).unwrap();
        assert_eq!((own.score, own.rank as usize), (best, 1 + bests.iter().filter(|&&other| other > best).count()));
        assert!(rows.len() <= BOARD_ROWS + 1);
    }
}
