//! The web build as a player meets it. Run with `just e2e`.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod access;
mod board;
mod conform;
mod contract;
mod exported;
mod first_screen;
mod history;
mod leaks;
mod loading;
mod menus;
mod offline;
mod online;
mod outside;
mod parity;
mod progress;
mod saves;
mod sharing;
mod tour;

use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use browser_tests::{Chromium, Page, Site};
use serde_json::{Value, json};

const SOLO_GAMES: [&str; 4] = ["hello", "merge-block", "tap-merge", "tien-len"];
const HELLO: &str = "play/hello/";
const MERGE_BLOCK: &str = "play/merge-block/";

const BROKEN_STORAGE: &str = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })";
/// `skip(ms)` moves the page's clock on, and has it notice.
const SKIP: &str = "{ const real = performance.now.bind(performance); let skipped = 0;
    performance.now = () => real() + skipped;
    window.skip = ms => { skipped += ms; dispatchEvent(new Event('resize')) } }";

fn exported(game: &str) -> PathBuf {
    let folder = browser_tests::workspace().join("export").join(game);
    assert!(folder.is_dir(), "export the game first: cargo web --export {game}");
    folder
}

/// A game in plain JavaScript.
fn counter() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/counter")
}

fn game_json(folder: &Path) -> Value {
    serde_json::from_slice(&std::fs::read(folder.join("game.json")).unwrap()).unwrap()
}

fn focused(page: &Page) -> String {
    page.text("document.activeElement.dataset.control")
}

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
