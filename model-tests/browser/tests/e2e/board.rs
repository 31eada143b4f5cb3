use super::*;

#[test]
fn the_board_stays_sharp_and_true_as_the_pixel_ratio_changes() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(HELLO));
    for (score, (width, ratio)) in (1..).zip([(390, 1.0), (500, 1.25), (360, 3.0)]) {
        page.resize(width, 800, ratio);
        page.wait_until(&format!("document.querySelector('canvas').width == Math.round({width} * {ratio})"));
        page.touch_at(page.place_of("[data-target=dot]"));
        expect_score(&page, score);
    }
}

#[test]
fn a_look_repaints_the_board_behind_the_panel() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    drop_block(&page, 1);
    page.press("menu");
    page.press("row:palette");
    let pixels = || page.text("document.querySelector('canvas').toDataURL()");
    let before = pixels();
    page.press("choice:palette:neon");
    assert_eq!(page.screen(), "panel-card");
    assert_ne!(pixels(), before);
}

#[test]
fn touching_resume_makes_no_move_under_it() {
    let Visit { site, page, chromium: _chromium } = arrive();
    start_playing(&page, &site.url(MERGE_BLOCK));
    page.press("menu");
    page.touch_at(page.place_of("[data-control=resume]"));
    page.expect("playing");
    sleep(Duration::from_millis(400));
    assert!(stored(&page, "game.merge-block")["game"].is_null());
}

#[test]
fn a_still_board_asks_for_no_frames() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(
        "const ask = requestAnimationFrame; window.frames_asked = 0;
         window.requestAnimationFrame = work => (frames_asked++, ask(work))",
    );
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    sleep(Duration::from_millis(1200));
    let asked = page.eval("frames_asked");
    assert!(asked.as_u64() > Some(0));
    sleep(Duration::from_millis(500));
    assert_eq!(page.eval("frames_asked"), asked);
}

#[test]
fn moves_sound_until_sound_is_switched_off() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(
        "const start = OscillatorNode.prototype.start; window.tones = 0;
         OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when) }",
    );
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    page.wait_until("tones > 0");
    ["menu", "sound", "resume"].into_iter().for_each(|id| page.press(id));
    let heard = page.eval("tones");
    drop_block(&page, 2);
    assert_eq!((page.eval("tones"), &stored(&page, "settings")["muted"]), (heard, &Value::Bool(true)));
}

#[test]
fn a_locked_speaker_drops_its_sounds_and_each_tap_tries_to_unlock_it() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(
        "Object.assign(window, { tones: 0, resumed: 0, audio: 'interrupted' });
         Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => audio });
         AudioContext.prototype.resume = async () => { resumed++ };
         OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { tones++ }",
    );
    start_playing(&page, &site.url(MERGE_BLOCK));
    let tries = page.eval("resumed").as_u64();
    drop_block(&page, 1);
    assert!(page.eval("resumed").as_u64() > tries);
    page.eval("audio = 'running'");
    page.press("menu");
    assert_eq!(page.eval("tones"), 0);
    page.press("resume");
    drop_block(&page, 2);
    page.wait_until("tones > 0");
}

#[test]
fn fast_taps_all_arrive_and_zoom_nothing() {
    let Visit { site, page, chromium: _chromium } = arrive();
    let phone = json!({ "width": 390, "height": 844, "deviceScaleFactor": 2, "mobile": true });
    page.call("Emulation.setDeviceMetricsOverride", phone);
    page.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    start_playing(&page, &site.url(HELLO));
    let hud = page.place_of(".hud .figure");
    for score in 1..=10 {
        page.touch_at(page.place_of("[data-target=dot]"));
        (0..2).for_each(|_| page.touch_at(hud));
        expect_score(&page, score);
    }
    assert_eq!(
        page.text("[visualViewport.scale, getComputedStyle(app.querySelector('.play')).touchAction].join()"),
        "1,none"
    );
}
