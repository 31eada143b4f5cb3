//! Terminal events in, cells out, with no terminal of its own.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use native_io::Host;
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use shell_core::app::Input;
use shell_core::flow::{Action, Screen};
use shell_core::geometry::{Area, Grain, Point};
use shell_core::language::{Text, text};
use shell_core::stage::Phase;
use shell_core::view::View;

use crate::draw::{self, Drawn, Local, Regions, Scroll, Spot};
use crate::field::Field;
use crate::paint::{Depth, Patch};
use crate::{Engine, keys};

const FRAME: Duration = Duration::from_millis(16);
const WHEEL_ROWS: i32 = 2;
const PAGE_ROWS: i32 = 10;

/// What the mouse button went down on.
#[derive(PartialEq)]
enum Grip {
    Spot(Spot),
    Board,
}

const CREDITS: &[Text] = &[text("Chữ lớn: font8x8 (phạm vi công cộng).", "Large letters: font8x8 (public domain).")];

/// Draw once before the first event and after each batch of them: the mouse acts on what was drawn last.
pub struct Tui<H = Host> {
    host: H,
    depth: Depth,
    local: Local,
    drawn: Drawn,
    /// The screen and focus that the sheet was last scrolled for.
    followed: Option<(Screen, Option<Action>)>,
    area: Option<Area>,
    /// While the board has a text field: how many texts it had taken when last seen.
    taken: Option<u32>,
    too_small: bool,
    grip: Option<Grip>,
    mouse_on_board: bool,
}

impl<H: Engine> Tui<H> {
    /// It draws with the colours of `depth`.
    pub fn new(mut host: H, depth: Depth) -> Self {
        host.credit(CREDITS);
        Self {
            host,
            depth,
            local: Local::default(),
            drawn: Drawn::default(),
            followed: None,
            area: None,
            taken: None,
            too_small: false,
            grip: None,
            mouse_on_board: false,
        }
    }

    /// The app behind the screen.
    pub fn host(&mut self) -> &mut H {
        &mut self.host
    }

    /// How long until it must be drawn again if no event comes; `None` is never.
    pub fn rest(&self) -> Option<Duration> {
        self.host.rest(FRAME).into_iter().chain(self.drawn.changes_in).min()
    }

    /// A cell where a click presses this control, if it was drawn.
    pub fn locate(&self, action: &Action) -> Option<Position> {
        let (cells, _) = self.drawn.spots.iter().find(|(_, spot)| spot.action() == Some(action))?;
        Some(position(cells.centered(1, 1)))
    }

    /// The cell at the top left of the board's area.
    pub fn board_corner(&self) -> Position {
        position(self.drawn.board)
    }

    /// Draws what is on screen now, and tells the app how much room its board has.
    pub fn draw(&mut self, frame: &mut Frame) {
        self.draw_in(frame, frame.area());
    }

    /// The part must begin at the frame's top left.
    pub(crate) fn draw_in(&mut self, frame: &mut Frame, part: Rect) {
        let size = part.as_size();
        let too_small = size.width < draw::MIN_SIZE.width || size.height < draw::MIN_SIZE.height;
        if std::mem::replace(&mut self.too_small, too_small) != too_small {
            self.host.input(if too_small { Input::Hide } else { Input::Show });
        }
        let mut view = self.view();
        let screen = Patch::new(0, 0, size.width.into(), size.height.into());
        let canvas = if too_small {
            self.drawn = Drawn::default();
            draw::too_small(&view, screen, self.depth)
        } else {
            let board = Regions::new(&view, screen).board.pixels();
            let length = |pixels: i32| pixels.try_into().unwrap_or(u16::MAX);
            let area = Area { width: length(board.width), height: length(board.height), grain: Grain::Cells };
            if self.area.replace(area) != Some(area) {
                self.host.input(Input::Resize(area));
                view = self.view();
            }
            self.follow_focus(&view);
            self.local.now = self.host.now();
            let canvas;
            (canvas, self.drawn) = draw::view(&view, &self.local, screen, self.depth);
            self.local.scroll = Scroll { rows: self.drawn.scrolled.unwrap_or(0), to_focus: false };
            canvas
        };
        canvas.show(frame.buffer_mut(), part);
        if let Some(cursor) = self.drawn.cursor {
            frame.set_cursor_position(position(cursor));
        }
    }

    /// Passes a terminal's event on as input.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if keys::is_interrupt(key) => self.host.input(Input::Quit),
            // Any other input would count as the game being seen again.
            _ if self.too_small => {}
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => {
                let view = self.view();
                self.focused_field(&view).into_iter().for_each(|field| field.insert(text.trim_matches(['\r', '\n'])));
            }
            Event::FocusLost => self.host.input(Input::Hide),
            Event::FocusGained => self.host.input(Input::Show),
            Event::Resize(..) => self.local.scroll.to_focus = true,
        }
    }

    /// The view, with the text field begun or dropped to match it.
    fn view(&mut self) -> View {
        let view = self.host.view();
        if let Some(play) = &view.play
            && let Some(field) = play.scene.field()
        {
            // The board's field keeps its text under the panel, and until the game takes it.
            if self.taken.replace(field.taken) < Some(field.taken) {
                self.local.field = play.buttons.iter().find_map(|(_, control)| Field::of(control));
                self.local.scroll.rows = 0;
            }
            return view;
        }
        let was_on_board = self.taken.take().is_some();
        let typing = self.local.field.take().filter(|_| !was_on_board);
        self.local.field = view.controls().into_iter().find_map(Field::of);
        if let Some((field, typing)) =
            self.local.field.as_mut().zip(typing).filter(|(new, old)| new.action == old.action)
        {
            *field = typing;
        }
        view
    }

    fn follow_focus(&mut self, view: &View) {
        let now = (view.screen, view.focus.clone());
        match self.followed.replace(now.clone()) {
            Some(before) if before == now => {}
            Some((screen, _)) if screen == view.screen => self.local.scroll.to_focus = true,
            _ => self.local.scroll = Scroll { rows: 0, to_focus: true },
        }
    }

    fn focused_field(&mut self, view: &View) -> Option<&mut Field> {
        self.local.field.as_mut().filter(|field| view.focus.as_ref() == Some(&field.action))
    }

    fn submit(&mut self) {
        let text = self.local.field.as_ref().map(Field::text);
        self.local.field.take_if(|_| self.taken.is_none());
        text.into_iter().for_each(|text| self.host.input(Input::typed(&text)));
    }

    fn key(&mut self, event: KeyEvent) {
        let Some(code) = keys::code(event) else { return };
        let view = self.view();
        self.local.mouse = None;
        if let Some(field) = self.focused_field(&view) {
            if code == KeyCode::Enter && event.kind == KeyEventKind::Press {
                return self.submit();
            } else if field.edit(code) {
                return;
            }
        }
        let arrows_are_idle = self.drawn.scrolled.is_some()
            && (view.controls().len() == 1 || view.board_field().is_some_and(|it| view.has_focus(it)));
        match code {
            KeyCode::PageUp => self.local.scroll.rows -= PAGE_ROWS,
            KeyCode::PageDown => self.local.scroll.rows += PAGE_ROWS,
            KeyCode::Up if arrows_are_idle => self.local.scroll.rows -= WHEEL_ROWS,
            KeyCode::Down if arrows_are_idle => self.local.scroll.rows += WHEEL_ROWS,
            _ => keys::input(event).into_iter().for_each(|input| self.host.input(input)),
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let (x, y) = (i32::from(event.column), i32::from(event.row));
        self.local.mouse = Some((x, y));
        let spot = self.drawn.spots.iter().rfind(|(cells, _)| cells.contains(x, y)).map(|(_, spot)| spot.clone());
        let board = self.drawn.board;
        let point = Point { x: (x - board.x) as f32 + 0.5, y: (2 * (y - board.y) + 1) as f32 };
        let on_board = board.contains(x, y) && spot.is_none();
        let was_on_board = std::mem::replace(&mut self.mouse_on_board, on_board);
        let mut pointer = |phase| self.host.input(Input::Pointer(phase, point));
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) if on_board => {
                self.grip = Some(Grip::Board);
                pointer(Phase::Down);
            }
            MouseEventKind::Down(MouseButton::Left) => self.grip = spot.map(Grip::Spot),
            MouseEventKind::Drag(MouseButton::Left) if self.grip == Some(Grip::Board) => pointer(Phase::Move),
            MouseEventKind::Moved if on_board => pointer(Phase::Move),
            MouseEventKind::Moved if was_on_board => pointer(Phase::Cancel),
            // A control acts on release, so that no half of its click lands on what comes next.
            MouseEventKind::Up(MouseButton::Left) => match self.grip.take() {
                Some(Grip::Board) => pointer(Phase::Up),
                Some(Grip::Spot(held)) if Some(&held) == spot.as_ref() => self.click(held),
                _ => {}
            },
            MouseEventKind::ScrollUp => self.local.scroll.rows -= WHEEL_ROWS,
            MouseEventKind::ScrollDown => self.local.scroll.rows += WHEEL_ROWS,
            _ => {}
        }
    }

    fn click(&mut self, spot: Spot) {
        match spot {
            Spot::Press(action) => self.host.input(Input::Press(action)),
            Spot::Focus(action) => self.host.input(Input::Focus(action)),
            Spot::Submit => self.submit(),
            Spot::Back => self.host.input(Input::Back),
        }
    }
}

fn position(cell: Patch) -> Position {
    Position::new(cell.x as u16, cell.y as u16)
}
