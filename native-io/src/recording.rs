//! A run as a script in a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use shell_core::manifest::Manifest;
use shell_core::script::Scribe;

/// In the data folder: the last run in which a game or the program failed.
pub const FAILED_RUN_FILE: &str = "failed-run.tohe";

/// It is written as the run goes, so a program that is killed leaves all but its last wait.
pub struct Recording {
    path: PathBuf,
    file: File,
    scribe: Scribe,
}

/// A recording's file could not be made or written.
#[derive(Debug, thiserror::Error)]
#[error("cannot record to {path:?}: {cause}")]
pub struct CannotRecord {
    path: PathBuf,
    cause: io::Error,
}

impl Recording {
    /// Replaces an earlier recording, but no other file.
    pub fn create(path: &Path, games: &'static [Manifest]) -> Result<Self, CannotRecord> {
        let create = || {
            if path.is_file()
                && !fs::read(path).is_ok_and(|old| old.is_empty() || old.starts_with(Scribe::HEADING.as_bytes()))
            {
                return Err(io::Error::other("a file that is not a recording is already there"));
            }
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            File::create(path)
        };
        let file = create().map_err(|cause| CannotRecord { path: path.into(), cause })?;
        Ok(Self { path: path.into(), file, scribe: Scribe::new(games) })
    }

    pub(crate) fn follow(&mut self, tape: &[u8]) -> Result<(), CannotRecord> {
        let text = self.scribe.text(tape);
        self.write(&text)
    }

    pub(crate) fn finish(mut self, tape: &[u8], now: u64) -> Result<(), CannotRecord> {
        let text = self.scribe.finish(tape, now);
        self.write(&text)
    }

    /// Adds lines that were made elsewhere.
    pub fn write(&mut self, text: &str) -> Result<(), CannotRecord> {
        self.file.write_all(text.as_bytes()).map_err(|cause| CannotRecord { path: self.path.clone(), cause })
    }
}
