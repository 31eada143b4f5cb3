//! The command line.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use native_io::PlayOptions;
use shell_core::catalog::Catalog;

use crate::{panics, script};

/// Tò He: small games for the terminal.
#[derive(Parser)]
#[command(name = "tohe", version)]
struct Cli {
    #[command(flatten)]
    options: PlayOptions,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(script::Args),
}

/// Does what the process's arguments ask, with these games.
pub fn main(catalog: Catalog) -> ExitCode {
    panics::reported_last(|| {
        let Cli { options, command: Command::Run(args) } = Cli::parse();
        script::run(catalog, &args, &options).map_or_else(|error| fail(error.status(), error), |()| ExitCode::SUCCESS)
    })
}

fn fail(status: u8, error: impl Display) -> ExitCode {
    // Unlike `eprintln!`, this does not panic when the terminal is gone.
    let _ = writeln!(std::io::stderr(), "tohe: {error}");
    ExitCode::from(status)
}
