//! `just conform`, on our games and on one that is not ours.

use std::fs;

use browser_tests::conform::check;
use browser_tests::copy_of;

use super::*;

const ALL_CHECKS: usize = 18;

#[test]
fn every_exported_game_conforms_and_so_does_one_in_plain_javascript() {
    for folder in SOLO_GAMES.map(exported).into_iter().chain([counter()]) {
        let report = check(&folder, Chromium::launch);
        assert!(report.failures().is_empty() && report.0.len() == ALL_CHECKS, "{folder:?}: {report:#?}");
    }
}

fn failures_with(file: &str, changes: &[(&str, &str)]) -> Vec<String> {
    let copy = copy_of(&counter());
    let mut text = fs::read_to_string(copy.path().join(file)).unwrap();
    for (from, to) in changes {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    fs::write(copy.path().join(file), text).unwrap();
    let failed = |(check, verdict): (&str, Result<(), String>)| Some(format!("{check}: {}", verdict.err()?));
    check(copy.path(), Chromium::launch).0.into_iter().filter_map(failed).collect()
}

#[test]
fn each_fault_of_a_game_is_named() {
    let faults = [
        ("Exit</button>", "Exit</button><canvas></canvas>"),
        ("<button id=count>", "<button data-tohe-exit>Out</button><button id=count>"),
        (r#"if (data.type === "menu") go(BACK[screen]);"#, r#"if (data.type === "menu") say({ type: "back" });"#),
        ("count = data.save?.count ?? 0;", "setTimeout(() => eval('1'));"),
        (r#"return say({ type: "exit" })"#, "return"),
    ];
    let failures = failures_with("game.js", &faults);
    let expected = [
        "the title has play and the way out, and no canvas: there is a <canvas>",
        "there is no way out over play",
        "Back opens the panel within 1.5 s",
        "the main menu leads to the title",
        "the title's way out sends exit",
        "every message keeps to the contract: back: unknown type",
        "nothing throws",
    ];
    assert!(
        failures.len() == expected.len() && failures.iter().zip(expected).all(|(it, start)| it.starts_with(start)),
        "{failures:#?}"
    );
}

#[test]
fn each_fault_of_a_game_json_is_named() {
    let faults = [("\"counter\"", "\"Counter\""), ("\"version\"", "\"verison\""), ("\"save\",", "\"rooms\",")];
    let [failure] = &*failures_with("game.json", &faults) else { panic!("one check should fail") };
    for fault in ["id must be", "version is missing", "\"verison\" is not a key", "rooms must be there"] {
        assert!(failure.contains(fault), "{failure}");
    }
    let failures = failures_with("game.json", &[("\"icon.svg\"", "\"gone.svg\", \"sizeBudgetKb\": 1")]);
    assert!(failures[0].contains("sizeBudgetKb is 1") && failures[1].contains("gone.svg"), "{failures:?}");
}
