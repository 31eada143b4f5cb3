//! Game Contract v1 over `postMessage`, both ways. Only the online shell has it.

mod guest;
mod host;
mod listing;
mod wire;

use shell_core::app::{App, Input, Options, Outside, Standing};
use shell_core::catalog::GameIndex;
use shell_core::contract::{Mode, ToHub};
use shell_core::flow::Screen;
use shell_core::flow::hub::Visit;
use shell_core::language::Lang;
use shell_core::manifest::Manifest;
use shell_core::online::ONLINE;
use shell_core::store::{StoreAnswer, StoreRequest};
use shell_core::view::View;
use shell_core::words;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

use self::{guest::Guest, host::Frame, listing::Listed, wire::Loose};
use super::{Page, callback, now, seed, with_page};

const ONLY_GAME: Visit = Visit { game: GameIndex(0), mode: Mode::Solo };

pub enum Bridge {
    /// An exported game. It plays alone until a parent window answers with `init`, which on a plain host is never.
    Exported { parent: Option<Window>, guest: Option<Guest> },
    /// The catalog's page, with outside games from the `first` on.
    Hub { first: usize, listed: &'static [Listed], frame: Option<Frame> },
}

impl Bridge {
    /// Adds the site's outside games to `games`.
    pub fn of_page(window: &Window, is_exported: bool, games: &mut Vec<Manifest>) -> Option<Box<Self>> {
        if !ONLINE {
            return None;
        } else if is_exported {
            let parent = window.parent().ok().flatten().filter(|parent| parent != window);
            return Some(Box::new(Self::Exported { parent, guest: None }));
        }
        // The loader has fetched the list.
        let text = window.document()?.document_element()?.get_attribute("data-outside").filter(|it| !it.is_empty())?;
        let (first, listed) = (games.len(), listing::read(&text, &window.location().origin().ok()?, games));
        Some(Box::new(Self::Hub { first, listed: listed.leak(), frame: None }))
    }

    /// An exported game has no catalog to choose a language in.
    pub fn lang(&self, window: &Window) -> Option<Lang> {
        let is_vietnamese = || window.navigator().language().is_some_and(|tag| tag.starts_with("vi"));
        (ONLINE && matches!(self, Self::Exported { .. })).then(|| if is_vietnamese() { Lang::Vi } else { Lang::En })
    }
}

impl Page {
    fn bridge(&mut self) -> Option<&mut Bridge> {
        self.bridge.as_deref_mut().filter(|_| ONLINE)
    }

    fn guest(&mut self) -> Option<&mut Guest> {
        if let Bridge::Exported { guest, .. } = self.bridge()? { guest.as_mut() } else { None }
    }

    pub(super) fn open_bridge(&mut self) {
        let Some(bridge) = self.bridge.as_deref().filter(|_| ONLINE) else { return };
        let listener = callback(|event| with_page(&mut |page| page.on_message(event.unchecked_ref())));
        let _ = self.window.add_event_listener_with_callback("message", &listener);
        match bridge {
            Bridge::Hub { first, listed, .. } => {
                let outside = |(index, game): (usize, &Listed)| Outside {
                    game: GameIndex(first + index),
                    has_shell: game.has("shell"),
                };
                self.app.stand(Standing::Host(listed.iter().enumerate().map(outside).collect::<Vec<_>>().leak()));
            }
            Bridge::Exported { parent, .. } => {
                parent.iter().zip(self.games).for_each(|(parent, game)| guest::say_ready(parent, game.id));
                self.app.stand(Standing::Alone);
            }
        }
    }

    /// A hub's `seed` is the date, which would deal the same game at every opening that day.
    /// Its sandbox lets no file out, and a challenge's link would lead away from it, so a guest offers neither.
    fn start_as_guest(&mut self, has_leaderboard: bool) {
        let options = Options { seed: seed(&self.window), open: Some(ONLY_GAME), ..Options::default() };
        self.app = App::new(self.games, options, now(&self.window));
        self.app.stand(Standing::Guest { has_leaderboard });
    }

    fn on_message(&mut self, event: &MessageEvent) {
        let now = now(&self.window);
        if let Some(Bridge::Hub { frame: Some(frame), .. }) = self.bridge() {
            let Some(said) = frame.hear(event) else { return };
            self.app.hear_outside(now, said);
            self.serve_effects();
        } else if self.hear_hub(event, now).is_none() {
            return;
        }
        self.update();
    }

    fn hear_hub(&mut self, event: &MessageEvent, now: u64) -> Option<()> {
        let game = self.games.first()?.id;
        let Bridge::Exported { parent: Some(parent), guest } = self.bridge()? else { return None };
        let is_parent = JsValue::from(event.source()?) == JsValue::from(&*parent);
        let data = Loose::envelope(event.data()).filter(|_| is_parent)?;
        match (data.text("type")?.as_str(), guest) {
            ("init", guest @ None) => {
                *guest = Some(Guest::greeted(parent.clone(), event.origin(), game, &data)?);
                let has_leaderboard = data.get("shell").flag("leaderboard") == Some(true);
                self.start_as_guest(has_leaderboard);
                self.hear_device();
            }
            (_, None) => return None,
            (_, Some(guest)) if guest.origin != event.origin() => return None,
            ("result", Some(guest)) => guest.hear_result(&data, now),
            ("pause", Some(guest)) => {
                guest.save_again_if_lost(now);
                self.input(Input::Hide);
            }
            ("resume", _) => self.input(Input::Show),
            ("menu", _) => self.input(Input::Back),
            ("settings", _) => self.app.follow_comfort(data.comfort()?),
            _ => return None,
        }
        Some(())
    }

    pub(super) fn store_with_hub(&mut self, request: &StoreRequest) -> Option<StoreAnswer> {
        let now = now(&self.window);
        Some(self.guest()?.serve(request, now))
    }

    pub(super) fn relay(&mut self, said: &ToHub) {
        self.guest().into_iter().for_each(|guest| guest.relay(said));
    }

    /// Between a hub and its frame the focus moves all the time, and only the hub says when the game is hidden.
    pub(super) fn is_framed_or_framing(&mut self) -> bool {
        matches!(self.bridge(), Some(Bridge::Exported { guest: Some(_), .. } | Bridge::Hub { frame: Some(_), .. }))
    }

    /// Call it before the view is made.
    pub(super) fn leave_exported(&mut self) {
        let now = now(&self.window);
        if self.app.screen() != Screen::Catalog {
            return;
        }
        let Some(Bridge::Exported { guest, .. }) = self.bridge() else { return };
        if let Some(guest) = guest {
            guest.save_again_if_lost(now);
            guest.post("exit", &[]);
            guest.is_leaving = true;
        }
        // There is no catalog, and a hub may keep the frame.
        self.input(Input::Open(ONLY_GAME));
        self.guest().into_iter().for_each(|guest| guest.is_leaving = false);
    }

    /// Brings the frame in line with the view.
    pub(super) fn follow_bridge(&mut self, view: &mut View) -> Option<()> {
        let now = now(&self.window);
        if self.guest().is_some_and(|guest| guest.is_unsaved(now)) {
            view.notice = Some(words::UNSAVED.get(view.lang));
        }
        let Bridge::Hub { first, listed, frame } = self.bridge.as_deref_mut().filter(|_| ONLINE)? else { return None };
        let open = self.app.outside().and_then(|outside| listed.get(outside.game.0 - *first));
        if frame.as_ref().map(|frame| frame.game.id) != open.map(|game| game.id) {
            *frame = open.and_then(|game| Frame::open(&self.window.document()?, game, view.game?.name.get(view.lang)));
        }
        while let Some(told) = self.app.next_for_outside() {
            frame.iter().for_each(|frame| frame.tell(told.clone()));
        }
        frame.as_mut().map(|frame| frame.show(view.screen == Screen::Outside))
    }

    /// Whether the page has a use for Back, where it keeps one address: an outside game has no page here,
    /// an exported one has no other, and in a frame the history is the parent's.
    pub(super) fn wants_back_in_place(&mut self, view: &View) -> Option<bool> {
        match self.bridge()? {
            Bridge::Exported { parent, .. } => Some(parent.is_none() && view.screen != Screen::Title),
            Bridge::Hub { frame, .. } => frame.as_ref().map(|_| true),
        }
    }
}
