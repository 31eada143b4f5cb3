//! The part of the command line that is the same in every native frontend.

use std::path::PathBuf;
use std::time::Instant;

use shell_core::app::Options;
use shell_core::catalog::{Catalog, UnknownGame};
use shell_core::contract::Mode;
use shell_core::flow::hub::Visit;
use tohe_words::{Shelf, WordOptions};

use crate::{CannotRecord, FAILED_RUN_FILE, FileStorage, Host, Recording};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct PlayOptions {
    /// Deal from this number, so that the same moves give the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep saves and settings in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Write the run to this file, as a script that `tohe run` repeats
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub words: WordOptions,
}

/// What is wrong with a command line that could be parsed.
#[derive(Debug, thiserror::Error)]
pub enum CannotLaunch {
    /// The id is not in the catalog.
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    /// The file of `--record` is refused.
    #[error(transparent)]
    CannotRecord(#[from] CannotRecord),
}

#[derive(Clone, Debug, clap::Subcommand)]
pub enum PlayCommand {
    /// Open one game instead of the catalog
    Play {
        /// The game's id
        id: String,
    },
}

impl PlayOptions {
    pub fn shelf(&self) -> Shelf {
        Shelf::new(self.data.as_deref())
    }

    /// Starts the app on real time and files. The seed is random and the folder the platform's, unless they were given.
    pub fn launch(&self, catalog: Catalog, command: Option<&PlayCommand>) -> Result<Host, CannotLaunch> {
        let game = command.map(|PlayCommand::Play { id }| catalog.find(id)).transpose()?;
        let options = Options {
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
            open: game.map(|game| Visit { game, mode: Mode::Solo }),
            asks_before_quit: true,
            ..Options::default()
        };
        let storage = self.data.as_ref().map_or_else(FileStorage::in_data_folder, FileStorage::new);
        let recording = self.record.as_ref().map(|path| Recording::create(path, catalog.manifests)).transpose()?;
        let failed_run = storage.folder().map(|folder| folder.join(FAILED_RUN_FILE));
        let start = Instant::now();
        let host = Host::new(catalog, options, storage, move || start.elapsed().as_millis() as u64);
        let host = host.with_recordings(recording, failed_run);
        #[cfg(any(feature = "sound", windows, target_os = "macos"))]
        let host = host.with_speaker(crate::speaker::start());
        Ok(host)
    }
}
