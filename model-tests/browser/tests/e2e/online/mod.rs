//! Tables and leaderboards, on a real server.

mod access;
mod invitations;
mod leaderboard;
mod noi_tu;
mod rooms;
mod with_terminal;

use browser_tests::Served;

use super::*;

/// A table's deal is random, and these would let it end the hand at once.
const NO_INSTANT_WIN: [&str; 4] =
    ["choice:dragon:off", "choice:four-twos:off", "choice:five-pairs:off", "choice:six-pairs:off"];

/// A device of its own.
struct Phone {
    page: Page,
    _chromium: Chromium,
}

impl std::ops::Deref for Phone {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Phone {
    fn new() -> Self {
        let chromium = Chromium::launch();
        Self { page: chromium.tab(), _chromium: chromium }
    }

    /// Chooses a nickname on the catalog, as a first visitor does.
    fn signed_in(root: &str, name: &str) -> Self {
        let phone = Self::new();
        phone.open(root);
        phone.press("profile");
        phone.submit("nickname", name);
        phone.wait_until("document.querySelector(':root:not([data-waking]) [data-control=\"board:hello\"]')");
        phone
    }

    fn submit(&self, field: &str, text: &str) {
        self.press(field);
        self.type_text(text);
        self.key("Enter");
    }

    fn open_lobby(&self) {
        self.press("game:tien-len");
        self.press("online");
        self.expect("lobby");
    }

    /// Makes a room with these of its options pressed, and gives its code.
    fn host(&self, options: &[&str]) -> String {
        self.open_lobby();
        self.press("new-room");
        options.iter().for_each(|option| self.press(option));
        self.press("done");
        self.expect("room");
        self.text("document.querySelector('.figures b').textContent").replace(' ', "")
    }

    #[track_caller]
    fn expect_words(&self, words: &str) {
        self.wait_until(&format!("document.querySelector('#app').textContent.includes({words:?})"));
    }

    fn hand(&self) -> Vec<String> {
        let cards = self.eval("[...document.querySelectorAll('[data-target^=card]')].map(it => it.dataset.target)");
        serde_json::from_value(cards).unwrap()
    }
}

#[test]
fn a_static_host_offers_nothing_online_even_to_a_player_with_a_nickname() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(
        r#"localStorage['tohe:settings'] = '{"version":1,"revision":1,"muted":false,"nickname":"Na"}'"#,
    );
    page.open(&site.url(""));
    page.press("profile");
    page.wait_until("document.querySelector('input').value == 'Na'");
    page.press("back");
    assert_eq!(page.count("[data-control^=board]"), 0);
    page.press("game:tien-len");
    page.expect("title");
    assert_eq!(page.controls(), ["play", "sound", "settings", "how-to", "exit"]);
}
