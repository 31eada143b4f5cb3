//! Runs the app in a page: events in, effects carried out, the view drawn.

mod audio;
mod bridge;
mod canvas;
mod dom;
mod download;
mod events;
mod field;
mod files;
mod handover;
mod history;
mod outlet;
mod socket;
mod stages;
mod storage;

use std::cell::RefCell;

use js_sys::Function;
use shell_core::HAS_CATALOG;
use shell_core::app::{App, Effect, Event, Input, Options};
use shell_core::challenge::QUERY;
use shell_core::contract::ToHub;
use shell_core::flow::Screen;
use shell_core::manifest::Manifest;
use shell_core::online::ONLINE;
use shell_core::store::Storage;
use shell_core::view::View;
use wasm_bindgen::prelude::*;
use web_sys::{Url, Window};

pub use self::download::download;
use self::{audio::Audio, dom::Dom, history::History, socket::Socket, stages::Stages, storage::LocalStorage};
use crate::site::{SiteData, game_path};

thread_local! {
    /// It lives as long as the document.
    static PAGE: RefCell<Option<&'static mut Page>> = const { RefCell::new(None) };
}

struct Page {
    window: Window,
    games: &'static [Manifest],
    app: App<stages::WasmStage>,
    /// What is on screen, which is what a press refers to.
    shown: Option<View>,
    dom: Dom,
    stages: Stages,
    audio: Audio,
    history: History,
    socket: Option<Socket>,
    /// The page is to be loaded again, once it stands at the address of what it shows.
    needs_reload: bool,
    options: Options,
    bridge: Option<Box<bridge::Bridge>>,
    listener: Function,
    on_tick: Function,
    timeout: i32,
    frame: Option<i32>,
    /// Fires once when the pixel ratio changes; kept so that it is not collected first.
    ratio_watch: Option<web_sys::MediaQueryList>,
}

/// Takes over the page that the build tool wrote. `None` means that it is not such a page.
pub fn start() -> Option<()> {
    let window = web_sys::window()?;
    let document = window.document()?;
    let mut site = SiteData::decode(&document.get_element_by_id("site")?.text_content()?)?;
    // Resolved now, because the address changes as games open and close.
    let root = Url::new_with_base(site.root, &window.location().href().ok()?).ok()?.href();
    let bridge = bridge::Bridge::of_page(&window, site.is_exported, &mut site.games);
    let lang = bridge.as_ref().and_then(|bridge| bridge.lang(&window));
    let options = Options { lang, ..site.options(seed(&window)) };
    // An exported game stays at the address that its host gave it.
    let home = if ONLINE && site.is_exported {
        window.location().href().ok()?.split('#').next()?.into()
    } else {
        root.clone()
    };
    let games = &*site.games.leak();
    let mut page = Page {
        games,
        options,
        shown: None,
        dom: Dom::new(document)?,
        stages: Stages::new(&root, &site.stages),
        audio: Audio::default(),
        socket: (ONLINE && site.has_server).then(|| Socket::new(&window, &root)),
        needs_reload: false,
        history: History::new(&window, home)?,
        // After all that can fail: the code to free an app is a kilobyte that nothing else needs.
        app: App::recorded_outside(games, options, now(&window), outlet::note_run),
        bridge,
        listener: callback(|event| hear(event.unchecked_ref())),
        on_tick: callback(|_| with_page(&mut Page::tick)),
        timeout: 0,
        frame: None,
        ratio_watch: None,
        window,
    };
    page.open_bridge();
    if HAS_CATALOG && options.open.is_none() {
        page.take_over(&root);
    }
    page.listen();
    page.hear_device();
    if let Some(path) = page.history.path().filter(|path| ONLINE && path.starts_with("r/")) {
        page.input(Input::Invited(["/", &path].concat()));
    }
    // The loader starts the online shell for such a link. Chat apps add parameters of their own.
    if ONLINE && let Some(query) = page.window.location().search().ok().filter(|it| it.contains(&QUERY[1..])) {
        page.input(Input::Challenge(query));
    }
    for id in page.dom.early_taps() {
        page.press_early(id);
    }
    page.update();
    PAGE.set(Some(Box::leak(Box::new(page))));
    Some(())
}

/// `?seed=N` repeats a game.
fn seed(window: &Window) -> u64 {
    let asked = || window.location().search().ok()?.strip_prefix("?seed=")?.parse().ok();
    asked().unwrap_or_else(|| (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64)
}

fn now(window: &Window) -> u64 {
    window.performance().map_or(0.0, |performance| performance.now()) as u64
}

fn callback(work: fn(JsValue)) -> Function {
    Closure::<dyn Fn(JsValue)>::new(work).into_js_value().unchecked_into()
}

fn hear(event: &web_sys::Event) {
    // A trap never gives the page back. We fire none of these events ourselves, so nothing else explains it.
    let has_trapped = PAGE.with(|page| page.try_borrow_mut().is_err())
        && matches!(event.type_().as_str(), "pointerdown" | "keydown" | "visibilitychange");
    if has_trapped {
        outlet::keep_run(false);
        let _ = web_sys::window().map(|window| window.location().reload());
    }
    with_page(&mut |page| page.on_event(event));
}

/// Skips events that our own changes to the page fire while we make them, such as `focusin`.
fn with_page(work: &mut dyn FnMut(&mut Page)) {
    PAGE.with(|page| {
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            work(page);
        }
    });
}

impl Page {
    fn send(&mut self, event: Event<stages::WasmStage>) {
        self.app.handle(now(&self.window), event);
        self.serve_effects();
    }

    fn input(&mut self, input: Input) {
        let may_be_last = matches!(input, Input::Hide);
        self.send(Event::Input(input));
        if may_be_last {
            outlet::keep_run(false);
        }
    }

    fn serve_effects(&mut self) {
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::Store(request) => {
                    let answer =
                        self.store_with_hub(&request).unwrap_or_else(|| LocalStorage(&self.window).serve(&request));
                    self.app.handle(now(&self.window), Event::Stored(request.id, answer));
                }
                Effect::Prefetch(game) => self.stages.fetch(&self.window, game, None),
                Effect::Load(id, game) => self.stages.fetch(&self.window, game, Some(id)),
                Effect::Sound(tones) => self.audio.play(&tones),
                Effect::NeedsOnline => self.needs_reload = true,
                Effect::Socket(id, order) if ONLINE && let Some(socket) = &mut self.socket => socket.obey(id, order),
                Effect::Report => outlet::keep_run(true),
                Effect::Share { text, link } => self.share(&text, &link),
                Effect::Copy(text) if ONLINE => self.share(&text, ""),
                // The invitation's page knows every game.
                Effect::RoomOfOtherGame(code) if ONLINE && self.options.open.is_some() => {
                    self.history.load(&code.path())
                }
                Effect::Socket(..) | Effect::Copy(_) | Effect::RoomOfOtherGame(_) => {}
                Effect::Sent(said) => {
                    self.relay(&said);
                    if let ToHub::Log { message, .. } = said {
                        web_sys::console::warn_1(&message.as_str().into());
                    }
                }
                Effect::WriteFile(text) if HAS_CATALOG => _ = self.offer_file(&text),
                Effect::ChooseFile if HAS_CATALOG => _ = self.ask_for_file(),
                Effect::Count(_) | Effect::WriteFile(_) | Effect::ChooseFile => {}
                Effect::Quit if !HAS_CATALOG => {}
                Effect::Quit => {
                    // There may be no page to go back to, and Forward may bring this one back: it stays usable.
                    self.app.reopen();
                    // Esc is too easily pressed once more to end the only copy of a game.
                    if !self.holds_unsaved() {
                        self.history.leave();
                    }
                }
            }
        }
    }

    fn tick(&mut self) {
        if let Some(frame) = self.frame.take() {
            let _ = self.window.cancel_animation_frame(frame);
        }
        self.send(Event::Tick);
        self.update();
    }

    /// Draws, then sleeps until the next frame or deadline, or for good.
    fn update(&mut self) {
        // It is ready before the next frame, so `loading` would be laid out for nobody.
        if std::mem::take(&mut self.stages.began_instance) {
            return self.request_frame();
        }
        self.leave_exported();
        if self.options.open.is_some() && self.app.screen() == Screen::Catalog {
            self.hand_over();
            return self.history.load_root();
        }
        let mut view = self.view();
        if let Some(area) = self.dom.show(&view) {
            self.input(Input::Resize(area));
            view = self.view();
            self.dom.show(&view);
        }
        self.serve_effects();
        self.dom.paint(&view, self.window.device_pixel_ratio());
        let path = view.room.filter(|_| ONLINE).map(|room| room.path()).or(view.game.map(game_path));
        match self.wants_back_in_place(&view) {
            Some(wants_back) => self.history.follow(wants_back, ""),
            None => self.history.follow(view.screen != Screen::Catalog, &path.unwrap_or_default()),
        }
        if !ONLINE && self.needs_reload {
            self.needs_reload = !self.history.reload();
        }
        self.shown = Some(view);

        self.window.clear_timeout_with_handle(self.timeout);
        if let Some(due) = self.app.deadline() {
            let delay = due.saturating_sub(now(&self.window)).min(i32::MAX as u64) as i32;
            let timeout = self.window.set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_tick, delay);
            self.timeout = timeout.unwrap_or_default();
        }
        if self.app.is_animating() {
            self.request_frame();
        }
    }

    fn view(&mut self) -> View {
        let mut view = self.app.view();
        self.follow_bridge(&mut view);
        view
    }

    fn request_frame(&mut self) {
        if self.frame.is_none() {
            self.frame = self.window.request_animation_frame(&self.on_tick).ok();
        }
    }
}
