//! Export and import, through the browser's own download and file picker.

use std::fs;

use super::*;

fn choose(page: &Page, file: &Path) -> String {
    page.call("Page.enable", json!({}));
    page.call("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    page.press("import");
    let picker = page.call("Runtime.evaluate", json!({ "expression": "document.getElementById('import')" }));
    page.call("DOM.setFileInputFiles", json!({ "objectId": picker["result"]["objectId"], "files": [file] }));
    let said = "app.querySelector('.text:last-child').textContent";
    page.wait_until(&format!("/✅|❌/.test({said})"));
    page.text(said)
}

#[test]
fn progress_moves_to_another_browser_and_a_bad_file_changes_nothing() {
    let (Visit { site, page, chromium: _chromium }, downloads) = (arrive(), tempfile::tempdir().unwrap());
    page.call("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": downloads.path() }));
    start_playing(&page, &site.url(MERGE_BLOCK));
    (0..2).for_each(|_| drop_block(&page, 1));
    ["menu", "main-menu", "exit", "profile", "export"].into_iter().for_each(|id| page.press(id));
    let file = downloads.path().join("tohe-progress.json");
    let text = (0..2000).find_map(|_| {
        sleep(Duration::from_millis(20));
        fs::read_to_string(&file).ok().filter(|text| !text.is_empty())
    });
    let text = text.expect("nothing was downloaded");

    let Visit { site, page, chromium: _chromium } = arrive();
    page.open(&site.url(""));
    page.press("profile");
    for (bytes, why) in
        [(text[..text.len() / 2].into(), "hỏng"), (vec![0xff; 9], "không phải tệp"), (vec![b' '; 5 << 20], "4 MB")]
    {
        fs::write(&file, bytes).unwrap();
        assert!(choose(&page, &file).contains(why), "{why}");
    }
    assert_eq!(page.eval("localStorage.length"), 0);
    // As Notepad saves "Unicode".
    fs::write(&file, format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    assert!(choose(&page, &file).contains("Đã nhập: Ghép Khối"));
    page.open(&site.url(MERGE_BLOCK));
    press_play(&page);
    expect_score(&page, 4);
}
