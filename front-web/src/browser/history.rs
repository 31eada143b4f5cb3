//! Lets the browser's Back reach the app, with at most one history entry of our own.
//!
//! The page was loaded in the *base* entry. While the app has a use for Back, we stand on a *guard* entry above it:
//! falling off it is a Back, and we step up again if there is still a use. With none, Back leaves the site as usual.

use web_sys::{Location, Window};

pub struct History {
    history: web_sys::History,
    location: Location,
    pub root: String,
    /// The path last written to the current entry.
    path: Option<String>,
    on_guard: bool,
    step: Step,
    /// Browsers skip over entries that a page adds before the player has touched it.
    may_add: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Still,
    /// The player has just gone back, so the guard entry is still there ahead of us.
    FellOff,
    /// Our own `go` has not landed yet.
    Moving,
    /// Another page is loading. The player may stop that, so their next gesture asks for it again.
    Leaving,
}

pub enum Arrival {
    Back,
    /// The entry's path below the root.
    Forward(String),
    Expected,
}

const GUARD: &str = "tohe";

impl History {
    pub fn new(window: &Window, root: String) -> Option<Self> {
        let history = window.history().ok()?;
        let on_guard = is_guard(&history);
        Some(Self {
            history,
            location: window.location(),
            root,
            path: None,
            on_guard,
            step: Step::Still,
            may_add: false,
        })
    }

    pub fn allow_entries(&mut self) {
        self.may_add = true;
        if self.step == Step::Leaving {
            self.step = Step::Still;
        }
    }

    /// The address below the root, with its query.
    pub fn path(&self) -> Option<String> {
        Some(self.location.href().ok()?.strip_prefix(&self.root)?.into())
    }

    /// Call on `popstate`.
    pub fn arrive(&mut self) -> Arrival {
        // Typing a fragment into the address adds an entry that is not ours, and is no Back.
        if self.step != Step::Moving && self.location.hash().is_ok_and(|hash| !hash.is_empty()) {
            self.go(-1);
            return Arrival::Expected;
        }
        let was_on_guard = std::mem::replace(&mut self.on_guard, is_guard(&self.history));
        self.path = None;
        match (std::mem::replace(&mut self.step, Step::Still), was_on_guard, self.on_guard) {
            (Step::Moving, ..) => Arrival::Expected,
            (_, true, false) => {
                self.step = Step::FellOff;
                Arrival::Back
            }
            (_, false, true) => Arrival::Forward(self.path().unwrap_or_default()),
            _ => Arrival::Expected,
        }
    }

    /// Moves to the right entry, and gives it the address of `path` below the root.
    pub fn follow(&mut self, wants_back: bool, path: &str) {
        let fell_off = match self.step {
            Step::Moving => return,
            step => step == Step::FellOff,
        };
        self.step = Step::Still;
        let address = || [&self.root, path].concat();
        match (wants_back, self.on_guard) {
            // Going forward adds no entry, so Back keeps working with no tap in between.
            (true, false) if fell_off => return self.go(1),
            (false, true) => return self.go(-1),
            (true, false) if self.may_add => {
                self.on_guard = self.history.push_state_with_url(&GUARD.into(), "", Some(&address())).is_ok();
                self.may_add = self.on_guard;
            }
            _ if self.path.as_deref() == Some(path) => return,
            _ if self.location.href().is_ok_and(|here| here.strip_prefix(&address()).is_some_and(is_query)) => {}
            _ => {
                let state = self.history.state().unwrap_or_default();
                let _ = self.history.replace_state_with_url(&state, "", Some(&address()));
            }
        }
        self.path = Some(path.into());
    }

    /// Puts the root's own page in the base entry. Call it again after each `popstate`.
    pub fn load_root(&mut self) {
        match self.step {
            Step::Moving | Step::Leaving => {}
            _ if self.on_guard => self.go(-1),
            _ => self.step = self.location.replace(&self.root).map_or(Step::Still, |()| Step::Leaving),
        }
    }

    /// Puts the page at `path` below the root in this entry.
    pub fn load(&self, path: &str) {
        let _ = self.location.replace(&[&self.root, path].concat());
    }

    /// Does nothing while a step is under way, and then gives `false`.
    pub fn reload(&self) -> bool {
        self.step != Step::Moving && self.location.reload().is_ok()
    }

    /// Goes to whatever page came before ours, if there is one.
    pub fn leave(&self) {
        if self.step == Step::Still && !self.on_guard {
            let _ = self.history.go_with_delta(-1);
        }
    }

    fn go(&mut self, delta: i32) {
        if self.history.go_with_delta(delta).is_ok() {
            self.step = Step::Moving;
        }
    }
}

fn is_guard(history: &web_sys::History) -> bool {
    history.state().is_ok_and(|state| state == GUARD)
}

fn is_query(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with('?')
}
