#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::cell::{Cell, RefCell};
use std::fs;
use std::rc::Rc;
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, ImeEvent, Key, PointerButton, Pos2, Theme, ViewportId, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use front_egui::Desktop;
use native_io::{FileChoice, FileWanted, Host};
use shell_core::app::Options;
use shell_core::sound::Tone;
use shell_core::store::MemoryStorage;

struct Window {
    harness: Harness<'static, Desktop>,
    now: Rc<Cell<u64>>,
    heard: Rc<RefCell<Vec<Tone>>>,
}

impl Window {
    fn open() -> Self {
        Self::with(|host| host)
    }

    fn with(fit: impl FnOnce(Host) -> Host) -> Self {
        let (now, heard) = (Rc::new(Cell::new(0)), Rc::<RefCell<Vec<_>>>::default());
        let (clock, ear) = (now.clone(), heard.clone());
        let options = Options { asks_before_quit: true, ..Options::default() };
        let host = Host::new(games_core::catalog(), options, MemoryStorage::default(), move || clock.get());
        let host = fit(host).with_speaker(move |tones| ear.borrow_mut().extend(tones));
        let harness =
            Harness::builder().with_size(vec2(800.0, 900.0)).build_eframe(|it| Desktop::new(host, &it.egui_ctx));
        Self { harness, now, heard }
    }

    fn playing() -> Self {
        let mut window = Self::open();
        ["Ghép Khối", "Chơi", "Bắt đầu"].into_iter().for_each(|label| window.click(label));
        window
    }

    fn click(&mut self, label: &str) {
        self.harness.get_by_label(label).click();
        self.harness.run_steps(3);
    }

    fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.harness.run_steps(3);
    }

    fn wait(&mut self, ms: u64) {
        self.now.update(|now| now + ms);
        self.harness.run_steps(4);
    }

    fn screen(&self) -> &'static str {
        self.harness.state().host().app().screen().name()
    }

    fn is_asleep(&self) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
    }
}

#[test]
fn it_repaints_while_something_moves_and_then_sleeps() {
    let mut window = Window::playing();
    window.key(Key::Enter);
    assert!(!window.is_asleep() && !window.heard.borrow().is_empty());
    window.wait(2_000);
    assert!(window.is_asleep());
    window.key(Key::Escape);
    window.click("Menu chính");
    window.wait(7_000);
    assert!(window.is_asleep() && window.screen() == "title");
}

#[test]
fn losing_focus_or_being_minimised_opens_the_panel() {
    let mut window = Window::playing();
    window.harness.input_mut().focused = false;
    window.wait(0);
    assert_eq!(window.screen(), "panel");
    window.harness.input_mut().focused = true;
    window.wait(0);
    window.key(Key::Escape);
    assert_eq!(window.screen(), "playing");
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().minimized = Some(true);
    window.wait(0);
    assert_eq!(window.screen(), "panel");
}

#[test]
fn the_mouses_back_button_is_back_and_backspace_is_not() {
    let mut window = Window::playing();
    window.key(Key::Backspace);
    assert_eq!(window.screen(), "playing");
    let (button, modifiers) = (PointerButton::Extra1, Default::default());
    window.harness.event(Event::PointerButton { pos: Pos2::ZERO, button, pressed: true, modifiers });
    window.wait(0);
    assert_eq!(window.screen(), "panel");
}

#[test]
fn a_screen_reader_can_press_controls_and_the_board() {
    let mut window = Window::playing();
    window.harness.get_by_label_contains("vào cột 2").click_accesskit();
    window.wait(0);
    assert!(window.harness.state().host().app().save().unwrap().game.is_some());
    window.harness.get_by_label("Menu").click_accesskit();
    window.wait(0);
    assert_eq!(window.screen(), "panel");
}

#[test]
fn the_theme_follows_the_system_until_it_is_chosen() {
    let mut window = Window::open();
    window.harness.input_mut().system_theme = Some(Theme::Dark);
    window.wait(0);
    window.click("Nền sáng");
    for system in [Theme::Light, Theme::Dark] {
        window.harness.input_mut().system_theme = Some(system);
        window.wait(0);
    }
    assert_eq!(window.harness.ctx.theme(), Theme::Light);
}

#[test]
fn a_nickname_can_be_composed_with_an_input_method() {
    let mut window = Window::open();
    window.click("Tên bạn");
    window.harness.event(Event::Text("M".into()));
    window.harness.event(Event::Ime(ImeEvent::Commit("e\u{300}o".into())));
    window.wait(0);
    window.key(Key::Enter);
    assert_eq!(window.screen(), "catalog");
    window.harness.get_by_label_contains("Chào Mèo!");
}

#[test]
fn any_window_size_can_be_drawn() {
    let mut window = Window::playing();
    for key in [Key::Escape, Key::ArrowUp, Key::Enter, Key::Escape] {
        window.key(key);
        for (width, height) in [(1.0, 1.0), (320.0, 320.0), (900.0, 330.0), (3000.0, 2000.0), (800.0, 900.0)] {
            window.harness.set_size(vec2(width, height));
            window.wait(0);
        }
    }
    assert_eq!(window.screen(), "catalog");
}

#[derive(Debug)]
struct Dropped(&'static str);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        self.0.as_ref()
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the app reads it itself".into())
    }
}

#[test]
fn a_progress_file_that_is_dropped_on_the_catalog_is_imported() {
    let mut window = Window::open();
    for (file, said) in [("Cargo.toml", "không phải tệp"), ("../model-tests/tests/stored/progress-1.json", "Đã nhập")]
    {
        window.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
        window.wait(0);
        let (Ok(outcome) | Err(outcome)) = window.harness.state().host().app().transfer_outcome().unwrap();
        assert!(outcome.contains(said), "{outcome}");
    }
    ["Quay lại", "Ghép Khối", "Chơi tiếp"].into_iter().for_each(|label| window.click(label));
    assert_eq!(window.harness.state().host().app().score(), Some(3660));
}

#[test]
fn export_and_import_ask_for_their_file_and_use_the_folder_where_they_cannot() {
    const SAMPLE: &str = include_str!("../../model-tests/tests/stored/progress-1.json");
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::write(file("tohe-progress.json"), SAMPLE).unwrap();
    fs::write(file("mine.json"), "[]").unwrap();
    let ((asks, asked), (player, choices), (wakes, woken)) = (mpsc::channel(), mpsc::channel(), mpsc::channel());
    let choices = Mutex::new(choices);
    let ask = move |wanted| asks.send(wanted).map(|()| choices.lock().unwrap().recv().unwrap()).unwrap();
    let mut window = Window::with(|host| {
        host.with_progress_folder(folder.path().into()).with_file_dialog(ask, move || wakes.send(()).unwrap())
    });
    window.click("Tên bạn");
    let mut said_after = |button: &str, choice: FileChoice| {
        // The window goes on while the dialog is open, and a second click opens no other.
        [button; 2].into_iter().for_each(|button| window.click(button));
        player.send(choice).unwrap();
        woken.recv_timeout(Duration::from_secs(60)).unwrap();
        window.wait(0);
        let outcome = window.harness.state().host().app().transfer_outcome();
        outcome.map_or_default(|(Ok(said) | Err(said))| said.to_owned())
    };

    assert_eq!(said_after("Nhập tệp", FileChoice::Cancelled), "");
    assert!(said_after("Nhập tệp", FileChoice::Chosen(file("mine.json"))).contains("không phải tệp"));
    assert!(said_after("Nhập tệp", FileChoice::NoDialog).contains("Đã nhập"));
    assert_eq!(said_after("Xuất tệp", FileChoice::Cancelled), "");
    assert!(said_after("Xuất tệp", FileChoice::Chosen(file("gone/mine.json"))).contains("Không mở được"));
    assert!(said_after("Xuất tệp", FileChoice::Chosen(file("mine.json"))).contains("Đã xuất"));
    assert!(said_after("Nhập tệp", FileChoice::Chosen(file("mine.json"))).contains("Đã nhập"));
    assert!(said_after("Xuất tệp", FileChoice::NoDialog).contains("Đã xuất"));
    let files = folder.path().read_dir().unwrap().map(|it| fs::read_to_string(it.unwrap().path()).unwrap());
    assert_eq!(files.collect::<Vec<_>>(), [SAMPLE; 3]);
    let asked: Vec<_> = asked.try_iter().collect();
    let to_write = FileWanted::ToWrite { folder: folder.path().into(), name: "tohe-progress.json" };
    assert_eq!((asked.len(), &asked[2..4]), (8, &[FileWanted::ToRead { folder: folder.path().into() }, to_write][..]));
}

#[test]
fn a_boards_field_belongs_to_the_input_method() {
    let mut window = Window::open();
    ["Nối Từ", "Chơi với máy", "Bắt đầu"].into_iter().for_each(|label| window.click(label));
    let text = |window: &Window| window.harness.get_by_role(Role::TextInput).value().unwrap_or_default();
    let is_refused = |window: &Window| window.harness.query_by_label("Từ phải có ít nhất 2 tiếng.").is_some();
    let preedit = |text: &str| Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None });
    let key = |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() };
    let send = |window: &mut Window, events: &[Event]| {
        window.harness.input_mut().events.extend_from_slice(events);
        window.wait(100);
    };

    send(&mut window, &[Event::Text("vi".into())]);
    send(&mut window, &[preedit("êj")]);
    send(&mut window, &[preedit("ê"), key(Key::Backspace)]);
    send(&mut window, &[key(Key::Backspace), key(Key::Escape), preedit("ệ")]);
    send(&mut window, &[preedit(""), Event::Ime(ImeEvent::Commit("ệ".into())), key(Key::Enter)]);
    assert_eq!((window.screen(), &*text(&window), is_refused(&window)), ("playing", "việ", false));
    window.key(Key::Backspace);
    assert_eq!(text(&window), "vi");

    ["Menu", "Tiếp tục"].into_iter().for_each(|label| window.click(label));
    window.wait(1950);
    assert_eq!(text(&window), "vi");
    window.key(Key::Enter);
    assert_eq!((&*text(&window), is_refused(&window)), ("", true));
}
