use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use browser_tests::{dist, files_below};

use super::*;

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// Every two runs of letters that follow each other, whatever is between them.
fn pairs_in(bytes: &[u8]) -> BTreeSet<String> {
    let text = String::from_utf8_lossy(bytes).to_lowercase();
    let runs: Vec<_> = text.split(|it: char| !it.is_alphabetic()).filter(|run| !run.is_empty()).collect();
    runs.windows(2).map(|pair| pair.join(" ")).collect()
}

#[test]
fn the_built_files_hold_no_word_list() {
    let list = fs::read_to_string(root().join("games-core/noi-tu/words/everyday.txt")).unwrap();
    let mut built = BTreeSet::new();
    for file in files_below(&dist()).iter().filter(|it| !it.ends_with(".br") && !it.ends_with(".gz")) {
        let bytes = fs::read(dist().join(file)).unwrap();
        built.extend(pairs_in(&bytes));
        // A page keeps its manifests as bytes lifted into other characters.
        built.extend(pairs_in(&String::from_utf8_lossy(&bytes).chars().map(|it| it as u8).collect::<Vec<_>>()));
    }
    assert!(built.contains("từ điển") && built.contains("tiếng cuối"), "the game's own phrases were not found");

    let is_code = |file: &&String| file.ends_with(".rs") && file.contains("src/");
    let mut phrases = BTreeSet::new();
    for folder in ["shell-core", "games-core", "front-web"].map(|it| root().join(it)) {
        let files = files_below(&folder);
        phrases.extend(files.iter().filter(is_code).flat_map(|file| pairs_in(&fs::read(folder.join(file)).unwrap())));
    }
    let leaked: Vec<_> = list.lines().filter(|word| built.contains(*word) && !phrases.contains(*word)).collect();
    // The linker may put the end of one phrase beside the start of another.
    assert!(leaked.len() < 5, "{} words, such as {:?}", leaked.len(), &leaked[..5]);
}

#[test]
fn on_a_static_host_the_card_and_the_game_say_why_it_cannot_start() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.wait_until("document.querySelector('[data-control=\"game:noi-tu\"]').textContent.includes('cần máy chủ')");
    page.press("game:noi-tu");
    press_play(&page);
    page.expect("failed");
    assert!(page.text("document.querySelector('.sheet').textContent").contains("cần máy chủ"));
}

#[test]
fn a_guest_gets_from_the_catalog_to_a_title_that_credits_the_list_and_is_never_in_the_wrong_theme() {
    let (served, phone) = (Served::start(), Phone::new());
    phone.prefer("prefers-color-scheme", "light");
    phone.open(&served.url(""));
    phone.press("theme");
    phone.before_every_load(
        "window.themes = new Set();
        const look = () => {
            document.querySelectorAll('main').forEach(it => it.checkVisibility() && themes.add(it.dataset.theme));
            requestAnimationFrame(look);
        };
        look()",
    );
    phone.press("game:noi-tu");
    for _ in 0..2 {
        phone.wait_until("window.themes?.size && document.querySelector(':root:not([data-waking]) .credits')");
        assert_eq!((phone.url(), phone.eval("[...themes]")), (served.url(PAGE), json!(["dark"])));
        phone.reload();
    }
    phone.expect("title");
    let links = phone.eval("[...document.querySelectorAll('.credits a')].map(it => [it.textContent, it.hostname])");
    assert_eq!(links, json!([["Danh sách từ của Hồ Ngọc Đức", "github.com"], ["Giấy phép GPL", "www.gnu.org"]]));
    // The link is followed no further than the page.
    phone.eval(
        "addEventListener('click', it => { window.to = it.defaultPrevented || it.target.target; it.preventDefault() })",
    );
    phone.click(".credits a");
    assert_eq!(phone.eval("to"), "_blank");
    phone.begin();
    phone.expect_words("từ điển rút gọn");
}
