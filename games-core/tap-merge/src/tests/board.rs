use tohe_kit::testing::{Bench, BoardInput, Command, Phase, Signal, Start, start_at, start_saved};
use tohe_kit::{Key, Kind, Token, sounds};

use super::{PAIR, at, before_a_goal, cell_under, first, nodes, position, tiles};
use crate::{TapMerge, stage};

/// The blocks that have a rim of this colour.
fn rimmed(bench: &Bench, color: Token) -> Vec<String> {
    nodes(bench, |kind| *kind == Kind::Panel(color.into())).iter().filter_map(|rim| cell_under(bench, rim)).collect()
}

fn two_pairs() -> Bench {
    at(position(2, &[(64, PAIR), (256, &[(3, 5), (4, 6)])]))
}

#[test]
fn a_press_lights_the_group_a_slide_aims_again_and_letting_go_plays() {
    let mut bench = two_pairs();
    assert!(rimmed(&bench, Token::Ink).is_empty());
    assert_eq!(rimmed(bench.pointer(Phase::Down, 0.1, 0.95), Token::Accent), ["cell:2:1"]);
    assert_eq!(tiles(&bench).iter().filter(|tile| tile.opacity == 1.0).count(), 2);
    assert_eq!(rimmed(bench.pointer(Phase::Move, 0.9, 0.05), Token::Accent), ["cell:4:6"]);
    assert_eq!(bench.score(), 0);
    assert_eq!(bench.pointer(Phase::Up, 0.9, 0.05).score(), 512);
    assert!(rimmed(bench.wait(500), Token::Ink).is_empty());
}

#[test]
fn a_press_that_is_let_go_beside_the_board_or_taken_away_plays_nothing() {
    for (phase, across) in [(Phase::Up, -0.03), (Phase::Cancel, 0.1)] {
        let mut bench = two_pairs();
        bench.pointer(Phase::Down, 0.1, 0.95).pointer(phase, across, 0.95);
        assert!(bench.saves().is_empty() && rimmed(&bench, Token::Ink).is_empty());
    }
}

#[test]
fn arrows_move_a_cursor_within_the_board_and_a_held_key_plays_nothing() {
    for playing in [Key::Enter, Key::Space] {
        let (mut bench, repeat) = (two_pairs(), |key| Command::Input(BoardInput::Repeat(key)));
        assert_eq!(rimmed(bench.key(Key::Left).key(Key::Down), Token::Ink), ["cell:1:1"]);
        (0..7).for_each(|_| _ = bench.key(Key::Right).call(repeat(Key::Up)));
        assert_eq!(rimmed(&bench, Token::Ink), ["cell:5:7"]);
        assert_eq!(bench.call(repeat(playing)).score(), 0);
        assert_eq!(bench.key(playing).score(), 512);
    }
}

#[test]
fn taps_are_ignored_for_under_half_a_second_unless_motion_is_reduced() {
    assert_eq!(two_pairs().press("cell:1:1").wait(300).press("cell:5:7").wait(1000).score(), 128);
    assert_eq!(two_pairs().press("cell:1:1").wait(499).press("cell:5:7").score(), 640);
    let mut start = start_at(position(2, &[(64, PAIR), (256, &[(3, 5), (4, 6)])]));
    start.style.reduced_motion = true;
    assert_eq!(Bench::new(stage(), start).press("cell:1:1").press("cell:5:7").score(), 640);
}

#[test]
fn a_lone_block_wobbles_alone_with_an_error_tone() {
    let mut bench = two_pairs();
    let resting = tiles(&bench);
    let moved = tiles(bench.press("cell:3:3").wait(20)).into_iter().filter(|tile| !resting.contains(tile));
    assert_eq!(moved.map(|tile| cell_under(&bench, &tile)).collect::<Vec<_>>(), [Some("cell:3:3".into())]);
    assert_eq!(tiles(bench.wait(500)), resting);
    assert_eq!((bench.tones(), bench.saves()), (sounds::ERROR.to_vec(), vec![]));
}

#[test]
fn a_stuck_board_offers_only_a_beating_shuffle() {
    let ways: [fn(&mut Bench) -> &mut Bench; 4] =
        [|it| it.press("shuffle"), |it| it.tap(0.5, 0.5), |it| it.key(Key::Enter), |it| it.key(Key::Space)];
    for shuffle in ways {
        let mut bench = at(position(2, &[]));
        let frame = bench.frame();
        assert_eq!(frame.scene.targets().map(|(target, _)| &*target.id).collect::<Vec<_>>(), ["shuffle"]);
        assert_eq!((&*frame.stats[0].id, frame.stats[0].value), ("shuffles", 1));
        assert!(bench.texts().contains(&"Chạm 🔀!".into()) && bench.reply.moving_until > 10_000);
        assert_ne!(bench.wait(300).frame(), frame);
        let flying = tiles(shuffle(&mut bench).wait(200));
        assert_ne!(flying, tiles(bench.wait(299)));
        assert_eq!((bench.frame().stats[0].value, bench.frame().scene.targets().count()), (0, 35));
    }
}

#[test]
fn the_hand_stays_whole_under_the_bottom_row() {
    let start = Start { first_time: true, ..start_at(position(2, &[(64, PAIR)])) };
    let (area, mut bench) = (start.style.area.rect(), Bench::new(stage(), start));
    for _ in 0..10 {
        let hand = nodes(bench.wait(130), |kind| *kind == Kind::Cue)[0].rect;
        assert_eq!(bench.frame().scene.hit(hand.at(0.5, 0.0)).unwrap().id, "cell:1:1");
        assert!(hand.y + hand.height <= area.height + 0.01 && hand.height > hand.width / 2.0, "{hand:?}");
    }
}

#[test]
fn the_hand_points_at_the_first_playable_block_until_the_first_move() {
    let game = || position(2, &[(64, &[(3, 2), (2, 3)])]);
    assert_eq!(nodes(&at(game()), |kind| *kind == Kind::Cue), []);
    let mut bench = Bench::new(stage(), Start { first_time: true, ..start_at(game()) });
    for _ in 0..10 {
        let fingertip = nodes(bench.wait(130), |kind| *kind == Kind::Cue)[0].rect.at(0.5, 0.0);
        assert_eq!(bench.frame().scene.hit(fingertip).unwrap().id, "cell:4:3");
    }
    assert_eq!(nodes(bench.key(Key::Enter), |kind| *kind == Kind::Cue), []);
}

#[test]
fn the_last_move_dims_the_board_and_the_card_names_the_largest_block() {
    let mut game = position(16, &[(512, &[(4, 5), (4, 6)]), (2048, &[(3, 6)])]);
    game.view.shuffles = 0;
    let mut bench = at(game);
    let tiles = tiles(bench.press("cell:5:6").wait(1000));
    assert!(bench.runs()[0].closed && bench.signals.contains(&Signal::Over));
    assert!(tiles.len() == 35 && tiles.iter().all(|tile| tile.opacity < 0.5));
    assert_eq!(bench.frame().card.unwrap().lines, ["Khối lớn nhất: 2048"]);
    assert!(!bench.texts().contains(&"Chạm 🔀!".into()));
}

#[test]
fn every_animation_comes_to_rest_on_the_new_board() {
    for game in [position(4, &[(2, &first(12))]), before_a_goal()] {
        let mut bench = at(game);
        let until = bench.press("cell:2:1").reply.moving_until;
        let resumed = Bench::new(stage(), start_saved(bench.saves().pop().flatten().unwrap()));
        assert_eq!(bench.frame_at(until), resumed.frame());
    }
}

/// Written by the first release. It must open for as long as the game exists.
#[test]
fn a_version_1_save_opens_and_goes_on() {
    let mut bench = Bench::new(stage(), start_saved(include_bytes!("version-1.save").to_vec()));
    assert_eq!(bench.signals, [Signal::Ready { continued: true }, Signal::Score(3120)]);
    let run = bench.key(Key::Enter).runs().pop().unwrap();
    assert_eq!((run.seed, run.score), (2027, 4912));
    assert_eq!(tohe_kit::replay::<TapMerge>(run.seed, &Default::default(), &run.moves), Ok(4912));
}
