use game_noi_tu::view::Move;
use game_noi_tu::{NoiTu, WORDS};
use shell_core::umpire::{HandTerms, Standing};
use tohe_kit::testing::{Bench, Signal, Start, start, start_saved};
use tohe_kit::widget::{Field, Ring, Row, Widget};
use tohe_kit::{Key, Origin, Picks, Referee, Rules, Seat, Token};

/// The bot never has a choice.
const LIST: &str = "con cá\ncá vàng\ncá bảy màu\nvàng hoe\nmàu cá";

fn on_the_list(start: Start) -> Bench {
    let supplied = (WORDS.read)(LIST, Origin::Own).unwrap();
    let opens_with_a_fish = |bench: &Bench| rows(bench)[0].text.ends_with("con cá");
    let dealt =
        |seed| Bench::new((supplied.stage)(), Start { deal: tohe_kit::testing::start(seed).deal, ..start.clone() });
    (0..50).map(dealt).find(opens_with_a_fish).unwrap()
}

fn widgets(bench: &Bench) -> Vec<Widget> {
    bench.frame().scene.widgets().map(|(_, widget)| widget.clone()).collect()
}

fn rows(bench: &Bench) -> Vec<Row> {
    widgets(bench).into_iter().find_map(|it| if let Widget::List(list) = it { Some(list.rows) } else { None }).unwrap()
}

fn ring(bench: &Bench) -> Ring {
    widgets(bench).into_iter().find_map(|it| if let Widget::Ring(ring) = it { Some(ring) } else { None }).unwrap()
}

fn field(bench: &Bench) -> Field {
    bench.frame().scene.field().unwrap()
}

fn message(bench: &Bench) -> String {
    let news = |widget| if let Widget::Note(note) = widget { note.is_news.then_some(note.text) } else { None };
    widgets(bench).into_iter().find_map(news).unwrap()
}

#[test]
fn each_refusal_has_its_own_words() {
    let mut bench = on_the_list(start(0));
    for (typed, said) in [
        ("cá", "Từ phải có ít nhất 2 tiếng."),
        ("cá gỗ", "Không tìm thấy từ này trong từ điển."),
        ("vàng hoe", "Từ phải bắt đầu bằng tiếng \"cá\"."),
        ("cá bảy màu", "Máy đang nghĩ…"),
        ("màu cá", "Chưa đến lượt bạn."),
    ] {
        assert_eq!(message(bench.type_in(typed)), said);
    }
    assert_eq!(message(bench.wait(1500).type_in("cá bảy màu")), "Từ này đã được dùng rồi.");
    assert_eq!(message(bench.press("stuck")), "Vẫn còn từ để nối đấy. Nghĩ thêm nhé!");
}

#[test]
fn the_field_is_emptied_only_by_a_word_that_goes_to_the_referee() {
    let mut bench = on_the_list(start(0));
    let state = |bench: &mut Bench| (field(bench).is_open, field(bench).taken);
    assert_eq!(state(bench.type_in("cá gỗ")), (true, 1));
    assert_eq!(state(bench.type_in("cá bảy màu")), (false, 2));
    assert_eq!(state(bench.type_in("cá vàng")), (false, 2));
    assert_eq!(state(bench.wait(1500)), (true, 2));
}

#[test]
fn the_chain_shows_each_words_points_and_a_long_ones_bonus() {
    let mut bench = on_the_list(start(0));
    let rows = rows(bench.type_in("Cá Bảy Màu").wait(1500));
    let shown: Vec<_> = rows.iter().map(|row| [&*row.owner, &row.text, &row.badge, &row.note].join("|")).collect();
    assert_eq!(shown, ["|con cá||từ mở đầu", "Bạn|cá bảy màu|3 tiếng +5|17 điểm", "Máy|màu cá||14 điểm"]);
    assert_eq!((bench.score(), bench.frame().stats[0].value), (17, 14));
}

#[test]
fn a_suggested_word_is_played_by_a_press_or_by_enter() {
    let takes: [fn(&mut Bench) -> &mut Bench; 3] =
        [|bench| bench.press("suggestion"), |bench| bench.type_in(""), |bench| bench.key(Key::Enter)];
    for take in takes {
        let mut bench = on_the_list(start(0));
        assert_eq!(rows(take(bench.type_in("ca vang")))[1].text, "cá vàng");
    }
}

#[test]
fn the_ring_changes_colour_for_the_last_five_seconds_and_then_the_game_is_lost() {
    let mut bench = on_the_list(start(0));
    let shown = |bench: &mut Bench| (ring(bench).label, ring(bench).ink);
    assert_eq!(shown(&mut bench), ("20".into(), Token::Accent));
    assert_eq!(shown(bench.wait(14_999)), ("6".into(), Token::Accent));
    assert_eq!(shown(bench.wait(1)), ("5".into(), Token::Danger));
    assert_eq!((ring(bench.wait(5000)).fraction, bench.signals.contains(&Signal::Over)), (0.0, false));
    let card = bench.wait(1).frame().card.unwrap();
    assert_eq!((&*card.title, card.lines.last().unwrap().as_str()), ("Hết giờ!", "Có thể nối: cá vàng, cá bảy màu."));
}

#[test]
fn a_double_tap_on_stuck_does_not_give_up() {
    let mut bench = on_the_list(start(0));
    assert!(bench.press("stuck").wait(200).press("give-up").frame().card.is_none());
    assert_eq!(bench.wait(300).press("give-up").frame().card.unwrap().title, "Chịu thua rồi!");
}

#[test]
fn a_bot_with_no_word_loses_and_a_person_keeps_the_turn() {
    let mut bench = on_the_list(start(0));
    assert!(bench.type_in("cá vàng").wait(10_000).frame().card.is_none());
    assert_eq!(bench.press("stuck").frame().card.unwrap().title, "Bí từ rồi!");

    let supplied = (WORDS.read)("con cá\ncá vàng", Origin::Own).unwrap();
    let card = Bench::new((supplied.stage)(), start(0)).type_in("cá vàng").wait(400).frame().card.unwrap();
    assert_eq!(card.lines[0], "Máy bí từ. Bạn thắng!");
}

#[test]
fn only_the_short_list_comes_with_a_notice() {
    let has_notice = |bench: Bench| widgets(&bench).iter().any(|it| it.texts().concat().contains("tohe words install"));
    assert!(has_notice(Bench::new(game_noi_tu::stage(), start(0))) && !has_notice(on_the_list(start(0))));
}

#[test]
fn a_save_of_the_first_version_goes_on_with_its_whole_chain() {
    let bench = on_the_list(start_saved(include_bytes!("version-1.save").into()));
    let chain: Vec<_> = rows(&bench).into_iter().map(|row| row.text).collect();
    assert_eq!(chain, ["con cá", "cá bảy màu", "màu cá"]);
}

#[test]
fn a_seed_gives_the_same_game_on_a_device_and_on_a_server() {
    let mut bench = Bench::new(game_noi_tu::stage(), start(7));
    let terms = HandTerms { seed: 7, players: 2, picks: Picks::default(), carry: None };
    let (mut hand, mut judge) = (game_noi_tu::umpire().deal.unwrap()(&terms), Referee::<NoiTu>::start(7, &terms.picks));
    while let Standing::Turn { player, .. } = hand.standing() {
        let action = hand.think(player)().unwrap();
        let chosen: Move = shell_core::table::from_bytes(&action).unwrap();
        hand.act(player, &action).unwrap();
        judge.judge(Seat(player), &chosen).unwrap();
        if let (0, Move::Word(word)) = (player, chosen) {
            bench.type_in(&word).wait(1500);
        }
    }
    let chain = judge.rules().view(Seat(0)).chain;
    assert!(chain.len() >= 10 && rows(&bench).iter().map(|row| &row.text).eq(chain.texts()), "{chain:?}");
}
