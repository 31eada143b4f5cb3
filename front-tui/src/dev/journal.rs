//! The latest things that happened in a run.

use std::collections::VecDeque;

use shell_core::app::Effect;
use shell_core::contract::{Comfort, ToGame, ToHub};
use shell_core::script::Step;

/// More than any window has rows.
const KEPT: usize = 200;

pub enum Entry {
    Event(Step),
    Effect(Effect),
    ToGame(ToGame),
    /// A line that the game wrote to standard error.
    Printed(String),
}

#[derive(Default)]
pub struct Journal {
    /// The oldest first. They are put into words only when shown.
    pub entries: VecDeque<Entry>,
    /// The hub says this again after every save.
    comfort: Option<Comfort>,
}

impl Journal {
    pub fn add(&mut self, entry: Entry) {
        if matches!(entry, Entry::ToGame(ToGame::Settings { settings }) if self.comfort.replace(settings) == Some(settings))
        {
            return;
        }
        if self.entries.len() == KEPT {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }
}

impl Entry {
    /// What kind it is, and the rest.
    pub fn words(&self) -> (&'static str, String) {
        match self {
            Self::Event(step) => ("event", step.to_string()),
            Self::Effect(Effect::Sent(ToHub::Log { message, .. })) => ("→hub", format!("log {message}")),
            Self::Effect(Effect::Sent(ToHub::Save { id, .. })) => ("→hub", format!("save id={id}")),
            Self::Effect(Effect::Sent(message)) => ("→hub", brief(message)),
            Self::ToGame(message) => ("→game", brief(message)),
            Self::Effect(Effect::Store(request)) => match &request.write {
                Some(text) => ("effect", format!("write {} {} B", request.key, text.len())),
                None => ("effect", format!("read {}", request.key)),
            },
            Self::Effect(Effect::Sound(tones)) => ("effect", format!("sound, {} tones", tones.len())),
            Self::Effect(Effect::Load(..)) => ("effect", "load the stage".into()),
            Self::Effect(Effect::Prefetch(_)) => ("effect", "prefetch the stage".into()),
            Self::Effect(effect) => ("effect", format!("{effect:?}")),
            Self::Printed(line) => ("print", line.clone()),
        }
    }
}

/// A contract message as `type key=value …`, with its shortest values first.
fn brief(message: &impl serde::Serialize) -> String {
    let Ok(serde_json::Value::Object(mut fields)) = serde_json::to_value(message) else { return String::new() };
    let kind = fields.remove("type").and_then(|kind| kind.as_str().map(String::from)).unwrap_or_default();
    let mut fields: Vec<_> = fields.iter().map(|(key, value)| format!(" {key}={value}").replace('"', "")).collect();
    fields.sort_by_key(String::len);
    kind + &fields.concat()
}
