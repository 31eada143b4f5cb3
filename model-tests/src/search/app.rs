//! The searches of the real app: hub, shell, session, saves and timers, around the puppet.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use shell_core::contract::Mode;
use shell_core::flow::Screen;
use shell_core::script::{Control, Step};
use stateright::{Model, Property};

use super::{Outcome, by_index, key, run};
use crate::failure::Failure;
use crate::moves::{self, Kind, Move, steps};
use crate::properties::{self, Broken, broken_in};
use crate::puppet::{self, Cue};
use crate::world::World;

/// Every kind of game, with storage that answers at once.
pub fn flow() -> Outcome {
    let openings = Kind::all().into_iter().map(|kind| (kind, [steps("load hold"), kind.opening()].concat())).collect();
    let moves = |timed| [moves::of_player(puppet::id(timed)), moves::of_loads()].concat();
    let search = Search {
        openings,
        moves: [false, true].map(moves),
        stage_moves: moves::of_stage(),
        key: key::of_flow,
        holds_loads: true,
        screens: Screen::ALL.iter().copied().filter(|it| !ELSEWHERE.contains(it)).collect(),
    };
    run("The app, for every kind of game", search, explain)
}

/// Solo play while storage is slow or failing, and other copies write to it.
pub fn storage() -> Outcome {
    let kinds = Kind::all().into_iter().filter(|kind| !kind.timed && !kind.signed_in && kind.mode == Mode::Solo);
    let player = "stray play|stray move|stray new-game; stray confirm|stray main-menu|stray game:puppet|stray wait|back|show|restart";
    let moves =
        [player.split('|').map(steps).collect(), moves::of_storage(), moves::of_rivals(puppet::UNTIMED)].concat();
    let search = Search {
        openings: kinds.map(|kind| (kind, kind.opening())).collect(),
        moves: [moves, Vec::new()],
        stage_moves: vec![Cue::End.around([])],
        key: key::of_storage,
        holds_loads: false,
        screens: vec![Screen::Opening, Screen::NoAnswer, Screen::Playing, Screen::EndCard],
    };
    run("The app, with slow or failing storage and a second copy", search, explain)
}

/// The screens that only the search of storage, or of the lobby, reaches.
const ELSEWHERE: [Screen; 8] = {
    use Screen::*;
    [Opening, NoAnswer, Outside, RoomOptions, RoomCode, Replays, Invitation, RoomQr]
};
const MOST_LOADS: usize = 2;

struct Search {
    openings: Vec<(Kind, Move)>,
    /// For the untimed puppet, then the timed one.
    moves: [Vec<Move>; 2],
    stage_moves: Vec<Move>,
    key: fn(&World) -> u64,
    holds_loads: bool,
    screens: Vec<Screen>,
}

#[derive(Clone)]
struct Node {
    world: World,
    /// Its place among the openings.
    opening: usize,
    /// Worlds that break the same properties share one key, so the first, with the shortest path, is the one reported.
    key: (Broken, u64),
    broken_here: OnceLock<Broken>,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Move(usize),
    StageMove(usize),
    /// Until the next deadline.
    Wait,
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Node {
    fn broken(&self) -> Broken {
        if self.key.0.any() { self.key.0 } else { *self.broken_here.get_or_init(|| broken_in(&self.world)) }
    }
}

impl Search {
    fn moves(&self, node: &Node) -> &[Move] {
        &self.moves[usize::from(self.openings[node.opening].0.timed)]
    }

    fn steps(&self, node: &Node, choice: Choice) -> Move {
        match choice {
            Choice::Move(index) => self.moves(node)[index].clone(),
            Choice::StageMove(index) => self.stage_moves[index].clone(),
            Choice::Wait => vec![Step::Wait(node.world.ms_to_deadline().unwrap_or(1000))],
        }
    }

    fn node(&self, from: &World, opening: usize, steps: &[Step]) -> Option<Node> {
        let (mut world, broken) = from.after(steps).ok()?;
        if self.holds_loads {
            world.driver.step(&Step::Load(Control::Hold)).ok()?;
        }
        // The catalog does not show which kind of game this search opens from it.
        let Kind { timed, signed_in, .. } = self.openings[opening].0;
        let key = if broken.any() { 0 } else { (self.key)(&world) ^ u64::from(timed) ^ u64::from(signed_in) << 1 };
        Some(Node { world, opening, key: (broken, key), broken_here: OnceLock::new() })
    }
}

impl Model for Search {
    type State = Node;
    type Action = Choice;

    fn init_states(&self) -> Vec<Node> {
        let node = |(index, (_, steps)): (usize, &(Kind, Move))| self.node(&World::default(), index, steps);
        self.openings.iter().enumerate().filter_map(node).collect()
    }

    fn actions(&self, node: &Node, choices: &mut Vec<Choice>) {
        if !node.broken().any() {
            choices.extend((0..self.moves(node).len()).map(Choice::Move).chain([Choice::Wait]));
            choices
                .extend((0..self.stage_moves.len()).map(Choice::StageMove).filter(|_| node.world.puppet().is_some()));
        }
    }

    fn next_state(&self, node: &Node, choice: Choice) -> Option<Node> {
        self.node(&node.world, node.opening, &self.steps(node, choice))
    }

    fn within_boundary(&self, node: &Node) -> bool {
        node.world.driver.waiting_loads().len() <= MOST_LOADS
    }

    fn properties(&self) -> Vec<Property<Self>> {
        fn holds<const INDEX: usize>(_: &Search, node: &Node) -> bool {
            !node.broken().has(INDEX)
        }
        fn shows<const INDEX: usize>(search: &Search, node: &Node) -> bool {
            search.screens[INDEX] == node.world.screen()
        }
        let always = by_index!(holds: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39);
        let sometimes =
            by_index!(shows: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29);
        let properties = properties::names().enumerate().map(|(index, name)| Property::always(name, always[index]));
        let screens =
            self.screens.iter().enumerate().map(|(index, it)| Property::sometimes(it.name(), sometimes[index]));
        properties.chain(screens).collect()
    }
}

fn explain(search: &Search, property: &'static str, path: Vec<(Node, Option<Choice>)>) -> Failure {
    let mut script = search.openings[path[0].0.opening].1.clone();
    for (node, choice) in &path {
        script.extend(choice.filter(|_| search.holds_loads).map(|_| Step::Load(Control::Hold)));
        script.extend(choice.iter().flat_map(|&choice| search.steps(node, choice)));
    }
    Failure::shrunk(property, script)
}
