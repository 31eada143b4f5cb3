//! Long random runs of the real app. They go deeper than the searches, and tell apart states that those count as one.

use fastrand::Rng;
use shell_core::flow::Screen;
use shell_core::script::Step;

use crate::failure::Failure;
use crate::moves::{self, Kind, Move, steps};
use crate::properties::broken_in;
use crate::world::World;

/// One run of `length` moves, with every property checked after each.
pub fn run(seed: u64, length: usize) -> Result<(), Failure> {
    let (mut rng, kinds) = (Rng::with_seed(seed), Kind::all());
    let kind = kinds[rng.usize(..kinds.len())];
    let keys =
        "key enter|key space|key tab|key down|key n|tap 0.5 0.5|restart|load hold|wait 1|wait 399|wait 2000|wait 20000";
    let groups = [
        moves::of_player(kind.game()),
        keys.split('|').map(steps).collect(),
        [moves::of_loads(), moves::of_stage()].concat(),
        [moves::of_storage(), steps("store finish; store finish").into_iter().map(|step| vec![step]).collect()]
            .concat(),
        moves::of_rivals(kind.game()),
    ];
    // Half the runs have storage to themselves, where more can be asked of it.
    let group_count = groups.len() - rng.usize(..2);
    let (mut world, mut script, mut next) = (World::default(), Vec::new(), kind.opening());
    for _ in 0..length {
        script.extend(next.iter().cloned());
        let (after, broken) = world.after(&next).expect("a move is never refused");
        world = after;
        if let Some(property) = broken.names().chain(broken_in(&world).names()).next() {
            return Err(Failure::shrunk(property, script));
        }
        let group = &groups[rng.usize(..group_count)];
        next = onward(&world, kind, &mut rng)
            .filter(|_| rng.bool())
            .unwrap_or_else(|| group[rng.usize(..group.len())].clone());
    }
    Ok(())
}

/// A press that the screen offers.
fn onward(world: &World, kind: Kind, rng: &mut Rng) -> Option<Move> {
    let id = match world.screen() {
        Screen::Closed => return Some(vec![Step::Restart]),
        Screen::Catalog => format!("game:{}", kind.game()),
        Screen::Playing => "move".into(),
        Screen::Title if rng.bool() => "play".into(),
        _ => rng.choice(world.view().controls())?.id.clone(),
    };
    Some(vec![Step::Stray(id)])
}
