//! Properties of what is stored.

use shell_core::contract::{Mode, ToHub};
use shell_core::script::Control;
use shell_core::stage::Signal;
use shell_core::store::Unreadable;

use crate::puppet::is_readable;
use crate::world::{Change, World, read_save};

fn last_progress<'a>(it: &'a Change) -> Option<Option<&'a Vec<u8>>> {
    it.signals().rev().find_map(|signal| if let Signal::Progress(bytes) = signal { Some(bytes.as_ref()) } else { None })
}

pub fn progress_is_stored(it: &Change) -> bool {
    let Some(progress) = last_progress(it).filter(|_| it.before.mode() == Some(Mode::Solo)) else { return true };
    if it.restarted() || !it.after.storage_works() {
        return true;
    }
    let key = it.before.save_key().unwrap_or_default();
    let stored = |world: &World| world.texts().get(&key).map(|text| read_save(text));
    match stored(it.after) {
        Some(Ok(save)) => save.game.as_ref().map(|game| &game.stage) == progress || it.before.rival_has_written,
        Some(Err(unreadable)) => unreadable == Unreadable::Newer,
        None => progress.is_none(),
    }
}

pub fn progress_is_the_stages(it: &Change) -> bool {
    let old = it.before.app().save().filter(|_| !it.restarted() && !it.before.rival_has_written);
    let is_stages = it.before.mode() == Some(Mode::Solo) && last_progress(it).is_some();
    it.sent.iter().all(|message| match (message, old) {
        (ToHub::Save { data, .. }, Some(old)) => is_stages || (&data.game, data.best) == (&old.game, old.best),
        _ => true,
    })
}

pub fn best_never_falls(it: &Change) -> bool {
    it.overwritten().all(|(_, old, new)| match (read_save(old), read_save(new)) {
        (Ok(old), Ok(new)) => new.best >= old.best && new.game.is_none_or(|game| new.best >= game.score),
        (old, _) => old.is_err(),
    })
}

pub fn newer_progress_is_kept(it: &Change) -> bool {
    let Some((their_key, theirs)) = &it.after.unseen_game else { return true };
    it.overwritten()
        .all(|(key, _, new)| key != their_key || read_save(new).is_ok_and(|it| it.game.as_ref() == Some(theirs)))
}

pub fn unreadable_saves_are_kept(it: &Change) -> bool {
    let has_copy = |old| it.after.texts().iter().any(|(key, text)| key.contains(".damaged-") && text == old);
    let damaged_game = |text| read_save(text).ok()?.game.filter(|game| !is_readable(game));
    it.overwritten().filter(|(key, ..)| key.starts_with("game.")).all(|(key, old, new)| match read_save(old) {
        _ if key.contains(".damaged-") => false,
        Err(unreadable) => unreadable == Unreadable::Damaged && has_copy(old),
        Ok(_) => damaged_game(old).is_none_or(|game| {
            it.after.texts().values().chain([new]).any(|text| damaged_game(text).as_ref() == Some(&game))
        }),
    })
}

pub fn unsaved_progress_is_told(world: &World) -> bool {
    let (storing, waiting) = world.driver.storing();
    if storing == Control::Hold || !waiting.is_empty() || world.rival_has_written {
        return true;
    }
    let Some((key, kept)) = &world.last_save else { return true };
    let stored = world.texts().get(key).map(|text| read_save(text)).unwrap_or(Ok(Default::default()));
    // A later release's save is spoken of only while its game is open.
    let is_excused = stored == Err(Unreadable::Newer) && world.save_key().as_ref() != Some(key);
    stored.is_ok_and(|stored| stored.game == kept.game) || is_excused || world.view().notice.is_some()
}
