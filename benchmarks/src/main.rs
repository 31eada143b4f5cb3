//! `just bench`. A suite is a function that prints its rows; to add one, write it and list it in [`SUITES`].

mod child;
mod count;
mod crowd;
mod desktop;
mod display;
mod flow;
mod games;
mod hall;
mod measure;
mod report;
mod socket;
mod tables;
mod terminal;
mod turns;
mod web;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};

type Suite = fn() -> Result<()>;

const SUITES: &[(&str, Suite)] = &[
    ("flow", flow::suite),
    ("tables", tables::suite),
    ("crowd", crowd::suite),
    ("lobby", hall::lobby),
    ("scores", hall::scores),
    ("games", games::suite),
    ("turns", turns::suite),
    ("words", words::suite),
    ("script", terminal::script),
    ("terminal", terminal::suite),
    ("desktop", desktop::suite),
    ("web", web::suite),
];

/// Measures Tò He beside its peers, and at ten times the usual size. Linux only; all load stays on loopback.
#[derive(Parser)]
#[command(bin_name = "just bench", args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
struct Args {
    /// Those to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(SUITES.iter().map(|suite| suite.0)))]
    suites: Vec<String>,
    #[command(subcommand)]
    role: Option<Role>,
}

/// What this program does as its own child, so that it can be measured from outside.
#[derive(Subcommand)]
enum Role {
    #[command(hide = true)]
    Serve { data: PathBuf },
    #[command(hide = true)]
    Tohe {
        games: usize,
        #[arg(allow_hyphen_values = true)]
        args: Vec<OsString>,
    },
}

fn main() -> Result<ExitCode> {
    if let Ok(games) = std::env::var(desktop::GAMES_VARIABLE) {
        return Ok(front_egui::main(terminal::catalog_of(games.parse()?)));
    }
    let Args { suites, role } = Args::parse();
    match role {
        Some(Role::Serve { data }) => count::serve(data)?,
        Some(Role::Tohe { games, args }) => return Ok(front_tui::main(terminal::catalog_of(games), args)),
        None => {
            ensure!(cfg!(target_os = "linux"), "the benchmarks read /proc, which only Linux has");
            ensure!(!cfg!(debug_assertions), "a debug build measures nothing; run `just bench`");
            for (name, suite) in
                SUITES.iter().filter(|(name, _)| suites.is_empty() || suites.iter().any(|it| it == name))
            {
                println!("\n{name}");
                suite().with_context(|| format!("the {name} suite failed"))?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
