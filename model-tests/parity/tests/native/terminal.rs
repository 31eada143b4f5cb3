use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use front_tui::{Depth, Tui};
use parity_tests::Frontend;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use shell_core::geometry::{Point, Rect};
use shell_core::stage::Key;
use shell_core::store::Storage;

use crate::World;

struct InTerminal {
    world: World,
    tui: Tui,
    terminal: Terminal<TestBackend>,
}

#[test]
fn the_terminal_plays_every_game_as_the_driver_does() {
    parity_tests::check(|| {
        let (world, terminal) = (World::default(), Terminal::new(TestBackend::new(100, 40)).unwrap());
        let mut frontend = InTerminal { tui: Tui::new(world.host(), Depth::TrueColor), world, terminal };
        frontend.draw();
        frontend
    });
}

impl InTerminal {
    fn draw(&mut self) {
        self.terminal.draw(|frame| self.tui.draw(frame)).unwrap();
    }

    fn send(&mut self, event: Event) {
        self.tui.handle(event);
        self.draw();
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    /// Turns the wheel until the control is drawn, as a player would on a long page.
    fn scroll_to(&mut self, id: &str) -> Option<Point> {
        let action = self.tui.host().view().control(id)?.action.clone();
        let mut wheel = [MouseEventKind::ScrollDown, MouseEventKind::ScrollUp].into_iter().flat_map(|it| [it; 60]);
        loop {
            match self.tui.locate(&action) {
                Some(cell) => return Some(Point { x: cell.x.into(), y: f32::from(cell.y) * 2.0 }),
                None => self.mouse(wheel.next()?, 0, 0),
            }
        }
    }
}

impl Frontend for InTerminal {
    fn click_control(&mut self, id: &str) {
        let point = self.scroll_to(id).unwrap();
        self.click(point);
    }

    fn targets(&mut self) -> Vec<(String, Rect)> {
        let (corner, scene) = (self.tui.board_corner(), self.tui.host().view().play.unwrap().scene);
        let placed = |rect: Rect| rect.shifted(corner.x.into(), f32::from(corner.y) * 2.0);
        scene.targets().map(|(target, node)| (target.id.clone(), placed(node.rect))).collect()
    }

    fn click(&mut self, point: Point) {
        for kind in [MouseEventKind::Down, MouseEventKind::Up] {
            self.mouse(kind(MouseButton::Left), point.x as u16, point.y as u16 / 2);
        }
    }

    fn key(&mut self, key: Key) {
        let code = match key {
            Key::Left => KeyCode::Left,
            Key::Right => KeyCode::Right,
            Key::Up => KeyCode::Up,
            Key::Down => KeyCode::Down,
            Key::Enter => KeyCode::Enter,
            Key::Space => KeyCode::Char(' '),
            Key::Tab => KeyCode::Tab,
            Key::BackTab => KeyCode::BackTab,
            Key::Char(typed) => KeyCode::Char(typed),
        };
        self.send(Event::Key(code.into()));
    }

    fn type_text(&mut self, text: &str) {
        text.chars().for_each(|typed| self.key(Key::Char(typed)));
    }

    fn escape(&mut self) {
        self.send(Event::Key(KeyCode::Esc.into()));
    }

    fn wait(&mut self, ms: u64) {
        self.world.now.update(|now| now + ms);
        self.draw();
    }

    fn seen(&mut self) -> (String, Vec<String>) {
        let view = self.tui.host().view();
        let ids = view.controls().into_iter().map(|control| control.id.clone());
        (view.screen.name().into(), ids.filter(|id| self.scroll_to(id).is_some()).collect())
    }

    fn stored(&mut self, key: &str) -> Option<String> {
        self.world.read(key).unwrap()
    }
}
