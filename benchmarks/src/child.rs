//! A child process that answers in lines: `= ` and a JSON value. Libraries' own chatter is passed over.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{self, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

use crate::measure::Process;

pub struct Child {
    child: process::Child,
    lines: Lines<BufReader<ChildStdout>>,
}

/// On the build's disk, since the system's temporary folder may be in memory, where a sync costs nothing.
pub fn scratch_folder() -> Result<tempfile::TempDir> {
    Ok(tempfile::tempdir_in(built("")?)?)
}

/// A program that was built with this one.
pub fn built(name: &str) -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(name))
}

impl Child {
    pub fn start(command: &mut Command) -> Result<Self> {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let lines = BufReader::new(child.stdout.take().context("no output")?).lines();
        Ok(Self { child, lines })
    }

    /// A script in `peers/`, with its arguments.
    pub fn node(words: &str) -> Result<Self> {
        let mut node = Command::new("node");
        node.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/peers")).env("NODE_ENV", "production");
        Self::start(node.arg("--expose-gc").args(words.split(' ')))
    }

    pub fn process(&self) -> Process {
        Process(self.child.id())
    }

    pub fn line(&mut self) -> Result<String> {
        Ok(self.lines.next().context("a child ended without answering")??)
    }

    pub fn answer<T: DeserializeOwned>(&mut self) -> Result<T> {
        loop {
            if let Some(json) = self.line()?.strip_prefix("= ") {
                return Ok(serde_json::from_str(json)?);
            }
        }
    }

    pub fn ask<T: DeserializeOwned>(&mut self, line: &str) -> Result<T> {
        writeln!(self.child.stdin.as_mut().context("no input")?, "{line}")?;
        self.answer()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
