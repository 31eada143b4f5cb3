use game_tien_len::rules::*;

use crate::support::*;

const THREE_PAIRS: &str = "3s 3c 4s 4c 5s 5c";
const QUAD: &str = "6s 6c 6d 6h";
const FOUR_PAIRS: &str = "7s 7c 8s 8c 9s 9c Ts Tc";
const FIVE_PAIRS: &str = "Td Th Jd Jh Qd Qh Kd Kh Ad Ah";

fn beats(one: &str, other: &str) -> bool {
    combo(one).beats(combo(other), &HouseRules::default())
}

#[test]
fn cards_rise_by_rank_and_then_by_suit() {
    let rising = ["3s", "3c", "3d", "3h", "4s", "Th", "Js", "Kh", "As", "Ah", "2s", "2h"];
    assert!(rising.windows(2).all(|two| beats(two[1], two[0]) && !beats(two[0], two[1])));
    assert_eq!(Cards::DECK.len(), 52);
    assert_eq!(Card::new(13, Suit::Spades), None);
}

#[test]
fn each_kind_is_recognised() {
    for (names, kind, length, bomb) in [
        ("2h", Kind::Single, 1, false),
        ("9s 9h", Kind::Pair, 1, false),
        ("2s 2c 2h", Kind::Triple, 1, false),
        (QUAD, Kind::Quad, 1, true),
        ("Qs Kh Ad", Kind::Straight, 3, false),
        ("3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks Ah", Kind::Straight, 12, false),
        (THREE_PAIRS, Kind::PairRun, 3, true),
        (FIVE_PAIRS, Kind::PairRun, 5, true),
    ] {
        let made = combo(names);
        assert_eq!((made.kind(), made.length(), made.is_bomb()), (kind, length, bomb), "{names}");
    }
}

#[test]
fn short_broken_and_wrapping_runs_and_runs_with_a_two_are_nothing() {
    for names in [
        "",
        "3s 4s",
        "3s 4s 6s",
        "3s 4s 5s 7s 8s 9s",
        "Ks As 2s",
        "As 2s 3s",
        "2s 3s 4s 5s",
        "3s 3c 4s 4c",
        "3s 3c 4s 5s",
        "3s 3c 3d 4s 5s 5c",
        "Ks Kc As Ac 2s 2c",
        "3s 3c 3d 4s 4c 4d 5s 5c 5d",
    ] {
        assert_eq!(Combo::new(cards(names)), None, "{names}");
    }
}

#[test]
fn the_highest_card_decides_between_equals() {
    assert!(beats("6c 7h 8d", "6h 7d 8c"));
    assert!(!beats("6h 7d 8c", "6c 7h 8d"));
    assert!(beats("9s 9h", "9c 9d"));
    assert!(beats("3d 3h 4d 4h 5d 5h", THREE_PAIRS));
}

#[test]
fn another_kind_or_size_does_not_beat() {
    for (one, other) in [("As Ah", "3s"), ("2h", "3s 3c"), ("9s Ts Js Qs", "3s 4s 5s"), ("9s Ts Js", "3s 3c 3d")] {
        assert!(!beats(one, other), "{one} on {other}");
    }
}

#[test]
fn bombs_beat_only_twos_and_weaker_bombs() {
    for (table, beaten) in [
        ("Ac", [false, false, false, false]),
        ("As Ac", [false, false, false, false]),
        ("3d 4d 5d 6d 7d 8d", [false, false, false, false]),
        ("2h", [true, true, true, true]),
        ("2s 2h", [false, true, true, true]),
        ("2s 2c 2d", [false, false, false, false]),
        ("Qs Qc Ks Kc As Ac", [false, true, true, true]),
        ("2s 2c 2d 2h", [false, false, true, true]),
        ("Js Jc Qs Qc Ks Kc As Ac", [false, false, false, false]),
        ("3d 3h 4d 4h 5d 5h 6d 6h", [false, false, true, false]),
        ("3d 3h 4d 4h 5d 5h 6d 6h 7d 7h", [false, false, false, true]),
    ] {
        assert_eq!([THREE_PAIRS, QUAD, FOUR_PAIRS, FIVE_PAIRS].map(|bomb| beats(bomb, table)), beaten, "{table}");
    }
}

#[test]
fn a_house_rule_lets_three_pairs_chop_two_twos_but_not_three() {
    let rules = rules(|rules| rules.three_pairs_chop_two_twos = true);
    assert!(combo(THREE_PAIRS).beats(combo("2s 2h"), &rules));
    assert!(!combo(THREE_PAIRS).beats(combo("2s 2c 2h"), &rules));
}

#[test]
fn twos_and_bombs_have_values() {
    assert_eq!(["2s", "2c", "2d", "2h", "2s 2h", "2d 2h"].map(|twos| combo(twos).value()), [1, 1, 2, 2, 3, 4]);
    let bombs = [THREE_PAIRS, QUAD, "2s 2c 2d 2h", FOUR_PAIRS, FIVE_PAIRS];
    assert_eq!(bombs.map(|bomb| combo(bomb).value()), [2, 3, 6, 4, 4]);
}

#[test]
fn a_split_takes_quads_pair_runs_straights_twos_and_sets_in_that_order() {
    for parts in [
        &["5s 5c 5d 5h", "7s 7c 8s 8c 9s 9c", "7h", "Js Jh"][..],
        &["8s 9s Ts Js", "3s 4s 5c", "2s", "2h", "5h", "Ks Kd Kh"],
        &["3s 4s 5s", "9s Ts Js"],
        &["2s 2c 2d 2h", "3s"],
    ] {
        assert_eq!(split(cards(&parts.join(" "))), parts.iter().map(|part| combo(part)).collect::<Vec<_>>());
    }
}
