//! The search of the real app's way to a table, against a server that may say anything at any time, or nothing ever.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::discriminant;

use shell_core::app::StageStatus;
use shell_core::flow::Screen;
use shell_core::online::{LinkStatus, Online};
use shell_core::script::Step;
use shell_core::wire::{Ask, ClientMessage};
use stateright::{Model, Property};

use super::{Outcome, by_index, run};
use crate::failure::{Failure, Script};
use crate::mock_server::{self, CODE, sent_by};
use crate::moves::{Move, steps};
use crate::properties::controls_are_named;
use crate::world::World;

pub fn lobby() -> Outcome {
    run("The lobby, with a server that is slow, gone or wayward", Search, |_, property, path| {
        let taken = path.iter().filter_map(|(_, taken)| taken.clone()).flatten();
        Failure { what: property.into(), script: Script::Steps(opening().into_iter().chain(taken).collect()) }
    })
}

/// One request of the player's, and the return to a room that a reconnection adds.
const MOST_UNANSWERED: usize = 2;
const SCREENS: [Screen; 9] = {
    use Screen::*;
    [Lobby, RoomOptions, RoomCode, Replays, Invitation, Room, RoomQr, ConfirmLeave, Playing]
};
/// The controls that lead nowhere online, or only change a draft.
const UNSEARCHED: [&str; 16] = [
    "game:puppet-timed",
    "board:",
    "theme",
    "language",
    "credits",
    "profile",
    "play",
    "sound",
    "settings",
    "how-to",
    "leaderboard",
    "row:coat",
    "choice:",
    "turn:",
    "add-bot:",
    "remove:",
];

fn opening() -> Move {
    steps("start online; server http://tohe.example/")
}

struct Search;

#[derive(Clone)]
struct Node {
    world: World,
    key: u64,
    /// The rule that the move which led here broke.
    fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq, Hash)]
enum Fault {
    EarlyRequest,
    UnaskedLeave,
    IdleBack,
}

impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.key, self.fault).hash(hasher);
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.fault) == (other.key, other.fault)
    }
}

fn online(world: &World) -> &Online {
    world.app().online().expect("this crate turns the feature on")
}

fn key(world: &World) -> u64 {
    let (mut hasher, online) = (DefaultHasher::new(), online(world));
    (online.lobby(), world.app().hub().state(), world.shell_state(), online.room()).hash(&mut hasher);
    (online.link().is_up(), world.texts().contains_key("settings")).hash(&mut hasher);
    online.unanswered().for_each(|(_, ask)| discriminant(ask).hash(&mut hasher));
    world.view().controls().iter().filter(|it| is_searched(&it.id)).for_each(|it| it.id.hash(&mut hasher));
    hasher.finish()
}

fn is_searched(id: &str) -> bool {
    !UNSEARCHED.iter().any(|name| id == *name || name.ends_with(':') && id.starts_with(name))
}

fn after(from: &World, taken: &[Step]) -> Option<Node> {
    let (mut world, mut fault) = (from.clone(), None);
    for step in taken {
        let was_up = online(&world).link().is_up();
        world.driver.step(step).ok()?;
        let is_request = |message: &ClientMessage| !matches!(message.ask, Some(Ask::Hello(_) | Ask::Ping(_)));
        if sent_by(&mut world.driver).iter().any(is_request) && !was_up && !online(&world).link().is_up() {
            fault = Some(Fault::EarlyRequest);
        }
    }
    world.driver.take_sent();
    let leaves = |world| online(world).unanswered().filter(|(_, ask)| matches!(ask, Ask::Leave(_))).count();
    if leaves(&world) > leaves(from) && from.screen() != Screen::ConfirmLeave {
        fault = Some(Fault::UnaskedLeave);
    } else if taken == [Step::Back] && world.screen() == from.screen() {
        fault = Some(Fault::IdleBack);
    }
    Some(Node { key: key(&world), world, fault })
}

impl Model for Search {
    type State = Node;
    type Action = Move;

    fn init_states(&self) -> Vec<Node> {
        after(&World::default(), &opening()).into_iter().collect()
    }

    fn actions(&self, Node { world, fault, .. }: &Node, moves: &mut Vec<Move>) {
        if fault.is_some() || world.screen() == Screen::ConfirmQuit {
            return;
        }
        let view = world.view();
        moves
            .extend(view.controls().iter().filter(|it| is_searched(&it.id)).map(|it| vec![Step::Press(it.id.clone())]));
        moves.push(vec![Step::Back]);
        moves.extend(match view.screen {
            Screen::Catalog => vec![steps(&format!("invited {CODE}")), steps("press profile; type Na")],
            Screen::Invitation => vec![steps("type Na")],
            Screen::RoomCode => vec![steps(&format!("type {CODE}"))],
            _ => Vec::new(),
        });
        moves.extend(mock_server::moves(online(world), world.driver.now()));
    }

    fn next_state(&self, node: &Node, taken: Move) -> Option<Node> {
        after(&node.world, &taken)
    }

    fn within_boundary(&self, node: &Node) -> bool {
        let asks: Vec<_> = online(&node.world).unanswered().map(|(_, ask)| ask).collect();
        let steers = |ask: &Ask| matches!(ask, Ask::Join(_) | Ask::Leave(_) | Ask::StepAway(_));
        asks.len() < MOST_UNANSWERED || asks.len() == MOST_UNANSWERED && asks.into_iter().all(steers)
    }

    fn properties(&self) -> Vec<Property<Self>> {
        fn shows<const INDEX: usize>(_: &Search, node: &Node) -> bool {
            node.world.screen() == SCREENS[INDEX]
        }
        let screens = SCREENS.iter().zip(by_index!(shows: 0 1 2 3 4 5 6 7 8));
        let always = PROPERTIES.iter().map(|&(name, holds)| Property::always(name, holds));
        always.chain(screens.map(|(screen, shows)| Property::sometimes(screen.name(), shows))).collect()
    }
}

type Holds = fn(&Search, &Node) -> bool;

const PROPERTIES: &[(&str, Holds)] = &[
    ("the catalog is at most 6 presses away, with no word from the server", |_, node| {
        let mut driver = node.world.driver.clone();
        (0..=6).any(|_| {
            let way_out = match driver.app().screen() {
                Screen::Catalog => return true,
                Screen::Panel => "press exit",
                Screen::Room => "press leave",
                Screen::ConfirmLeave => "press confirm",
                _ => "back",
            };
            steps(way_out).iter().for_each(|step| drop(driver.step(step)));
            false
        })
    }),
    ("Back always leads to another screen", |_, node| node.fault != Some(Fault::IdleBack)),
    ("nothing is asked ahead of the handshake", |_, node| node.fault != Some(Fault::EarlyRequest)),
    ("a seat is given up only after its question", |_, node| node.fault != Some(Fault::UnaskedLeave)),
    ("a room is on screen exactly while the player is in one", |_, Node { world, .. }| {
        online(world).lobby().place().is_some() == online(world).room().is_some()
    }),
    ("a table or replay is open exactly while the lobby keeps it open", |_, Node { world, .. }| {
        world.app().hub().state().visit().filter(|visit| visit.mode.is_direct()) == online(world).lobby().visit()
    }),
    ("a table runs under every page", |_, Node { world, .. }| {
        !world.has_company() || world.app().stage_status() == StageStatus::Running
    }),
    ("a room or lobby has a link that is up or trying, and says so when it is lost", |_, Node { world, .. }| {
        let (status, is_needed) =
            (online(world).link().status(), world.has_company() || SCREENS[..8].contains(&world.screen()));
        let is_told = world.view().link.is_some_and(|sign| sign.trouble);
        !is_needed || status != LinkStatus::Idle && is_told == (status == LinkStatus::Retrying)
    }),
    ("every control has a name, and every sheet a focus", |_, node| controls_are_named(&node.world)),
];
