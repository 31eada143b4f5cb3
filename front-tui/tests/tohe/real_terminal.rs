//! The program on a pseudo-terminal, in real time.

use std::io::Read;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use native_io::Host;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;
use shell_core::app::Options;
use shell_core::store::{MemoryStorage, Storage, StorageError};
use tempfile::tempdir;

use crate::faulty;
use crate::pty::{Pty, tohe};
use crate::run::run_file;

const BOARD: &str = "Esc menu";

fn first_game(id: &str, data: &Path) -> Pty {
    let mut pty = Pty::start(tohe(&[&"play", &id, &"--seed", &"1", &"--data", &data]));
    for (words, keys) in [("Cài đặt", "\r"), ("Bắt đầu", "\r"), (BOARD, "")] {
        pty.expect(words);
        pty.send(keys);
    }
    pty
}

#[test]
fn cham_cham_is_played_to_a_record() {
    let data = tempdir().unwrap();
    let mut pty = first_game("hello", data.path());
    let mut cells = (4..22).flat_map(|row| (22..60).step_by(3).map(move |column| (column, row))).cycle();
    pty.expect("Điểm 0");
    pty.repeat_until("Giây 15", |pty| cells.by_ref().take(20).for_each(|(column, row)| pty.click(column, row)));
    pty.expect("Kỷ lục mới!");
}

#[test]
fn ghep_khoi_goes_on_after_a_kill() {
    let data = tempdir().unwrap();
    let mut pty = first_game("merge-block", data.path());
    pty.repeat_until("Điểm 4 ", |pty| pty.send("\x1b[B"));
    pty.signal(Signal::KILL);
    drop(pty);

    let mut pty = Pty::start(tohe(&[&"--data", &data.path(), &"play", &"merge-block"]));
    pty.expect("Ván đang chơi dở");
    pty.send("\r");
    pty.expect(BOARD);
    pty.expect("Điểm");
    assert!(!pty.text().contains("Điểm 0"));
}

#[test]
fn ghep_khoi_is_played_to_its_end() {
    // A script plays the long middle on virtual time, and leaves the last three drops.
    let drops = |count| (0..count).map(|turn| format!("key {}\nwait 5000\n", turn % 5 + 1)).collect::<String>();
    let script = |count| ["press play\npress play\n", &drops(count)].concat();
    let whole_game = run_file(&["--game", "merge-block"], script(3000)).lines;
    let count = (whole_game.iter().position(|line| line["screen"] == "end-card").unwrap() - 3) / 2 - 2;
    let data = tempdir().unwrap();
    run_file(&["--game", "merge-block", "--data", data.path().to_str().unwrap()], script(count));

    let mut pty = Pty::start(tohe(&[&"play", &"merge-block", &"--data", &data.path()]));
    pty.expect("Chơi tiếp");
    pty.send("\r");
    pty.expect(BOARD);
    for turn in count..count + 3 {
        pty.send(&(turn % 5 + 1).to_string());
        while pty.listen(Duration::from_millis(500)) {}
    }
    let mut columns = (1..=5).cycle();
    pty.repeat_until("Chơi lại", |pty| pty.send(&columns.next().unwrap().to_string()));
}

#[test]
fn vietnamese_is_typed_with_backspaces_or_marks() {
    let data = tempdir().unwrap();
    let mut pty = Pty::start(tohe(&[&"--data", &data.path()]));
    pty.expect("Tên bạn");
    pty.send("\x1b[A\x1b[A\x1b[A\x1b[A\r");
    pty.expect("Biệt danh");
    pty.send("\x7f\x08to\x7fôi ca\x08á Vie\u{323}\u{302}t\x1b[200~!\r\x1b[201~");
    pty.expect("tôi cá Việt!");
    pty.send("\r");
    pty.expect("Chào tôi cá Việt!");
}

#[test]
fn every_way_out_restores_the_terminal() {
    type Leave = fn(&mut Pty);
    let by_menus: Leave = |pty| {
        for (keys, words) in
            [("\x1b", "Tạm dừng"), ("\x1b[A\r", "Cài đặt"), ("\x1b", "Cảm ơn"), ("\x1b", "Thoát Tò He?")]
        {
            pty.send(keys);
            pty.expect(words);
        }
        pty.send("\t\r");
    };
    let ways: [(Leave, u32); 4] = [
        (by_menus, 0),
        (|pty| pty.send("\x03"), 130),
        (|pty| pty.signal(Signal::TERM), 143),
        (|pty| pty.signal(Signal::HUP), 129),
    ];
    for (leave, status) in ways {
        let data = tempdir().unwrap();
        let mut pty = first_game("merge-block", data.path());
        leave(&mut pty);
        assert_eq!((pty.restored(), pty.text().trim()), (status, ""));
    }
}

#[test]
fn it_ends_when_the_terminal_goes_without_a_signal() {
    let (data, pair) = (tempdir().unwrap(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = tohe(&[&"--data", &data.path()]);
    command.env("TERM", "xterm-256color");
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut reader, mut printed) = (pair.master.try_clone_reader().unwrap(), Vec::new());
    while !String::from_utf8_lossy(&printed).contains("\x1b[?25l") {
        let mut chunk = [0; 4096];
        let length = reader.read(&mut chunk).unwrap();
        assert_ne!(length, 0);
        printed.extend(&chunk[..length]);
    }
    drop((reader, pair));
    assert_eq!(child.wait().unwrap().exit_code(), 129);
}

const IS_CHILD: &str = "TOHE_TEST_CHILD";

/// Runs the calling test again on a pseudo-terminal, where it does `program` instead.
fn as_own_child(test: &str, program: impl FnOnce() -> ExitCode) -> Pty {
    if std::env::var_os(IS_CHILD).is_some() {
        let status = program();
        std::process::exit((0..=255).find(|&number| ExitCode::from(number) == status).unwrap().into());
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args([test, "--nocapture"]);
    command.env(IS_CHILD, "1");
    Pty::start(command)
}

#[test]
fn a_panic_restores_the_terminal_and_is_then_readable() {
    struct Exploding;
    impl Storage for Exploding {
        fn read(&mut self, _: &str) -> Result<Option<String>, StorageError> {
            Ok(None)
        }

        fn write(&mut self, _: &str, _: &str) -> Result<(), StorageError> {
            panic!("the disk exploded")
        }
    }
    let host = || Host::new(games_core::catalog(), Options::default(), Exploding, || 0);
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exploded.tohe");
    let _ = std::fs::remove_file(&file);
    let mut pty =
        as_own_child("a_panic_restores", || front_tui::play(host().with_recordings(None, Some(file.clone()))));
    pty.expect("Cảm ơn");
    pty.send("t");
    assert_eq!(pty.restored(), 101);
    assert!(pty.text().contains("\nthe disk exploded"), "{}", pty.text());
    assert!(pty.text().contains("the run that failed is recorded in"), "{}", pty.text());
    assert!(std::fs::read_to_string(file).unwrap().contains("\nkey t\n"));
}

#[test]
fn a_stages_panic_leaves_the_screen_intact() {
    let host = || Host::new(faulty::catalog(), Options::default(), MemoryStorage::default(), || 0);
    let mut pty = as_own_child("a_stages_panic_leaves", || front_tui::play(host()));
    pty.expect("Cảm ơn");
    pty.send("\r\r\rx");
    pty.expect("Thử lại");
    assert!(pty.parser.screen().alternate_screen() && !pty.text().contains("panicked"));
    pty.send("\x03");
    assert_eq!(pty.restored(), 130);
    assert_eq!(pty.text().matches(faulty::MESSAGE).count(), 1);
}

#[test]
fn a_stages_panic_in_a_script_is_only_a_log_message() {
    let args = ["tohe", "run", "--game", "hello"].map(Into::into);
    let mut pty = as_own_child("a_stages_panic_in_a_script", || front_tui::main(faulty::catalog(), args));
    pty.send("press play\npress play\nkey x\n");
    pty.expect(faulty::MESSAGE);
    pty.expect("sounds");
    assert!(pty.text().contains(r#""type":"log""#) && !pty.text().contains("panicked at"), "{}", pty.text());
}
