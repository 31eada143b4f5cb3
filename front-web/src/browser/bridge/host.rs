//! Runs an outside game in a frame, and lets through only what the contract allows it to say.

use js_sys::{Date, JSON};
use shell_core::app::FromOutside;
use shell_core::contract::ToGame;
use shell_core::language::digits;
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlIFrameElement, MessageEvent};

use super::listing::Listed;
use super::wire::{self, Loose, message, object, warn};
use crate::markup::Html;

const BAD_SHAPE: &str = "a field is missing or has the wrong type";

pub struct Frame {
    pub game: &'static Listed,
    element: HtmlIFrameElement,
    is_greeted: bool,
    is_shown: bool,
}

/// What is done with a message that does not reach the app.
enum Refusal {
    /// It earns a `result`.
    Request {
        id: String,
        error: String,
    },
    Protocol(String),
}

impl From<&str> for Refusal {
    fn from(error: &str) -> Self {
        Self::Protocol(error.into())
    }
}

impl Frame {
    pub fn open(document: &Document, game: &'static Listed, name: &str) -> Option<Self> {
        let mut html = Html::default();
        html.put(
            "<iframe class='$' title='$' src='$' sandbox='allow-scripts allow-same-origin' \
             allow='autoplay; fullscreen' inert></iframe>",
            &[if game.has("shell") { "" } else { "barred" }, name, &game.entry],
        );
        let body = document.body()?;
        body.insert_adjacent_html("beforeend", &html.0).ok()?;
        Some(Self { game, element: body.last_element_child()?.unchecked_into(), is_greeted: false, is_shown: false })
    }

    /// Under a screen of the hub's it takes no input.
    pub fn show(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.is_shown, is_shown) != is_shown {
            let _ = self.element.toggle_attribute_with_force("inert", !is_shown);
            let _ = self.element.focus();
        }
    }

    pub fn tell(&self, told: ToGame) {
        self.post(match told {
            ToGame::Init(init) => {
                let today = Date::new_0();
                let seed = today.get_full_year() * 10_000 + (today.get_month() + 1) * 100 + today.get_date();
                let save = init.outside_save().and_then(|json| JSON::parse(json).ok()).unwrap_or(JsValue::NULL);
                let fields = [
                    ("profile", object(&[("id", init.profile.id.into()), ("name", init.profile.name.into())])),
                    ("locale", init.locale.tag().into()),
                    ("settings", wire::comfort(init.settings)),
                    ("save", if self.game.has("save") { save } else { JsValue::NULL }),
                    ("seed", seed.into()),
                    ("shell", object(&[("leaderboard", false.into()), ("rooms", false.into())])),
                ];
                message("init", &fields)
            }
            ToGame::Result { reply_to, ok, error } => {
                message("result", &[("replyTo", reply_to.into()), ("ok", ok.into()), ("error", error.into())])
            }
            ToGame::Settings { settings } => message("settings", &[("settings", wire::comfort(settings))]),
            ToGame::Pause => message("pause", &[]),
            ToGame::Resume => message("resume", &[]),
            ToGame::Menu => message("menu", &[]),
            _ => return,
        });
    }

    fn post(&self, message: JsValue) {
        let _ = self.element.content_window().map(|game| game.post_message(&message, &self.game.origin));
    }

    pub fn hear(&mut self, event: &MessageEvent) -> Option<FromOutside> {
        let is_ours = JsValue::from(event.source()?) == JsValue::from(self.element.content_window()?);
        let data = Loose::envelope(event.data()).filter(|_| is_ours && event.origin() == self.game.origin)?;
        let kind = data.text("type").unwrap_or_default();
        match self.check(&kind, &data) {
            Ok(said) => return said,
            Err(Refusal::Request { id, error }) => {
                self.tell(ToGame::Result { reply_to: id, ok: false, error: Some(error) })
            }
            Err(Refusal::Protocol(error)) => warn(&[self.game.id, ": protocol error in \"", &kind, "\": ", &error]),
        }
        None
    }

    fn check(&mut self, kind: &str, data: &Loose) -> Result<Option<FromOutside>, Refusal> {
        let game = self.game;
        let undeclared = |capability| ["capability \"", capability, "\" not declared in game.json"].concat();
        let request = |capability| {
            let id = data.text_of_length("id", 1..=64).ok_or(BAD_SHAPE)?;
            if game.has(capability) { Ok(id) } else { Err(Refusal::Request { id, error: undeclared(capability) }) }
        };
        Ok(Some(match kind {
            "ready" if self.is_greeted => return Err("it was said before".into()),
            "ready" if data.get("gameId").0 != game.id => return Err("gameId is not the id in game.json".into()),
            "ready" => {
                data.text("sdkVersion").ok_or(BAD_SHAPE)?;
                self.is_greeted = true;
                FromOutside::Ready
            }
            _ if !self.is_greeted => return Err("it came before ready".into()),
            "save" => match (data.get("data").json().ok_or(BAD_SHAPE)?, request("save")?) {
                (json, id) if json.len() <= game.save_bytes => FromOutside::Save { id, json },
                (_, id) => {
                    let error = ["save exceeds ", &digits(game.save_bytes as u64), " bytes"].concat();
                    return Err(Refusal::Request { id, error });
                }
            },
            "score" => {
                let fits = |key, lengths| data.lacks(key) || data.text_of_length(key, lengths).is_some();
                let is_sound = fits("board", 0..=40) && fits("run", 1..=64);
                let value =
                    data.number("value").filter(|_| is_sound && (data.lacks("final") || data.flag("final").is_some()));
                let (value, id) = (value.ok_or(BAD_SHAPE)?, request("scores")?);
                // The hub keeps one best for a game.
                let counts = data.lacks("board") || data.get("board").0 == "default";
                FromOutside::Score { id, value: if counts { value as i64 } else { i64::MIN } }
            }
            "room.act" | "room.next" => {
                return Err(Refusal::Request { id: request("rooms")?, error: "not in a room".into() });
            }
            "exit" => FromOutside::Exit,
            "log" => {
                let level = data.text("level").filter(|level| matches!(level.as_str(), "info" | "warn" | "error"));
                let (level, text) = level.zip(data.text_of_length("message", 0..=2000)).ok_or(BAD_SHAPE)?;
                warn(&[game.id, " ", &level, ": ", &text]);
                return Ok(None);
            }
            "menu" | "open" | "settings" if !game.has("shell") => return Err(Refusal::Protocol(undeclared("shell"))),
            "menu" => data.flag("open").map(|_| FromOutside::Menu).ok_or(BAD_SHAPE)?,
            "settings" => FromOutside::Mute(data.flag("muted").ok_or(BAD_SHAPE)?),
            "open" | "room.react" => return Err("init did not offer that".into()),
            _ => return Err("there is no such type".into()),
        }))
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        self.element.remove();
    }
}
