//! A game is checked from the moment it has its line in the catalog.

use std::fs;
use std::path::Path;

use tohe_conformance::{Subject, assert_passes};

#[test]
fn every_stage_conforms() {
    // Not the seed of the games' own tests, which would only play the same games again.
    games_core::GAMES.iter().for_each(|&game| assert_passes(Subject::new(game).check(2)));
}

/// A catalog line does not name the type of a game's rules, so only the game's own crate can have them checked.
#[test]
fn every_game_has_its_rules_checked() {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../games-core")).unwrap();
    let tests: String = folders
        .filter_map(|folder| fs::read_to_string(folder.ok()?.path().join("tests/conformance.rs")).ok())
        .collect();
    for name in games_core::GAMES.iter().map(|game| game.crate_name) {
        assert!(
            tests.contains(name),
            "{name} needs tests/conformance.rs: tohe_conformance::conforms!({name}, ItsRules);"
        );
    }
}
