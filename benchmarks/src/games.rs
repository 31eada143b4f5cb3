//! A very long game: playing it with a save after every move, opening it again, and checking its score.

use anyhow::{Context, Result, ensure};
use game_merge_block::{Cells, DropIn, MergeBlock};
use shell_core::script::{Driver, Setup, Step, parse_line};
use shell_core::store::MemoryStorage;
use tohe_kit::{Picks, Referee, Rng, Rules, Seat};

use crate::measure::each;
use crate::report::growth;

pub const GAME: &str = "merge-block";
pub const SEED: u64 = 1;
/// The longer one's log is near the most that a score may come with.
const SIZES: [usize; 2] = [1000, 10_000];

/// The columns of a game that lasts, found by keeping the emptiest boards at every move.
pub fn long_game(moves: usize) -> Result<Vec<u8>> {
    const KEPT: usize = 200;
    let mut boards = vec![MergeBlock::start(&Picks::default(), Rng::new(SEED))];
    // For each move: which board each kept one came from, and by which column.
    let mut trails: Vec<Vec<(usize, u8)>> = Vec::new();
    while trails.len() < moves {
        let mut next = Vec::new();
        for (from, board) in boards.iter().enumerate() {
            for drop in board.legal_moves(Seat::SOLO) {
                let mut after = board.clone();
                if after.apply(Seat::SOLO, &drop, 0).is_ok() && after.outcome().is_none() {
                    let cells = after.view(Seat::SOLO).cells;
                    let powers: Vec<_> = Cells::all().map(|at| cells.get(at)).collect();
                    let clutter: usize = Cells::all()
                        .map(|at| usize::from(cells.get(at) > 0) * 40 + usize::from(cells.get(at)) * at.1)
                        .sum();
                    next.push(((clutter, powers), after, (from, drop.0)));
                }
            }
        }
        next.sort_by(|one, other| one.0.cmp(&other.0));
        next.dedup_by(|one, other| one.0 == other.0);
        ensure!(!next.is_empty(), "the game ended after {} moves", trails.len());
        let trail;
        (boards, trail) = next.into_iter().take(KEPT).map(|(_, board, step)| (board, step)).unzip();
        trails.push(trail);
    }
    let back = trails.iter().rev().scan(0, |kept, trail| {
        let (from, column) = trail[*kept];
        *kept = from;
        Some(column)
    });
    Ok(back.collect::<Vec<_>>().into_iter().rev().collect())
}

/// The script of one move, with time for all its merges.
pub fn drop_in(column: u8) -> [String; 2] {
    [format!("key {}", column + 1), "wait 5000".into()]
}

pub fn suite() -> Result<()> {
    let columns = long_game(SIZES[1])?;
    let what = [
        "Ghép Khối's last moves, each saved, CPU µs",
        "Opening the saved game, CPU µs",
        "Checking its score, per move, CPU µs",
    ];
    growth(what, SIZES, [measure(&columns[..SIZES[0]])?, measure(&columns)?]);
    Ok(())
}

fn measure(columns: &[u8]) -> Result<[f64; 3]> {
    const LAST: usize = 500;
    let mut game = Referee::<MergeBlock>::start(SEED, &Picks::default());
    ensure!(columns.iter().all(|&column| game.judge(Seat::SOLO, &DropIn(column)).is_ok()), "a move was refused");
    let run = game.run(true).context("the log was given up")?;

    let setup = Setup { game: Some(GAME.into()), seed: SEED, ..Setup::default() };
    let mut driver = Driver::new(games_core::catalog(), &setup, MemoryStorage::default())?;
    let mut take = |lines: &[&str]| {
        for line in lines {
            driver.step(&parse_line(line)?.unwrap_or(Step::Wait(0)))?;
        }
        driver.take_sent();
        anyhow::Ok(())
    };
    take(&["press play", "press play"])?;
    let (first, last) = columns.split_at(columns.len() - LAST);
    let mut play = |column| take(&drop_in(column).each_ref().map(String::as_str));
    first.iter().try_for_each(|&column| play(column))?;
    let moving = each(LAST, |made| play(last[made]))?;
    let same_score = format!("expect-score {}", run.score);
    let opening = each(100, |_| take(&["restart", "press play", &same_score]))?;

    let check = game_merge_block::umpire().check.context("the game has no score check")?;
    let checking = each(20, |_| {
        ensure!(check(SEED, &Picks::default(), &run.moves) == Some(run.score), "the score was refused");
        Ok(())
    })?;
    Ok([moving, opening, checking / columns.len() as f64].map(|seconds| seconds * 1e6))
}
