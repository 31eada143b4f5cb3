//! Every screen, for every player: axe-core, the keyboard, a screen reader, and windows of every size.

use std::cell::RefCell;

use base64ct::{Base64, Encoding};

use super::*;

/// The last is a laptop at 200% zoom.
const SIZES: [(u32, u32); 6] = [(320, 568), (390, 844), (844, 390), (768, 1024), (1280, 800), (640, 400)];

const VIOLATIONS: &str = "axe.run({ resultTypes: ['violations'] }).then(({ violations }) =>
    violations.flatMap(rule => rule.nodes.map(node => `${rule.id} at ${node.target}: ${node.failureSummary}`)))";

/// What sticks sideways out of the window, its card or its own box, controls too small for a finger, and a heading under Back.
const MISFITS: &str = "[...app.querySelectorAll('button:not([data-target]), input, h1, h2, p, small, b')].flatMap(it => {
      const box = it.getBoundingClientRect(), name = it.dataset.control ?? it.textContent;
      if (!box.width || it.closest('.spoken')) return [];
      const room = (it.closest('.dialog') ?? app).getBoundingClientRect();
      const isCut = box.left < room.left - 1 || box.right > room.right + 1 || it.clientWidth && it.scrollWidth > it.clientWidth + 1;
      const isSmall = it.dataset.control && Math.min(box.width, box.height) < 43.5;
      const back = it.matches('h1') && app.querySelector('[data-control=back]')?.getBoundingClientRect();
      const words = new Range();
      words.selectNodeContents(it);
      const isCovered = back && [...words.getClientRects()].some(it => it.left < back.right - 1 && it.top < back.bottom);
      return [isCut && `${name} is cut`, isSmall && `${name} is ${box.width} by ${box.height}`, isCovered && `${name} is under Back`].filter(Boolean);
    })";

fn set_theme(page: &Page, theme: &str) {
    let features = [("prefers-color-scheme", theme), ("prefers-reduced-motion", "reduce")];
    page.call(
        "Emulation.setEmulatedMedia",
        json!({ "features": features.map(|(name, value)| json!({ "name": name, "value": value })) }),
    );
    page.wait_until(&format!("!window.app || app.dataset.theme == '{theme}'"));
}

/// Phones and tablets have no pointer that hovers, so no key hints, and their scroll bars take no room.
fn set_size(page: &Page, (width, height): (u32, u32)) {
    let is_touched = SIZES[..4].contains(&(width, height));
    page.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_touched }));
    page.call("Emulation.setScrollbarsHidden", json!({ "hidden": is_touched }));
    page.resize(width, height, 1.0);
    page.wait_until(&format!("innerWidth == {width} && dispatchEvent(new Event('resize'))"));
}

fn found(page: &Page, script: &str) -> Vec<String> {
    serde_json::from_value(page.eval(script)).expect("the check itself failed")
}

/// Tab must reach every control, ring it, and never leave a dialog.
fn keyboard_faults(page: &Page) -> Vec<String> {
    let (mut unreached, mut faults) = (page.controls(), Vec::new());
    let first = focused(page);
    unreached.retain(|id| *id != first);
    let is_dialog = page.count(".dialog") > 0;
    for _ in 0..2 * unreached.len() + 4 {
        if unreached.is_empty() && !is_dialog {
            break;
        }
        page.key("Tab");
        let id = focused(page);
        unreached.retain(|other| *other != id);
        if id.is_empty() && is_dialog {
            faults.push("the focus left the dialog".into());
        } else if !id.is_empty() && page.text("getComputedStyle(document.activeElement).outlineStyle") == "none" {
            faults.push(format!("{id} shows no focus"));
        }
    }
    faults.into_iter().chain(unreached.iter().map(|id| format!("Tab never reaches {id}"))).collect()
}

/// With `$SCREENSHOTS` naming a folder, it also saves a picture of each size and theme there.
fn faults_of(page: &Page, stop: &str) -> Vec<String> {
    if page.eval("!window.axe") == true {
        page.eval(
            &std::fs::read_to_string(browser_tests::workspace().join("node_modules/axe-core/axe.min.js"))
                .expect("npm ci"),
        );
    }
    let (mut faults, pictures) = (Vec::new(), std::env::var_os("SCREENSHOTS").map(PathBuf::from));
    for theme in ["dark", "light"] {
        set_theme(page, theme);
        faults.extend(found(page, VIOLATIONS).iter().map(|it| format!("{theme}: {it}")));
        for (width, height) in SIZES.into_iter().filter(|_| theme == "light" || pictures.is_some()) {
            set_size(page, (width, height));
            faults.extend(found(page, MISFITS).iter().map(|it| format!("{width}×{height}: {it}")));
            if let Some(folder) = &pictures {
                let picture = page.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
                let name = format!("{}-{theme}-{width}-{stop}.png", page.text("app.lang"));
                std::fs::write(folder.join(name), Base64::decode_vec(picture["data"].as_str().unwrap()).unwrap())
                    .unwrap();
            }
        }
        set_size(page, SIZES[1]);
    }
    if page.eval("document.getAnimations().length") != 0 {
        faults.push("it moves though motion is reduced".into());
    }
    faults.into_iter().chain(keyboard_faults(page)).map(|fault| format!("{stop}: {fault}")).collect()
}

/// `walk` gets a function to call at each stop, with a name for it.
pub fn assert_no_faults_on(page: &Page, walk: impl FnOnce(&dyn Fn(&str))) {
    let faults = RefCell::new(Vec::new());
    set_theme(page, "light");
    walk(&|stop| faults.borrow_mut().extend(faults_of(page, stop)));
    assert!(faults.borrow().is_empty(), "{}", faults.borrow().join("\n"));
}

fn assert_no_faults(lang: &str, walk: impl Fn(&Visit, &str, &dyn Fn(&str))) {
    let visit = arrive();
    assert_no_faults_on(&visit.page, |look| walk(&visit, &tour::language(lang), look));
}

#[test]
fn the_hub_has_no_faults() {
    assert_no_faults("vi", tour::of_hub);
}

macro_rules! games {
    ($($test:ident: $game:literal in $lang:literal,)*) => {$(
        #[test]
        fn $test() {
            assert_no_faults($lang, |visit, lang, look| tour::of_game(visit, $game, lang, look));
        }
    )*};
}

games! {
    cham_cham_has_no_faults: "hello" in "en",
    ghep_khoi_has_no_faults: "merge-block" in "vi",
    cham_ghep_has_no_faults: "tap-merge" in "en",
    tien_len_has_no_faults: "tien-len" in "vi",
}

#[test]
fn the_screens_around_an_outside_game_have_no_faults() {
    let listing = outside::Listing::open();
    let page = &listing.visit.page;
    let mut faults = faults_of(page, "outside-catalog");
    let frame = listing.open_blank("bare");
    page.eval("skip(10000)");
    faults.extend(faults_of(page, "outside-no-answer"));
    frame.eval("say(ready)");
    page.expect("outside");
    assert_eq!(page.text("document.activeElement.tagName"), "IFRAME");
    page.eval("app.querySelector('button').focus()");
    faults.extend(faults_of(page, "outside-bar"));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_page_too_long_for_the_window_is_scrolled_by_keys() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.resize(320, 400, 1.0);
    page.open(&site.url("play/tien-len/"));
    page.press("how-to");
    page.key("ArrowDown");
    page.wait_until("app.querySelector('.over').scrollTop > 0");
}

#[test]
fn moves_and_results_are_announced() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(SKIP);
    let says = |words: &str| {
        page.wait_until(&format!("app.querySelector('.spoken[aria-live]').textContent.includes('{words}')"))
    };
    start_playing(&page, &site.url(MERGE_BLOCK));
    page.key("ArrowLeft");
    says("vào cột 2, còn trống");
    for words in ["cột 2, trên khối 2", "Điểm 4"] {
        page.key("Enter");
        says(words);
        page.eval("skip(1000)");
    }
    start_playing(&page, &site.url("play/tap-merge/?seed=1"));
    (0..7).for_each(|_| page.key("ArrowUp"));
    says("hàng 7");

    start_playing(&page, &site.url("play/tien-len/?seed=3"));
    page.eval("skip(9000)");
    ["hint", "play-cards"].into_iter().for_each(|id| page.press(id));
    says("Số lá còn lại: 1");

    start_playing(&page, &site.url(HELLO));
    page.eval("skip(60000)");
    page.expect("end-card");
    let about = "document.getElementById(document.activeElement.closest('[role=dialog]').getAttribute('aria-describedby')).textContent";
    assert!(page.text(about).contains("Điểm0"), "{}", page.text(about));
}
