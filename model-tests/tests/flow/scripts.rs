//! Runs every script under `scripts/`. A line `#= JSON` says what the step above it must have printed.

use std::fs;
use std::path::Path;

use model_tests::failure::broken_by_script;
use model_tests::puppet::CATALOG;
use serde_json::{Value, json};
use shell_core::script::{Driver, Setup, parse_line};
use shell_core::store::MemoryStorage;

/// An object needs only the wanted keys, and `text` only the wanted strings.
fn fits(printed: &Value, wanted: &Value, key: &str) -> bool {
    match (printed, wanted) {
        (Value::Object(_), Value::Object(keys)) => keys.iter().all(|(key, it)| fits(&printed[key], it, key)),
        (Value::Array(all), Value::Array(some)) if key == "text" => some.iter().all(|text| all.contains(text)),
        (Value::Array(all), Value::Array(same)) => {
            all.len() == same.len() && all.iter().zip(same).all(|(printed, wanted)| fits(printed, wanted, ""))
        }
        _ => printed == wanted,
    }
}

/// What each step printed.
pub fn run(script: &str) -> Result<Vec<Value>, String> {
    let mut driver = Driver::new(*CATALOG, &Setup::default(), MemoryStorage::default()).expect("no game is named");
    let (mut steps, mut printed) = (Vec::new(), Vec::new());
    for (line, number) in script.lines().zip(1..) {
        let at_line = |error: &dyn std::fmt::Display| format!("line {number}: {error}");
        if let Some(wanted) = line.strip_prefix("#=") {
            let wanted = serde_json::from_str(wanted).map_err(|error| at_line(&error))?;
            let last = printed.last().unwrap_or(&Value::Null);
            fits(last, &wanted, "").ok_or_else(|| at_line(&format!("wanted {wanted} in {last}")))?;
        } else if let Some(step) = parse_line(line).map_err(|error| at_line(&error))? {
            driver.step(&step).map_err(|error| at_line(&error))?;
            printed.push(json!(driver.report()));
            steps.push(step);
        }
    }
    let broken = broken_by_script(&steps);
    if broken.is_empty() { Ok(printed) } else { Err(format!("broken: {}", broken.join("; "))) }
}

fn run_folder(name: &str) {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scripts").join(name)).expect("a folder");
    let paths: Vec<_> = folder.map(|entry| entry.expect("a file").path()).collect();
    let failure = |path: &std::path::PathBuf| {
        let error = run(&fs::read_to_string(path).expect("text")).err()?;
        Some(format!("{}: {error}", path.display()))
    };
    let failures: Vec<_> = paths.iter().filter_map(failure).collect();
    assert!(!paths.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn corners() {
    run_folder("corners");
}

#[test]
fn regressions() {
    run_folder("regressions");
}

#[test]
fn a_wrong_expectation_fails_on_its_line() {
    let error = run("back\n#= {\"screen\":\"catalog\"}").unwrap_err();
    assert!(error.starts_with("line 2: wanted"), "{error}");
}

#[test]
fn a_script_runs_the_same_however_it_was_saved() {
    let plain =
        "# Tên\npress profile\ntype Bé Việt\npress game:puppet\npress play\nkey enter\ntap 0.5 0.5\nexpect playing\n";
    let expected = run(plain).unwrap();
    assert!(expected[1]["text"].to_string().contains("Bé Việt"));
    let variants = [
        plain.replace('\n', "\r\n"),
        format!("\u{feff}{plain}"),
        plain.replace('\n', " \t \n\n"),
        plain.to_uppercase().replace("BÉ VIỆT", "Bé Việt"),
        plain.replace('é', "e\u{301}").replace('ệ', "e\u{323}\u{302}"),
    ];
    for variant in variants {
        assert_eq!(run(&variant).as_ref(), Ok(&expected), "{variant:?}");
    }
}

#[test]
fn a_wrong_step_names_its_line_and_the_nearest_word() {
    for (wrong, nearest) in [
        ("pres play", "press"),
        ("expect titel", "title"),
        ("key entr", "enter"),
        ("load hodl", "hold"),
        ("press credit", "credits"),
    ] {
        let error = run(&format!("\n{wrong}")).unwrap_err();
        assert!(error.starts_with("line 2: ") && error.contains(&format!("did you mean \"{nearest}\"?")), "{error}");
    }
}
