//! Real files, as the app meets them.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use native_io::{FileStorage, Host, MAX_FILE_BYTES};
use shell_core::app::{Input, Options};
use shell_core::catalog::Catalog;
use shell_core::flow::{Action, RequestId};
use shell_core::store::{Storage, StoreAnswer, StoreRequest};
use shell_core::theme::Theme;
use shell_core::words;
use tempfile::tempdir;

fn start(folder: &Path) -> Host {
    Host::new(Catalog::new(&[]), Options::default(), FileStorage::new(folder), || 0)
}

/// Starts the app and changes a setting, which is then stored.
fn go_dark(folder: &Path) -> Host {
    let mut host = start(folder);
    host.input(Input::Press(Action::Theme));
    assert_eq!(host.view().palette.theme, Theme::Dark);
    host
}

#[test]
fn the_folder_is_made_by_the_first_write_and_read_by_the_next_start() {
    let root = tempdir().unwrap();
    let folder = root.path().join("thư mục/saves");
    assert_eq!(start(&folder).view().notice, None);
    assert!(!folder.exists());
    go_dark(&folder);
    assert_eq!(start(&folder).view().palette.theme, Theme::Dark);
    assert!(!folder.join("settings.tmp").exists());
}

#[test]
fn a_file_saved_by_a_windows_editor_reads_the_same() {
    let folder = tempdir().unwrap();
    let utf16: Vec<u8> = "\u{feff}Tò He".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["\u{feff}Tò He".as_bytes(), &utf16] {
        fs::write(folder.path().join("note.json"), bytes).unwrap();
        assert_eq!(FileStorage::new(folder.path()).read("note"), Ok(Some("Tò He".into())));
    }
}

#[test]
fn damaged_and_truncated_files_are_set_aside_byte_for_byte() {
    let folder = tempdir().unwrap();
    let damaged: [&[u8]; 3] = [b"\xff\x00\x9f junk", br#"{"version":1,"revi"#, b""];
    for bytes in damaged {
        fs::write(folder.path().join("settings.json"), bytes).unwrap();
        assert_eq!(start(folder.path()).view().notice, Some(words::DAMAGED.vi));
        assert_eq!(start(folder.path()).view().notice, None);
    }
    for (number, bytes) in (1..).zip(damaged) {
        assert_eq!(fs::read(folder.path().join(format!("settings.damaged-{number}.json"))).unwrap(), bytes);
    }
}

#[test]
fn newer_and_oversized_files_are_left_untouched() {
    let oversized = " ".repeat(MAX_FILE_BYTES as usize + 1);
    for (text, notice) in [(r#"{"version":99}"#, words::NEWER), (&oversized, words::UNSAVED)] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("settings.json");
        fs::write(&file, text).unwrap();
        assert_eq!(go_dark(folder.path()).view().notice, Some(notice.vi));
        assert!(fs::read_to_string(file).unwrap() == text);
    }
}

#[test]
fn an_unusable_folder_gives_a_notice_and_its_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut host = go_dark(file.path());
    assert_eq!(host.view().notice, Some(words::UNSAVED.vi));
    assert!(host.troubles().iter().any(|cause| cause.starts_with("cannot make the folder")));
}

#[test]
fn a_failed_write_keeps_the_last_save() {
    let folder = tempdir().unwrap();
    let mut storage = FileStorage::new(folder.path());
    storage.write("note", "old").unwrap();
    fs::create_dir(folder.path().join("note.tmp")).unwrap();
    assert!(storage.write("note", "new").is_err());
    assert_eq!(storage.read("note"), Ok(Some("old".into())));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_still_read() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    go_dark(folder.path());
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o555)).unwrap();
    let is_superuser = fs::write(folder.path().join("probe"), "").is_ok();
    let mut host = start(folder.path());
    assert_eq!((host.view().palette.theme, host.view().notice), (Theme::Dark, None));
    host.input(Input::Press(Action::Theme));
    assert_eq!(host.view().notice, (!is_superuser).then_some(words::UNSAVED.vi));
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn keys_cannot_leave_the_folder() {
    let root = tempdir().unwrap();
    let mut storage = FileStorage::new(root.path().join("saves"));
    for key in ["../out", "a/../../out", "a\\b", "c:out", "", ".lock"] {
        assert!(storage.write(key, "text").unwrap_err().0.contains("not a storage key"), "{key}");
    }
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
}

#[test]
fn two_processes_lose_none_of_each_others_writes() {
    const FOLDER: &str = "TOHE_TEST_COUNTER_FOLDER";
    const WRITES: u32 = 100;
    // The test runs itself again as each of the two copies.
    if let Some(folder) = std::env::var_os(FOLDER) {
        let (mut storage, mut expected, mut written) = (FileStorage::new(folder), None::<String>, 0);
        while written < WRITES {
            let write = Some((expected.as_ref().map_or(0, |text| text.parse::<u32>().unwrap()) + 1).to_string());
            let request = StoreRequest { id: RequestId(0), key: "count".into(), expected, write, set_aside: false };
            (expected, written) = match storage.serve(&request) {
                StoreAnswer::Done => (request.write, written + 1),
                StoreAnswer::Differs(found) => (found, written),
                StoreAnswer::Failed(error) if error.0.contains("holding") => (request.expected, written),
                StoreAnswer::Failed(error) => panic!("{}", error.0),
            };
        }
        return;
    }
    let folder = tempdir().unwrap();
    let mut copy = Command::new(std::env::current_exe().unwrap());
    copy.arg("two_processes").env(FOLDER, folder.path()).stdout(Stdio::null());
    for mut child in [copy.spawn().unwrap(), copy.spawn().unwrap()] {
        assert!(child.wait().unwrap().success());
    }
    assert_eq!(FileStorage::new(folder.path()).read("count"), Ok(Some((2 * WRITES).to_string())));
}
