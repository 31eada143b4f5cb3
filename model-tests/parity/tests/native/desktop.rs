use eframe::egui::{self, Event, PointerButton, accesskit, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use front_egui::Desktop;
use parity_tests::Frontend;
use shell_core::geometry::{Point, Rect};
use shell_core::stage::Key;
use shell_core::store::Storage;

use crate::World;

/// The harness panics on a missing glyph, so this also draws every word that the scripts meet.
struct OnDesktop {
    world: World,
    harness: Harness<'static, Desktop>,
}

#[test]
fn the_desktop_plays_every_game_as_the_driver_does() {
    parity_tests::check(|| {
        let world = World::default();
        let host = world.host();
        let harness =
            Harness::builder().with_size(vec2(900.0, 2000.0)).build_eframe(|it| Desktop::new(host, &it.egui_ctx));
        OnDesktop { world, harness }
    });
}

impl OnDesktop {
    fn send(&mut self, event: Event) {
        self.harness.event(event);
        // One pass takes the event, and the next draws what a click did.
        self.harness.run_steps(2);
    }

    /// What a screen reader is told of: the controls, or else the scene's targets.
    fn widgets(&self, targets: bool) -> Vec<(String, Rect)> {
        let is_target = |node: &Node| node.accesskit_node().data().class_name() == Some("target");
        let named = self.harness.query_all_by(|node| node.data().author_id().is_some());
        let place = |node: Node| {
            let (inner, rect) = (node.accesskit_node(), node.rect());
            assert!(inner.label().is_some_and(|it| !it.is_empty()) && inner.role() != accesskit::Role::Unknown);
            (inner.data().author_id().unwrap().into(), Rect::new(rect.left(), rect.top(), rect.width(), rect.height()))
        };
        named.filter(|node| is_target(node) == targets).map(place).collect()
    }

    fn press(&mut self, key: egui::Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Default::default() });
        }
    }
}

impl Frontend for OnDesktop {
    fn click_control(&mut self, id: &str) {
        let (_, rect) = self.widgets(false).into_iter().find(|(drawn, _)| drawn == id).unwrap();
        self.click(rect.center());
    }

    fn targets(&mut self) -> Vec<(String, Rect)> {
        self.widgets(true)
    }

    fn click(&mut self, Point { x, y }: Point) {
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Default::default());
            self.send(Event::PointerButton { pos: pos2(x, y), button, pressed, modifiers });
        }
    }

    fn key(&mut self, key: Key) {
        match key {
            Key::Left => self.press(egui::Key::ArrowLeft),
            Key::Right => self.press(egui::Key::ArrowRight),
            Key::Up => self.press(egui::Key::ArrowUp),
            Key::Down => self.press(egui::Key::ArrowDown),
            Key::Enter => self.press(egui::Key::Enter),
            Key::Space => self.press(egui::Key::Space),
            Key::Tab => self.press(egui::Key::Tab),
            Key::BackTab => self.harness.key_press_modifiers(egui::Modifiers::SHIFT, egui::Key::Tab),
            Key::Char(typed) => self.send(Event::Text(typed.into())),
        }
    }

    fn type_text(&mut self, text: &str) {
        self.send(Event::Ime(egui::ImeEvent::Commit(text.into())));
    }

    fn escape(&mut self) {
        self.press(egui::Key::Escape);
    }

    fn wait(&mut self, ms: u64) {
        self.world.now.update(|now| now + ms);
        self.harness.step();
    }

    fn seen(&mut self) -> (String, Vec<String>) {
        let screen = self.harness.state().host().app().screen();
        (screen.name().into(), self.widgets(false).into_iter().map(|(id, _)| id).collect())
    }

    fn stored(&mut self, key: &str) -> Option<String> {
        self.world.read(key).unwrap()
    }
}
