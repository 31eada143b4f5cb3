use tohe_kit::testing::{Bench, BoardInput, Command, Phase, Signal, Start, start, start_at, start_saved};
use tohe_kit::{Area, Grain, Key, Kind, Node, Referee, StatLook, sounds, tiles};

use super::{FULL, NEARLY_OVER, cells, position};
use crate::{Cells, MergeBlock, stage};

fn at(columns: &[&[u64]], current: u64) -> Bench {
    Bench::new(stage(), start_at(position(columns, current)))
}

fn saved_cells(bench: &Bench) -> Cells {
    let game = bench.saves().pop().flatten().and_then(|bytes| Referee::<MergeBlock>::restore(&bytes));
    game.map_or_default(|game| game.rules().view.cells)
}

fn nodes(bench: &Bench, wanted: fn(&Kind) -> bool) -> Vec<Node> {
    bench.frame().scene.nodes.into_iter().filter(|node| wanted(&node.kind)).collect()
}

/// The ghost's column from 1, and its row from 0.
fn ghost(bench: &Bench) -> Option<(u8, u8)> {
    let (board, at) =
        (bench.frame().scene.board, nodes(bench, |kind| matches!(kind, Kind::Ghost(_))).pop()?.rect.center());
    Some((((at.x - board.x) / board.width * 5.0) as u8 + 1, 6 - ((at.y - board.y) / board.height * 7.0) as u8))
}

/// Every text that shows in the next two seconds, and whether the frame ever left its place.
fn watch(bench: &mut Bench) -> (Vec<String>, bool) {
    let (rest, mut texts, mut shook) = (bench.frame().scene.nodes[0].rect, Vec::new(), false);
    for _ in 0..100 {
        texts.extend(bench.wait(20).texts());
        shook |= bench.frame().scene.nodes[0].rect != rest;
    }
    (texts, shook)
}

#[test]
fn a_tap_a_press_and_a_digit_all_drop_in_their_column() {
    let mut bench = at(&[], 8);
    bench.tap(0.1, 0.5).wait(500).press("column:5").wait(500).key(Key::Char('3')).wait(500).key(Key::Char('6'));
    assert_eq!(saved_cells(&bench), cells(&[&[8], &[], &[2], &[], &[2]]));
}

#[test]
fn a_drag_moves_the_ghost_and_drops_where_it_is_let_go() {
    let mut bench = at(&[&[], &[], &[], &[4, 8]], 2);
    assert_eq!(ghost(bench.pointer(Phase::Down, 0.1, 0.5)), Some((1, 0)));
    assert_eq!(ghost(bench.pointer(Phase::Move, 0.7, -0.1)), Some((4, 2)));
    assert!(bench.saves().is_empty());
    assert_eq!(saved_cells(bench.pointer(Phase::Up, 0.7, 0.9)), cells(&[&[], &[], &[], &[4, 8, 2]]));
}

#[test]
fn letting_go_beside_the_board_drops_nothing() {
    assert!(at(&[], 2).pointer(Phase::Down, 0.1, 0.5).pointer(Phase::Up, -0.03, 0.5).saves().is_empty());
}

#[test]
fn arrows_aim_and_repeat_but_a_held_key_drops_nothing() {
    for dropping in [Key::Down, Key::Enter, Key::Space] {
        let mut bench = at(&[], 2);
        let repeat = |key| Command::Input(BoardInput::Repeat(key));
        assert_eq!(ghost(bench.key(Key::Left).call(repeat(Key::Left)).key(Key::Left)), Some((1, 0)));
        (0..6).for_each(|_| _ = bench.key(Key::Right));
        assert!(bench.call(repeat(dropping)).saves().is_empty());
        assert_eq!(saved_cells(bench.key(dropping)), cells(&[&[], &[], &[], &[], &[2]]));
    }
}

#[test]
fn a_tap_within_150_ms_of_the_last_accepted_is_dropped() {
    let mut bench = at(&[], 8);
    bench.press("column:1").wait(149).press("column:3").wait(1000);
    assert_eq!(saved_cells(&bench), cells(&[&[8]]));
    bench.press("column:3").wait(100).press("column:4").wait(50).press("column:5").wait(1000);
    assert_eq!(saved_cells(&bench), cells(&[&[8], &[], &[2], &[], &[2]]));
}

#[test]
fn during_an_animation_the_latest_tap_waits_for_its_end() {
    let mut bench = at(&[&[32, 16, 8]], 8);
    assert_eq!(bench.press("column:1").reply.wake_at, None);
    bench.wait(200).press("column:3").wait(200).press("column:5");
    let left = bench.reply.wake_at.unwrap() - bench.now;
    assert!(bench.now + left < 4 * 500, "a drop and three waves, each under half a second");
    assert_eq!(saved_cells(bench.wait(left - 1)), cells(&[&[64]]));
    assert_eq!(saved_cells(bench.wait(1)), cells(&[&[64], &[], &[], &[], &[2]]));
}

#[test]
fn a_full_column_shakes_with_an_error_tone() {
    let mut bench = at(&[FULL], 2);
    let tiles = |bench: &Bench| nodes(bench, |kind| matches!(kind, Kind::Tile(_)));
    let resting = tiles(bench.pointer(Phase::Move, 0.1, 0.5).wait(500));
    assert_eq!(ghost(&bench), None);
    assert_ne!(tiles(bench.press("column:1").wait(20)), resting);
    assert_eq!(tiles(bench.wait(500)), resting);
    assert_eq!((bench.tones(), bench.saves()), (sounds::ERROR.to_vec(), vec![]));
}

#[test]
fn a_chain_shows_its_points_and_combos_and_rises_in_pitch() {
    let mut bench = at(&[&[32, 16, 8]], 8);
    let (texts, shook) = watch(bench.press("column:1"));
    for text in ["+16", "+64", "+192", "Combo ×2!", "Combo ×3!"] {
        assert!(texts.contains(&text.into()), "{text}");
    }
    assert!(!shook && !texts.contains(&"Combo ×1!".into()));
    let pops: Vec<_> =
        bench.tones()[sounds::KNOCK.len()..].iter().step_by(2).map(|it| (it.delay_ms, it.from_hz)).collect();
    assert!(pops.len() == 3 && pops.is_sorted_by(|one, two| one.0 < two.0 && one.1 < two.1));
}

#[test]
fn the_screen_shakes_from_512_unless_motion_is_reduced() {
    for (tower, reduced_motion, shakes) in
        [(&[128, 64][..], false, false), (&[256, 128, 64], false, true), (&[256, 128, 64], true, false)]
    {
        let mut start = start_at(position(&[tower], 64));
        start.style.reduced_motion = reduced_motion;
        assert_eq!(watch(Bench::new(stage(), start).press("column:1")).1, shakes);
    }
}

#[test]
fn only_a_scoring_move_sends_the_run_and_the_last_move_closes_it() {
    assert!(at(&[], 2).press("column:1").runs().is_empty());
    assert!(!at(&[&[2]], 2).press("column:1").runs()[0].closed);
    let mut start = start_at(position(&NEARLY_OVER, 32));
    start.saved.as_mut().unwrap().to_beat = 100;
    let mut bench = Bench::new(stage(), start);
    bench.press("column:5");
    assert!(bench.runs()[0].closed && bench.signals.contains(&Signal::Over));
    assert_eq!(bench.frame().card.unwrap().lines, ["Khối lớn nhất: 32"]);
    assert_eq!(bench.frame_at(bench.reply.moving_until), bench.frame_at(60_000));
    let tiles = nodes(bench.wait(1000), |kind| matches!(kind, Kind::Tile(_)));
    assert!(tiles.len() == 35 && tiles.iter().all(|tile| tile.opacity < 0.5));
}

#[test]
fn the_cue_pulses_until_the_first_move() {
    let cue = |bench: &Bench| nodes(bench, |kind| *kind == Kind::Cue);
    assert_eq!(cue(&at(&[], 2)), []);
    let mut bench = Bench::new(stage(), Start { first_time: true, ..start(0) });
    assert_ne!(cue(&bench), cue(bench.key(Key::Left).wait(300)));
    assert_eq!(cue(&bench).len(), 1);
    assert_eq!(cue(bench.key(Key::Down)), []);
}

#[test]
fn a_preset_repaints_the_board_and_the_next_block_while_paused() {
    let (mut bench, mut style) = (at(&[], 4), start(0).style);
    style.looks.set("palette", "neon");
    let frame = bench.call(Command::Pause).call(Command::Restyle(style)).frame();
    let (neon, next) = (&tiles::PRESETS[3], &frame.stats[0]);
    assert_eq!((&*next.id, next.value, &next.look), ("next", 2, &StatLook::Tile(neon.face(1))));
    assert!(frame.scene.nodes.iter().any(|node| node.kind == Kind::Tile(neon.face(2))));
}

#[test]
fn each_column_says_what_a_drop_would_do() {
    let scene = at(&[FULL, &[8, 16]], 4).frame().scene;
    let spoken: Vec<_> = scene.targets().map(|(target, _)| &*target.label).take(3).collect();
    assert_eq!(spoken, ["Thả 4 vào cột 1, đã đầy", "Thả 4 vào cột 2, trên khối 16", "Thả 4 vào cột 3, còn trống"]);
}

#[test]
fn columns_are_wide_enough_for_a_finger_and_the_board_fills_the_area() {
    for (width, height) in [(320, 500), (390, 760), (844, 330), (568, 270), (1280, 720)] {
        let mut start = start(0);
        start.style.area = Area { width, height, grain: Grain::Pixels };
        let scene = Bench::new(stage(), start).frame().scene;
        assert!(scene.targets().all(|(_, node)| node.rect.width >= 43.5), "{width}×{height}");
        assert!(scene.board.width > f32::from(width) * 0.85 || scene.board.height > f32::from(height) * 0.8);
    }
}

#[test]
fn in_a_terminal_blocks_rest_on_whole_cells_with_room_for_their_labels() {
    for (width, height) in
        (40..130).step_by(3).flat_map(|width| (36..110).step_by(2).map(move |height| (width, height)))
    {
        let mut start = start_at(position(&[&[2048, 4], FULL], 2));
        start.style.area = Area { width, height, grain: Grain::Cells };
        let mut placed = nodes(&Bench::new(stage(), start), |kind| matches!(kind, Kind::Tile(_) | Kind::Slot));
        let size = placed[0].rect;
        assert!(size.width >= 6.0 && size.height >= 3.0, "{width}×{height}");
        placed
            .retain(|Node { rect, .. }| rect.x.fract() != 0.0 || rect.y % 2.0 != size.y % 2.0 || rect.y.fract() != 0.0);
        assert_eq!(placed, [], "{width}×{height}");
    }
}

/// Written by the first release. It must open for as long as the game exists.
#[test]
fn a_version_1_save_opens_and_goes_on() {
    let mut bench = Bench::new(stage(), start_saved(include_bytes!("version-1.save").to_vec()));
    assert_eq!(bench.signals, [Signal::Ready { continued: true }, Signal::Score(116)]);
    assert_eq!(saved_cells(bench.press("column:2")), cells(&[&[16, 4], &[2], &[8], &[16], &[2]]));
    let run = bench.wait(1000).press("column:5").runs().pop().unwrap();
    assert_eq!((run.seed, run.score), (2027, 120));
    assert_eq!(tohe_kit::replay::<MergeBlock>(run.seed, &Default::default(), &run.moves), Ok(120));
}
