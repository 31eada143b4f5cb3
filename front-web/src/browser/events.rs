//! Turns the browser's events into the app's input.

use js_sys::JsString;
use shell_core::app::Input;
use shell_core::catalog::GameIndex;
use shell_core::contract::Mode;
use shell_core::flow::hub::Visit;
use shell_core::flow::{Action, Screen};
use shell_core::geometry::Point;
use shell_core::online::ONLINE;
use shell_core::stage::{Key, Phase};
use shell_core::theme::Theme;
use shell_core::view::{Form, View};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlInputElement, KeyboardEvent, MediaQueryList, PointerEvent};

use super::Page;
use super::history::Arrival;
use crate::site::game_path;

/// All of them reach the window, by bubbling or directly.
const EVENTS: [&str; 15] = [
    "click",
    "submit",
    "focusin",
    "keydown",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerout",
    "popstate",
    "visibilitychange",
    "blur",
    "focus",
    "resize",
    "contextmenu",
];
const SCROLL_STEP: f64 = 60.0;
const DARK: &str = "(prefers-color-scheme:dark)";
const CALM: &str = "(prefers-reduced-motion)";

impl Page {
    pub(super) fn listen(&mut self) {
        for name in EVENTS {
            self.hear(&self.window, name);
        }
        for query in [DARK, CALM] {
            self.watch(query);
        }
        self.watch_pixel_ratio();
        self.listen_for_the_field();
    }

    pub(super) fn hear(&self, target: &EventTarget, name: &str) {
        let _ = target.add_event_listener_with_callback(name, &self.listener);
    }

    fn watch(&self, query: &str) -> Option<MediaQueryList> {
        self.window.match_media(query).ok()?.inspect(|list| self.hear(list, "change"))
    }

    /// Moving to another monitor changes the ratio without a `resize`.
    fn watch_pixel_ratio(&mut self) {
        if let Some(old) = self.ratio_watch.take() {
            let _ = old.remove_event_listener_with_callback("change", &self.listener);
        }
        // The browser writes the number: Rust's float formatting would add about 8 kB to the download.
        let ratio = js_sys::Number::from(self.window.device_pixel_ratio()).to_string_with_radix(10);
        self.ratio_watch = ratio.ok().and_then(|it| self.watch(&["(resolution:", &String::from(it), "dppx)"].concat()));
    }

    pub(super) fn hear_device(&mut self) {
        self.app.credit(&[shell_core::words::ICON_CREDIT]);
        let [dark, calm] =
            [DARK, CALM].map(|query| matches!(self.window.match_media(query), Ok(Some(it)) if it.matches()));
        self.input(Input::SystemTheme(if dark { Theme::Dark } else { Theme::Light }));
        self.input(Input::ReducedMotion(calm));
        if ONLINE && self.socket.is_some() {
            self.input(Input::Server(self.history.root.clone()));
        }
        if self.dom.is_hidden() {
            self.input(Input::Hide);
        }
    }

    pub(super) fn on_event(&mut self, event: &Event) {
        let name = event.type_();
        if self.is_the_fields(&name, event) {
            return;
        }
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let on_board = target.as_ref().filter(|target| target.tag_name() == "CANVAS");
        let input = match name.as_str() {
            "click" => self.action_at(target).map(Input::Press),
            "focusin" => self.action_at(target).map(Input::Focus),
            "submit" => {
                event.prevent_default();
                target.and_then(submitted_text).map(Input::Text)
            }
            "keydown" => self.key(event.unchecked_ref(), target),
            "popstate" => match self.history.arrive() {
                Arrival::Back => Some(Input::Back),
                Arrival::Forward(path) => {
                    let game = self.games.iter().position(|game| game_path(game) == path);
                    game.map(|index| Input::Open(Visit { game: GameIndex(index), mode: Mode::Solo }))
                }
                Arrival::Expected => None,
            },
            "visibilitychange" if self.dom.is_hidden() => Some(Input::Hide),
            "blur" | "focus" if self.is_framed_or_framing() => return,
            "blur" => Some(Input::Hide),
            "visibilitychange" | "focus" => Some(Input::Show),
            "change" | "resize" => {
                self.dom.forget_size();
                self.watch_pixel_ratio();
                self.hear_device();
                None
            }
            // A long press on the board is aiming, not asking for the image's menu.
            "contextmenu" => return on_board.map_or((), |_| event.prevent_default()),
            _ => match on_board.and_then(|board| pointer(&name, event.unchecked_ref(), board)) {
                None => return,
                // Moves come faster than frames.
                Some(input @ Input::Pointer(Phase::Move, _)) => {
                    self.input(input);
                    return self.request_frame();
                }
                input => input,
            },
        };
        let is_gesture = matches!(name.as_str(), "click" | "pointerup" | "keydown") && input != Some(Input::Back);
        if is_gesture {
            self.history.allow_entries();
        }
        if let Some(input) = input {
            self.input(input);
        }
        self.update();
        if is_gesture {
            self.audio.unlock();
        }
    }

    /// Draws nothing, since the player is already past this screen.
    pub(super) fn press_early(&mut self, id: Option<String>) -> Option<()> {
        let id = id?;
        let action = self.view().control(&id)?.action.clone();
        self.history.allow_entries();
        self.dom.expect_focus();
        self.input(Input::Press(action));
        Some(())
    }

    fn action_at(&self, target: Option<Element>) -> Option<Action> {
        let element = target?.closest("[data-control],[data-target]").ok()??;
        match element.get_attribute("data-control") {
            Some(id) => Some(self.shown.as_ref()?.control(&id)?.action.clone()),
            None => element.get_attribute("data-target").map(Action::Own),
        }
    }

    fn key(&self, event: &KeyboardEvent, target: Option<Element>) -> Option<Input> {
        if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
            return None;
        }
        let name = event.key();
        let key = match name.as_str() {
            "Escape" => return (!event.repeat()).then_some(Input::Back),
            _ if ONLINE && self.app.screen() == Screen::Outside => return None,
            _ if target.is_some_and(|target| matches!(target.closest("form"), Ok(Some(_)))) => return None,
            // On a page the browser's own order is the view's, and it also leads out. A dialog holds the focus.
            "Tab" if self.shown.as_ref().is_some_and(|view| view.play.is_none() && !is_dialog(view)) => return None,
            // With one control the focus has nowhere to go, and there may be more to read.
            "ArrowUp" | "ArrowDown" if self.shown.as_ref().is_some_and(is_only_read) => {
                return self.dom.scroll(if name == "ArrowUp" { -SCROLL_STEP } else { SCROLL_STEP }).and(None);
            }
            "Tab" if event.shift_key() => Key::BackTab,
            "Tab" => Key::Tab,
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            "ArrowUp" => Key::Up,
            "ArrowDown" => Key::Down,
            "Enter" => Key::Enter,
            " " => Key::Space,
            _ => Key::Char(name.parse().ok()?),
        };
        event.prevent_default();
        Some(if event.repeat() { Input::Repeat(key) } else { Input::Key(key) })
    }
}

fn is_only_read(view: &View) -> bool {
    view.sheet.is_some() && view.controls().len() == 1
}

fn is_dialog(view: &View) -> bool {
    view.sheet.as_ref().is_some_and(|sheet| sheet.form == Form::Dialog)
}

fn submitted_text(form: Element) -> Option<String> {
    let field: HtmlInputElement = form.first_element_child()?.unchecked_into();
    Some(JsString::from(field.value()).normalize("NFC").into())
}

fn pointer(name: &str, event: &PointerEvent, board: &Element) -> Option<Input> {
    let phase = match name {
        "pointerdown" | "pointerup" if event.button() != 0 => return None,
        "pointerdown" => {
            let _ = board.set_pointer_capture(event.pointer_id());
            Phase::Down
        }
        "pointermove" => Phase::Move,
        "pointerup" => Phase::Up,
        // A lifted finger also goes out, and must not cancel another finger's press.
        "pointerout" if event.pointer_type() == "touch" => return None,
        _ => Phase::Cancel,
    };
    Some(Input::Pointer(phase, Point { x: event.offset_x() as f32, y: event.offset_y() as f32 }))
}
