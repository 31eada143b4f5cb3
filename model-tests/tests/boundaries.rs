//! The rules of the architecture that the compiler does not hold.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Every library that the core and the games may link, each read and found to have no I/O, clock or entropy
/// with the features that we use. A new one has to be added here by someone who has checked it.
const PURE_LIBRARIES: &str = "base64ct bytes phosphor-svgs postcard postcard-core prost qrcode rand_core rand_pcg ryu \
    serde serde-json-core serde_core statig strsim thiserror tinyvec tinyvec_macros unicode-normalization";

/// The ways into I/O, clocks and entropy that the standard library offers. A `HashMap` is seeded by the system.
const IMPURE: &str = "std::fs std::io std::net std::env std::process std::thread std::os std::time Instant::now SystemTime \
    RandomState HashMap HashSet println! eprintln! print! dbg!";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Each line of the libraries' own code below a folder: no tests, benchmarks, binaries or templates.
fn code_below(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut lines = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if ["tests", "tests.rs", "benches", "main.rs", "templates"].iter().any(|skipped| path.ends_with(skipped)) {
            continue;
        } else if path.is_dir() {
            lines.extend(code_below(&path));
        } else if path.extension().is_some_and(|it| it == "rs" || it == "css") {
            let source = fs::read_to_string(&path).unwrap();
            let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
            lines.extend(code.lines().map(|line| (path.clone(), line.to_owned())));
        }
    }
    lines
}

fn mentions(folders: &[&str], is_forbidden: impl Fn(&str) -> bool) -> Vec<(PathBuf, String)> {
    let lines: Vec<_> = folders.iter().flat_map(|folder| code_below(&root().join(folder))).collect();
    assert!(lines.len() > 1000, "the sources were not found");
    lines.into_iter().filter(|(_, line)| is_forbidden(line)).collect()
}

fn has_word(line: &str, word: &str) -> bool {
    let is_edge = |next: Option<char>| !next.is_some_and(char::is_alphanumeric);
    line.match_indices(word)
        .any(|(at, _)| is_edge(line[..at].chars().last()) && is_edge(line[at + word.len()..].chars().next()))
}

fn linked_by(package: &str, flags: &[&str]) -> Vec<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--offline", "--package", package]);
    let output = tree.args(flags).current_dir(root()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn no_library_but_the_catalog_names_a_game() {
    let catalog = games_core::catalog();
    let mut names = vec!["games_core".to_owned()];
    for (game, manifest) in catalog.games.iter().zip(catalog.manifests) {
        names.extend([game.crate_name, manifest.id, manifest.name.vi, manifest.name.en].map(String::from));
    }
    let folders = ["shell-core", "front-web", "front-tui", "front-egui", "native-io", "server"];
    // A doc example may pass the catalog in.
    let names_a_game = |line: &str| !line.trim_start().starts_with("///") && names.iter().any(|it| has_word(line, it));
    assert_eq!(mentions(&folders, names_a_game), []);
    for package in ["front-web", "web-build", "front-tui", "front-egui"] {
        let games: Vec<_> =
            linked_by(package, &["--no-default-features"]).into_iter().filter(|it| it.contains("games-core")).collect();
        assert_eq!(games, [""; 0], "{package}");
    }
}

#[test]
fn the_core_and_the_games_have_no_io_clock_or_entropy() {
    let is_impure =
        |line: &str| !line.trim_start().starts_with("//") && IMPURE.split_whitespace().any(|it| has_word(line, it));
    assert_eq!(mentions(&["shell-core", "games-core"], is_impure), []);

    let is_ours = |line: &String| line.contains("shell-core") || line.contains("games-core");
    let is_pure = |line: &String| PURE_LIBRARIES.split_whitespace().any(|it| line.split(' ').next() == Some(it));
    let unchecked: Vec<_> =
        linked_by("games-core", &[]).into_iter().filter(|it| !is_ours(it) && !is_pure(it)).collect();
    assert_eq!(unchecked, [""; 0]);
}
