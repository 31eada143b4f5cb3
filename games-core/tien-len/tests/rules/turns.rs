use game_tien_len::rules::*;

use crate::support::*;

const HANDS: [&str; 4] = ["3s 7s Js 2h", "4s 8s Qs Qh", "5s 9s Ks Kh", "6s Ts As Ah"];

#[test]
fn refusals_come_in_order_and_change_nothing() {
    let mut opening = dealt(&HANDS, HouseRules::default(), None);
    let mut later = after(&HANDS, HouseRules::default(), "0 7s, 1 pass");
    let mut over = after(&["3s", "4s"], HouseRules::default(), "0 3s");
    let refuses = |hand: &mut Hand, seat, wanted, refusal| {
        let before = hand.clone();
        assert_eq!(hand.view(Some(seat)).check(wanted), Err(refusal));
        assert_eq!(hand.apply(seat, wanted), Err(refusal));
        assert_eq!(*hand, before);
    };
    refuses(&mut over, 1, play("5s 9h"), Refusal::HandOver);
    refuses(&mut later, 1, play("4s 9h"), Refusal::NotYourCards);
    refuses(&mut later, usize::MAX, play("4s"), Refusal::NotYourCards);
    refuses(&mut later, 1, play("4s 8s"), Refusal::NoCombination);
    refuses(&mut later, 2, play(""), Refusal::NoCombination);
    refuses(&mut later, 1, play("4s"), Refusal::AlreadyPassed);
    refuses(&mut later, 1, Move::Pass, Refusal::AlreadyPassed);
    refuses(&mut later, 3, play("6s"), Refusal::NotYourTurn);
    refuses(&mut later, usize::MAX, Move::Pass, Refusal::NotYourTurn);
    refuses(&mut opening, 1, play("8s"), Refusal::NotYourTurn);
    refuses(&mut opening, 0, play("7s"), Refusal::LowestCardMissing(card("3s")));
    refuses(&mut later, 2, play("5s"), Refusal::TooLow);
    refuses(&mut later, 2, play("Ks Kh"), Refusal::TooLow);
    refuses(&mut opening, 0, Move::Pass, Refusal::LeaderMustPlay);
}

#[test]
fn a_pass_bars_a_player_until_the_round_clears() {
    let mut hand = after(&HANDS, HouseRules::default(), "0 3s, 1 pass, 2 5s, 3 6s, 0 7s");
    assert_eq!((hand.board().turn(), hand.legal_moves(1)), (Some(2), vec![]));
    let events = run(&mut hand, "2 9s, 3 pass, 0 pass");
    assert_eq!(events, [Event::Passed { seat: 0 }, Event::RoundCleared { leader: 2 }]);
    assert!(hand.board().top().is_none() && hand.board().passed().is_empty());
    run(&mut hand, "2 Ks, 3 pass, 0 pass");
    assert_eq!(hand.board().turn(), Some(1));
}

#[test]
fn the_lead_of_a_player_who_is_out_goes_to_the_next_still_in() {
    let mut hand = after(&["3s 7s Js", "4s 8s", "5s 9s Ks"], HouseRules::default(), "0 3s, 1 4s, 2 5s, 0 pass");
    let events = run(&mut hand, "1 8s");
    assert_eq!(events, [Event::Played { seat: 1, combo: combo("8s") }, Event::Out { seat: 1, place: 0 }]);
    assert_eq!(run(&mut hand, "2 pass").last(), Some(&Event::RoundCleared { leader: 2 }));
}

#[test]
fn beating_the_last_play_of_a_player_who_is_out_can_clear_the_round_at_once() {
    let mut hand = after(&["3s 7s", "4s 8s", "5s 9s Ks"], HouseRules::default(), "0 3s, 1 4s, 2 5s, 0 7s, 1 pass");
    assert_eq!(run(&mut hand, "2 9s").last(), Some(&Event::RoundCleared { leader: 2 }));
}

#[test]
fn a_bomb_may_be_led_and_a_hand_may_finish_on_a_two() {
    let mut hand = after(&["5s 5c 5d 5h 2h", "4s"], HouseRules::default(), "0 5s 5c 5d 5h, 1 pass");
    assert_eq!(run(&mut hand, "0 2h").last(), Some(&Event::Ended));
    assert_eq!((hand.carry(), hand.timeout_move()), (Some(0), None));
}

#[test]
fn those_who_played_nothing_are_cong_and_rank_last_in_turn_order_from_the_winner() {
    let hands = ["3s 9s 9h", "4s", "5s Ts", "6s 6h"];
    let mut hand = after(&hands, HouseRules::default(), "0 3s, 1 pass, 2 5s, 3 pass, 0 pass");
    let events = run(&mut hand, "2 Ts");
    assert_eq!(events[2..4], [Event::Cong { seat: 3 }, Event::Cong { seat: 1 }]);
    assert_eq!(outcome(&hand).ranking, [2, 0, 3, 1]);
}

#[test]
fn the_others_play_on_without_the_cong_unless_the_rule_is_off() {
    for (cong, next) in [(true, 2), (false, 1)] {
        let moves = "0 3s, 1 pass, 2 5s, 3 6s, 0 Js, 2 pass, 3 pass";
        let hand = after(&["3s Js", "4s", "5s 9s", "6s Ts"], rules(|rules| rules.cong = cong), moves);
        assert_eq!((hand.board().turn(), hand.board().cong().contains(1)), (Some(next), cong));
    }
}

#[test]
fn stopping_at_the_first_out_ranks_by_cards_left_and_then_by_turn_order() {
    let hands = ["3s 7s Kh", "4s 8s", "5s 9s Th Jh", "6s Ts Qh"];
    let moves = "0 3s, 1 4s, 2 5s, 3 6s, 0 pass, 1 8s";
    assert!(!after(&hands, HouseRules::default(), moves).board().is_over());
    let result = outcome(&after(&hands, rules(|rules| rules.stop_at_first_out = true), moves));
    assert_eq!((result.ranking, result.points), (vec![1, 3, 0, 2], [-2, 6, -2, -2]));
}

#[test]
fn running_out_of_time_passes_or_leads_the_lowest_card() {
    let mut hand = hand(&HANDS);
    assert_eq!(hand.timeout_move(), Some((0, play("3s"))));
    run(&mut hand, "0 3s");
    assert_eq!(hand.timeout_move(), Some((1, Move::Pass)));
}
