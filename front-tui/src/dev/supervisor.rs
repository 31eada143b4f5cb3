//! Holds the terminal, builds after each change, and puts each new build in the place of the last.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::cargo::{Build, Built, Project};
use super::folder::{self, Folder, Status};
use super::sources::Sources;
use super::{Error, REFUSED, cannot};
use crate::paint::text::printable;
use crate::terminal::{self, Modes, watch};

const POLL: Duration = Duration::from_millis(50);
/// A child that takes longer to leave is stuck in its game.
const PATIENCE: Duration = Duration::from_secs(2);

struct Supervisor<'a> {
    folder: Folder,
    words: &'a [OsString],
    answers_questions: bool,
    /// While there is a child. They stay across a reload, so the screen does not flash.
    modes: Option<Modes>,
    child: Option<Child>,
    copies: usize,
}

pub fn run(reloads: bool, words: &[OsString]) -> Result<u8, Error> {
    terminal::check()?;
    let project = if reloads { Project::find() } else { Err("--no-reload".into()) };
    let mut sources = Sources::default();
    let (program, status, home) = match &project {
        Ok(project) => {
            let built = project.build(false).and_then(|mut build| build.outcome()).map_err(cannot("run cargo"))?;
            sources.roots.extend(built.sources);
            (built.program.map_err(Error::Build)?, Status::Watching, project.target_folder.clone())
        }
        Err(why) => (
            std::env::current_exe().map_err(cannot("find this program"))?,
            Status::Off(why.clone()),
            std::env::temp_dir(),
        ),
    };
    let scratch = tempfile::Builder::new().prefix("tohe-dev-").tempdir_in(home).map_err(cannot("make a folder"))?;
    let (sender, endings) = mpsc::channel();
    watch::for_endings(&sender).map_err(cannot("catch signals"))?;
    let (theme, answers_questions) = terminal::ask_theme();
    let folder = Folder(scratch.path().into());
    let mut supervisor = Supervisor { folder, words, answers_questions, modes: None, child: None, copies: 0 };
    let supervise = || {
        supervisor.folder.set_theme(theme)?;
        let program = if project.is_ok() { supervisor.copy(&program)? } else { program };
        supervisor.start(&program, &status)?;
        // The first look always finds a change, which covers an edit made during the first build.
        let mut building: Option<(Build, Instant)> = None;
        loop {
            match endings.recv_timeout(POLL) {
                #[cfg(unix)]
                Ok(watch::Message::Signal(number)) => return Ok(128 + number as u8),
                _ => {}
            }
            if let Some(ended) = supervisor.child.as_mut().map(Child::try_wait).transpose()?.flatten()
                && let Some(status) = supervisor.mourn(ended, project.is_ok())
            {
                return Ok(status);
            }
            if let Some((mut build, since)) = building.take_if(|(build, _)| build.has_ended()) {
                let built = build.outcome()?;
                sources.roots.extend(built.sources.iter().cloned());
                supervisor.take(built, since)?;
            }
            if let Some(project) = project.as_ref().ok().filter(|_| building.is_none() && sources.have_changed()) {
                supervisor.folder.write(folder::STATUS, &Status::Building)?;
                building = Some((project.build(true)?, Instant::now()));
            }
        }
    };
    supervise().map_err(cannot("run the game"))
}

impl Supervisor<'_> {
    /// Windows cannot replace a running program, and cargo would have to.
    fn copy(&mut self, program: &Path) -> io::Result<PathBuf> {
        self.copies += 1;
        let name = format!("tohe-{}{}", self.copies % 2, std::env::consts::EXE_SUFFIX);
        let copy = self.folder.0.join(name);
        fs::copy(program, &copy).map(|_| copy)
    }

    fn start(&mut self, program: &Path, status: &Status) -> io::Result<()> {
        if self.modes.is_none() {
            self.modes = Some(Modes::enter(self.answers_questions)?);
        }
        self.folder.write(folder::STATUS, status)?;
        let printed = File::create(self.folder.0.join(folder::PRINTED))?;
        let mut command = Command::new(program);
        self.child = Some(command.args(self.words).env(folder::VARIABLE, &self.folder.0).stderr(printed).spawn()?);
        Ok(())
    }

    fn take(&mut self, built: Built, since: Instant) -> io::Result<()> {
        match built.program {
            Ok(_) if built.is_fresh && self.child.is_some() => self.folder.write(folder::STATUS, &Status::Watching),
            Ok(program) => {
                let copy = self.copy(&program)?;
                self.dismiss();
                self.start(&copy, &Status::Rebuilt(since.elapsed().as_millis() as u64))
            }
            Err(errors) if self.child.is_some() => self.folder.write(folder::STATUS, &Status::Broken(errors)),
            Err(errors) => {
                print(&errors);
                Ok(())
            }
        }
    }

    fn dismiss(&mut self) {
        let Some(mut child) = self.child.take() else { return };
        let (_, asked) = (self.folder.write(folder::STATUS, &Status::Leave), Instant::now());
        while matches!(child.try_wait(), Ok(None)) && asked.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(2));
        }
        let _ = child.kill();
        let _ = child.wait();
    }

    /// Gives the status to end with, unless the child crashed and a new build may mend it.
    fn mourn(&mut self, ended: ExitStatus, reloads: bool) -> Option<u8> {
        (self.child, self.modes) = (None, None);
        let code = ended.code().and_then(|code| u8::try_from(code).ok());
        if let Some(0 | 129..=143) = code {
            return code;
        }
        print(&String::from_utf8_lossy(&fs::read(self.folder.0.join(folder::PRINTED)).unwrap_or_default()));
        if code == Some(REFUSED) || !reloads {
            return code.or(Some(1));
        }
        print(&format!("tohe: the game crashed ({ended}). Save a fix to go on with the run, or press Ctrl-C."));
        None
    }
}

impl Drop for Supervisor<'_> {
    fn drop(&mut self) {
        self.dismiss();
    }
}

/// The last lines: a game may have printed millions.
fn print(text: &str) {
    let lines: Vec<_> = text.lines().rev().take(60).collect();
    lines.iter().rev().for_each(|line| _ = writeln!(io::stderr(), "{}", printable(line)));
}
