use game_tien_len::rules::*;

use crate::support::*;

const FOUR_PAIRS: &str = "5s 5c 6s 6c 7s 7c 8s 8c";
const HANDS: [&str; 3] = ["2s 2h 3s Ks", "Js Jc Jd Jh 3c", "5s 5c 6s 6c 7s 7c 8s 8c 3d"];

fn stakes(events: &[Event]) -> Vec<u8> {
    events
        .iter()
        .filter_map(|event| if let Event::Chopped { stake, .. } = event { Some(*stake) } else { None })
        .collect()
}

#[test]
fn the_last_victim_pays_for_all_stacked_chops_when_the_round_ends() {
    let mut hand = after(&HANDS, HouseRules::default(), "0 2s 2h");
    let first = run(&mut hand, "1 Js Jc Jd Jh");
    assert_eq!((stakes(&first), paid(&first)), (vec![3], vec![]));
    let beaten = combo("Js Jc Jd Jh");
    assert_eq!(
        run(&mut hand, &format!("2 {FOUR_PAIRS}"))[1..],
        [Event::Chopped { seat: 2, victim: 1, beaten, stake: 6, depth: 2, out_of_turn: false }]
    );
    assert_eq!(paid(&run(&mut hand, "0 pass, 1 pass")), [payment(1, 2, 6, Reason::Chop)]);
    assert_eq!(paid(&run(&mut hand, "2 3d")), []);
}

#[test]
fn without_stacking_each_victim_pays_at_once() {
    let mut hand = after(&HANDS, rules(|rules| rules.stacked_chops = false), "0 2s 2h");
    assert_eq!(paid(&run(&mut hand, "1 Js Jc Jd Jh")), [payment(0, 1, 3, Reason::Chop)]);
    assert_eq!(paid(&run(&mut hand, &format!("2 {FOUR_PAIRS}"))), [payment(1, 2, 3, Reason::Chop)]);
    assert_eq!(paid(&run(&mut hand, "0 pass, 1 pass")), []);
}

#[test]
fn a_chop_costs_nothing_when_only_places_pay() {
    let mut hand = after(&HANDS, rules(|rules| rules.places_only = true), "0 2s 2h");
    assert_eq!(stakes(&run(&mut hand, "1 Js Jc Jd Jh")), [0]);
    assert_eq!(paid(&run(&mut hand, "2 pass, 0 pass")), []);
}

#[test]
fn a_higher_bomb_chops_a_led_one_of_its_kind_and_is_paid_as_the_hand_ends() {
    let mut hand = hand(&["4s 4c 4d 4h 3s", "9s 9c 9d 9h"]);
    assert_eq!(stakes(&run(&mut hand, "0 4s 4c 4d 4h")), []);
    run(&mut hand, "1 9s 9c 9d 9h");
    assert_eq!(outcome(&hand).payments, [payment(0, 1, 3, Reason::Chop), payment(0, 1, 2, Reason::Place)]);
}

#[test]
fn a_higher_two_is_no_chop() {
    assert_eq!(stakes(&run(&mut hand(&["2s 3s", "2h 4s"]), "0 2s, 1 2h")), []);
}

#[test]
fn a_player_who_went_out_on_a_two_still_pays_for_its_chop() {
    let mut hand = after(&["2h", "4s 4c 4d 4h 3s", "9s"], rules(|rules| rules.cong = false), "0 2h, 1 4s 4c 4d 4h");
    assert_eq!(paid(&run(&mut hand, "2 pass")), [payment(0, 1, 2, Reason::Chop)]);
}

const CUTTING_IN: [&str; 4] = ["3s 2s Ks", "5s 5c 6s 6c 7s 7c 8s 8c 3d", "4s 9h", "Ts Js Jc Jd Jh"];
const UP_TO_THE_TWO: &str = "0 3s, 1 pass, 2 pass, 3 Ts, 0 2s";

#[test]
fn four_pairs_chop_after_a_pass_and_lift_only_the_choppers_pass() {
    let mut hand = after(&CUTTING_IN, HouseRules::default(), UP_TO_THE_TWO);
    assert_eq!(hand.out_of_turn_choppers().iter().collect::<Vec<_>>(), [1]);
    assert_eq!(hand.legal_moves(1), [play(FOUR_PAIRS)]);
    assert!(hand.view(Some(1)).can_chop_out_of_turn());
    assert_eq!(
        run(&mut hand, &format!("1 {FOUR_PAIRS}"))[1],
        Event::Chopped { seat: 1, victim: 0, beaten: combo("2s"), stake: 1, depth: 1, out_of_turn: true }
    );
    assert_eq!((hand.board().passed().iter().collect(), hand.board().turn()), (vec![2], Some(3)));
}

#[test]
fn turns_resume_after_the_chopper() {
    let hands = [CUTTING_IN[0], CUTTING_IN[2], CUTTING_IN[1], CUTTING_IN[3]];
    let hand = after(&hands, HouseRules::default(), &format!("0 2s, 2 {FOUR_PAIRS}"));
    assert_eq!(hand.board().turn(), Some(3));
}

#[test]
fn nothing_else_is_played_out_of_turn() {
    let refusal = |rules, moves, seat, wanted| after(&CUTTING_IN, rules, moves).apply(seat, play(wanted)).err();
    let (usual, off) = (HouseRules::default(), rules(|rules| rules.out_of_turn_chop = false));
    assert_eq!(refusal(off, UP_TO_THE_TWO, 1, FOUR_PAIRS), Some(Refusal::AlreadyPassed));
    assert_eq!(refusal(usual, UP_TO_THE_TWO, 1, "5s 5c 6s 6c 7s 7c"), Some(Refusal::AlreadyPassed));
    assert_eq!(refusal(usual, "0 Ks, 1 pass", 1, FOUR_PAIRS), Some(Refusal::AlreadyPassed));
    assert_eq!(refusal(usual, "0 2s", 3, "Js Jc Jd Jh"), Some(Refusal::NotYourTurn));
    let mut own_play = after(&[&format!("2s {FOUR_PAIRS}"), "3s"], usual, "0 2s");
    assert_eq!(own_play.apply(0, play(FOUR_PAIRS)), Err(Refusal::NotYourTurn));
}

#[test]
fn a_cong_player_cannot_chop() {
    let hands = ["3s 2s", FOUR_PAIRS, "4s 9h", "Ts Js"];
    let mut hand = after(&hands, HouseRules::default(), "0 3s, 1 pass, 2 4s, 3 Ts, 0 2s");
    assert_eq!(hand.apply(1, play(FOUR_PAIRS)), Err(Refusal::AlreadyPassed));
}
