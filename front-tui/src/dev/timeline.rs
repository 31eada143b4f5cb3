//! A run as a list of steps, and the app at any point of it. Going back runs the steps again from the start.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use shell_core::app::Input;
use shell_core::catalog::Catalog;
use shell_core::geometry::Area;
use shell_core::script::{Driver, Scribe, Setup, Step, parse_line};
use shell_core::stage::Phase;
use shell_core::store::MemoryStorage;
use shell_core::view::View;

use super::journal::{Entry, Journal};
use super::seen::Seen;
use crate::Engine;

/// After this many steps, and this many milliseconds into the wait that follows them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place(pub usize, pub u64);

#[derive(Clone, Default)]
struct Branch {
    steps: Vec<Step>,
    /// For each step that has been run.
    seen: Vec<Seen>,
}

/// All that another build needs to come to the same place.
#[derive(Serialize, Deserialize)]
pub struct Packed(Vec<String>, Vec<Seen>, Place);

pub struct Timeline {
    catalog: Catalog,
    branch: Branch,
    /// The one that was last cut off.
    other: Option<(Branch, Place)>,
    place: Place,
    /// Input and time are added to the run. It is then at its end.
    is_live: bool,
    /// How the last step differed from before, and where the run was going.
    difference: Option<(String, Place)>,
    /// The run has been taken past a difference, so more are to be expected.
    is_changed: bool,
    driver: Driver<MemoryStorage>,
    areas: Areas,
    pub journal: Journal,
}

/// The board's space. A phone's run is played in its own area, and drawn in the terminal's.
struct Areas {
    by_steps: Area,
    wanted: Area,
    applied: Area,
}

fn new_driver(catalog: Catalog) -> Driver<MemoryStorage> {
    let mut driver = Driver::new(catalog, &Setup::default(), MemoryStorage::default()).expect("no game is named");
    driver.overhear();
    driver
}

fn is_check(step: &Step) -> bool {
    matches!(step, Step::Expect(_) | Step::ExpectScore(_))
}

fn is_hover(step: &Step) -> bool {
    matches!(step, Step::Pointer(Phase::Move, _))
}

impl Timeline {
    fn new(catalog: Catalog, branch: Branch) -> Self {
        Self {
            catalog,
            branch,
            other: None,
            place: Place::default(),
            is_live: false,
            difference: None,
            is_changed: false,
            driver: new_driver(catalog),
            areas: Areas { by_steps: Area::PHONE, wanted: Area::PHONE, applied: Area::PHONE },
            journal: Journal::default(),
        }
    }

    pub fn live(catalog: Catalog, opening: Vec<Step>) -> Self {
        let mut timeline = Self::new(catalog, Branch { steps: opening, seen: Vec::new() });
        timeline.go_to(timeline.end());
        timeline.is_live = true;
        timeline
    }

    /// At its start. A last `quit` is left out, so that its end can be looked at and played on from.
    pub fn of_script(catalog: Catalog, mut steps: Vec<Step>) -> Self {
        let last_start = steps.iter().rposition(|step| matches!(step, Step::Start(_) | Step::Restart)).unwrap_or(0);
        steps.truncate((last_start..steps.len()).find(|&index| steps[index] == Step::Quit).unwrap_or(steps.len()));
        let mut timeline = Self::new(catalog, Branch { steps, seen: Vec::new() });
        timeline.go_to(timeline.start());
        timeline
    }

    /// As far towards where it was as the run is still the same.
    pub fn unpack(catalog: Catalog, Packed(lines, seen, place): Packed) -> Self {
        let steps = lines.iter().map(|line| parse_line(line).ok().flatten().unwrap_or(Step::Wait(0))).collect();
        let mut timeline = Self::new(catalog, Branch { steps, seen });
        timeline.go_to(place);
        timeline
    }

    /// At a difference it keeps the old run, so that taking the edit back leads to the old place.
    pub fn pack(&self) -> Packed {
        let place = self.difference.as_ref().map_or(self.place, |(_, goal)| *goal);
        Packed(self.branch.steps.iter().map(Step::to_string).collect(), self.branch.seen.clone(), place)
    }

    /// The run as a recording, with a check at each change.
    pub fn script(&self) -> String {
        let (mut text, mut before) = (String::from(Scribe::HEADING), None);
        for (index, step) in self.branch.steps.iter().enumerate() {
            let seen = self.branch.seen.get(index);
            if seen.is_none_or(|seen| seen.failure.is_none() && !is_check(step)) {
                text += &format!("{step}\n");
            }
            if let Some(seen) = seen.map(|seen| (seen.screen, seen.score)).filter(|_| index + 1 >= self.start().0) {
                text.extend(Step::expectations(before.replace(seen), seen).iter().map(|check| format!("{check}\n")));
            }
        }
        text
    }

    pub fn driver(&self) -> &Driver<MemoryStorage> {
        &self.driver
    }

    pub fn steps(&self) -> &[Step] {
        &self.branch.steps
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn is_live(&self) -> bool {
        self.is_live
    }

    pub fn difference(&self) -> Option<&str> {
        self.difference.as_ref().map(|(words, _)| words.as_str())
    }

    /// Just after the header.
    pub fn start(&self) -> Place {
        Place(self.steps().iter().position(|step| matches!(step, Step::Start(_))).map_or(0, |index| index + 1), 0)
    }

    pub fn end(&self) -> Place {
        Place(self.steps().len(), 0)
    }

    /// The place so many steps on, or back. Checks and a mouse's moves do not count.
    pub fn steps_away(&self, count: isize) -> Place {
        let is_stop =
            |place: &Place| match (place.0.checked_sub(1).map(|it| &self.steps()[it]), self.steps().get(place.0)) {
                (Some(last), Some(next)) => {
                    !(is_check(next) || is_hover(last) || is_hover(next) && matches!(last, Step::Wait(_)))
                }
                _ => true,
            };
        let mut stops = (self.start().0..=self.end().0).map(|index| Place(index, 0)).filter(is_stop);
        match count.unsigned_abs() - 1 {
            skipped if count > 0 => stops.by_ref().filter(|&it| it > self.place).nth(skipped).unwrap_or(self.end()),
            skipped => stops.rev().filter(|&it| it < self.place).nth(skipped).unwrap_or(self.start()),
        }
    }

    /// The last place that is not after this time.
    pub fn at_time(&self, mut ms: u64) -> Place {
        for (index, step) in self.steps().iter().enumerate() {
            match *step {
                Step::Wait(length) if length > ms => return Place(index, ms).max(self.start()),
                Step::Wait(length) => ms -= length,
                _ => {}
            }
        }
        self.end()
    }

    /// It stops early, after the first step that does not lead where it did before.
    pub fn go_to(&mut self, goal: Place) {
        self.accept_difference();
        self.is_live = false;
        if goal < self.place {
            (self.driver, self.place, self.journal) = (new_driver(self.catalog), Place::default(), Journal::default());
            (self.areas.by_steps, self.areas.applied) = (Area::PHONE, Area::PHONE);
        }
        while let Some(step) = self.steps().get(self.place.0).filter(|_| self.place < goal).cloned() {
            self.apply_area(self.areas.by_steps);
            let Place(index, waited) = self.place;
            let seen = match step {
                Step::Wait(_) if index == goal.0 => {
                    self.run(&Step::Wait(goal.1 - waited));
                    return self.place = goal;
                }
                Step::Wait(ms) => self.run(&Step::Wait(ms - waited)),
                _ => self.run(&step),
            };
            self.place = Place(index + 1, 0);
            let how = match self.branch.seen.get(index) {
                Some(before) => seen.against(before),
                None => seen.failure.clone().filter(|_| !self.is_changed),
            };
            if index == self.branch.seen.len() {
                self.branch.seen.push(seen);
            }
            if let Some(how) = how {
                return self.difference = Some((format!("Step {} ({step}) differs: {how}.", index + 1), goal));
            }
        }
    }

    /// What the steps lead to now is what they will be held to.
    fn accept_difference(&mut self) {
        if self.difference.take().is_some() {
            let failure = self.branch.seen.get(self.place.0 - 1).and_then(|seen| seen.failure.clone());
            self.branch.seen.truncate(self.place.0 - 1);
            self.branch.seen.push(Seen { failure, ..Seen::of(self.driver.app()) });
            self.is_changed = true;
        }
    }

    /// Plays on from here. What came later is kept as the other branch.
    pub fn go_live(&mut self) {
        self.accept_difference();
        if self.place < self.end() {
            self.other = Some((self.branch.clone(), self.end()));
            let Place(index, waited) = self.place;
            self.branch.steps.truncate(index);
            self.branch.seen.truncate(index);
            if waited > 0 {
                self.branch.steps.push(Step::Wait(waited));
                self.branch.seen.push(Seen::of(self.driver.app()));
            }
            self.place = self.end();
        }
        self.is_live = true;
        if self.areas.by_steps != self.areas.wanted {
            self.add(Step::Area(self.areas.wanted));
        }
    }

    /// Says whether there was another.
    pub fn swap_branches(&mut self) -> bool {
        let Some((other, place)) = self.other.take() else { return false };
        self.accept_difference();
        self.other = Some((std::mem::replace(&mut self.branch, other), self.place));
        self.place = Place(usize::MAX, 0);
        self.go_to(place);
        true
    }

    /// Runs a step and makes it the run's last, branching if need be.
    pub fn add(&mut self, step: Step) {
        if !self.is_live {
            self.go_live();
        }
        let seen = self.run(&step);
        match (self.branch.steps.last_mut(), step) {
            (Some(Step::Wait(earlier)), Step::Wait(ms)) => {
                *earlier += ms;
                self.branch.seen.pop();
            }
            (_, step) => self.branch.steps.push(step),
        }
        self.branch.seen.push(seen);
        self.place = self.end();
    }

    fn run(&mut self, step: &Step) -> Seen {
        if let Step::Area(area) = *step {
            (self.areas.by_steps, self.areas.applied) = (area, area);
        }
        if !matches!(step, Step::Wait(_)) && !is_check(step) && !is_hover(step) {
            self.journal.add(Entry::Event(step.clone()));
        }
        let failure = self.driver.step(step).err().map(|failure| failure.to_string());
        self.listen();
        Seen { failure, ..Seen::of(self.driver.app()) }
    }

    fn listen(&mut self) {
        self.driver.take_sent();
        let (effects, told) = self.driver.overhear();
        let entries = effects.into_iter().map(Entry::Effect).chain(told.into_iter().map(Entry::ToGame));
        entries.for_each(|entry| self.journal.add(entry));
    }

    fn apply_area(&mut self, area: Area) {
        if self.areas.applied != area {
            self.areas.applied = area;
            let _ = self.driver.step(&Step::Area(area));
        }
    }
}

impl Engine for Timeline {
    fn input(&mut self, input: Input) {
        if let Input::Resize(area) = input {
            self.areas.wanted = area;
        }
        if self.is_live {
            let open = self.driver.app().hub().state().visit().map(|visit| visit.game);
            self.add(Step::of_input(&input, self.catalog.manifests, open));
        }
    }

    fn view(&mut self) -> View {
        self.apply_area(self.areas.wanted);
        let (before, view) = (self.driver.app().screen(), self.driver.view());
        self.listen();
        // The stage failed as it was drawn. This step draws it at the same time in a replay.
        if self.is_live && view.screen != before {
            self.add(Step::Expect(view.screen));
        }
        view
    }

    fn now(&self) -> u64 {
        self.driver.now()
    }

    fn rest(&self, frame: Duration) -> Option<Duration> {
        let app = self.driver.app();
        let until_due = app.deadline().map(|due| Duration::from_millis(due.saturating_sub(self.now())));
        until_due.into_iter().chain(app.is_animating().then_some(frame)).min()
    }
}
