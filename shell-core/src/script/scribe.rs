//! Makes a script from an app's tape.
//!
//! The driver answers every request at once and in order, and so does a frontend nearly always. Where it did, the script
//! says nothing of the answers. Where it did not, the script holds the requests and gives each answer its own step.

use std::collections::VecDeque;

use super::naming::OWN;
use super::tape::{Note, Showing, TAPE_CAP};
use super::{Answer, Control, Setup, Step};
use crate::app::Options;
use crate::flow::{RequestId, Screen};
use crate::manifest::Manifest;
use crate::online::{ACCOUNT_KEY_PREFIX, Account};

type Timed = (u64, Note);

/// Turns [`App::tape`](crate::app::App::tape) into steps that repeat the run, as the tape grows.
///
/// ```
/// use shell_core::app::{App, Event, Input, Options};
/// use shell_core::script::Scribe;
///
/// let mut app: App = App::recorded(&[], Options { seed: 7, ..Options::default() }, 0);
/// app.handle(250, Event::Input(Input::Hide));
///
/// let script = Scribe::new(&[]).finish(app.tape(), 300);
/// assert!(script.contains("start seed 7\n") && script.contains("wait 250\nhide\nwait 50\n"));
/// ```
pub struct Scribe {
    games: &'static [Manifest],
    /// How many bytes of the tape have been read.
    read: usize,
    /// The time that the steps have reached, and the time of the last note.
    written_at: u64,
    noted_at: u64,
    /// The storage requests that have no answer yet, with their keys.
    asked: VecDeque<(RequestId, String)>,
    /// The keys that storage has answered for. Under any other, a text is one that the run began with.
    known_keys: Vec<String>,
    holds_stores: bool,
    /// The newest load, while the script holds it. An answer to an older one changes nothing.
    held_load: Option<RequestId>,
    showing: Option<Showing>,
    /// What the steps last expected.
    expected: Option<Showing>,
    steps: Vec<Step>,
}

impl Scribe {
    /// The first line of every recording.
    pub const HEADING: &str =
        "# A run of Tò He. `tohe run FILE` repeats it, and `tohe dev --replay FILE` steps through it.\n";

    /// `games` must be those that the app was given.
    pub fn new(games: &'static [Manifest]) -> Self {
        Self {
            games,
            read: 0,
            written_at: 0,
            noted_at: 0,
            asked: VecDeque::new(),
            known_keys: Vec::new(),
            holds_stores: false,
            held_load: None,
            showing: None,
            expected: None,
            steps: Vec::new(),
        }
    }

    /// The lines for what has been added to the tape since the last call.
    pub fn text(&mut self, tape: &[u8]) -> String {
        let was_read = self.read;
        let mut text = String::from(if was_read == 0 { Self::HEADING } else { "" });
        text += &lines(&self.steps(tape));
        if was_read < TAPE_CAP && self.read >= TAPE_CAP {
            text += "# The run went on, but a recording holds no more.\n";
        }
        text
    }

    fn steps(&mut self, tape: &[u8]) -> Vec<Step> {
        let (mut notes, mut rest) = (Vec::<Timed>::new(), tape.get(self.read..).unwrap_or_default());
        while let Ok((note, later)) = postcard::take_from_bytes(rest) {
            notes.push(note);
            rest = later;
        }
        self.read = tape.len() - rest.len();
        let mut notes = &*notes;
        while !notes.is_empty() {
            let episode;
            (episode, notes) = notes.split_at(self.episode_length(notes));
            self.write_episode(episode);
        }
        std::mem::take(&mut self.steps)
    }

    /// The last lines, for a run that ends at `now`.
    pub fn finish(&mut self, tape: &[u8], now: u64) -> String {
        let text = self.text(tape);
        if self.read < TAPE_CAP {
            self.expect();
            self.reach(now);
        }
        text + &lines(&std::mem::take(&mut self.steps))
    }

    /// An episode is an event or a deadline, and all that follows until storage owes no answer.
    fn episode_length(&self, notes: &[Timed]) -> usize {
        let mut owed = self.asked.len();
        let mut loads = Vec::new();
        for (index, (at, note)) in notes.iter().enumerate() {
            let is_cause = match note {
                Note::Start(_) | Note::Input(_) | Note::Socket(_) | Note::DrawFailed => true,
                Note::Loaded(id, _) => !loads.contains(id),
                _ => false,
            };
            if index > 0 && owed == 0 && (is_cause || *at != notes[index - 1].0) {
                return index;
            }
            match note {
                Note::StoreAsked(..) => owed += 1,
                Note::Stored(_) | Note::StoreDiffered(..) | Note::StoreFailed(_) => owed = owed.saturating_sub(1),
                Note::LoadAsked(id) => loads.push(*id),
                _ => {}
            }
        }
        notes.len()
    }

    /// If the driver would answer just so by itself: what storage must hold beforehand.
    fn plain(&self, episode: &[Timed]) -> Option<Vec<Step>> {
        let (mut queue, mut stored) = (VecDeque::new(), Vec::new());
        let mut known = self.known_keys.iter().collect::<Vec<_>>();
        for (index, (at, note)) in episode.iter().enumerate() {
            let mut answered = |id| queue.pop_front().filter(|&(front, _)| front == id).map(|(_, key)| key);
            match note {
                _ if *at != episode[0].0 => return None,
                Note::StoreAsked(id, key) => queue.push_back((id, Some(key))),
                Note::LoadAsked(id) if is_loaded(episode, *id) => queue.push_back((id, None)),
                Note::Stored(id) => known.extend(answered(id)?),
                Note::StoreDiffered(id, text) => {
                    let key = answered(id)?.filter(|key| !known.contains(key))?;
                    stored.extend(stored_step(key, text));
                    known.push(key);
                }
                Note::Loaded(id, true) if index > 0 => _ = answered(id)?,
                Note::StoreFailed(_) => return None,
                Note::Start(_) | Note::Input(_) | Note::Socket(_) | Note::Loaded(..) | Note::DrawFailed
                    if index > 0 =>
                {
                    return None;
                }
                _ => {}
            }
        }
        (queue.is_empty() && !self.holds_stores).then_some(stored)
    }

    fn write_episode(&mut self, episode: &[Timed]) {
        let plain = self.plain(episode);
        let is_held =
            |(_, note): &Timed| matches!(*note, Note::LoadAsked(id) if plain.is_none() || !is_loaded(episode, id));
        match &plain {
            Some(stored) => stored.iter().for_each(|step| self.prepare(step.clone())),
            None if self.holds_stores => {}
            None => self.prepare(Step::Store(Control::Hold)),
        }
        self.holds_stores = plain.is_none();
        if episode.iter().any(is_held) {
            self.prepare(Step::Load(Control::Hold));
        }
        for (index, timed @ (at, note)) in episode.iter().enumerate() {
            // A replay draws after every step, so it may fail sooner than the run did.
            if *at != self.noted_at && *note != Note::DrawFailed {
                self.expect();
            }
            let later = &episode[index + 1..];
            self.write_note(*at, note, later);
            self.noted_at = *at;
            if let Note::LoadAsked(id) = note {
                self.held_load = is_held(timed).then_some(*id);
                if self.held_load.is_some() && later.iter().any(is_held) {
                    self.prepare(Step::Load(Control::Hold));
                }
            }
        }
        if self.holds_stores && self.asked.is_empty() {
            self.holds_stores = false;
            self.prepare(Step::Store(Control::Finish));
        }
    }

    fn write_note(&mut self, at: u64, note: &Note, later: &[Timed]) {
        match note {
            Note::Start(options) => {
                let game = options.open.and_then(|visit| self.games.get(visit.game.0)).map(|game| game.id.into());
                let mode = options.open.map_or_default(|visit| visit.mode);
                let Options { seed, lang, signed_in, has_server, lacks_resources, outlet, .. } = *options;
                self.act(
                    at,
                    Step::Start(Setup { game, seed, lang, mode, signed_in, has_server, lacks_resources, outlet }),
                );
            }
            Note::Input(input) => {
                let step = match Step::of_input(input, self.games, self.showing.and_then(|it| it.game)) {
                    // Only a control that is on screen leads to another screen.
                    Step::Stray(id) if !id.starts_with(OWN) && self.changes_screen(at, later) => Step::Press(id),
                    step => step,
                };
                self.act(at, step);
            }
            Note::StoreAsked(id, key) => self.asked.push_back((*id, key.clone())),
            Note::Stored(id) | Note::StoreDiffered(id, _) | Note::StoreFailed(id) => self.write_answer(at, *id, note),
            Note::Loaded(id, worked) if self.held_load == Some(*id) => {
                self.held_load = None;
                self.act(at, Step::Load(if *worked { Control::Finish } else { Control::Fail }));
            }
            Note::Socket(news) => self.act(at, Step::Socket(news.without_secrets())),
            Note::Shows(showing) => self.showing = Some(*showing),
            Note::LoadAsked(_) | Note::Loaded(..) | Note::DrawFailed => {}
        }
    }

    fn changes_screen(&self, at: u64, later: &[Timed]) -> bool {
        let next = later.iter().find(|(_, note)| !matches!(note, Note::StoreAsked(..) | Note::LoadAsked(_)));
        let before = self.showing.map(|it| it.screen);
        matches!(next, Some((then, Note::Shows(it))) if *then == at && Some(it.screen) != before && it.screen != Screen::Failed)
    }

    fn write_answer(&mut self, at: u64, id: RequestId, answer: &Note) {
        let Some((_, key)) = self.asked.pop_front_if(|(front, _)| *front == id) else { return };
        if self.holds_stores {
            if let Note::StoreDiffered(_, text) = answer {
                stored_step(&key, text).into_iter().for_each(|step| self.act(at, step));
            }
            let how = if matches!(answer, Note::StoreFailed(_)) { Answer::FailStore } else { Answer::OneStore };
            self.act(at, Step::Answer(how));
        }
        if !self.known_keys.contains(&key) {
            self.known_keys.push(key);
        }
    }

    /// A step that bears on later requests, and must come after all earlier ones.
    fn prepare(&mut self, step: Step) {
        self.act(self.noted_at, step);
    }

    fn act(&mut self, at: u64, step: Step) {
        self.expect();
        self.reach(at);
        self.steps.push(step);
    }

    fn expect(&mut self) {
        let (before, Some(showing)) = (self.expected, self.showing) else { return };
        self.expected = self.showing;
        if before != self.showing {
            self.reach(self.noted_at);
            self.steps
                .extend(Step::expectations(before.map(|it| (it.screen, it.score)), (showing.screen, showing.score)));
        }
    }

    fn reach(&mut self, at: u64) {
        if at > self.written_at {
            self.steps.push(Step::Wait(at - std::mem::replace(&mut self.written_at, at)));
        }
    }
}

impl Step {
    /// The steps that hold a replay to a change of screen or score.
    pub fn expectations(before: Option<(Screen, Option<i64>)>, (screen, score): (Screen, Option<i64>)) -> Vec<Self> {
        let screen = Some(screen).filter(|&it| before.is_none_or(|(before, _)| before != it));
        let score = score.filter(|&it| before.and_then(|(_, before)| before).unwrap_or(0) != it);
        screen.map(Self::Expect).into_iter().chain(score.map(Self::ExpectScore)).collect()
    }
}

fn lines(steps: &[Step]) -> String {
    steps.iter().map(|step| step.to_string() + "\n").collect()
}

fn is_loaded(episode: &[Timed], load: RequestId) -> bool {
    episode.iter().any(|(_, note)| matches!(note, Note::Loaded(id, _) if *id == load))
}

fn stored_step(key: &str, text: &Option<String>) -> Option<Step> {
    let Some(text) = text else { return Some(Step::Erased(key.into())) };
    let text = if key.starts_with(ACCOUNT_KEY_PREFIX) { Account::without_token(text)? } else { text.clone() };
    Some(Step::Stored { key: key.into(), text })
}
