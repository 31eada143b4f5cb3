//! Finds the project's terminal program, and builds it.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Message, MetadataCommand, Package};

pub struct Project {
    package: String,
    program: String,
    pub target_folder: PathBuf,
}

/// A build that is running. Dropping it stops it.
pub struct Build {
    cargo: Child,
    messages: File,
    progress: File,
}

pub struct Built {
    /// The program's file, or what the compiler said.
    pub program: Result<PathBuf, String>,
    /// Nothing had to be linked.
    pub is_fresh: bool,
    /// The manifests and source folders of the packages on this disk.
    pub sources: Vec<PathBuf>,
}

impl Project {
    /// The program that `cargo run` starts in the current folder's workspace, if it is this frontend. Else why not.
    pub fn find() -> Result<Self, String> {
        let metadata = MetadataCommand::new().no_deps().exec().map_err(|_| "no Cargo project here")?;
        let us = env!("CARGO_PKG_NAME");
        let program = |package: &Package| {
            let first = || Some(package.targets.iter().find(|target| target.is_bin())?.name.clone());
            let is_ours = *package.name == us || package.dependencies.iter().any(|needed| needed.name == us);
            Some((package.name.to_string(), package.default_run.clone().or_else(first).filter(|_| is_ours)?))
        };
        let mut packages = metadata.workspace_default_packages().into_iter().chain(metadata.workspace_packages());
        let (package, program) = packages.find_map(program).ok_or("no Tò He project here")?;
        Ok(Self { package, program, target_folder: metadata.target_directory.into() })
    }

    /// Cargo's progress goes to the terminal unless the build is `quiet`.
    pub fn build(&self, quiet: bool) -> io::Result<Build> {
        let (messages, progress) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args([
            "build",
            "--message-format=json-diagnostic-short",
            "--package",
            &self.package,
            "--bin",
            &self.program,
        ]);
        // `cargo run` left these, and build scripts that watch them would be run again.
        let is_left = |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        for (name, _) in std::env::vars_os().filter(|(name, _)| is_left(&name.to_string_lossy())) {
            cargo.env_remove(name);
        }
        if quiet {
            cargo.stderr(progress.try_clone()?);
        }
        Ok(Build { cargo: cargo.stdin(Stdio::null()).stdout(messages.try_clone()?).spawn()?, messages, progress })
    }
}

impl Build {
    pub fn has_ended(&mut self) -> bool {
        !matches!(self.cargo.try_wait(), Ok(None))
    }

    /// Waits for the end.
    pub fn outcome(&mut self) -> io::Result<Built> {
        let succeeded = self.cargo.wait()?.success();
        let (mut program, mut is_fresh, mut errors, mut sources) = (None, false, String::new(), Vec::new());
        self.messages.rewind()?;
        for message in Message::parse_stream(BufReader::new(&self.messages)) {
            match message? {
                Message::CompilerArtifact(it)
                    if it.package_id.repr.starts_with("path+") && !it.target.is_custom_build() =>
                {
                    sources
                        .extend(it.target.src_path.parent().into_iter().chain([&*it.manifest_path]).map(PathBuf::from));
                    if let Some(path) = it.executable {
                        (program, is_fresh) = (Some(path.into()), it.fresh);
                    }
                }
                Message::CompilerMessage(it) if it.message.level == DiagnosticLevel::Error => {
                    errors.extend(it.message.rendered);
                }
                _ => {}
            }
        }
        // A broken manifest or a missing library is cargo's own error.
        if errors.is_empty() {
            self.progress.rewind()?;
            self.progress.read_to_string(&mut errors)?;
        }
        Ok(Built { program: program.filter(|_| succeeded).ok_or(errors), is_fresh, sources })
    }
}

impl Drop for Build {
    fn drop(&mut self) {
        let _ = self.cargo.kill();
        let _ = self.cargo.wait();
    }
}
