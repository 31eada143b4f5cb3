//! Export and import, from the command line and from the profile screen.

use std::fs;
use std::path::Path;
use std::process::Command;

use front_tui::{Depth, Tui};
use native_io::{FileStorage, Host};
use serde_json::{Value, json};
use shell_core::app::Options;
use tempfile::{TempDir, tempdir};

use crate::bench::Bench;
use crate::run::tohe;

/// What version 1 exported. It must import for ever.
const SAMPLE: &str = include_str!("../../../model-tests/tests/stored/progress-1.json");

fn transfer(verb: &str, file: &Path, data: &TempDir) -> Result<String, String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_tohe")).arg(verb).arg(file).arg("--data").arg(data.path()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn import(bytes: impl AsRef<[u8]>, data: &TempDir) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    transfer("import", file.path(), data)
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(SAMPLE).unwrap();
    change(&mut file);
    format!("{file:#}")
}

fn score_on_continuing(data: &TempDir) -> Value {
    let ran = tohe(&["run", "--game", "merge-block", "--data", data.path().to_str().unwrap()], "press play");
    ran.lines[1]["hud"]["score"].clone()
}

#[test]
fn what_is_imported_is_exported_again_however_its_file_was_saved() {
    let utf16: Vec<_> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [SAMPLE.into(), format!("\u{feff}{}", changed(|_| {}).replace('\n', "\r\n")).into(), utf16] {
        let data = tempdir().unwrap();
        let file = data.path().join("out.txt");
        assert!(transfer("export", &file, &data).unwrap_err().contains("nothing to export") && !file.exists());
        assert!(import(bytes, &data).unwrap().contains("Imported: "));
        transfer("export", &file, &data).unwrap();
        assert_eq!((fs::read_to_string(&file).unwrap().as_str(), score_on_continuing(&data)), (SAMPLE, json!(3660)));
        assert!(transfer("export", &file, &data).unwrap_err().contains("exists"));
    }
}

#[test]
fn a_bad_file_changes_nothing_and_says_why() {
    let data = tempdir().unwrap();
    let bad = [
        (String::new(), "not a file that Tò He exported"),
        (r#"{"version":1}"#.into(), "not a file that Tò He exported"),
        (SAMPLE[..SAMPLE.len() - 9].into(), "damaged"),
        (SAMPLE.replace("BAEDAQMF", "BAEDAQMG"), "damaged"),
        (changed(|file| file["games"][3]["save"]["best"] = json!("many")), "damaged"),
        (changed(|file| file["version"] = json!(2)), "newer"),
        (changed(|file| file["games"][3]["save"]["version"] = json!(2)), "newer"),
        (changed(|file| file["games"][3]["save"]["game"]["stageVersion"] = json!(99)), "newer"),
        (SAMPLE.replace(r#""id":""#, r#""id":"x"#), "none of the games"),
        (" ".repeat(5 << 20), "over 4 MB"),
    ];
    for (text, why) in bad {
        assert!(import(text, &data).unwrap_err().contains(why), "{why}");
        assert_eq!(data.path().read_dir().unwrap().count(), 0);
    }
    fs::write(data.path().join("game.tien-len.json"), r#"{"version":2}"#).unwrap();
    assert!(import(SAMPLE, &data).unwrap_err().contains("This device has a save from a newer"));
    assert_eq!(data.path().read_dir().unwrap().count(), 1);
}

#[test]
fn an_import_lowers_no_best_and_keeps_the_game_that_is_further_on() {
    let data = tempdir().unwrap();
    tohe(&["run", "--game", "merge-block", "--data", data.path().to_str().unwrap()], "press play\npress play\nkey 1");
    import(SAMPLE, &data).unwrap();
    let behind = changed(|file| {
        (file["games"][1]["save"]["best"], file["games"][1]["save"]["game"]["score"]) = (json!(8), json!(8));
        file["games"][0]["id"] = json!("gone\u{1b}[2J");
    });
    assert!(import(behind, &data).unwrap().contains("not here: gone[2J"));
    let save: Value = serde_json::from_slice(&fs::read(data.path().join("game.merge-block.json")).unwrap()).unwrap();
    assert_eq!([&save["best"], &save["game"]["score"]], [3660, 3660]);
}

#[test]
fn the_profile_screen_uses_the_newest_file_of_its_folder_and_replaces_none() {
    let (data, folder) = (tempdir().unwrap(), tempdir().unwrap());
    let host = Host::new(games_core::catalog(), Options::default(), FileStorage::new(data.path()), || 0);
    let mut bench = Bench::new();
    bench.tui = Tui::new(host.with_progress_folder(folder.path().into()), Depth::TrueColor);
    bench.draw();
    bench.press("profile import");
    assert!(bench.text().contains("Không thấy tệp") && bench.text().contains("tohe-progress.json"), "{}", bench.text());
    fs::File::create(folder.path().join("tohe-progress.json")).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    fs::write(folder.path().join("tohe-progress (1).json"), SAMPLE).unwrap();
    bench.press("import");
    assert!(bench.text().contains("Đã nhập: Chạm Chấm"), "{}", bench.text());
    bench.press("export");
    assert_eq!(fs::read_to_string(folder.path().join("tohe-progress-2.json")).unwrap(), SAMPLE);
    bench.press("back profile");
    assert!(!bench.text().contains("Đã xuất"));
}
