use game_noi_tu::view::Refusal::*;
use game_noi_tu::view::{Ending, Loss, Move};
use game_noi_tu::{NoiTu, WORDS};
use tohe_kit::{Origin, Picks, Referee, Rules, Seat, TableRules};

use crate::{game_of, make, say};

const SCHOOL: &str = "buổi sáng,sáng tạo,sáng tác,tạo hóa,hóa học,học sinh,sinh vật học,học kỳ";

#[test]
fn a_game_is_judged_and_scored_word_by_word() {
    let mut game = game_of(SCHOOL);
    for (typed, verdict) in [
        ("  SÁNG\u{a0}Tạo ", Ok(("sáng tạo", 12))),
        ("tạo hoá", Ok(("tạo hóa", 14))),
        ("ho\u{301}a ho\u{323}c", Ok(("hóa học", 16))),
        ("học sinh", Ok(("học sinh", 18))),
        ("sinh vật học", Ok(("sinh vật học", 25))),
        ("học", Err(TooFewSyllables)),
        (" ", Err(TooFewSyllables)),
        ("bơi lội", Err(NotInDictionary(None))),
        ("học kỳ!", Err(NotInDictionary(None))),
        ("sáng tạo", Err(WrongLink)),
        ("học sinh", Err(AlreadyUsed)),
        ("học kì", Ok(("học kỳ", 22))),
    ] {
        assert_eq!(say(&mut game, typed), verdict.map(|(word, points)| (word.into(), points)), "{typed}");
    }
    assert_eq!([0, 1].map(|seat| game.score(Seat(seat))), [53, 54]);
    assert_eq!(game.apply(Seat(1), &Move::Stuck, 0), Err(NotYourTurn));
    assert_eq!(make(&mut game, Move::Stuck), Ok(()));
    assert_eq!(game.public_view().ending, Some(Ending { loss: Loss::Stuck, playable: Vec::new() }));
    assert_eq!(game.apply(Seat(0), &Move::Stuck, 0), Err(GameOver));
}

#[test]
fn a_list_that_mixes_spellings_still_links_and_counts_a_word_once() {
    let mut game = game_of("hoà bình,bình hòa,bình hoà,hoà ký,kí hòa");
    assert_eq!(say(&mut game, "bình hoà"), Ok(("bình hòa".into(), 12)));
    assert_eq!(say(&mut game, "hòa bình"), Err(AlreadyUsed));
    assert!(say(&mut game, "hòa kí").is_ok() && say(&mut game, "ký hoà").is_ok());
}

#[test]
fn each_syllable_beyond_two_is_worth_five_and_no_word_more_than_a_hundred() {
    let points = ["ba ba", "ba ba ba", "ba ba ba ba"].map(|word| say(&mut game_of(&format!("thứ ba,{word}")), word));
    assert_eq!(points.map(|it| it.unwrap().1), [12, 17, 22]);

    let syllables: Vec<_> =
        "bcdhlmnrstvx".chars().flat_map(|it| ["a", "o", "u", "ê", "ô"].map(|end| format!("{it}{end}"))).collect();
    let words: Vec<_> = syllables.windows(2).map(|pair| pair.join(" ")).collect();
    let mut game = game_of(&words.join(","));
    let points: Vec<_> = words[1..].iter().map(|word| say(&mut game, word).unwrap().1).collect();
    assert_eq!((&points[43..46], points.last()), (&[98, 100, 100][..], Some(&100)));
}

#[test]
fn a_word_without_its_marks_is_suggested_only_when_one_fits() {
    let mut game = game_of("con cá,cá vàng,cá mập,cá mạp,ca hát,cà vang,cá đĩ");
    let meant = ["ca vang", "ca map", "ca hat", "ca di"].map(|typed| say(&mut game, typed));
    let wanted = [Some("cá vàng"), None, Some("ca hát"), None];
    assert_eq!(meant, wanted.map(|word| Err(NotInDictionary(word.map(String::from)))));
}

#[test]
fn a_false_claim_is_refused_and_the_loser_is_shown_what_was_playable() {
    let mut game = game_of("con cá,cá vàng,cá mập,cá đĩ");
    assert_eq!(make(&mut game, Move::Stuck), Err(NotStuck));
    make(&mut game, Move::GiveUp).unwrap();
    assert_eq!(game.public_view().ending.unwrap().playable, ["cá vàng", "cá mập"]);
    assert_eq!(make(&mut game_of("con cá,cá đĩ"), Move::Stuck), Ok(()), "nobody has to know a crude word");
}

#[test]
fn a_turn_lasts_to_its_last_millisecond_and_a_refusal_does_not_restart_it() {
    let mut game = Referee::<NoiTu>::start(1, &Picks::default());
    game.wait(20_000);
    let word = game.rules().legal_moves(Seat(0)).remove(0);
    assert_eq!(game.judge(Seat(0), &word), Ok(()));
    game.wait(15_000);
    assert_eq!(game.judge(Seat(1), &word).map_err(drop), Err(()));
    game.wait(5_000);
    assert!(!game.is_over());
    game.wait(1);
    assert_eq!(game.rules().public_view().ending.unwrap().loss, Loss::TimeUp);
}

#[test]
fn a_list_that_cannot_start_a_game_is_refused() {
    let refusal = |text| (WORDS.read)(text, Origin::Own).err().unwrap_or_default();
    assert!(refusal("").contains("no word of two to four syllables"));
    assert!(refusal("con cá, cá vàng").contains("line 1"));
    assert!(refusal("con cá\ncon mèo").contains("no game can start"));
    assert_eq!(refusal("con cá\ncá vàng"), "");
}
