//! An exported game's side of the contract. The hub in the parent window is its storage.

use js_sys::{JSON, Reflect};
use shell_core::contract::{Comfort, Level, Place, ToHub};
use shell_core::language::{Lang, digits};
use shell_core::store::{
    DeviceSettings, Document, MemoryStorage, SETTINGS_KEY, Storage, StoreAnswer, StoreRequest, game_key,
};
use wasm_bindgen::JsValue;
use web_sys::Window;

use super::wire::{Loose, message};

const RESULT_PATIENCE_MS: u64 = 10_000;
/// Where a save holds the one before it, if that could not be read. The hub has no other place for a copy.
const SET_ASIDE: &str = "setAside";
/// What a save with a full log of moves leaves of the 64 KiB that a hub keeps.
const MAX_SET_ASIDE_BYTES: usize = 12 << 10;

pub struct Guest {
    hub: Window,
    /// That of `init`.
    pub origin: String,
    storage: MemoryStorage,
    save_key: String,
    set_aside: Option<String>,
    saves_sent: u64,
    /// When the oldest save that has no `result` yet was sent.
    waiting_since: Option<u64>,
    was_refused: bool,
    /// It has said `exit`, and what it shows next is no news for the hub.
    pub is_leaving: bool,
}

pub fn say_ready(hub: &Window, game: &str) {
    let ready = message("ready", &[("gameId", game.into()), ("sdkVersion", env!("CARGO_PKG_VERSION").into())]);
    let _ = hub.post_message(&ready, "*");
}

impl Guest {
    pub fn greeted(hub: Window, origin: String, game: &str, init: &Loose) -> Option<Self> {
        let Comfort { muted, theme } = init.comfort()?;
        let language = Some(if init.text("locale")?.starts_with("vi") { Lang::Vi } else { Lang::En });
        let settings = DeviceSettings { muted, theme: Some(theme), language, ..DeviceSettings::default() };
        let (mut storage, save_key, save) = (MemoryStorage::default(), game_key(game), init.get("save"));
        storage.write(SETTINGS_KEY, &settings.encode()).ok()?;
        if let Some(text) = save.json().filter(|_| !save.0.is_null()) {
            storage.write(&save_key, &text).ok()?;
        }
        let set_aside = save.text(SET_ASIDE);
        Some(Self {
            hub,
            origin,
            storage,
            save_key,
            set_aside,
            saves_sent: 0,
            waiting_since: None,
            was_refused: false,
            is_leaving: false,
        })
    }

    pub fn post(&self, kind: &str, fields: &[(&str, JsValue)]) {
        let _ = self.hub.post_message(&message(kind, fields), &self.origin);
    }

    /// It answers at once, because a hub may close the game while a save waits for the `result` of the one before.
    pub fn serve(&mut self, request: &StoreRequest, now: u64) -> StoreAnswer {
        let answer = self.storage.serve(request);
        if answer == StoreAnswer::Done && request.key == self.save_key && request.write.is_some() {
            if request.set_aside {
                self.set_aside = request.expected.clone().filter(|text| text.len() < MAX_SET_ASIDE_BYTES);
            }
            self.save(now);
        }
        answer
    }

    fn save(&mut self, now: u64) -> Option<()> {
        let data = JSON::parse(self.storage.0.get(&self.save_key)?).ok()?;
        if let Some(damaged) = &self.set_aside {
            Reflect::set(&data, &SET_ASIDE.into(), &damaged.into()).ok()?;
        }
        self.saves_sent += 1;
        self.waiting_since.get_or_insert(now);
        self.post("save", &[("id", self.newest_save().into()), ("data", data)]);
        Some(())
    }

    fn newest_save(&self) -> String {
        ["save-", &digits(self.saves_sent)].concat()
    }

    pub fn save_again_if_lost(&mut self, now: u64) {
        if self.is_unsaved(now) {
            self.save(now);
        }
    }

    pub fn hear_result(&mut self, result: &Loose, now: u64) {
        if let Some(id) = result.text("replyTo").filter(|id| id.starts_with("save-")) {
            self.was_refused = result.flag("ok") != Some(true);
            self.waiting_since = self.waiting_since.filter(|_| id != self.newest_save()).map(|_| now);
        }
    }

    pub fn is_unsaved(&self, now: u64) -> bool {
        self.was_refused || self.waiting_since.is_some_and(|since| now >= since + RESULT_PATIENCE_MS)
    }

    /// A save is posted when it is stored instead, and `exit` after the last of those.
    pub fn relay(&self, said: &ToHub) {
        match said {
            _ if self.is_leaving => {}
            ToHub::Menu { open } => self.post("menu", &[("open", (*open).into())]),
            ToHub::Settings { muted } => self.post("settings", &[("muted", (*muted).into())]),
            ToHub::Open { what: Place::Leaderboard } => self.post("open", &[("what", "leaderboard".into())]),
            ToHub::Score { id, value, run, closed, .. } => {
                let value = (*value as f64).into();
                self.post(
                    "score",
                    &[("id", id.into()), ("value", value), ("run", run.into()), ("final", (*closed).into())],
                )
            }
            ToHub::Log { level, message } => {
                let level = match level {
                    Level::Info => "info",
                    Level::Warn => "warn",
                    Level::Error => "error",
                };
                self.post("log", &[("level", level.into()), ("message", message.into())])
            }
            _ => {}
        }
    }
}
