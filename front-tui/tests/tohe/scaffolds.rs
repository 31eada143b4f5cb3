//! `tohe new` and `tohe new-game`. The tests that compile what they make are run by `just scaffolds`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::tempdir;

/// Guesses until the lives are gone, with a crash on the way.
fn whole_game() -> String {
    let opening = "press play\nexpect first-how-to\npress play\npress higher\nback\nexpect panel\n";
    let again = "restart\npress new-game\nexpect confirm\npress cancel\npress play\n";
    [opening, again, &"key down\n".repeat(40), "expect end-card\n"].concat()
}

fn clone() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn tohe(folder: &Path, args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tohe")).args(args).current_dir(folder).output().unwrap()
}

#[track_caller]
fn printed(output: Output) -> String {
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{out}{errors}");
    out
}

#[track_caller]
fn refusal(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

/// The folder is emptied, and has the same path each time, so that cargo can reuse what it built there.
fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn cargo(folder: &Path, target: &Path, args: &[&str]) -> String {
    printed(
        Command::new(env!("CARGO")).args(args).current_dir(folder).env("CARGO_TARGET_DIR", target).output().unwrap(),
    )
}

fn assert_played(lines: &str) {
    let last: Value = serde_json::from_str(lines.lines().last().unwrap()).unwrap();
    assert_eq!((&last["screen"], &last["hud"]["lives"]), (&"end-card".into(), &0.into()));
    assert!(last["hud"]["score"].as_i64() > Some(0) && last["hud"]["best"] == last["hud"]["score"], "{last}");
}

fn assert_conforms(report: &str) {
    assert!(report.contains("stage_conforms ... ok") && report.contains("rules_conform ... ok"), "{report}");
}

#[test]
#[ignore = "it compiles a project; run `just scaffolds`"]
fn a_new_project_plays_and_conforms() {
    let (folder, target) = (scratch("đoán số"), Path::new(env!("CARGO_TARGET_TMPDIR")).join(".."));
    printed(tohe(&folder, &["new", ".", "--path", clone().to_str().unwrap()]));
    // The libraries that are already built.
    fs::copy(clone().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    fs::write(folder.join("game.tohe"), whole_game()).unwrap();
    assert_played(&cargo(&folder, &target, &["tohe", "run", "--game", "doan-so", "game.tohe"]));
    assert_conforms(&cargo(&folder, &target, &["test"]));
    cargo(&folder, &target, &["fmt", "--check"]);
}

#[test]
#[ignore = "it compiles a copy of the workspace; run `just scaffolds`"]
fn a_new_game_in_the_catalog_plays_and_conforms() {
    let (folder, target) = (scratch("clone"), Path::new(env!("CARGO_TARGET_TMPDIR")).join("clone-target"));
    let files = printed(Command::new("git").args(["ls-files", "-z"]).current_dir(clone()).output().unwrap());
    for file in files.split_terminator('\0') {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::copy(clone().join(file), folder.join(file)).unwrap();
    }
    printed(tohe(&folder, &["new-game", "scaffolded"]));
    assert!(refusal(tohe(&folder, &["new-game", "Scaffolded"])).contains("already there"));
    fs::write(folder.join("game.tohe"), whole_game()).unwrap();
    assert_played(&cargo(&folder, &target, &["run", "--", "run", "--game", "scaffolded", "game.tohe"]));
    assert_conforms(&cargo(&folder, &target, &["test", "--package", "game-scaffolded"]));
}

#[test]
fn a_project_takes_the_shell_by_git_and_replaces_no_file() {
    let folder = tempdir().unwrap();
    let project = folder.path().join("My Game");
    fs::create_dir(&project).unwrap();
    fs::write(project.join("README.md"), "mine").unwrap();
    let args = ["new", "My Game", "--git", "https://example.org/to-he.git"];
    printed(tohe(folder.path(), &args));
    let read = |file| fs::read_to_string(project.join(file)).unwrap();
    assert!(read("Cargo.toml").contains("tohe-kit = { git = \"https://example.org/to-he.git\" }"));
    assert!(read("src/lib.rs").contains(r#""my-game", text("My Game", "My Game")"#));
    assert_eq!(read("README.md"), "mine");

    fs::write(project.join("src/lib.rs"), "my work").unwrap();
    assert!(refusal(tohe(folder.path(), &args)).contains("already there"));
    assert_eq!(read("src/lib.rs"), "my work");
}

#[test]
fn in_a_clone_the_shell_comes_from_that_clone() {
    let folder = tempdir().unwrap();
    let project = folder.path().join("my-game");
    printed(tohe(&clone(), &["new", project.to_str().unwrap()]));
    assert!(fs::read_to_string(project.join("Cargo.toml")).unwrap().contains("tohe-kit = { git = \"file:///"));
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let folder = tempdir().unwrap();
    for (args, cause) in [
        (&["new", "my-game"][..], "--git URL"),
        (&["new", "my-game", "--git", "git@example.org:to-he"], "ssh://"),
        (&["new", "my-game", "--path", "."], "not in a clone"),
        (&["new", "2048", "--git", "https://example.org/"], "begin with a letter"),
        (&["new-game", "my-game"], "tohe new DIR"),
    ] {
        assert!(refusal(tohe(folder.path(), args)).contains(cause), "{args:?}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
