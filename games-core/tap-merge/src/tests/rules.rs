use tohe_kit::cells::{Cell, Cells, HIGHEST_POWER, WEIGHTS};
use tohe_kit::{Outcome, Picks, Rng, Rules, Seat};

use super::{CORNER, K, PAIR, before_a_goal, first, position};
use crate::groups::{group, rescue};
use crate::{Merge, Move, Refusal, Report, TapMerge};

fn tap(game: &mut TapMerge, cell: Cell) -> Merge {
    match game.apply(Seat::SOLO, &Move::tap(cell), 0) {
        Ok(Report::Merged(merge)) => *merge,
        other => panic!("{other:?}"),
    }
}

fn sorted(cells: &Cells) -> Vec<u8> {
    let mut powers = cells.0.concat();
    powers.sort_unstable();
    powers
}

#[test]
fn seven_8s_make_64_for_384_points() {
    let mut game = position(32, &[(8, &first(7))]);
    let merge = tap(&mut game, (2, 0));
    assert_eq!((1 << game.view.cells.get((2, 0)), merge.absorbed.len(), game.score), (64, 6, 384));
}

#[test]
fn two_32s_that_meet_at_a_corner_make_64_for_64_points() {
    let mut game = position(2, &[(32, &[(1, 0), (2, 1)])]);
    tap(&mut game, (1, 0));
    assert_eq!((1 << game.view.cells.get((1, 0)), game.score), (64, 64));
}

#[test]
fn three_4ks_under_8k_raise_the_floor_and_sweep_four_4s() {
    let mut game = before_a_goal();
    let merge = tap(&mut game, (0, 0));
    let sweep = merge.sweep.unwrap();
    assert_eq!((1 << merge.power, merge.points, game.view.shuffles), (16 * K, 32_768, 2));
    assert_eq!((1 << game.view.floor(), sweep.gone.len(), sweep.points), (8, 4, 65_536));
    assert_eq!((game.score, 1 << game.view.goal()), (98_304, 64 * K));
    assert_eq!(sorted(&game.view.cells)[0], 3);
}

#[test]
fn the_floor_and_the_largest_block_decide_what_is_drawn_and_how_often() {
    let rows = [(16, 2, 3), (64, 2, 3), (128, 2, 4), (256, 2, 5), (512, 2, 6), (2048, 2, 6), (16 * K, 8, 6)];
    for (top, floor, kinds) in rows {
        let (mut game, mut counts) = (position(floor, &[(top, CORNER)]), [0; 16]);
        let weights = &WEIGHTS[..kinds];
        for _ in 0..weights.iter().sum::<u32>() * 1000 {
            counts[usize::from(game.draw_block()) - floor.ilog2() as usize] += 1;
        }
        let shares = counts.map(|count| (count + 500) / 1000);
        assert_eq!(shares[..kinds], [6, 5, 4, 3, 2, 1][..kinds], "{top}");
        assert!(counts[kinds..].iter().all(|&count| count == 0), "{top}");
    }
}

#[test]
fn the_floor_and_the_goal_follow_from_the_largest_block() {
    let rows = [
        ([16, 2048], 2, 4 * K),
        ([4 * K, 8 * K], 4, 16 * K),
        ([16 * K, 32 * K], 8, 64 * K),
        ([64 * K, 128 * K], 16, 256 * K),
        ([256 * K, 512 * K], 32, K * K),
    ];
    for (tops, floor, goal) in rows {
        for view in tops.map(|top| position(2, &[(top, CORNER)]).view) {
            assert_eq!((1u64 << view.floor(), 1u64 << view.goal()), (floor, goal));
        }
    }
}

#[test]
fn a_group_becomes_the_least_power_of_two_that_holds_it() {
    for (count, value) in [(2, 4), (3, 8), (4, 8), (5, 16), (8, 16), (9, 32), (17, 64), (35, 128)] {
        let merge = tap(&mut position(4, &[(2, &first(count))]), (0, 0));
        assert_eq!((1 << merge.power, merge.points), (value, value * (count as i64 - 1)));
    }
}

#[test]
fn a_group_follows_links_nearest_first_and_leaves_equal_blocks_apart() {
    let cells = position(2, &[(64, &[(0, 0), (1, 1), (2, 2), (3, 2), (4, 0)])]).view.cells;
    assert_eq!(group(&cells, (3, 2)), [(3, 2), (2, 2), (1, 1), (0, 0)]);
}

#[test]
fn refused_moves_change_nothing() {
    let before = position(2, &[(64, PAIR)]);
    let refusals = [
        (Seat::SOLO, Move::tap((4, 6)), Refusal::Alone((4, 6))),
        (Seat::SOLO, Move::Tap(35), Refusal::NoSuchCell),
        (Seat::SOLO, Move::Shuffle, Refusal::NotStuck),
        (Seat(1), Move::Tap(0), Refusal::NoSuchSeat),
    ];
    for (seat, chosen, refusal) in refusals {
        let mut game = before.clone();
        assert_eq!((game.apply(seat, &chosen, 0), game), (Err(refusal), before.clone()));
    }
}

#[test]
fn only_a_new_largest_block_earns_a_shuffle_and_three_is_the_most() {
    for (top, held, then) in [(64, 0, 1), (64, 2, 3), (64, 3, 3), (128, 1, 1)] {
        let mut game = position(2, &[(64, PAIR), (top, CORNER)]);
        game.view.shuffles = held;
        tap(&mut game, (0, 0));
        assert_eq!(game.view.shuffles, then);
    }
}

#[test]
fn blocks_fall_and_gaps_fill_from_the_left_and_from_below_with_the_new_floor() {
    let mut game = position(4, &[(1024, &[(0, 0), (0, 1), (1, 0), (1, 1)])]);
    let (before, mut rng) = (game.view.cells, game.rng.clone());
    tap(&mut game, (1, 1));
    let drawn = [(0, 5), (0, 6), (1, 6)].map(|cell| game.view.cells.get(cell));
    assert_eq!(drawn, [(); 3].map(|()| 2 + rng.weighted(&WEIGHTS) as u8));
    assert_eq!((game.view.cells.get((1, 0)), game.rng), (12, rng));
    assert!((0..5).all(|row| game.view.cells.get((0, row)) == before.get((0, row + 2))));
}

#[test]
fn a_group_that_passes_two_goals_sweeps_both_floors() {
    let mut game = position(8, &[(2048, &first(5)), (2, CORNER), (4, &[(0, 6)])]);
    let sweep = tap(&mut game, (0, 0)).sweep.unwrap();
    assert_eq!((sweep.floors, sweep.points), ((1, 3), 2 * 16_384));
}

#[test]
fn a_new_game_is_dealt_in_scan_order_with_a_move_and_one_shuffle() {
    for seed in 0..50 {
        let (game, mut rng) = (TapMerge::start(&Picks::default(), Rng::new(seed)), Rng::new(seed));
        assert!(Cells::all().all(|cell| game.view.cells.get(cell) == 1 + rng.weighted(&[6, 5, 4]) as u8));
        assert_eq!((game.view.shuffles, game.score, game.view.is_stuck()), (1, 0, false));
    }
}

#[test]
fn a_stuck_board_waits_for_a_shuffle_and_ends_without_one() {
    let mut game = position(2, &[]);
    assert_eq!((game.outcome(), game.legal_moves(Seat::SOLO)), (None, vec![Move::Shuffle]));
    game.view.shuffles = 0;
    assert_eq!((game.outcome(), game.legal_moves(Seat::SOLO)), (Some(Outcome::NoMoves), vec![]));
    assert_eq!(game.apply(Seat::SOLO, &Move::Shuffle, 0), Err(Refusal::NoShuffles));
}

#[test]
fn a_shuffle_costs_one_keeps_every_block_and_always_leaves_a_move() {
    // With a single pair among 35 blocks, most shuffles need the rescue.
    let mut before = position(2, &[]);
    Cells::all().zip(26..).for_each(|(cell, power)| before.view.cells.set(cell, power));
    before.view.cells.set((4, 5), 26);
    let mut middles = Vec::new();
    for seed in 0..300 {
        let mut game = TapMerge { rng: Rng::new(seed), ..before.clone() };
        let Ok(Report::Shuffled(origins)) = game.apply(Seat::SOLO, &Move::Shuffle, 0) else { panic!() };
        assert_eq!((game.view.shuffles, game.score, game.view.is_stuck()), (0, 0, false));
        assert_eq!(sorted(&game.view.cells), sorted(&before.view.cells));
        assert!(Cells::all().zip(&origins).all(|(to, &from)| game.view.cells.get(to) == before.view.cells.get(from)));
        middles.push(origins[17]);
    }
    assert!(Cells::all().all(|cell| middles.contains(&cell)), "any block can land anywhere");
}

#[test]
fn the_rescue_brings_the_first_repeat_to_the_first_neighbour_of_its_twin() {
    assert_eq!(rescue(&position(2, &[]).view.cells), Some(((2, 0), (1, 0))));
    let mut cells = Cells::default();
    Cells::all().zip(1..).for_each(|(cell, power)| cells.set(cell, power));
    assert_eq!(rescue(&cells), None);
    cells.set((0, 5), cells.get((2, 2)));
    cells.set((4, 6), cells.get((0, 0)));
    assert_eq!(rescue(&cells), Some(((0, 5), (1, 1))));
}

#[test]
fn a_position_that_play_cannot_reach_is_unsound() {
    let flaws: [fn(&mut TapMerge); 5] = [
        |game| game.view.cells.set((0, 0), 0),
        |game| game.view.cells.set((1, 0), 12),
        |game| game.view.cells = Cells([[HIGHEST_POWER + 1; 5]; 7]),
        |game| game.view.shuffles = 4,
        |game| game.score = -1,
    ];
    for flaw in flaws {
        let mut game = position(2, &[]);
        assert!(game.is_sound());
        flaw(&mut game);
        assert!(!game.is_sound(), "{game:?}");
    }
}

#[test]
fn the_largest_blocks_and_scores_do_not_overflow() {
    let mut game = position(2, &[(1 << HIGHEST_POWER, &first(35))]);
    tap(&mut game, (0, 0));
    assert!(game.is_sound() && game.score == i64::MAX);
}

#[test]
fn random_games_stay_full_keep_their_largest_block_and_end() {
    for seed in 0..4 {
        let (mut game, mut chance) = (TapMerge::start(&Picks::default(), Rng::new(seed)), Rng::new(!seed));
        while game.outcome().is_none() {
            let (moves, top) = (game.legal_moves(Seat::SOLO), game.view.top());
            game.apply(Seat::SOLO, &moves[chance.below(moves.len() as u32) as usize], 0).unwrap();
            assert!(game.is_sound() && game.view.top() >= top && game.moves < 5000, "{seed}");
        }
    }
}
