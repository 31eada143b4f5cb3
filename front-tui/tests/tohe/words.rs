//! Word lists on the command line, and typing Vietnamese in a real terminal.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::pty::{Pty, tohe};
use crate::run;

/// A folder with `list.txt`.
fn list(text: &str) -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("list.txt");
    fs::write(&path, text).unwrap();
    (folder, path.to_str().unwrap().into())
}

#[test]
fn a_users_list_is_reported_on_and_played_with() {
    let (_folder, path) = list("\u{feff}CHÚNG TÔI\r\n\r\nto\u{302}i luyện\r\nwifi\r\n");
    let script = "press play\npress play\ntype tôi luyện\nwait 400\nexpect end-card";
    let ran = run::tohe(&["run", "--game", "noi-tu", "--words", &path], script);
    assert_eq!((ran.status, &ran.lines[5]["hud"]["score"]), (0, &12.into()));
    assert!(
        ran.errors.contains("2 words kept, 1 line skipped") && ran.errors.contains("line 4: \"wifi\""),
        "{}",
        ran.errors
    );
}

#[test]
fn a_list_that_is_missing_or_of_no_use_stops_the_program() {
    let (_folder, path) = list("mèo\n");
    for (path, cause) in [(&*path, "only one syllable"), ("no-such-list.txt", "cannot read the word list")] {
        let ran = run::tohe(&["run", "--words", path], "");
        assert!(ran.status == 2 && ran.errors.contains(cause) && ran.errors.contains(path), "{}", ran.errors);
    }
}

/// Unikey replaces a letter by erasing it and typing again, all in one write.
#[test]
fn an_input_method_may_erase_and_retype_with_either_backspace() {
    for erase in ["\x7f", "\x08"] {
        let (folder, path) = list("chúng tôi\ntôi luyện\n");
        let mut pty = Pty::start(tohe(&[&"play", &"noi-tu", &"--words", &path, &"--data", &folder.path()]));
        let typing = format!("{erase}ôi luye{erase}ên{erase}{erase}ện");
        for (words, keys) in
            [("Cài đặt", "\r"), ("Bắt đầu", "\r"), ("Gõ từ", "to"), (" to  ", &typing), ("tôi luyện", "\r")]
        {
            pty.expect(words);
            pty.send(keys);
        }
        pty.expect("Máy bí từ. Bạn thắng!");
    }
}
