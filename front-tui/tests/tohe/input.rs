//! What keys, the mouse and the window do.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;
use shell_core::scene::Kind;

use crate::bench::Bench;

#[test]
fn a_release_of_escape_does_not_close_the_panel_again() {
    let mut bench = Bench::playing("hello");
    for kind in [KeyEventKind::Press, KeyEventKind::Release] {
        bench.send(Event::Key(KeyEvent::new_with_kind(KeyCode::Esc, KeyModifiers::NONE, kind)));
    }
    bench.key(KeyCode::Backspace);
    assert_eq!(bench.screen(), "panel");
}

#[test]
fn losing_focus_pauses_and_regaining_it_does_not_resume() {
    let mut bench = Bench::playing("hello");
    bench.send(Event::FocusLost);
    bench.send(Event::FocusGained);
    assert_eq!(bench.screen(), "panel");
}

#[test]
fn a_small_window_says_so_and_stops_the_clock() {
    let mut bench = Bench::playing("hello");
    bench.resize(30, 10);
    assert!(["Cửa sổ nhỏ quá", "48×24", "30×10"].iter().all(|words| bench.text().contains(words)));
    bench.key(KeyCode::Enter);
    bench.wait(60_000);
    bench.resize(80, 24);
    assert_eq!((bench.screen(), bench.view().play.unwrap().hud.stats[0].value), ("panel", 20));
}

#[test]
fn a_click_hits_the_dot_where_it_is_drawn() {
    let mut bench = Bench::playing("hello");
    for score in 1..=30 {
        let nodes = bench.view().play.unwrap().scene.nodes;
        let face = nodes.iter().find_map(|node| if let Kind::Disc(face) = &node.kind { Some(face) } else { None });
        let (fill, buffer) = (front_tui::Depth::TrueColor.color(face.unwrap().fill), bench.terminal.backend().buffer());
        let is_whole = |at: &Position| at.y > 3 && buffer[*at].bg == fill && buffer[*at].symbol() == " ";
        let cells: Vec<_> = buffer.area.positions().filter(is_whole).collect();
        bench.click(cells[cells.len() / 2]);
        bench.wait(600);
        assert_eq!(bench.score(), score);
    }
}

#[test]
fn a_drag_drops_where_it_is_let_go() {
    let mut bench = Bench::playing("merge-block");
    let (left, right) = (Position::new(28, 12), Position::new(52, 12));
    bench.click(right);
    bench.wait(1000);
    bench.mouse(MouseEventKind::Down(MouseButton::Left), left);
    bench.mouse(MouseEventKind::Drag(MouseButton::Left), right);
    bench.mouse(MouseEventKind::Up(MouseButton::Left), right);
    bench.wait(2000);
    assert_eq!(bench.score(), 4);
}

#[test]
fn a_control_lights_under_the_mouse_and_a_press_can_be_taken_back() {
    let mut bench = Bench::new();
    let at = bench.locate("credits");
    let resting = bench.terminal.backend().buffer()[at].bg;
    bench.mouse(MouseEventKind::Moved, at);
    assert_ne!(bench.terminal.backend().buffer()[at].bg, resting);
    bench.mouse(MouseEventKind::Down(MouseButton::Left), at);
    bench.mouse(MouseEventKind::Up(MouseButton::Left), Position::ORIGIN);
    assert_eq!(bench.screen(), "catalog");
    bench.click(bench.find("Esc"));
    assert_eq!(bench.screen(), "confirm-quit");
}

#[test]
fn a_long_catalog_scrolls_by_wheel_and_follows_the_focus() {
    let games = games_core::catalog().games[..2].repeat(6);
    let catalog = shell_core::catalog::Catalog::new(&games);
    let mut bench = Bench::with(catalog, Default::default(), Default::default(), front_tui::Depth::TrueColor);
    let shows_the_end = |bench: &Bench| bench.text().contains("Cảm ơn");
    assert!(!shows_the_end(&bench));
    (0..20).for_each(|_| bench.mouse(MouseEventKind::ScrollDown, Position::ORIGIN));
    assert!(shows_the_end(&bench));
    (0..4).for_each(|_| bench.key(KeyCode::PageUp));
    assert!(!shows_the_end(&bench));
    bench.key(KeyCode::Up);
    assert!(shows_the_end(&bench));
}

#[test]
fn the_field_takes_a_paste_as_text_and_shows_its_cursor() {
    let mut bench = Bench::new();
    bench.press("profile");
    bench.send(Event::Paste("Be\u{301}\rNa\u{1b}\r".into()));
    let start = bench.find("Bé Na");
    bench.terminal.backend_mut().assert_cursor_position((start.x + 5, start.y));
    bench.click(bench.find("Lưu"));
    assert!(bench.text().contains("Chào Bé Na!"));
    bench.send(Event::Paste("1".into()));
    assert_eq!(bench.screen(), "catalog");
}

#[test]
fn it_sleeps_unless_something_moves() {
    let mut bench = Bench::new();
    assert_eq!(bench.tui.rest(), None);
    bench.press("game:merge-block play play");
    bench.key(KeyCode::Down);
    assert!(bench.tui.rest().is_some_and(|rest| rest <= Duration::from_millis(16)));
    bench.wait(5000);
    assert_eq!(bench.tui.rest(), None);
}
