//! What an app notes as it runs, in a few bytes an event. A [`Scribe`](super::Scribe) makes the script from it.
//!
//! The two are apart so that the web's first download holds only this half.

use serde::{Deserialize, Serialize};

use crate::app::{Effect, Event, Input, Options};
use crate::catalog::GameIndex;
use crate::flow::{RequestId, Screen};
use crate::online::{ONLINE, SocketNews};
use crate::store::StoreAnswer;

/// A tape takes no more notes once it is this long: about three hours of a mouse that never rests.
pub const TAPE_CAP: usize = 8 << 20;

/// It borrows when it is written, and owns when it is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Note<I = Input, T = String> {
    Start(Options),
    Input(I),
    /// With the key.
    StoreAsked(RequestId, T),
    Stored(RequestId),
    StoreDiffered(RequestId, Option<T>),
    StoreFailed(RequestId),
    LoadAsked(RequestId),
    /// With whether it gave a stage.
    Loaded(RequestId, bool),
    Shows(Showing),
    /// The stage failed as it was drawn, which no event tells of.
    DrawFailed,
    #[cfg_attr(not(feature = "online"), serde(skip))]
    Socket(SocketNews),
}

/// What a replay is checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Showing {
    pub screen: Screen,
    pub game: Option<GameIndex>,
    pub score: Option<i64>,
}

/// Each note after its time, in postcard. The default one is switched off.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tape {
    keeper: Keeper,
    /// Of all that was noted; 0 while it is switched off.
    length: usize,
    showing: Option<Showing>,
    /// The newest. What an earlier one brings changes nothing.
    socket: RequestId,
}

/// Where a tape's bytes go.
#[derive(Clone, Debug)]
pub(crate) enum Keeper {
    Own(Vec<u8>),
    Outside(fn(&[u8])),
}

impl Default for Keeper {
    fn default() -> Self {
        Self::Own(Vec::new())
    }
}

impl Tape {
    pub fn start(now: u64, options: Options, keeper: Keeper) -> Self {
        let mut tape = Self { keeper, ..Self::default() };
        tape.write(now, &Note::Start(options));
        tape
    }

    pub fn bytes(&self) -> &[u8] {
        if let Keeper::Own(bytes) = &self.keeper { bytes } else { &[] }
    }

    pub fn is_running(&self) -> bool {
        (1..TAPE_CAP).contains(&self.length)
    }

    pub fn event<S>(&mut self, now: u64, event: &Event<S>) {
        let note = match event {
            Event::Socket(id, news) if ONLINE && *id == self.socket => Note::Socket(news.clone()),
            Event::Tick | Event::Socket(..) => return,
            Event::Input(input) => Note::Input(input),
            Event::Stored(id, StoreAnswer::Done) => Note::Stored(*id),
            Event::Stored(id, StoreAnswer::Differs(text)) => Note::StoreDiffered(*id, text.as_deref()),
            Event::Stored(id, StoreAnswer::Failed(_)) => Note::StoreFailed(*id),
            Event::Loaded(id, stage) => Note::Loaded(*id, stage.is_ok()),
        };
        self.note(now, &note);
    }

    pub fn effect(&mut self, now: u64, effect: &Effect) {
        match effect {
            Effect::Store(request) => self.note(now, &Note::StoreAsked(request.id, &request.key)),
            Effect::Load(id, _) => self.note(now, &Note::LoadAsked(*id)),
            Effect::Socket(id, _) if ONLINE => self.socket = *id,
            _ => {}
        }
    }

    pub fn shows(&mut self, now: u64, showing: Showing) {
        if self.showing.replace(showing) != Some(showing) {
            self.note(now, &Note::Shows(showing));
        }
    }

    pub fn draw_failed(&mut self, now: u64) {
        self.note(now, &Note::DrawFailed);
    }

    fn note(&mut self, now: u64, note: &Note<&Input, &str>) {
        if self.is_running() {
            self.write(now, note);
        }
    }

    fn write(&mut self, now: u64, note: &Note<&Input, &str>) {
        // Writing to a Vec cannot fail.
        let bytes = postcard::to_vec(&(now, note)).unwrap_or_default();
        self.length += bytes.len();
        match &mut self.keeper {
            Keeper::Own(kept) => kept.extend_from_slice(&bytes),
            Keeper::Outside(keep) => keep(&bytes),
        }
    }
}
