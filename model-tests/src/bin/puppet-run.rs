//! `tohe run` for the puppet, which is not in the product's catalog.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use model_tests::failure::broken_by_script;
use model_tests::puppet::CATALOG;
use shell_core::script::{Driver, Setup, parse_line};
use shell_core::store::MemoryStorage;

/// Runs a script on the puppet games, printing a JSON line for each step and then any property that it breaks.
#[derive(Parser)]
struct Arguments {
    /// Without it, standard input
    file: Option<PathBuf>,
}

fn run(file: Option<PathBuf>) -> Result<(), (u8, String)> {
    let unreadable = |error: &dyn std::fmt::Display| (2, error.to_string());
    let text = file.map_or_else(|| std::io::read_to_string(std::io::stdin()), std::fs::read_to_string);
    let text = text.map_err(|error| (2, format!("cannot read the script: {error}")))?;
    let mut driver =
        Driver::new(*CATALOG, &Setup::default(), MemoryStorage::default()).map_err(|it| unreadable(&it))?;
    let mut steps = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let Some(step) = parse_line(line).map_err(|error| (2, format!("line {number}: {error}")))? else { continue };
        driver.step(&step).map_err(|error| (1, format!("line {number}: {error}")))?;
        let report = serde_json::to_string(&driver.report()).map_err(|it| unreadable(&it))?;
        writeln!(std::io::stdout(), "{report}").map_err(|it| unreadable(&it))?;
        steps.push(step);
    }
    match broken_by_script(&steps).as_slice() {
        [] => Ok(()),
        broken => Err((1, format!("broken: {}", broken.join("; ")))),
    }
}

fn main() -> ExitCode {
    run(Arguments::parse().file).map_or_else(
        |(status, message)| {
            eprintln!("{message}");
            status.into()
        },
        |()| ExitCode::SUCCESS,
    )
}
