use game_tien_len::rules::*;

use crate::support::*;

const DRAGON: &str = "3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah";
const FOUR_TWOS: &str = "2s 2c 2d 2h";
const FIVE_PAIRS: &str = "3s 3c 4s 4c 5s 5c 6s 6c 7s 7c";
const SIX_PAIRS: &str = "8s 8c 9s 9c Js Jc Qs Qc Ks Kc As Ac";
const TRIPLES: &str = "8s 8c 8d 9s 9c 9d Ts Tc Td";

fn all_wins() -> HouseRules {
    rules(|rules| rules.instant_wins.three_triple_run = true)
}

#[test]
fn everyone_gets_thirteen_cards_and_the_seed_decides_which() {
    for (asked, players) in [(0, 2), (2, 2), (3, 3), (4, 4), (9, 4)] {
        let deal = |seed| Hand::deal(seed, asked, HouseRules::default(), None);
        let sizes: Vec<usize> = (0..5).map(|seat| deal(7).held(seat).len()).filter(|&size| size > 0).collect();
        assert_eq!(sizes, vec![13; players]);
        assert_eq!(deal(7), deal(7));
        assert_ne!(deal(7), deal(8));
    }
}

#[test]
fn each_card_goes_to_each_seat_about_as_often() {
    let hands: Vec<Hand> = (0..4000).map(|seed| Hand::deal(seed, 4, HouseRules::default(), None)).collect();
    for (card, seat) in Cards::DECK.iter().flat_map(|card| (0..4).map(move |seat| (card, seat))) {
        let times = hands.iter().filter(|hand| hand.held(seat).contains(card)).count();
        assert!((880..1120).contains(&times), "{card:?} to {seat}: {times}");
    }
}

#[test]
fn an_impossible_deal_is_refused() {
    let many = Cards::DECK.iter().take(14).collect();
    let five = ["3s", "4s", "5s", "6s", "7s"].map(cards);
    for hands in [&five[..1], &five, &[five[0], five[0]], &[five[0], Cards::NONE], &[many, Cards::TWOS]] {
        assert_eq!(Hand::from_cards(hands, HouseRules::default(), None), None);
    }
}

#[test]
fn the_last_winner_leads_with_anything() {
    let mut hand = dealt(&["3s 9s", "4s 8s"], HouseRules::default(), Some(1));
    assert_eq!(hand.view(Some(1)).required_card(), None);
    assert!(hand.apply(1, play("8s")).is_ok());
}

#[test]
fn the_lowest_card_dealt_leads_and_must_be_played() {
    let mut hand = dealt(&["5s 9s", "4d 4h 8s", "6s"], HouseRules::default(), None);
    assert_eq!([0, 1].map(|seat| hand.view(Some(seat)).required_card()), [None, Some(card("4d"))]);
    assert_eq!(hand.apply(1, play("4h")), Err(Refusal::LowestCardMissing(card("4d"))));
    run(&mut hand, "1 4d, 2 pass, 0 pass, 1 8s");
}

#[test]
fn a_house_rule_frees_the_first_play() {
    let mut hand = dealt(&["5s 9s", "4d 8s"], rules(|rules| rules.lowest_card_opens = false), None);
    assert!(hand.apply(1, play("8s")).is_ok());
}

#[test]
fn each_instant_win_has_its_switch() {
    type Switch = fn(&mut InstantWins) -> &mut bool;
    let wins: [(&str, InstantWin, Switch); 5] = [
        (DRAGON, InstantWin::Dragon, |wins| &mut wins.dragon),
        (FOUR_TWOS, InstantWin::FourTwos, |wins| &mut wins.four_twos),
        (FIVE_PAIRS, InstantWin::FivePairRun, |wins| &mut wins.five_pair_run),
        (SIX_PAIRS, InstantWin::SixPairs, |wins| &mut wins.six_pairs),
        (TRIPLES, InstantWin::ThreeTripleRun, |wins| &mut wins.three_triple_run),
    ];
    for (held, kind, switch) in wins {
        assert_eq!(*switch(&mut InstantWins::default()), kind != InstantWin::ThreeTripleRun);
        for on in [true, false] {
            let hand = dealt(&["3d", held], rules(|rules| *switch(&mut rules.instant_wins) = on), None);
            assert_eq!((hand.board().instant_win(), hand.board().is_over()), (on.then_some((1, kind)), on));
        }
    }
}

#[test]
fn a_quad_is_two_pairs_a_triple_is_one_and_runs_stop_at_the_ace() {
    let win = |held| InstantWin::of(cards(held), all_wins().instant_wins);
    assert_eq!(win("3s 3c 3d 3h 5s 5c 5d 7s 7c 9s 9c 2s 2c"), Some(InstantWin::SixPairs));
    assert_eq!(win("3s 3c 3d 5s 5c 5d 7s 7c 7d 9s 9c Js Jc"), None);
    assert_eq!(win("Ks Kc Kd As Ac Ad 2s 2c 2d"), None);
    assert_eq!(win("Js Jc Qs Qc Ks Kc As Ac 2s 2c"), None);
    assert_eq!(win("4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2h"), None);
}

#[test]
fn the_better_instant_win_takes_the_hand_from_the_leader() {
    let high_triples = "3s 3c 3d 4s 4c 4d 5s 5c 5d";
    for pair in [[FOUR_TWOS, DRAGON], [FIVE_PAIRS, FOUR_TWOS], [SIX_PAIRS, FIVE_PAIRS], [high_triples, SIX_PAIRS]] {
        assert_eq!(dealt(&pair, all_wins(), Some(0)).board().winner(), Some(1), "{pair:?}");
    }
}

#[test]
fn equal_instant_wins_go_in_turn_order_from_the_leader() {
    let hands = [DRAGON, "2s", &DRAGON.replace('h', "d")];
    let winners = [0, 1, 2].map(|leader| dealt(&hands, all_wins(), Some(leader)).board().winner());
    assert_eq!(winners, [Some(0), Some(2), Some(2)]);
}

#[test]
fn an_instant_win_takes_two_from_each_and_nothing_else() {
    for places_only in [false, true] {
        let hand = dealt(&["3s", "2s", DRAGON, "2h 2d 4s"], rules(|rules| rules.places_only = places_only), None);
        let (result, events) = (outcome(&hand), hand.deal_events());
        assert_eq!((result.ranking, result.points), (vec![2, 3, 0, 1], [-2, -2, 6, -2]));
        assert_eq!(paid(&events), [3, 0, 1].map(|payer| payment(payer, 2, 2, Reason::InstantWin)));
        assert_eq!([events[0], events[4]], [Event::InstantWin { seat: 2, kind: InstantWin::Dragon }, Event::Ended]);
        assert_eq!(hand.carry(), None);
    }
}
