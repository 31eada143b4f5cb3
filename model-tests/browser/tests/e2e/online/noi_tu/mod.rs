//! Nối Từ, which a browser plays only through the server.

mod access;
mod against_the_bot;
mod clock;
mod site;
mod table;
mod typing;

use serde_json::json;
use shell_core::catalog::Catalog;
use shell_core::resource::{Origin, Resource};
use shell_core::scene::Scene;
use shell_core::script::{Driver, Setup, Step};
use shell_core::store::MemoryStorage;
use shell_core::widget::Widget;
use shell_core::wire::Message;

use super::*;

const ID: &str = "noi-tu";
const PAGE: &str = "play/noi-tu/";
const FIELD: &str = "document.querySelector('.entry input')";
/// From "con cá" on, the bot has no choice.
const LIST: &str = "con cá\ncá vàng\nvàng tươi\ntươi như hoa\nhoa cá\ncá ở trong hồ\nhồ bơi";

/// Keeps the socket's frames in `sent` and `heard`. While `held` is a list, what is heard waits there.
const TAP: &str = "window.sent = []; window.heard = [];
    const { send } = WebSocket.prototype, { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
    WebSocket.prototype.send = function (bytes) { sent.push([...bytes]); send.call(this, bytes) };
    Object.defineProperty(WebSocket.prototype, 'onmessage', { set(hear) {
        set.call(this, hear && (event => {
            heard.push([...new Uint8Array(event.data)]);
            window.held ? held.push(() => hear(event)) : hear(event);
        }));
    } })";

fn resource() -> &'static Resource {
    games_core::GAMES.iter().find_map(|game| game.resource).unwrap()
}

/// The game as a terminal plays it, with its first turn begun.
fn native(catalog: Catalog, seed: u64, level: &str) -> Driver<MemoryStorage> {
    let setup = Setup { game: Some(ID.into()), seed, ..Setup::default() };
    let mut driver = Driver::new(catalog, &setup, MemoryStorage::default()).unwrap();
    for id in [&format!("choice:level:{level}"), "play", "play"] {
        driver.step(&Step::Press(id.into())).unwrap();
    }
    driver
}

fn chain_in(scene: &Scene) -> Vec<String> {
    let lists = scene.widgets().filter_map(|(_, it)| if let Widget::List(list) = it { Some(list) } else { None });
    lists.flat_map(|list| &list.rows).map(|row| row.text.clone()).collect()
}

/// A server with [`LIST`], and the address of a game on it that opens with "con cá".
fn with_the_list() -> (Served, String) {
    let supplied = &*Box::leak(Box::new((resource().read)(LIST, Origin::Own).unwrap()));
    let games = games_core::catalog();
    let index = games.find(ID).unwrap();
    let catalog = games.supplied_by(Box::leak(Box::new(move |game| (game == index).then_some(supplied))));
    let seed = (0..100).find(|&seed| chain_in(&native(catalog, seed, "easy").view().play.unwrap().scene) == ["con cá"]);
    let served = Served::with(catalog);
    let url = served.url(&format!("{PAGE}?seed={}", seed.unwrap()));
    (served, url)
}

impl Phone {
    /// A guest, with turns long enough for a loaded machine.
    fn playing(url: &str) -> Self {
        let phone = Self::new();
        phone.before_every_load(TAP);
        phone.open(url);
        phone.pick_turn(60);
        phone.begin();
        phone
    }

    fn pick_turn(&self, seconds: u32) {
        ["settings", &format!("choice:turn:{seconds}"), "back"].iter().for_each(|id| self.press(id));
    }

    fn begin(&self) {
        press_play(self);
        self.expect_my_turn();
    }

    #[track_caller]
    fn expect_my_turn(&self) {
        self.wait_until("document.querySelector('[data-screen=playing] .entry.open')");
    }

    /// Into whatever has the focus.
    fn say(&self, word: &str) {
        self.type_text(word);
        self.key("Enter");
    }

    /// Returns once the word is in the chain.
    #[track_caller]
    fn play(&self, word: &str) {
        self.expect_my_turn();
        self.say(word);
        self.wait_until(&format!("[...document.querySelectorAll('.list b')].some(it => it.textContent == {word:?})"));
    }

    fn give_up(&self) {
        self.expect_my_turn();
        self.press("stuck");
        self.wait_until("document.querySelector('[data-control=give-up],.dialog')");
        if self.count(".dialog") == 0 {
            sleep(Duration::from_millis(600));
            self.press("give-up");
        }
        self.wait_until("document.querySelector('.dialog')");
    }

    fn texts(&self, selector: &str) -> Vec<String> {
        let texts = self.eval(&format!("[...document.querySelectorAll({selector:?})].map(it => it.textContent)"));
        serde_json::from_value(texts).unwrap()
    }

    fn chain(&self) -> Vec<String> {
        self.texts(".list b")
    }

    /// Its text, and whether it has the focus.
    fn field(&self) -> (String, bool) {
        (self.text(&format!("{FIELD}.value")), self.eval(&format!("document.activeElement == {FIELD}")) == true)
    }

    fn seconds_left(&self) -> String {
        self.text("document.querySelector('[role=timer]').ariaLabel")
    }

    /// `list` is `sent` or `heard`; see [`TAP`].
    fn frames<M: Message + Default>(&self, list: &str) -> Vec<M> {
        let frames: Vec<Vec<u8>> = serde_json::from_value(self.eval(list)).unwrap();
        frames.iter().map(|frame| M::decode(&**frame).unwrap()).collect()
    }
}
