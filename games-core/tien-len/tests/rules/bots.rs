use game_tien_len::bots::*;
use game_tien_len::rules::*;

use crate::support::*;

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn answering(hands: &[&str], moves: &str, seat: Seat) -> SeatView {
    after(hands, HouseRules::default(), moves).view(Some(seat))
}

fn times_chosen(level: Level, view: &SeatView, wanted: Option<Move>) -> usize {
    (0..1000).filter(|&seed| choose(level, view, seed) == wanted).count()
}

#[test]
fn every_bot_takes_a_play_that_empties_its_hand() {
    let view = answering(&["3s 3c 9s", "2s 2h"], "0 3s 3c", 1);
    assert_eq!(LEVELS.map(|level| times_chosen(level, &view, Some(play("2s 2h")))), [1000; 3]);
}

#[test]
fn bots_make_their_lowest_chop_out_of_turn_and_easy_half_the_time() {
    let hands = ["2s 3s", "4s", "5s 5c 6s 6c 7s 7c 8s 8c 8h 9s 9c Ks"];
    let no_instant_win = rules(|rules| rules.instant_wins.five_pair_run = false);
    let view = after(&hands, no_instant_win, "0 2s").view(Some(2));
    let [easy, normal, hard] = LEVELS.map(|level| times_chosen(level, &view, Some(play("5s 5c 6s 6c 7s 7c 8s 8c"))));
    assert!((450..550).contains(&easy) && normal == 1000 && hard == 1000);
    assert_eq!(times_chosen(Level::Easy, &view, None), 1000 - easy);
}

#[test]
fn easy_passes_one_time_in_five_and_else_plays_at_random() {
    let view = answering(&["5s 9h", "3s 6s Ks"], "0 5s", 1);
    let times = [Move::Pass, play("6s"), play("Ks")].map(|wanted| times_chosen(Level::Easy, &view, Some(wanted)));
    assert!(times.into_iter().zip([200, 400, 400]).all(|(seen, due)| seen.abs_diff(due) < 50), "{times:?}");
    assert_eq!(times_chosen(Level::Easy, &hand(&["5s 9h", "3s"]).view(Some(0)), Some(Move::Pass)), 0);
}

#[test]
fn candidate_runs_use_the_lowest_suits_except_in_the_top_rank() {
    let view = answering(&["3s 4s 5s Ks Kc Kd", "6s 6h 7c 7d 8s 8h"], "0 3s 4s 5s", 1);
    assert_eq!(hints(&view), [Move::Pass, play("6s 7c 8s"), play("6s 7c 8h")]);
}

#[test]
fn normal_keeps_its_two_until_there_is_danger() {
    let held = "3s 7c Jd 2h";
    assert_eq!(hints(&answering(&["As 4s 5h 9s", held], "0 As", 1)), [Move::Pass, play("2h")]);
    assert_eq!(hints(&answering(&["As 4s 5h", held], "0 As", 1)), [play("2h"), Move::Pass]);
}

#[test]
fn hard_finds_a_sure_win_that_normal_misses() {
    // Leading the pair lets the rival go out on a higher one.
    let winner = |level| {
        let mut hand = hand(&["3s 3c 2h", "4s 4h"]);
        while let Some(seat) = hand.board().turn() {
            hand.apply(seat, choose(level, &hand.view(Some(seat)), 0).unwrap()).unwrap();
        }
        hand.board().winner()
    };
    assert_eq!([Level::Normal, Level::Hard].map(winner), [Some(1), Some(0)]);
}

#[test]
fn bots_move_legally_in_their_turn_and_otherwise_only_chop() {
    for_each_position(8, 200, |hand, rng| {
        for view in (0..=MAX_PLAYERS).map(|seat| hand.view(Some(seat))) {
            let level = if rng.u16(..100) == 0 { Level::Hard } else { LEVELS[rng.usize(..2)] };
            let (chosen, legal) = (choose(level, &view, rng.u64(..)), view.legal_moves());
            assert!(chosen.map_or(!view.is_my_turn(), |chosen| legal.contains(&chosen)), "{level:?} {view:?}");
            assert_eq!(choose(Level::Normal, &view, 0), hints(&view).first().copied());
        }
    });
}

#[test]
fn the_move_does_not_depend_on_how_the_thinking_is_sliced() {
    let mut searches = 0;
    for_each_position(9, 4, |hand, rng| {
        let (view, seed) = (hand.view(hand.board().turn()), rng.u64(..));
        let (mut thinker, mut slices) = (Thinker::new(Level::Hard, &view, seed), 0);
        let largest = if rng.bool() { 3 } else { Thinker::SLICE };
        while thinker.think(rng.u32(..largest)) == Progress::Thinking {
            slices += 1;
        }
        assert!(slices == 0 || slices >= Thinker::BUDGET / Thinker::SLICE, "a slice did too much");
        searches += usize::from(slices > 0);
        assert_eq!(thinker.think(0), Progress::Done(choose(Level::Hard, &view, seed)));
    });
    assert!(searches > 30);
}
