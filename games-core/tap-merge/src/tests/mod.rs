mod board;
mod looks;
mod rules;

use tohe_kit::cells::{Cell, Cells};
use tohe_kit::testing::{Bench, start_at};
use tohe_kit::{Kind, Node, Rng};

use crate::{TapMerge, View, stage};

/// These blocks, by value, over a board on which no equal blocks touch. Its own are `smallest` and the next three.
fn position(smallest: u64, blocks: &[(u64, &[Cell])]) -> TapMerge {
    let mut cells = Cells::default();
    for (column, row) in Cells::all() {
        cells.set((column, row), (smallest.ilog2() as usize + column % 2 + row % 2 * 2) as u8);
    }
    for (value, places) in blocks {
        places.iter().for_each(|&cell| cells.set(cell, value.ilog2() as u8));
    }
    TapMerge { view: View { cells, shuffles: 1 }, score: 0, moves: 1, rng: Rng::new(0) }
}

/// The first cells in scan order, which all touch.
fn first(count: usize) -> Vec<Cell> {
    Cells::all().take(count).collect()
}

const K: u64 = 1024;
const PAIR: &[Cell] = &[(0, 0), (1, 0)];
const CORNER: &[Cell] = &[(4, 6)];

/// Three 4Ks are about to pass the goal, with four 4s on the board.
fn before_a_goal() -> TapMerge {
    position(8, &[(4 * K, &first(3)), (8 * K, CORNER), (4, &[(0, 3), (2, 3), (4, 3), (4, 0)])])
}

fn at(position: TapMerge) -> Bench {
    Bench::new(stage(), start_at(position))
}

fn nodes(bench: &Bench, wanted: impl Fn(&Kind) -> bool) -> Vec<Node> {
    bench.frame().scene.nodes.into_iter().filter(|node| wanted(&node.kind)).collect()
}

fn tiles(bench: &Bench) -> Vec<Node> {
    let board = bench.frame().scene.board;
    let mut tiles = nodes(bench, |kind| matches!(kind, Kind::Tile(_)));
    tiles.retain(|tile| board.contains(tile.rect.center()));
    tiles
}

/// The id of the block on which a node is centred.
fn cell_under(bench: &Bench, node: &Node) -> Option<String> {
    bench.frame().scene.hit(node.rect.center()).map(|target| target.id.clone())
}
