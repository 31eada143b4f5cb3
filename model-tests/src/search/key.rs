//! When two worlds count as the same state.
//!
//! The key leaves out what no flow decision reads (scores, seeds, the clock, sound, looks, language, focus)
//! and renumbers requests, so that the search ends.

use std::hash::{DefaultHasher, Hash, Hasher};

use shell_core::flow::RequestId;
use shell_core::flow::shell::State;
use shell_core::online::Online;
use shell_core::store::GameSave;

use crate::puppet::is_readable;
use crate::world::{World, read_save};

fn facts(save: &GameSave) -> impl Hash + use<> {
    (save.how_to_seen, save.game.as_ref().map(is_readable))
}

pub fn of_flow(world: &World) -> u64 {
    let (app, mut hasher) = (world.app(), DefaultHasher::new());
    let mut state = world.shell_state().cloned();
    let awaited = if let Some(State::Fetching { load, .. }) = &mut state { std::mem::take(load) } else { RequestId(0) };
    (app.hub().state(), app.hub().inner(), app.shell().map(|shell| shell.inner()), state).hash(&mut hasher);
    (app.online().map(Online::lobby), world.ms_to_deadline(), app.save().map(facts)).hash(&mut hasher);
    world.driver.waiting_loads().iter().for_each(|(id, _)| (*id == awaited).hash(&mut hasher));
    if let Some(stage) = app.stage() {
        let game = stage.puppet;
        let loading = matches!(world.shell_state(), Some(State::Starting { .. }));
        (
            stage.life,
            game.score > 0 && !game.ended,
            game.has_card && !game.ended,
            game.ended,
            game.continued && loading,
        )
            .hash(&mut hasher);
    }
    if app.save().is_none() {
        world
            .texts()
            .iter()
            .filter(|(key, _)| key.starts_with("game."))
            .for_each(|(_, text)| read_save(text).ok().as_ref().map(facts).hash(&mut hasher));
    }
    hasher.finish()
}

/// Adds how storage, the requests on their way to it and the game's own copy of the save differ.
pub fn of_storage(world: &World) -> u64 {
    let mut hasher = DefaultHasher::new();
    let (storing, waiting) = world.driver.storing();
    let key = shell_core::store::game_key(crate::puppet::UNTIMED);
    let (stored, mine) = (world.texts().get(&key), world.app().save());
    let compared = |text: &String| {
        let save = read_save(text).map_err(|unreadable| unreadable as u8);
        save.map(|save| (facts(&save), mine.map(|mine| mine.game == save.game)))
    };
    (of_flow(world), storing as u8, stored.map(compared), world.unseen_game.is_some(), world.rival_has_written)
        .hash(&mut hasher);
    let is_stored = |(_, save): &(String, GameSave)| stored.and_then(|text| read_save(text).ok()?.game) == save.game;
    world.last_save.as_ref().is_none_or(is_stored).hash(&mut hasher);
    for request in waiting.iter().filter(|request| request.key == key) {
        (request.expected.as_ref() == stored, request.write.as_ref().map(compared), request.set_aside)
            .hash(&mut hasher);
    }
    hasher.finish()
}
