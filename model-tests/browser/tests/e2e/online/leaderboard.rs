use super::*;

#[track_caller]
fn expect_rows(phone: &Phone, rows: &str) {
    let shown = "[...document.querySelectorAll('.entries li')].map(it => it.textContent).join()";
    phone.wait_until(&format!("{shown} == {rows:?}"));
}

#[test]
fn a_round_of_cham_cham_reaches_the_board_over_its_title_and_on_its_card() {
    let served = Served::start();
    let phone = Phone::signed_in(&served.url(""), "Bé Na");
    let catalog_entry = phone.text("navigation.currentEntry.key");
    phone.press("game:hello");
    press_play(&phone);
    for score in 1..=3 {
        phone.press("dot");
        expect_score(&phone, score);
    }
    phone.go(-1);
    phone.expect("panel");
    assert_eq!(phone.count("[data-tohe-exit]"), 0);
    phone.go(-1);
    phone.expect("end-card");
    sleep(Duration::from_millis(450));
    phone.click("[data-tohe-main-menu]");

    phone.press("leaderboard");
    expect_rows(&phone, "🥇Bé Na3");
    phone.go(-1);
    phone.expect("title");
    phone.click("[data-tohe-exit]");
    phone.wait_until(&format!("navigation.currentEntry.key == '{catalog_entry}'"));
    phone.press("board:hello");
    for period in ["week", "all"] {
        phone.press(&format!("period:{period}"));
        expect_rows(&phone, "🥇Bé Na3");
    }
}

#[test]
fn a_score_made_with_no_server_is_sent_on_a_later_visit() {
    let mut served = Served::start();
    let phone = Phone::signed_in(&served.url(""), "Bé Na");
    start_playing(&phone, &served.url("play/merge-block/?seed=1"));
    served.stop();
    let score = || phone.text("document.querySelector('.hud .figure b').textContent");
    while score() == "0" {
        drop_block(&phone, 1);
    }
    phone.click("[data-tohe-menu]");
    let made = stored(&phone, "game.merge-block")["best"].clone();
    phone.open("about:blank");

    served.resume();
    phone.open(&served.url(""));
    phone.press("board:merge-block");
    expect_rows(&phone, &format!("🥇Bé Na{made}"));
}
