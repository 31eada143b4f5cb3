//! The hub's side of storage: the device's settings, and the save of each game opened so far.

use super::Effect;
use super::outbox::Outbox;
use crate::catalog::GameIndex;
use crate::contract::ToGame;
use crate::flow::RequestId;
use crate::language::Text;
use crate::manifest::Manifest;
use crate::store::{DeviceSettings, Document, GameSave, SETTINGS_KEY, Slot, StoreAnswer, Synced, game_key};
use crate::words;

#[derive(Clone, Debug)]
pub(super) struct Saves {
    pub settings: Slot<DeviceSettings>,
    /// They outlive a visit, so progress survives a trip to the catalog even when storage fails.
    games: Vec<(GameIndex, Slot<GameSave>)>,
    /// The open game's `save` messages that still await their `result`.
    pub unanswered: Vec<String>,
}

impl Saves {
    pub fn new() -> Self {
        let mut settings = Slot::new(SETTINGS_KEY.into(), 0);
        settings.refresh();
        Self { settings, games: Vec::new(), unanswered: Vec::new() }
    }

    pub fn game(&self, game: GameIndex) -> Option<&Slot<GameSave>> {
        self.games.iter().find(|(index, _)| *index == game).map(|(_, slot)| slot)
    }

    pub fn game_mut(&mut self, game: GameIndex) -> Option<&mut Slot<GameSave>> {
        self.games.iter_mut().find(|(index, _)| *index == game).map(|(_, slot)| slot)
    }

    pub fn refresh(&mut self, game: GameIndex, manifest: &Manifest) {
        if self.game(game).is_none() {
            self.games.push((game, Slot::new(game_key(manifest.id), manifest.save_version)));
        }
        self.game_mut(game).into_iter().for_each(Slot::refresh);
    }

    pub fn retry(&mut self) {
        self.settings.retry();
        self.games.iter_mut().for_each(|(_, slot)| slot.retry());
    }

    pub fn is_settled(&self) -> bool {
        self.settings.is_settled() && self.games.iter().all(|(_, slot)| slot.is_settled())
    }

    pub fn send_requests(&mut self, out: &mut Outbox) {
        fn send(slot: &mut Slot<impl Document>, out: &mut Outbox) {
            if slot.is_due() {
                let request = slot.request(out.take_request_id());
                out.effect(Effect::Store(request));
            }
        }
        send(&mut self.settings, out);
        self.games.iter_mut().for_each(|(_, slot)| send(slot, out));
    }

    /// Takes storage's answer, and tells the `open` game what it means for its save.
    pub fn answer(&mut self, id: RequestId, answer: StoreAnswer, open: Option<GameIndex>, out: &mut Outbox) {
        let synced = if self.settings.awaits(id) {
            self.settings.answer(answer)
        } else if let Some((game, slot)) = self.games.iter_mut().find(|(_, slot)| slot.awaits(id)) {
            let synced = slot.answer(answer);
            if Some(*game) == open && synced == Synced::Merged {
                out.tell_game(ToGame::Stored { save: Box::new(slot.get().clone()) });
            }
            if Some(*game) == open && slot.is_settled() {
                let refusal = slot.is_newer().then(|| "the stored save is from a newer release".into());
                let error = slot.error().map(|error| error.0.clone()).or(refusal);
                for reply_to in self.unanswered.drain(..) {
                    out.tell_game(ToGame::Result { reply_to, ok: error.is_none(), error: error.clone() });
                }
            }
            synced
        } else {
            return;
        };
        if synced == Synced::FoundDamaged {
            out.notify(&words::DAMAGED);
        }
    }

    /// What keeps progress from being stored now.
    pub fn trouble(&self, open: Option<GameIndex>) -> Option<&'static Text> {
        fn of(slot: &Slot<impl Document>) -> Option<&'static Text> {
            if slot.is_newer() { Some(&words::NEWER) } else { slot.error().map(|_| &words::UNSAVED) }
        }
        let elsewhere = self.games.iter().any(|(_, slot)| slot.is_unsaved()).then_some(&words::UNSAVED);
        open.and_then(|game| self.game(game)).and_then(of).or(of(&self.settings)).or(elsewhere)
    }
}
