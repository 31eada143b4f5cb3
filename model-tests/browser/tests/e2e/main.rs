//! The web build as a player meets it. Run with `just e2e`.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod board;
mod contract;
mod first_screen;
mod history;
mod loading;
mod menus;
mod offline;
mod online;
mod parity;
mod saves;

use std::thread::sleep;
use std::time::Duration;

use browser_tests::{Chromium, Page, Site};
use serde_json::{Value, json};

const SOLO_GAMES: [&str; 4] = ["hello", "merge-block", "tap-merge", "tien-len"];
const HELLO: &str = "play/hello/";
const MERGE_BLOCK: &str = "play/merge-block/";

struct Visit {
    site: Site,
    chromium: Chromium,
    page: Page,
}

/// A first visit, on a blank tab.
fn arrive() -> Visit {
    let (site, chromium) = (Site::serve(), Chromium::launch());
    Visit { page: chromium.tab(), site, chromium }
}

/// From a game's title, through the first how-to if it comes.
#[track_caller]
fn press_play(page: &Page) {
    page.expect("title");
    page.click("[data-tohe-play]");
    if page.screen() == "first-how-to" {
        page.click("[data-tohe-play]");
    }
}

#[track_caller]
fn start_playing(page: &Page, url: &str) {
    page.open(url);
    press_play(page);
    page.expect("playing");
}

/// Drops a block, and waits out the animation and the guard against double taps.
fn drop_block(page: &Page, column: u8) {
    page.press(&format!("column:{column}"));
    sleep(Duration::from_millis(900));
}

fn stored(page: &Page, key: &str) -> Value {
    serde_json::from_str(&page.text(&format!("localStorage['tohe:{key}']"))).unwrap_or_default()
}

#[track_caller]
fn expect_score(page: &Page, score: u32) {
    page.wait_until(&format!("document.querySelector('.hud .figure b').textContent == '{score}'"));
}

fn notice(page: &Page) -> String {
    page.text("document.querySelector('.notice').textContent")
}
