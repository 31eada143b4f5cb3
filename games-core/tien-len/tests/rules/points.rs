use game_tien_len::rules::*;

use crate::support::*;

#[test]
fn places_pay_by_the_number_of_players() {
    let points = |hands, moves| outcome(&after(hands, rules(|rules| rules.cong = false), moves)).points;
    assert_eq!(points(&["3s", "5s", "4s", "6s"], "0 3s, 1 5s, 2 pass, 3 6s"), [2, 1, -2, -1]);
    assert_eq!(points(&["3s", "4s", "5s"], "0 3s, 1 4s"), [3, -1, -2, 0]);
    assert_eq!(points(&["3s", "4s"], "0 3s"), [2, -2, 0, 0]);
}

fn thoi(left: &str) -> Option<Payment> {
    let rules = rules(|rules| (rules.instant_wins.four_twos, rules.instant_wins.five_pair_run) = (false, false));
    outcome(&after(&["3s", left], rules, "0 3s"))
        .payments
        .into_iter()
        .find(|paid| matches!(paid.reason, Reason::Thoi(_)))
}

#[test]
fn thoi_is_paid_for_twos_then_quads_then_pair_runs() {
    let costly = "Qs Qc Qd Qh 7s 7c 8s 8c 9s 9c 2d";
    assert_eq!(thoi(&format!("{costly} 4s")), Some(payment(1, 0, 7, Reason::Thoi(cards(costly)))));
    for (left, amount) in [
        ("4s 5s 6s As Ac Ad", None),
        ("2s 2c 2d 2h", Some(6)),
        ("4s 4c 5s 5c 5d 5h 6s 6c", Some(3)),
        ("4s 4c 5s 5c 6s 6c 7s 7c 8s 8c", Some(4)),
        ("Ks Kc As Ac 2s 2c", Some(2)),
    ] {
        assert_eq!(thoi(left).map(|paid| paid.amount), amount, "{left}");
    }
}

fn one_out_and_one_cong(rules: HouseRules) -> Outcome {
    let mut hand = after(&["3s 9s", "4s 2d", "2s 2c 5s"], rules, "0 3s, 1 4s, 2 pass, 0 9s");
    if !hand.board().is_over() {
        run(&mut hand, "1 2d");
    }
    outcome(&hand)
}

#[test]
fn places_cong_and_thoi_add_up() {
    let result = one_out_and_one_cong(HouseRules::default());
    assert_eq!(result.points, [9, -3, -6, 0]);
    assert_eq!(
        result.payments,
        [
            payment(1, 0, 1, Reason::Place),
            payment(2, 0, 2, Reason::Place),
            payment(2, 0, 2, Reason::Cong),
            payment(1, 0, 2, Reason::Thoi(cards("2d"))),
            payment(2, 0, 2, Reason::Thoi(cards("2s 2c"))),
        ]
    );
}

#[test]
fn house_rules_change_what_is_paid() {
    assert_eq!(one_out_and_one_cong(rules(|rules| rules.thoi = false)).points, [5, -1, -4, 0]);
    assert_eq!(one_out_and_one_cong(rules(|rules| rules.cong = false)).points, [5, -1, -4, 0]);
    assert_eq!(one_out_and_one_cong(rules(|rules| rules.stop_at_first_out = true)).points, [10, -4, -6, 0]);
    let places_only = one_out_and_one_cong(rules(|rules| rules.places_only = true));
    assert_eq!(places_only.points, [3, -1, -2, 0]);
    assert_eq!(places_only.leftovers[1], cards("2d"), "the cóng still dropped out, which ended the hand");
}
