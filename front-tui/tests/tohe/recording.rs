//! Runs that were played for real, and are repeated from their files.

use std::fs;

use native_io::{FAILED_RUN_FILE, PlayOptions};
use shell_core::app::Input;
use shell_core::script::{Driver, Setup, parse_line};
use shell_core::stage::Key;
use shell_core::store::MemoryStorage;
use tempfile::tempdir;

use crate::pty::{Pty, tohe};
use crate::{faulty, run};

#[test]
fn a_run_in_a_terminal_leaves_the_same_save_when_it_is_repeated() {
    let folder = tempdir().unwrap();
    let [played, repeated, script] = ["played", "repeated", "run.tohe"].map(|name| folder.path().join(name));
    let mut pty = Pty::start(tohe(&[&"play", &"merge-block", &"--data", &played, &"--record", &script]));
    for words in ["Cài đặt", "Bắt đầu"] {
        pty.expect(words);
        pty.send("\r");
    }
    pty.expect("Điểm 0");
    while pty.text().contains("Điểm 0") {
        pty.click(40, 12);
        pty.listen(std::time::Duration::from_millis(50));
    }
    pty.send("\x03");
    assert_eq!(pty.restored(), 130);

    let ran = run::run_file(&["--data", repeated.to_str().unwrap()], fs::read(&script).unwrap());
    assert_eq!((ran.status, &*ran.errors), (0, ""));
    let [played, repeated] = [played, repeated].map(|it| fs::read_to_string(it.join("game.merge-block.json")).unwrap());
    assert!(played == repeated && played.contains("\"stage\""), "{played}\n{repeated}");
}

#[test]
fn a_stage_that_panics_leaves_a_recording_that_panics_it_again() {
    let data = tempdir().unwrap();
    let options = PlayOptions { data: Some(data.path().into()), ..PlayOptions::default() };
    let mut host = options.launch(faulty::catalog(), None).unwrap();
    [Key::Enter, Key::Enter, Key::Enter, Key::Char('x')].into_iter().for_each(|key| host.input(Input::Key(key)));
    assert!(host.troubles()[1].contains(FAILED_RUN_FILE), "{:?}", host.troubles());

    let mut driver = Driver::new(faulty::catalog(), &Setup::default(), MemoryStorage::default()).unwrap();
    for line in fs::read_to_string(data.path().join(FAILED_RUN_FILE)).unwrap().lines() {
        parse_line(line).unwrap().iter().for_each(|step| driver.step(step).unwrap());
    }
    assert!(format!("{:?}", driver.take_sent()).contains(faulty::MESSAGE));
}

#[test]
fn recording_replaces_no_other_kind_of_file() {
    let folder = tempdir().unwrap();
    let notes = folder.path().join("notes.txt");
    fs::write(&notes, "mine").unwrap();
    let ran = run::tohe(&["--record", notes.to_str().unwrap()], "");
    assert!(ran.status == 2 && ran.errors.contains("not a recording"), "{}", ran.errors);
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}
