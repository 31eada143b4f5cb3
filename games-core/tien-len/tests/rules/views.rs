use game_tien_len::rules::*;

use crate::support::*;

#[test]
fn a_view_shows_the_round_the_history_and_leftovers_only_at_the_end() {
    let mut hand = after(&["3s 7s 9s", "4s 8s Ks"], HouseRules::default(), "0 3s, 1 pass, 0 7s, 1 8s");
    let view = hand.view(Some(1));
    let round = [(0, "7s"), (1, "8s")].map(|(seat, names)| Action { seat, combo: Some(combo(names)) });
    assert_eq!((view.round(), view.history().len()), (&round[..], 4));
    assert_eq!((view.held(), view.board().played(), view.board().count(0)), (cards("4s Ks"), cards("3s 7s 8s"), 1));
    assert_eq!(view.outcome(), None);
    run(&mut hand, "0 9s");
    assert_eq!(hand.view(None).outcome().map(|result| result.leftovers[1]), Some(cards("4s Ks")));
}

#[test]
fn a_watcher_holds_nothing_and_can_do_nothing() {
    let hand = hand(&["3s", "4s"]);
    let view = hand.view(None);
    assert_eq!((view.held(), view.legal_moves(), view.is_my_turn()), (Cards::NONE, vec![], false));
    assert_eq!(hand.view(Some(2)), view);
}

#[test]
fn the_smallest_answer_keeps_the_tapped_card() {
    let answer = |lead: &str, held, tapped| {
        let hand = after(&[&format!("{lead} Ah"), held], HouseRules::default(), &format!("0 {lead}"));
        hand.view(Some(1)).smallest_answer_with(card(tapped))
    };
    let run = "5c 5h 6c 6h 7c 7h 8c 9c";
    assert_eq!(answer("4s 5s 6s", run, "6h"), Some(combo("5c 6h 7c")));
    assert_eq!(answer("4s 5s 6s", run, "9c"), Some(combo("7c 8c 9c")));
    assert_eq!(answer("6s 6d", run, "6c"), Some(combo("6c 6h")));
    assert_eq!(answer("6s 6d", run, "5c"), None);
    assert_eq!(answer("2s", "5c 5h 6c 6h 7s 7c 7d 7h", "7h"), Some(combo("5c 5h 6c 6h 7s 7h")));
}
