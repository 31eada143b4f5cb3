use shell_core::flow::Screen;
use shell_core::wire::{Ask, ClientMessage};

use super::*;

/// A player who has not won by then gives up.
const MOST_TURNS: usize = 8;

/// Plays with the first everyday word that is taken, and gives the chain and the end card's lines.
fn played_natively(seed: u64, level: &str) -> (Vec<String>, Vec<String>) {
    let mut driver = native(games_core::catalog(), seed, level);
    let scene = |driver: &mut Driver<_>| driver.view().play.unwrap().scene;
    for choice in (0..100).cycle().take(100 * MOST_TURNS) {
        let before = scene(&mut driver);
        if driver.app().screen() == Screen::Playing && chain_in(&before).len() <= 2 * MOST_TURNS {
            driver.step(&Step::Type((resource().sample)(&before, choice))).unwrap();
            let is_taken = chain_in(&scene(&mut driver)) != chain_in(&before);
            driver.step(&Step::Wait(if is_taken { 1500 } else { 0 })).unwrap();
        }
    }
    for step in [Step::Stray("stuck".into()), Step::Wait(500), Step::Stray("give-up".into())] {
        driver.step(&step).unwrap();
    }
    assert_eq!(driver.app().screen(), Screen::EndCard);
    (chain_in(&scene(&mut driver)), driver.view().texts())
}

#[test]
fn a_guest_plays_each_level_to_its_end_as_a_terminal_would_and_keeps_a_best_for_each() {
    let (served, phone, mut bests) = (Served::start(), Phone::new(), Vec::new());
    for (seed, level) in (1..).zip(["easy", "normal", "hard"]) {
        let (chain, texts) = played_natively(seed, level);
        phone.open(&served.url(&format!("{PAGE}?seed={seed}")));
        phone.pick_turn(60);
        phone.press(&format!("choice:level:{level}"));
        phone.begin();
        chain.iter().skip(1).step_by(2).for_each(|word| phone.play(word));
        if chain.len() % 2 == 1 {
            phone.give_up();
        }
        phone.expect("end-card");
        assert_eq!(phone.chain(), chain);
        let card = phone.texts(".dialog :is(h1,.text)");
        assert!(card.len() > 2 && card.iter().all(|line| texts.contains(line)), "{card:?} against {texts:?}");
        assert_eq!(card[0], "Kỷ lục mới!");
        bests.push((level, phone.texts(".dialog .figure b").remove(0)));
    }
    phone.reload();
    for (level, best) in bests {
        phone.press(&format!("choice:level:{level}"));
        assert_eq!(phone.texts(".chips b"), [best]);
    }
}

#[test]
fn longer_words_show_their_bonus_and_a_better_game_raises_the_best() {
    let (_served, url) = with_the_list();
    let phone = Phone::playing(&url);
    phone.play("cá vàng");
    phone.give_up();
    phone.expect_words("Có thể nối: tươi như hoa.");

    phone.open(&url);
    phone.expect_words("Kỷ lục12");
    phone.begin();
    ["cá vàng", "tươi như hoa", "cá ở trong hồ"].iter().for_each(|word| phone.play(word));
    phone.give_up();
    phone.expect_words("Bạn bí từ. Máy thắng ván này.");
    assert_eq!(phone.texts(".list .left mark"), ["", "3 tiếng +5", "4 tiếng +10"]);
    assert_eq!(phone.texts(".list .left small"), ["12 điểm", "21 điểm", "30 điểm"]);
    assert_eq!(phone.texts("[data-stat=rival] b,.dialog h1"), ["54", "Kỷ lục mới!"]);
    phone.reload();
    phone.expect_words("Kỷ lục63");
}

#[test]
fn each_refusal_has_its_own_words() {
    let (_served, url) = with_the_list();
    let phone = Phone::playing(&url);
    for (typed, said) in [
        ("cá", "Từ phải có ít nhất 2 tiếng."),
        ("vàng tươi", "Từ phải bắt đầu bằng tiếng \"cá\"."),
        ("<b>cá</b> gỗ", "“<b>cá</b> gỗ”"),
        ("ca vang", "cá vàng?"),
    ] {
        phone.expect_my_turn();
        phone.say(typed);
        phone.expect_words(said);
    }
    phone.expect_words("Không tìm thấy từ này trong từ điển.");
    phone.press("suggestion");
    phone.play("tươi như hoa");
    phone.expect_my_turn();
    phone.say("cá vàng");
    phone.expect_words("Từ này đã được dùng rồi.");
}

#[test]
fn a_rematch_starts_exactly_one_game() {
    let (_served, url) = with_the_list();
    let phone = Phone::playing(&url);
    phone.give_up();
    sleep(Duration::from_millis(500));
    let again = phone.place_of("[data-control=again]");
    (0..3).for_each(|_| phone.click_at(again));
    phone.expect_my_turn();
    assert_eq!(phone.chain().len(), 1);
    let is_deal = |it: &ClientMessage| matches!(&it.ask, Some(Ask::Solo(solo)) if !solo.resume);
    assert_eq!(phone.frames("sent").into_iter().filter(is_deal).count(), 2);
}

#[test]
fn the_panel_stops_the_servers_clock_and_a_later_visit_goes_on_with_the_whole_chain() {
    let (_served, url) = with_the_list();
    let phone = Phone::playing(&url);
    ["cá vàng", "tươi như hoa"].iter().for_each(|word| phone.play(word));
    phone.expect_my_turn();
    phone.press("menu");
    sleep(Duration::from_secs(2));
    let (chain, left) = (phone.chain(), phone.seconds_left());

    phone.reload();
    phone.expect_words("Chơi tiếp");
    sleep(Duration::from_secs(2));
    phone.press("play");
    phone.expect("countdown");
    phone.press("menu");
    phone.expect("panel");
    let seconds = |text: String| text.parse::<u32>().unwrap();
    assert!(seconds(phone.seconds_left()).abs_diff(seconds(left)) <= 1);
    assert_eq!((phone.chain(), chain.len()), (chain, 5));
    phone.press("resume");
    phone.expect("countdown");
    phone.play("cá ở trong hồ");
}

#[test]
fn a_word_typed_while_the_server_is_down_waits_in_the_field_until_it_is_back() {
    let (mut served, url) = with_the_list();
    let phone = Phone::playing(&url);
    phone.play("cá vàng");
    phone.expect_my_turn();
    phone.expect_words("Đã kết nối");
    served.stop();
    phone.expect_words("Mất kết nối");
    phone.say("tươi như hoa");
    assert_eq!((phone.field(), phone.count(".entry.open")), (("tươi như hoa".into(), true), 0));

    served.resume();
    phone.expect_my_turn();
    phone.expect_words("Đã kết nối");
    assert_eq!((phone.field(), phone.chain().len()), (("tươi như hoa".into(), true), 3));
    phone.key("Enter");
    phone.expect_words("hoa cá");
    assert_eq!(phone.field(), (String::new(), true));
}
