//! The command line and `tohe run`, as a process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::{NamedTempFile, tempdir};

pub struct Ran {
    pub status: i32,
    pub lines: Vec<Value>,
    pub errors: String,
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tohe"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn tohe(args: &[&str], input: &str) -> Ran {
    let mut child = spawn(args);
    // It may have ended without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let lines = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    Ran { status: output.status.code().unwrap(), lines, errors: String::from_utf8(output.stderr).unwrap() }
}

pub fn run_file(options: &[&str], script: impl AsRef<[u8]>) -> Ran {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, script).unwrap();
    tohe(&[&["run", file.path().to_str().unwrap()], options].concat(), "")
}

#[test]
fn it_prints_a_line_for_the_start_and_for_each_step() {
    let ran =
        tohe(&["run", "--game", "hello", "--lang", "EN"], "# a round\npress play\n\npress play\nwait 13000\nback");
    assert_eq!((ran.status, ran.lines.len(), &*ran.errors), (0, 5, ""));
    let last = &ran.lines[4];
    assert_eq!((&last["screen"], &last["stage"]), (&json!("panel"), &json!("paused")));
    assert_eq!(last["controls"], json!(["resume", "sound", "new-game", "how-to", "main-menu"]));
    assert_eq!(last["hud"], json!({"score": 0, "best": 0, "seconds": 7}));
    assert_eq!(last["sent"], json!([{"type": "menu", "open": true}]));
    assert!(last["text"].as_array().unwrap().contains(&json!("Paused")));
}

#[test]
fn the_seed_is_zero_unless_given() {
    let script =
        ["press play\npress play\nkey x\nwait 400\n", &"key 1\nwait 400\nkey 2\nwait 400\nkey 3\nwait 400\n".repeat(4)]
            .concat();
    let lines = |seed: &[&str]| tohe(&[&["run", "--game", "hello"], seed].concat(), &script).lines;
    assert_eq!(lines(&[]), lines(&["--seed", "0"]));
    assert_ne!(lines(&[]), lines(&["--seed", "7"]));
}

#[test]
fn a_script_runs_the_same_however_it_was_saved() {
    let script = "press profile\ntype Bé Na\nexpect catalog\n";
    let expected = run_file(&[], script).lines;
    assert!(expected[3]["text"].to_string().contains("Bé Na"));
    let utf16: Vec<u8> = ["\u{feff}", script].concat().encode_utf16().flat_map(u16::to_le_bytes).collect();
    let untidy = "\u{feff}PRESS Profile  \r\n\ttype Be\u{301} Na \r\nExpect CATALOG";
    let legacy_comment = [b"# caf\xe9\r", script.replace('\n', "\r").as_bytes()].concat();
    for bytes in [&utf16, untidy.as_bytes(), &legacy_comment] {
        assert_eq!(run_file(&[], bytes).lines, expected);
    }
}

#[test]
fn errors_name_the_line_and_set_the_status() {
    let too_long = ["back\ntype ", &"a".repeat(1 << 20)].concat();
    let cases: [(&[u8], i32, usize, &str); 6] = [
        (b"# no\r\n\r\nexpect title", 1, 1, "line 3: expected title"),
        (b"back\npress play", 1, 2, "line 2: \"play\" is not on the confirm-quit screen"),
        (b"back\npres play", 2, 0, "line 2: \"pres\" is not a step; did you mean \"press\""),
        (b"back\nopen chess", 2, 0, "line 2: there is no game"),
        (b"type B\xe9", 2, 0, "line 1: it is not UTF-8"),
        (too_long.as_bytes(), 2, 0, "line 2: it is longer than 1 MiB"),
    ];
    for (script, status, lines, error) in cases {
        let ran = run_file(&[], script);
        assert_eq!((ran.status, ran.lines.len()), (status, lines), "{error}");
        assert!(ran.errors.contains(error), "{}", ran.errors);
    }
}

#[test]
fn a_wrong_command_line_says_what_is_wrong() {
    let folder = tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    let cases: [(&[&str], &str); 5] = [
        (&["run", "no-such-script"], "cannot read \"no-such-script\""),
        (&["run", data], "cannot read"),
        (&["run", "--game", "chess"], "merge-block"),
        (&["play", "chess", "--data", data], "merge-block"),
        (&["--seed", "1", "--data", data], "standard input is not a terminal"),
    ];
    for (args, error) in cases {
        let ran = tohe(args, "");
        assert!(ran.status == 2 && ran.errors.contains(error), "{args:?}: {}", ran.errors);
    }
}

#[test]
fn data_carries_a_game_over_and_refuses_to_be_overwritten() {
    let folder = tempdir().unwrap();
    let options = ["--game", "merge-block", "--data", folder.path().to_str().unwrap()];
    run_file(&options, "press play\npress play\nkey down\nwait 1000\nkey down");
    let refused = run_file(&options, "stored game.merge-block junk");
    assert!(refused.status == 2 && refused.errors.contains("line 1: \"stored\" would overwrite"));
    assert_eq!(run_file(&options, "press play").lines[1]["hud"]["score"], 4);
}

#[test]
fn a_program_can_drive_it_line_by_line_and_hang_up() {
    let mut child = spawn(&["run", "-"]);
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (steps, screen) in [("", "catalog"), ("press game:hello\r\n# then\npre", "title"), ("ss how-to\n", "how-to")] {
        input.write_all(steps.as_bytes()).unwrap();
        assert_eq!(serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap()["screen"], screen);
    }
    drop(output);
    input.write_all(b"back\n").unwrap();
    drop(input);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
}
