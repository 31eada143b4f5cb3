//! The service worker: installing, no network, and new deploys.

use std::fs;

use browser_tests::{Gate, copy_of_dist, files_below};

use super::*;

const IS_KEPT: &str = "navigator.serviceWorker.controller?.state == 'activated'";

/// Gives every asset a new name, as a build of changed code does, and takes the old ones away.
fn deploy_again(site: &Path) {
    let renamed = |asset: &str| {
        let (name, extension) = asset.rsplit_once('.').unwrap();
        format!("{}next.{extension}", &name[..name.len() - 4])
    };
    let (assets, others): (Vec<_>, Vec<_>) = files_below(site).into_iter().partition(|it| it.starts_with("assets/"));
    assets.iter().for_each(|asset| fs::rename(site.join(asset), site.join(renamed(asset))).unwrap());
    for file in others {
        let text = fs::read_to_string(site.join(&file)).unwrap().replace("BUILD = \"", "BUILD = \"next");
        let file = site.join(file);
        fs::write(&file, assets.iter().fold(text, |text, asset| text.replace(asset, &renamed(asset)))).unwrap();
        // The server's dates are whole seconds, and a test is quicker.
        let later = std::time::SystemTime::now() + Duration::from_secs(5);
        fs::File::options().write(true).open(file).unwrap().set_modified(later).unwrap();
    }
}

fn is_next_build(page: &Page) -> bool {
    page.count("script[data-shell*='next.wasm']") == 1
}

#[test]
fn after_one_visit_every_solo_game_opens_with_no_network() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(HELLO));
    page.wait_until(IS_KEPT);
    let root = site.url("");
    drop(site);
    page.call("Network.clearBrowserCache", json!({}));
    for game in SOLO_GAMES {
        start_playing(&page, &format!("{root}play/{game}/?seed=1"));
    }
    page.open(&format!("{root}index.html"));
    page.press("game:tap-merge");
    press_play(&page);
    page.expect("playing");
}

#[test]
fn the_site_can_be_installed_from_a_game_that_the_catalog_opened() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.press("game:hello");
    page.wait_until(IS_KEPT);
    assert_eq!(page.text("navigator.serviceWorker.ready.then(it => it.scope)"), site.url(""));
    let manifest = page.call("Page.getAppManifest", json!({}));
    assert_eq!((&manifest["errors"], &manifest["manifest"]["startUrl"]), (&json!([]), &json!(site.url(""))));
    assert_eq!(page.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
}

#[test]
fn nothing_is_kept_until_the_first_load_is_done_and_other_paths_are_left_alone() {
    let Visit { site, page, chromium: _chromium } = arrive();
    site.set_stages(Gate::Held);
    page.open(&site.url(MERGE_BLOCK));
    page.expect("title");
    sleep(Duration::from_millis(3500));
    assert_eq!(site.served().len(), 3, "{:?}", site.served());
    site.set_stages(Gate::Open);
    page.wait_until(IS_KEPT);
    for path in ["ws", "healthz", "metrics", "r/ABCD"] {
        page.eval(&format!("fetch('{}').then(it => it.text())", site.url(path)));
        assert!(site.served().iter().any(|(served, _)| served.ends_with(path)), "{path}");
    }
    let kept = "caches.keys().then(([name]) => caches.open(name)).then(it => it.keys()).then(all => all.map(it => it.url).join())";
    assert!(!page.text(kept).contains("healthz") && page.text(kept).contains("tien-len"));
}

#[test]
fn a_network_that_fails_or_never_answers_gives_way_to_the_kept_page() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.wait_until(IS_KEPT);
    for gate in [Gate::Failing, Gate::Held] {
        site.set_pages(gate);
        start_playing(&page, &site.url(MERGE_BLOCK));
    }
}

#[test]
fn a_deploy_reaches_the_next_visit_and_spares_the_page_that_is_open() {
    let (folder, chromium) = (copy_of_dist(), Chromium::launch());
    let (site, old) = (Site::serve_from(folder.path()), chromium.tab());
    old.open(&site.url(""));
    old.wait_until(IS_KEPT);
    deploy_again(folder.path());

    let new = chromium.tab();
    start_playing(&new, &site.url(HELLO));
    assert!(is_next_build(&new));
    let builds = "caches.keys().then(names => names.length)";
    new.wait_until("await navigator.serviceWorker.ready.then(async it => !it.installing && !it.waiting && (await caches.keys()).length == 2)");
    new.reload();
    new.expect("title");
    new.call("Network.clearBrowserCache", json!({}));

    old.activate();
    old.press("game:tap-merge");
    press_play(&old);
    old.expect("playing");
    assert!(!is_next_build(&old) && old.eval(builds) == 2);

    [&old, &new].iter().for_each(|page| page.open(&site.elsewhere().replace("127.0.0.1", "localhost")));
    start_playing(&old, &site.url(MERGE_BLOCK));
    old.wait_until(&format!("await {builds} == 1"));
}

#[test]
fn without_a_service_worker_a_withdrawn_stage_is_cured_by_trying_again() {
    let (folder, chromium) = (copy_of_dist(), Chromium::launch());
    let (site, page) = (Site::serve_from(folder.path()), chromium.tab());
    page.before_every_load("delete Navigator.prototype.serviceWorker");
    page.open(&site.url(""));
    page.expect("catalog");
    deploy_again(folder.path());
    page.press("game:merge-block");
    press_play(&page);
    page.press("retry");
    press_play(&page);
    page.expect("playing");
    assert!(is_next_build(&page));
}
