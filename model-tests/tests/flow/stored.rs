//! What a released version stored must open, whole, for ever. Add a folder for each new format, and never edit an old one.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::assert_matches;
use std::fs;
use std::path::Path;

use model_tests::mock_server::{says, sent_by};
use shell_core::script::{Driver, Report, Setup, parse_line};
use shell_core::store::MemoryStorage;
use shell_core::theme::Theme;
use shell_core::wire::{Ask, Score, Tell, Welcome};

fn stored_by(version: &str) -> MemoryStorage {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(version);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    MemoryStorage(
        paths
            .map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(&path).unwrap()))
            .collect(),
    )
}

fn run(driver: &mut Driver<MemoryStorage>, steps: &str) -> Report {
    steps.split(';').filter_map(|line| parse_line(line).unwrap()).for_each(|step| driver.step(&step).unwrap());
    let report = driver.report();
    assert_eq!(report.notice, None);
    report
}

#[test]
fn version_1_opens_whole() {
    let driver = &mut Driver::new(games_core::catalog(), &Setup::default(), stored_by("version-1")).unwrap();
    assert!(run(driver, "").text[1].starts_with("Hello, Bé \"Na\"!"));
    assert_eq!(driver.view().palette.theme, Theme::Dark);

    let numbers = |report: Report| report.hud.unwrap().into_iter().map(|(_, value)| value).collect::<Vec<_>>();
    let mut open = |game: &str| run(driver, &format!("restart; press game:{game}; press play"));
    assert_eq!(numbers(open("hello")), [0, 2, 20]);
    assert_eq!(numbers(open("merge-block")), [3660, 3660, 2]);
    assert_eq!(numbers(open("tap-merge")), [256, 256, 2]);
    let hand = open("tien-len").targets.join(" ").replace("card:", "");
    assert_eq!(hand, "ac ah 8h qs kc as 7h 8s 9d 10c");

    assert!(run(driver, "back; press main-menu; press settings").controls.contains(&"choice:thoi:on".into()));
    assert!(run(driver, "restart; press game:merge-block; press play; back").text.contains(&"Neon".into()));
}

#[test]
fn a_version_1_account_keeps_its_token_for_its_own_server_and_sends_its_score() {
    let asked_of = |server: &str| {
        let driver = &mut Driver::new(games_core::catalog(), &Setup::default(), stored_by("version-1")).unwrap();
        run(driver, &format!("start online; server {server}; socket opened"));
        driver.step(&says(Tell::Welcome(Welcome { nickname: "Bé \"Na\"".into(), ..Welcome::default() }))).unwrap();
        sent_by(driver).into_iter().filter_map(|message| message.ask).collect::<Vec<_>>()
    };
    let [Ask::Hello(hello), _, Ask::Score(score)] = &asked_of("http://tohe.example/")[..] else { panic!("no score") };
    assert_eq!(hello.token, "sample-token");
    assert_eq!(*score, Score { game: "hello".into(), seed: u64::MAX, value: 2, moves: vec![1, 2, 3] });
    assert_matches!(&asked_of("http://other.example/")[..], [Ask::Hello(hello), _] if hello.token.is_empty());
}
