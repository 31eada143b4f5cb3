use std::time::Instant;

use crossterm::event::{Event, KeyCode};
use front_tui::{Depth, Tui};
use native_io::{PlayCommand, PlayOptions};
use ratatui::backend::TestBackend;
use shell_core::catalog::Catalog;
use shell_core::online::SocketNews;
use shell_core::script::{Driver, Step, parse_line};
use shell_core::store::MemoryStorage;

use super::*;

/// The terminal frontend as `tohe join LINK` starts it, on a screen in memory.
struct Terminal {
    tui: Tui,
    screen: ratatui::Terminal<TestBackend>,
}

impl Terminal {
    fn join(link: String, folder: &std::path::Path) -> Self {
        let options =
            PlayOptions { data: Some(folder.into()), record: Some(folder.join("run.tohe")), ..Default::default() };
        let host = options.launch(Catalog::new(games_core::GAMES), Some(&PlayCommand::Join { invitation: vec![link] }));
        let screen = ratatui::Terminal::new(TestBackend::new(80, 24)).unwrap();
        Self { tui: Tui::new(host.unwrap(), Depth::TrueColor), screen }
    }

    fn text(&mut self) -> String {
        let frame = self.screen.draw(|frame| self.tui.draw(frame)).unwrap();
        frame.buffer.content().iter().map(|cell| cell.symbol()).collect()
    }

    fn keys(&mut self, typed: &str) {
        for key in typed.chars() {
            self.tui.handle(Event::Key(if key == '\n' { KeyCode::Enter } else { KeyCode::Char(key) }.into()));
        }
    }

    #[track_caller]
    fn repeat_until(&mut self, words: &str, mut act: impl FnMut(&mut Self)) {
        let began = Instant::now();
        while !self.text().contains(words) {
            assert!(began.elapsed().as_secs() < 120, "no {words:?} in {}", self.text());
            act(self);
            sleep(Duration::from_millis(20));
        }
    }

    /// Whether it is waited for, or else the other player is. `None` once the hand is over.
    fn has_turn(&mut self) -> Option<bool> {
        let online = self.tui.host().app().online()?;
        Some(Some(online.position()?.turn?) == online.room()?.you)
    }
}

#[test]
fn a_browser_and_a_terminal_play_a_whole_hand_and_the_browser_replays_it() {
    let (served, folder) = (Served::start(), tempfile::tempdir().unwrap());
    let browser = Phone::signed_in(&served.url(""), "Lan");
    let code = browser.host(&[&["choice:players:2", "turn:0"], &NO_INSTANT_WIN[..]].concat());

    let mut terminal = Terminal::join(served.url(&format!("r/{code}")), folder.path());
    terminal.repeat_until("Lan mời bạn", |_| {});
    terminal.keys("Tí\n");
    terminal.repeat_until("Tí (bạn)", |_| {});
    browser.expect_words("Tí");
    browser.press("start");
    browser.wait_until("document.querySelectorAll('[data-target^=card]').length == 13");
    let dealt =
        browser.text("[...document.querySelectorAll('[data-target^=card]')].map(it => it.ariaLabel).join(', ')");

    // Each plays its hint, and passes if that was no play. A refusal costs nothing.
    let mut tries = ["g\n", "b"].into_iter().cycle();
    terminal.repeat_until("Ván tiếp", |terminal| match (terminal.has_turn(), tries.next().unwrap()) {
        (Some(true), keys) => terminal.keys(keys),
        (Some(false), keys) => keys.split_inclusive(|_| true).for_each(|key| browser.key(&key.replace('\n', "Enter"))),
        (None, _) => {}
    });
    browser.expect("game-card");
    browser.expect_words("Tí");
    browser.press("next-hand");
    browser.expect_words("Đang chờ Tí");
    terminal.keys("\n");
    terminal.repeat_until("Ván 2", |_| {});
    browser.wait_until("document.querySelector('[data-stat=hand] b')?.textContent == '2'");

    browser.click("[data-tohe-menu]");
    browser.click("[data-tohe-exit]");
    browser.press("confirm");
    browser.press("replays");
    browser.click("[data-control^='replay:']");
    browser.wait_until("document.querySelector('[data-stat=step] b')?.textContent > 0");
    browser.press("play-pause");
    while browser.text("document.querySelector('[data-stat=step] b').textContent") != "0" {
        browser.press("step-back");
    }
    assert_eq!(dealt.split(", ").count(), 13);
    browser.expect_words(&dealt);

    drop(terminal);
    assert_recording_repeats_without_the_token(folder.path());
}

fn assert_recording_repeats_without_the_token(folder: &std::path::Path) {
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let account = browser_tests::files_below(folder).into_iter().find(|name| name.starts_with("account.")).unwrap();
    let token = serde_json::from_str::<Value>(&read(&account)).unwrap()["token"].as_str().unwrap().to_owned();
    let mut driver =
        Driver::new(Catalog::new(games_core::GAMES), &Default::default(), MemoryStorage::default()).unwrap();
    for step in read("run.tohe").lines().filter_map(|line| parse_line(line).unwrap()) {
        let heard = if let Step::Socket(SocketNews::Frame(bytes)) = &step { &**bytes } else { &[] };
        assert!(token.len() >= 16 && !String::from_utf8_lossy(heard).contains(&token));
        driver.step(&step).unwrap();
    }
    assert_eq!(driver.app().online().unwrap().room().unwrap().hand_number, 2);
}
