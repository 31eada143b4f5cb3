use super::*;

const SAVE: &str = "game.merge-block";

#[test]
fn ghep_khoi_goes_on_after_a_reload_and_is_played_to_its_end() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.prefer("prefers-reduced-motion", "reduce");
    start_playing(&page, &site.url("play/merge-block/?seed=7"));
    (0..2).for_each(|_| drop_block(&page, 1));
    page.reload();
    page.expect("title");
    assert_eq!(page.controls()[..2], ["play", "new-game"]);
    press_play(&page);
    expect_score(&page, 4);
    // Filling one column after another is the quickest way to lose.
    for turn in 0..1500 {
        if page.screen() != "playing" {
            break;
        }
        page.key(&(turn / 3 % 5 + 1).to_string());
        sleep(Duration::from_millis(155));
    }
    page.expect("end-card");
    let save = stored(&page, SAVE);
    assert!(save["game"].is_null() && save["best"].as_i64() > Some(4), "{save}");
}

#[test]
fn a_damaged_save_is_set_aside_and_reported() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.elsewhere());
    page.eval(&format!(r#"localStorage['tohe:{SAVE}'] = '{{"version":1,"best":9'"#));
    start_playing(&page, &site.url(MERGE_BLOCK));
    assert!(notice(&page).contains("hỏng"));
    assert_eq!(page.text(&format!("localStorage['tohe:{SAVE}.damaged-1']")), r#"{"version":1,"best":9"#);
}

#[test]
fn a_save_from_a_newer_release_is_left_alone() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.elsewhere());
    page.eval(&format!(r#"localStorage['tohe:{SAVE}'] = '{{"version":99}}'"#));
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    expect_score(&page, 4);
    assert!(notice(&page).contains("cập nhật"));
    assert_eq!(page.text(&format!("localStorage['tohe:{SAVE}']")), r#"{"version":99}"#);
}

#[test]
fn storage_that_throws_leaves_the_game_playable() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(BROKEN_STORAGE);
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    expect_score(&page, 4);
    assert!(notice(&page).contains("không lưu được"));
}

#[test]
fn progress_that_cannot_be_stored_survives_the_way_to_the_catalog_and_escape_there() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(BROKEN_STORAGE);
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    ["menu", "main-menu", "exit"].into_iter().for_each(|id| page.press(id));
    page.expect("catalog");
    assert!(notice(&page).contains("không lưu được") && page.text("name").is_empty());
    page.key("Escape");
    sleep(Duration::from_millis(300));
    page.press("game:merge-block");
    press_play(&page);
    expect_score(&page, 4);
}

#[test]
fn another_site_cannot_pass_a_save_in_the_windows_name() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.elsewhere());
    let save = r#"{"version":1,"revision":1,"best":99,"howToSeen":true,"picks":[],"game":null}"#;
    page.eval(&format!("name = 'hello{save}'; location = '{}'", site.url("")));
    page.press("game:hello");
    page.expect("title");
    assert_eq!((page.count(".chips"), stored(&page, "game.hello")), (0, Value::Null));
}

#[test]
fn a_full_storage_is_reported_until_a_write_succeeds() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    page.eval(
        "for (let size = 1 << 22, n = 0; size >= 1; ) {
           try { localStorage[n++] = 'x'.repeat(size) } catch { size /= 2 }
         }",
    );
    drop_block(&page, 1);
    assert!(notice(&page).contains("không lưu được"));
    assert_eq!(stored(&page, SAVE)["howToSeen"], true);
    page.eval("delete localStorage[0]");
    drop_block(&page, 1);
    assert_eq!((notice(&page).as_str(), stored(&page, SAVE)["game"]["score"].as_i64()), ("", Some(4)));
}

#[test]
fn a_second_tab_continues_from_the_first_and_never_overwrites_it() {
    let Visit { site, chromium, page: first } = arrive();
    let second = chromium.tab();
    second.open(&site.url(MERGE_BLOCK));
    second.expect("title");
    first.activate();
    start_playing(&first, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&first, 1));

    second.activate();
    press_play(&second);
    expect_score(&second, 4);
    (0..2).for_each(|_| drop_block(&second, 5));
    let newest = stored(&second, SAVE);

    first.activate();
    first.expect("title");
    assert!(notice(&first).contains("cửa sổ khác"));
    press_play(&first);
    expect_score(&first, 8);
    assert_eq!(stored(&first, SAVE), newest);
}
