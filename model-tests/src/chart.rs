//! Draws the machines in Mermaid, from what they do when every event is tried in every state.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fmt::Debug;

use shell_core::app::state_path;
use shell_core::catalog::GameIndex;
use shell_core::contract::{Mode, Offers};
use shell_core::flow::hub::{self, Hub, Visit};
use shell_core::flow::lobby::{self, Lobby};
use shell_core::flow::shell::{self, Context, Event, Shell};
use shell_core::flow::{Action, RequestId, Timer};
use statig::blocking::IntoStateMachineExt;

use crate::moves::MODES;

/// The manual, with each chart in place of the one that follows its marker.
pub fn refreshed(manual: &str) -> String {
    [("shell", of_shell()), ("hub", of_hub()), ("lobby", of_lobby())].iter().fold(
        manual.into(),
        |manual: String, (name, chart)| {
            let marker = format!("<!-- generated: {name} -->\n```mermaid\n");
            let parts = manual.split_once(&marker).and_then(|(before, rest)| Some((before, rest.split_once("```")?.1)));
            parts.map_or(manual.clone(), |(before, after)| format!("{before}{marker}{}```{after}", chart.mermaid()))
        },
    )
}

/// Names from the outermost superstate down.
type Place = Vec<String>;
type Facts = BTreeSet<&'static str>;

#[derive(Default)]
struct Chart {
    first: String,
    /// For each state and event: where it led, under which facts.
    trials: BTreeMap<(Place, String), BTreeMap<Place, BTreeSet<Facts>>>,
}

fn name(value: impl Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

/// `Press(NewGame)` is `press NewGame`, and `Ready { .. }` is `Ready`.
fn label(event: impl Debug) -> String {
    let text = format!("{event:?}");
    match text.split_once('(') {
        Some((kind @ ("Press" | "Timer"), inner)) => {
            format!("{} {}", kind.to_lowercase(), name(format_args!("{}", inner.trim_start_matches("Lobby("))))
        }
        _ => name(event),
    }
}

fn true_ones<const N: usize>(facts: [(&'static str, bool); N]) -> Facts {
    facts.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| name).collect()
}

fn shell_events() -> Vec<Event> {
    use Action::*;
    let presses =
        [Play, NewGame, Settings, HowTo, Exit, Back, Cancel, Confirm, Retry, Menu, Resume, MainMenu, Again, Row(0)];
    let mut events = vec![Event::Init, Event::Back, Event::Hide, Event::Show, Event::Close, Event::Superseded];
    events.extend([Event::Loaded(RequestId(0)), Event::LoadFailed(RequestId(0)), Event::Fault]);
    events.extend([Event::CardOpened, Event::CardClosed, Event::Over]);
    events.extend([false, true].map(|continued| Event::Ready { continued }));
    events.extend([Timer::Count, Timer::LastTaps].map(Event::Timer));
    events.extend(presses.map(Event::Press));
    events
}

fn of_shell() -> Chart {
    let kinds = |mode| [false, true].map(|timed| Shell { timed, mode, offers: Offers::default() }.state_machine());
    let mut queue: Vec<_> = MODES.into_iter().flat_map(kinds).collect();
    let (mut chart, mut seen, events) =
        (Chart { first: name(queue[0].state()), ..Chart::default() }, HashSet::new(), shell_events());
    while let Some(machine) = queue.pop() {
        let (state, kind) = (machine.state(), *machine.inner());
        if !seen.insert((kind, state.clone())) {
            continue;
        }
        let storage = format!("{state:?}");
        for (event, saves) in events.iter().flat_map(|event| (0..4).map(move |saves| (event, saves))) {
            let (in_progress, how_to_seen, mut next) = (saves & 1 == 1, saves & 2 == 2, machine.clone());
            next.handle_with_context(event, &mut Context { in_progress, how_to_seen, ..Context::default() });
            let facts = true_ones([
                ("solo", !kind.mode.is_direct()),
                ("direct", kind.mode.is_direct()),
                ("no table", kind.mode.is_pausable()),
                ("timed", kind.timed),
                ("in progress", in_progress),
                ("how-to seen", how_to_seen),
                ("how-to unseen", !how_to_seen),
                ("saved game", *event == Event::Ready { continued: true }),
                ("hidden", storage.contains("away: true")),
                ("card waits", storage.contains("waiting: GameCard")),
                ("end waits", storage.contains("waiting: EndCard")),
                ("after 1", *state == shell::State::Countdown { number: 1 }),
            ]);
            chart.note(state_path::<Shell>(state), event, state_path::<Shell>(next.state()), facts);
            queue.push(next);
        }
    }
    chart
}

fn of_hub() -> Chart {
    let mut queue: Vec<_> =
        [false, true].map(|asks_before_quit| Hub { asks_before_quit, hidden: false }.state_machine()).into();
    let (mut chart, mut seen) = (Chart { first: name(queue[0].state()), ..Chart::default() }, HashSet::new());
    while let Some(machine) = queue.pop() {
        if !seen.insert((*machine.inner(), machine.state().clone())) {
            continue;
        }
        let table = Visit { game: GameIndex(0), mode: Mode::Table };
        let of_lobby = [hub::Event::LobbyShown, hub::Event::LobbyClosed, hub::Event::Covered(false)];
        let covers = machine.state().visit().filter(|visit| *visit == table).map(|_| hub::Event::Covered(true));
        let opens = (*machine.state() == hub::State::Lobby).then_some(hub::Event::Open(table));
        for event in crate::search::hub_events().into_iter().chain(of_lobby).chain(covers).chain(opens) {
            let mut next = machine.clone();
            next.handle_with_context(&event, &mut Vec::new());
            let facts = true_ones([
                ("terminal or desktop", machine.asks_before_quit),
                ("web", !machine.asks_before_quit),
                ("direct", machine.state().visit() == Some(table)),
                ("solo", machine.state().visit() != Some(table)),
            ]);
            chart.note(state_path::<Hub>(machine.state()), &event, state_path::<Hub>(next.state()), facts);
            queue.push(next);
        }
    }
    chart
}

fn lobby_events() -> Vec<lobby::Event> {
    use lobby::{Event::*, Place, Press as Control, RoomCode};
    let (game, code) = (GameIndex(0), RoomCode::read("123456").expect("a code"));
    let mut events = vec![Back, Wanted(game), Invited(code), NoSuchRoom, NewHand, Ejected, ReplayArrived, GameExit];
    events.push(Previewed { code, game, is_yours: false });
    events.extend((0..4).map(|bits| InRoom(Place { game, seated: bits & 1 == 1, dealt: bits & 2 == 2 })));
    let controls = [
        Control::NewRoom,
        Control::TypeCode,
        Control::Replays,
        Control::Options,
        Control::Qr,
        Control::Done,
        Control::Leave,
    ];
    events.extend(controls.map(Action::Lobby).into_iter().chain([Action::Cancel, Action::Confirm]).map(Press));
    events
}

fn of_lobby() -> Chart {
    let mut queue = vec![Lobby.state_machine()];
    let (mut chart, mut seen) = (Chart { first: name(queue[0].state()), ..Chart::default() }, HashSet::new());
    while let Some(machine) = queue.pop() {
        if !seen.insert(machine.state().clone()) {
            continue;
        }
        for event in lobby_events() {
            let mut next = machine.clone();
            next.handle_with_context(
                &event,
                &mut lobby::Context { signed_in: true, may_configure: true, ..Default::default() },
            );
            let place = if let lobby::Event::InRoom(place) = event { Some(place) } else { machine.state().place() };
            let holds = |test: fn(lobby::Place) -> bool| place.is_some_and(test);
            let facts = true_ones([
                ("a hand to see", holds(|it| it.dealt)),
                ("no hand to see", holds(|it| !it.dealt)),
                ("seated", holds(|it| it.seated)),
                ("watching", holds(|it| !it.seated)),
            ]);
            chart.note(state_path::<Lobby>(machine.state()), &event, state_path::<Lobby>(next.state()), facts);
            queue.push(next);
        }
    }
    chart
}

fn common<'a>(all: impl Iterator<Item = &'a Facts>) -> Facts {
    all.cloned().reduce(|some, more| &some & &more).unwrap_or_default()
}

impl Chart {
    fn note(&mut self, from: Place, event: impl Debug, to: Place, facts: Facts) {
        self.trials.entry((from, label(event))).or_default().entry(to).or_default().insert(facts);
    }

    /// Source, target and label. A guard is what always held when the arrow was taken, but not always in its source.
    fn arrows(&self) -> BTreeSet<(&[String], &str, String)> {
        let mut arrows = BTreeSet::new();
        for ((from, event), outcomes) in &self.trials {
            let always = common(outcomes.values().flatten());
            for (to, facts) in outcomes.iter().filter(|(to, _)| *to != from) {
                let mut guard = &common(facts.iter()) - &always;
                if guard.contains("solo") {
                    guard.remove("no table");
                }
                let guard = Vec::from_iter(guard).join(", ");
                let label = if guard.is_empty() { event.clone() } else { format!("{event} [{guard}]") };
                arrows.insert((from.as_slice(), to[to.len() - 1].as_str(), label));
            }
        }
        arrows
    }

    fn mermaid(&self) -> String {
        let states: BTreeSet<_> = self.trials.keys().map(|(place, _)| place.as_slice()).collect();
        let mut text = format!("stateDiagram-v2\n    [*] --> {}\n", self.first);
        nest(&states, &[], &mut text);
        let (arrows, mut lines) = (self.arrows(), BTreeMap::<_, BTreeSet<_>>::new());
        for (from, to, label) in &arrows {
            // An arrow that every state of a superstate has is drawn once, from the superstate.
            let is_shared = |depth: &usize| {
                let mut inside = states.iter().filter(|state| state.starts_with(&from[..*depth]));
                inside.all(|state| arrows.contains(&(*state, *to, label.clone())))
            };
            let depth = (1..from.len()).find(is_shared).unwrap_or(from.len());
            lines.entry((&from[depth - 1], *to)).or_default().insert(label.as_str());
        }
        for ((from, to), labels) in lines {
            text += &format!("    {from} --> {to}: {}\n", Vec::from_iter(labels).join(" / "));
        }
        text
    }
}

fn nest(states: &BTreeSet<&[String]>, outer: &[String], text: &mut String) {
    let inside = states.iter().filter(|state| state.starts_with(outer)).map(|state| &state[..=outer.len()]);
    let indent = "    ".repeat(outer.len() + 1);
    for child in inside.collect::<BTreeSet<_>>() {
        let name = &child[outer.len()];
        if states.contains(child) {
            *text += &format!("{indent}{name}\n");
        } else {
            *text += &format!("{indent}state {name} {{\n");
            nest(states, child, text);
            *text += &format!("{indent}}}\n");
        }
    }
}
