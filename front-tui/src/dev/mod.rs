//! `tohe dev`: play beside an inspector, travel through the run, and come back to the same place after every build.
//!
//! It is two processes. The supervisor holds the terminal, watches the sources and builds. It runs each build from a copy,
//! as a child that does the playing, so a game that hangs or aborts takes neither the terminal nor the run with it.

mod cargo;
mod child;
mod folder;
mod inspector;
mod journal;
mod seen;
mod sources;
mod supervisor;
#[cfg(test)]
#[cfg(feature = "games")]
mod tests;
mod timeline;
mod workbench;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use native_io::{CannotRecord, PlayOptions};
use shell_core::catalog::{Catalog, UnknownGame};

use self::folder::Folder;
use crate::{script, terminal};

/// Play beside an inspector, with time travel and live reload
///
/// In a game's project, saving a source file rebuilds it and replays the run to the same position.
/// Nothing is stored: --data only lends its saves to start from, and --record is written on leaving.
#[derive(clap::Args)]
#[command(
    after_help = "The key ` or F2 moves the keyboard between the game and the inspector, which lists its own keys."
)]
pub struct Args {
    /// The game's id. Without it, the only game or the catalog
    id: Option<String>,
    /// Step through this recording or script
    #[arg(long, value_name = "FILE", conflicts_with_all = ["id", "seed", "data"])]
    replay: Option<PathBuf>,
    /// Run this program as it is: build nothing and watch nothing
    #[arg(long)]
    no_reload: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    #[error(transparent)]
    Script(#[from] script::Error),
    #[error(transparent)]
    Terminal(#[from] terminal::Error),
    #[error(transparent)]
    Record(#[from] CannotRecord),
    #[error("{0}")]
    Saves(String),
    #[error("the project does not build:\n{0}")]
    Build(String),
    #[error("cannot {0}: {1}")]
    Io(&'static str, io::Error),
}

/// The status of a command line that cannot be carried out. A child that ends with it is not started again.
pub const REFUSED: u8 = 2;

fn cannot(verb: &'static str) -> impl FnOnce(io::Error) -> Error {
    move |error| Error::Io(verb, error)
}

/// Gives the exit status. `words` are the arguments after the program's name, which a child gets again.
pub fn run(catalog: Catalog, args: &Args, options: &PlayOptions, words: &[OsString]) -> Result<u8, Error> {
    match Folder::of_supervisor() {
        Some(folder) => child::run(catalog, args, options, &folder),
        None => supervisor::run(!args.no_reload, words),
    }
}
