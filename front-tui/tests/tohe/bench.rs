//! The frontend on a test backend and a clock that the test moves.

use std::cell::Cell;
use std::rc::Rc;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use front_tui::{Depth, Tui};
use native_io::Host;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;
use shell_core::app::Options;
use shell_core::catalog::Catalog;
use shell_core::store::MemoryStorage;
use shell_core::view::View;
use unicode_width::UnicodeWidthStr;

pub struct Bench {
    pub tui: Tui,
    pub terminal: Terminal<TestBackend>,
    clock: Rc<Cell<u64>>,
}

impl Bench {
    pub fn new() -> Self {
        Self::with(games_core::catalog(), Options::default(), MemoryStorage::default(), Depth::TrueColor)
    }

    pub fn with(catalog: Catalog, options: Options, storage: MemoryStorage, depth: Depth) -> Self {
        let clock = Rc::new(Cell::new(0));
        let now = clock.clone();
        let host = Host::new(catalog, Options { asks_before_quit: true, ..options }, storage, move || now.get());
        let mut bench =
            Self { tui: Tui::new(host, depth), terminal: Terminal::new(TestBackend::new(80, 24)).unwrap(), clock };
        bench.draw();
        bench
    }

    pub fn playing(game: &str) -> Self {
        let mut bench = Self::new();
        bench.press(&format!("game:{game} play play"));
        bench
    }

    pub fn draw(&mut self) {
        self.terminal.draw(|frame| self.tui.draw(frame)).unwrap();
    }

    pub fn send(&mut self, event: Event) {
        self.tui.handle(event);
        self.draw();
    }

    pub fn key(&mut self, code: KeyCode) {
        self.send(Event::Key(code.into()));
    }

    pub fn mouse(&mut self, kind: MouseEventKind, at: Position) {
        self.send(Event::Mouse(MouseEvent { kind, column: at.x, row: at.y, modifiers: KeyModifiers::NONE }));
    }

    pub fn click(&mut self, at: Position) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), at);
        self.mouse(MouseEventKind::Up(MouseButton::Left), at);
    }

    pub fn locate(&mut self, id: &str) -> Position {
        let action = self.view().control(id).unwrap_or_else(|| panic!("no {id}:\n{}", self.text())).action.clone();
        self.tui.locate(&action).unwrap_or_else(|| panic!("{id} is not drawn:\n{}", self.text()))
    }

    /// Clicks each of these controls in turn.
    pub fn press(&mut self, ids: &str) {
        for id in ids.split(' ') {
            let at = self.locate(id);
            self.click(at);
        }
    }

    pub fn wait(&mut self, ms: u64) {
        self.clock.set(self.clock.get() + ms);
        self.draw();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.send(Event::Resize(width, height));
    }

    pub fn view(&mut self) -> View {
        self.tui.host().view()
    }

    pub fn screen(&mut self) -> &'static str {
        self.view().screen.name()
    }

    pub fn score(&mut self) -> i64 {
        self.view().play.unwrap().hud.score.value
    }

    pub fn rows(&self) -> Vec<String> {
        let buffer = self.terminal.backend().buffer();
        let row = |y| {
            let mut row = String::new();
            while row.width() < buffer.area.width.into() {
                row.push_str(buffer[(row.width() as u16, y)].symbol());
            }
            row
        };
        (0..buffer.area.height).map(row).collect()
    }

    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    pub fn find(&self, words: &str) -> Position {
        let place = |(y, row): (usize, &String)| Some(Position::new(row[..row.find(words)?].width() as u16, y as u16));
        self.rows().iter().enumerate().find_map(place).unwrap_or_else(|| panic!("no {words:?}:\n{}", self.text()))
    }
}
