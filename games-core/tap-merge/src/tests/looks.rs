use tohe_kit::testing::{Bench, Command, start, start_at};
use tohe_kit::tiles::PRESETS;
use tohe_kit::{Area, Grain, Kind, Lang, Paint, Rect, Rules, Seat, Token};

use super::{CORNER, K, PAIR, at, before_a_goal, cell_under, first, nodes, position, tiles};
use crate::banners::Banners;
use crate::{Move, Report, TapMerge, stage};

/// The labels that come up in the next five seconds, in order and once each, and whether the board shook.
fn watch(bench: &mut Bench) -> (Vec<String>, bool) {
    let (rest, mut seen, mut shook) = (bench.frame().scene.nodes[0].rect, Vec::new(), false);
    for _ in 0..250 {
        for label in nodes(bench.wait(20), |kind| matches!(kind, Kind::Label { .. })) {
            let text = label.text().unwrap().to_owned();
            if !seen.contains(&text) && !["🎯 Mục tiêu", "tạm biệt", "Chạm 🔀!"].contains(&&*text) {
                seen.push(text);
            }
        }
        shook |= bench.frame().scene.nodes[0].rect != rest;
    }
    (seen, shook)
}

fn after_a_tap(game: TapMerge) -> (String, bool) {
    let (seen, shook) = watch(at(game).press("cell:1:1"));
    (seen.join(" | "), shook)
}

#[test]
fn six_absorbed_blocks_get_a_banner_and_nine_a_shake() {
    for (count, seen, shook) in
        [(6, "+80", false), (7, "Gom 7! | +96", false), (9, "Gom 9! | +256", false), (10, "Gom 10! | +288", true)]
    {
        assert_eq!(after_a_tap(position(8, &[(2, &first(count))])), (seen.into(), shook));
    }
}

#[test]
fn quick_play_leaves_no_long_queue_of_banners() {
    let report = position(8, &[(2, &first(7))]).apply(Seat::SOLO, &Move::Tap(0), 0);
    let (Ok(Report::Merged(merge)), mut banners) = (report, Banners::default()) else { panic!() };
    (0..20).for_each(|tap| banners.announce(&merge, false, tap * 10));
    assert_eq!(banners.end(), 3300);
}

#[test]
fn a_new_largest_block_gets_a_banner_from_64_and_a_shake_from_512() {
    let rows = [
        (16, 16, "+32", false),
        (32, 32, "Khối mới | +64", false),
        (128, 128, "Khối mới | +256", false),
        (256, 256, "Khối mới | +512", true),
        (256, 512, "+512", false),
    ];
    for (pair, top, seen, shook) in rows {
        assert_eq!(after_a_tap(position(2, &[(pair, &[(0, 0), (1, 1)]), (top, CORNER)])), (seen.into(), shook));
    }
}

#[test]
fn a_risen_floor_says_goodbye_pays_its_bonus_and_pops_its_blocks_in_turn() {
    assert_eq!(after_a_tap(before_a_goal()), ("Khối mới | +32.768 | +65.536 | Tạm biệt khối 4!".into(), true));
    let mut bench = at(before_a_goal());
    bench.press("cell:1:1");
    let mut left: Vec<_> =
        (0..50).map(|_| tiles(bench.wait(20)).iter().filter(|tile| tile.text() == Some("4")).count()).collect();
    left.dedup();
    assert_eq!(left, [4, 3, 2, 1, 0]);
}

#[test]
fn passing_a_best_above_0_is_cheered_once() {
    for (to_beat, cheered) in [(0, [false, false]), (100, [true, false]), (128, [false, true]), (640, [false, false])] {
        let mut start = start_at(position(2, &[(64, PAIR), (256, &[(3, 5), (4, 6)])]));
        start.saved.as_mut().unwrap().to_beat = to_beat;
        let mut bench = Bench::new(stage(), start);
        let cheers = |id| watch(bench.press(id)).0.contains(&"Vượt kỷ lục! 👑".into());
        assert_eq!(["cell:1:1", "cell:5:7"].map(cheers), cheered, "{to_beat}");
    }
}

#[test]
fn with_reduced_motion_banners_still_take_turns_and_nothing_shakes() {
    let mut start = start_at(before_a_goal());
    (start.style.reduced_motion, start.style.lang) = (true, Lang::En);
    let mut bench = Bench::new(stage(), start);
    assert!(bench.press("cell:1:1").reply.wake_at.is_some());
    let (seen, shook) = watch(&mut bench);
    assert_eq!((seen.join(" | "), shook), ("New block | Goodbye, 4! | 🎯 Goal | goodbye to".into(), false));
}

#[test]
fn the_goal_shows_its_two_blocks_and_is_lit_one_doubling_away() {
    for (top, goal, floor, lit) in [(1024, "4K", "2", false), (2048, "4K", "2", true), (4 * K, "16K", "4", false)] {
        let bench = at(position(4, &[(64, PAIR), (top, CORNER)]));
        assert_eq!(bench.texts()[..4], ["🎯 Mục tiêu", goal, "tạm biệt", floor]);
        assert_eq!(!nodes(&bench, |kind| *kind == Kind::Panel(Token::Gold.into())).is_empty(), lit);
    }
}

#[test]
fn from_64k_the_colours_of_the_chosen_preset_repeat_inside_a_ring() {
    let (mut bench, mut style) = (at(position(16, &[(32 * K, PAIR), (64 * K, CORNER)])), start(0).style);
    style.looks.set("palette", "neon");
    let Kind::Tile(face) = tiles(bench.call(Command::Restyle(style))).remove(34).kind else { panic!() };
    assert_eq!((&*face.label, face.fill), ("64K", PRESETS[3].face(1).fill));
    let rings = nodes(&bench, |kind| matches!(kind, Kind::Panel(Paint::Fixed(_))));
    assert_eq!(rings.iter().filter_map(|ring| cell_under(&bench, ring)).collect::<Vec<_>>(), ["cell:5:7"; 2]);
}

#[test]
fn each_block_says_what_a_tap_would_do() {
    let scene = at(position(2, &[(64, PAIR)])).frame().scene;
    let spoken: Vec<_> = scene.targets().map(|(target, _)| (&*target.id, &*target.label)).collect();
    assert_eq!(spoken[1], ("cell:2:1", "64, cột 2, hàng 1, ghép 2 khối thành 128"));
    assert_eq!(spoken[5], ("cell:1:2", "8, cột 1, hàng 2, đứng một mình"));
}

fn overlap(one: Rect, two: Rect) -> bool {
    one.x < two.x + two.width && two.x < one.x + one.width && one.y < two.y + two.height && two.y < one.y + one.height
}

#[test]
fn the_goal_and_the_banners_keep_off_a_board_of_usable_blocks() {
    let pixels = [(320, 500), (390, 760), (844, 330), (568, 270), (768, 900), (1280, 720)];
    let cells = (80..200).step_by(17).flat_map(|width| (42..110).step_by(2).map(move |height| (width, height)));
    let areas = pixels.map(|size| (size, Grain::Pixels, 43.5)).into_iter();
    for ((width, height), grain, least) in areas.chain(cells.map(|size| (size, Grain::Cells, 8.0))) {
        let mut start = start_at(before_a_goal());
        (start.style.area, start.style.reduced_motion) = (Area { width, height, grain }, true);
        let mut bench = Bench::new(stage(), start);
        let board = bench.frame().scene.board;
        assert!(board.width >= least * 5.0, "{width}×{height}");
        for _ in 0..3 {
            let labels = nodes(&bench, |kind| matches!(kind, Kind::Label { .. }));
            assert!(!labels.is_empty() && labels.iter().all(|it| !overlap(it.rect, board)), "{width}×{height}");
            assert_eq!(tiles(&bench).len(), 35);
            bench.press("cell:1:1").wait(600);
        }
    }
}
