use tohe_kit::{Outcome, Picks, Rng, Rules, Seat};

use super::{FULL, NEARLY_OVER, cells, position};
use crate::{Cells, DropIn, MergeBlock, Refusal};

/// The board, the points of each wave and the score. Columns count from 1.
fn dropped(columns: &[&[u64]], block: u64, column: u8) -> (Cells, Vec<i64>, i64) {
    let mut game = position(columns, block);
    let landing = game.apply(Seat::SOLO, &DropIn(column - 1), 0).expect("a legal move");
    let points = landing.waves.iter().map(|wave| wave.merges.iter().map(|merge| merge.points).sum());
    (game.view.cells, points.collect(), game.score)
}

#[test]
fn a_block_lands_in_the_lowest_free_cell_and_diagonals_do_not_merge() {
    assert_eq!(dropped(&[&[2], &[4]], 2, 2), (cells(&[&[2], &[4, 2]]), vec![], 0));
}

#[test]
fn three_neighbours_are_absorbed_at_once() {
    assert_eq!(dropped(&[&[2, 8], &[8], &[4, 8]], 8, 2), (cells(&[&[2], &[64], &[4]]), vec![64], 64));
}

#[test]
fn each_wave_multiplies_its_points() {
    assert_eq!(dropped(&[&[32, 16, 8]], 8, 1), (cells(&[&[64]]), vec![16, 32 * 2, 64 * 3], 272));
}

#[test]
fn a_block_that_fell_absorbs() {
    assert_eq!(dropped(&[&[16], &[2, 16], &[]], 2, 3), (cells(&[&[], &[32], &[4]]), vec![4, 32 * 2], 68));
}

#[test]
fn of_two_active_blocks_the_left_acts_first() {
    assert_eq!(dropped(&[&[2, 4], &[]], 2, 2), (cells(&[&[8], &[]]), vec![4, 8 * 2], 20));
}

#[test]
fn of_two_active_blocks_the_lower_acts_first() {
    // Both 8s fall. The lower one takes the one above it and its own left neighbour; the upper one would take only it.
    assert_eq!(dropped(&[&[8], &[2, 8, 8]], 2, 3), (cells(&[&[], &[32], &[4]]), vec![4, 32 * 2], 68));
}

#[test]
fn only_direct_neighbours_are_absorbed() {
    assert_eq!(dropped(&[&[2], &[2]], 2, 3), (cells(&[&[2], &[], &[4]]), vec![4], 4));
}

#[test]
fn a_full_column_refuses_even_a_block_that_matches() {
    let mut game = position(&[FULL], 2);
    assert_eq!(game.apply(Seat::SOLO, &DropIn(0), 0), Err(Refusal::Full { column: 0 }));
    assert_eq!(game.apply(Seat::SOLO, &DropIn(5), 0), Err(Refusal::NoSuchColumn));
    assert_eq!(game, position(&[FULL], 2));
}

#[test]
fn next_becomes_current_after_exactly_one_draw() {
    let mut game = position(&[&[256]], 8);
    game.view.next = 5;
    let mut rng = game.rng.clone();
    game.apply(Seat::SOLO, &DropIn(4), 0).unwrap();
    assert_eq!((game.view.current, usize::from(game.view.next)), (5, rng.weighted(&[6, 5, 4, 3, 2, 1]) + 1));
    assert_eq!((game.rng, game.moves), (rng, 2));
}

#[test]
fn a_new_game_is_empty_with_two_twos() {
    for view in (0..50).map(|seed| MergeBlock::start(&Picks::default(), Rng::new(seed)).view) {
        assert_eq!((view.cells, view.current, view.next), (Cells::default(), 1, 1));
    }
}

#[test]
fn the_largest_settled_block_decides_what_is_drawn_and_how_often() {
    const DRAWS: i32 = 4000;
    for (largest, allowed) in [(4, 1), (8, 1), (16, 2), (32, 3), (64, 4), (128, 5), (256, 6), (4096, 6)] {
        let (mut counts, mut rng) = ([0; 6], Rng::new(9));
        for _ in 0..DRAWS {
            // The largest block exists only once the move has settled.
            let mut game = MergeBlock { rng, ..position(&[&[largest / 2]], largest / 2) };
            game.apply(Seat::SOLO, &DropIn(0), 0).unwrap();
            counts[usize::from(game.view.next) - 1] += 1;
            rng = game.rng;
        }
        let weights = [6, 5, 4, 3, 2, 1].map(|weight| if 6 - weight < allowed { weight } else { 0 });
        for (count, weight) in counts.into_iter().zip(weights) {
            let expected = DRAWS * weight / weights.iter().sum::<i32>();
            assert!((count - expected).abs() <= expected / 6, "{largest}: {counts:?}");
        }
    }
}

#[test]
fn the_game_ends_when_all_cells_are_filled_and_a_last_merge_saves_it() {
    for (block, outcome) in [(32, Some(Outcome::NoMoves)), (4, None)] {
        let mut game = position(&NEARLY_OVER, block);
        assert_eq!((game.outcome(), game.legal_moves(Seat::SOLO)), (None, vec![DropIn(4)]));
        game.apply(Seat::SOLO, &DropIn(4), 0).unwrap();
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn a_position_that_play_cannot_reach_is_unsound() {
    let damages: [fn(&mut MergeBlock); 5] = [
        |game| game.view.cells.0[3][0] = 1,
        |game| game.view.cells.0[0][0] = 61,
        |game| game.view.current = 0,
        |game| game.view.next = 7,
        |game| game.score = -1,
    ];
    for damage in damages {
        let mut game = position(&[&[2, 4]], 2);
        assert!(game.is_sound());
        damage(&mut game);
        assert!(!game.is_sound(), "{game:?}");
    }
}

#[test]
fn the_largest_blocks_and_scores_do_not_overflow() {
    let mut game = MergeBlock { score: i64::MAX - 1, ..position(&[&[1 << 60], &[2, 1 << 60]], 2) };
    game.apply(Seat::SOLO, &DropIn(2), 0).unwrap();
    assert!(game.is_sound() && game.score == i64::MAX);
}
