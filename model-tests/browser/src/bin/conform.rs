use std::process::ExitCode;

use browser_tests::{Chromium, conform};

fn main() -> ExitCode {
    let [_, folder] = &*std::env::args_os().collect::<Vec<_>>() else {
        eprintln!("usage: just conform FOLDER (the one with game.json)");
        return ExitCode::from(2);
    };
    let report = conform::check(folder.as_ref(), Chromium::launch);
    for (check, verdict) in &report.0 {
        match verdict {
            Ok(()) => println!("ok    {check}"),
            // The game wrote some of it.
            Err(why) => println!("FAIL  {check}: {}", why.replace(char::is_control, " ")),
        }
    }
    match report.failures().len() {
        0 => println!("It conforms."),
        failed => println!("{failed} failed. Checks that depend on those were not run."),
    }
    u8::from(!report.failures().is_empty()).into()
}
