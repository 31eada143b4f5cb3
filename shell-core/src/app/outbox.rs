//! What the hub's half and the game's half of the app share: the time, and their queues.

use std::collections::VecDeque;

use super::Effect;
use crate::contract::{ToGame, ToHub};
use crate::flow::{RequestId, Timer};
use crate::geometry::Area;
use crate::language::{Lang, Text};
use crate::script::Tape;

/// A passing notice stays at least this long, and then until the player does something.
const NOTICE_MS: u64 = 5_000;

#[derive(Clone, Debug)]
pub(crate) enum Message {
    ToHub(ToHub),
    ToGame(ToGame),
}

#[derive(Clone, Debug)]
pub(crate) struct Outbox {
    pub now: u64,
    pub area: Area,
    pub reduced_motion: bool,
    pub next_request: RequestId,
    /// Held back until the save has been asked for again, so that the stage starts from the newest.
    pub wanted_load: Option<RequestId>,
    /// Held back until storage has answered everything, because a last write may take several requests.
    pub wanted_quit: bool,
    /// The same, for [`Effect::NeedsOnline`].
    pub wanted_online: bool,
    pub lang: Lang,
    pub messages: VecDeque<Message>,
    pub effects: VecDeque<Effect>,
    pub tape: Tape,
    /// What the game has been told, while a debugger listens.
    pub overheard: Option<Vec<ToGame>>,
    notice: Option<(&'static Text, u64)>,
}

impl Outbox {
    pub fn new(now: u64, tape: Tape) -> Self {
        Self {
            now,
            area: Area::PHONE,
            reduced_motion: false,
            next_request: RequestId(1),
            wanted_load: None,
            wanted_quit: false,
            wanted_online: false,
            lang: Lang::default(),
            messages: VecDeque::new(),
            effects: VecDeque::new(),
            tape,
            overheard: None,
            notice: None,
        }
    }

    pub fn take_request_id(&mut self) -> RequestId {
        let next = RequestId(self.next_request.0.wrapping_add(1));
        std::mem::replace(&mut self.next_request, next)
    }

    pub fn take_message_id(&mut self) -> String {
        crate::language::digits(self.take_request_id().0.into())
    }

    pub fn tell_hub(&mut self, message: ToHub) {
        self.messages.push_back(Message::ToHub(message));
    }

    pub fn tell_game(&mut self, message: ToGame) {
        if !cfg!(target_family = "wasm")
            && let Some(overheard) = &mut self.overheard
        {
            overheard.push(message.clone());
        }
        self.messages.push_back(Message::ToGame(message));
    }

    pub fn effect(&mut self, effect: Effect) {
        self.tape.effect(self.now, &effect);
        self.effects.push_back(effect);
    }

    pub fn arm(&self, timer: Timer) -> Option<(Timer, u64)> {
        Some((timer, self.now.saturating_add(timer.length_ms())))
    }

    pub fn notify(&mut self, notice: &'static Text) {
        self.notice = Some((notice, self.now.saturating_add(NOTICE_MS)));
    }

    pub fn notice(&self) -> Option<&'static Text> {
        self.notice.map(|(notice, _)| notice)
    }

    pub fn dismiss_read_notice(&mut self) {
        self.notice = self.notice.filter(|&(_, read_by)| self.now < read_by);
    }
}
