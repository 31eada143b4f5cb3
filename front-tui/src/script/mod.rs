//! `tohe run`: a script in, one JSON line a step out.

mod reader;

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use native_io::{FileStorage, PlayOptions};
use shell_core::catalog::{Catalog, UnknownGame};
use shell_core::language::Lang;
use shell_core::script::{Driver, Setup, Step, StepFailed};
use shell_core::store::{MemoryStorage, Storage};

use self::reader::{BadLine, Steps};

/// Drive the app from a script, with no screen, and print a JSON line for each step
///
/// Time is virtual. The seed is 0 unless --seed is given, and nothing is stored on disk unless --data is.
#[derive(clap::Args)]
#[command(after_help = "\
Steps, one a line:
  press ID | back | hide | show | wait MS | key NAME | tap X Y | type TEXT
  load hold|finish|fail | restart | expect SCREEN

Exit status: 0; 1 for a failed expect or press; 2 for a script that cannot be read.")]
pub struct Args {
    /// Start in this game instead of the catalog
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// Use this language instead of the stored one
    #[arg(long, ignore_case = true, value_parser = language())]
    lang: Option<Lang>,
    /// Offer all that a game has: its leaderboard and online tables
    #[arg(long)]
    signed_in: bool,
    /// The script. Without it, or with -, steps are run as they arrive on standard input
    file: Option<PathBuf>,
}

fn language() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::ALL.map(Lang::tag))
        .map(|tag| Lang::ALL.into_iter().find(|lang| lang.tag().eq_ignore_ascii_case(&tag)).unwrap_or_default())
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    #[error("cannot read {0:?}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("line {0}: {1}")]
    Line(usize, BadLine),
    #[error("line {0}: {1}")]
    Step(usize, StepFailed),
    #[error("cannot print: {0}")]
    Output(#[from] io::Error),
}

impl Error {
    pub fn status(&self) -> u8 {
        match self {
            Self::Step(
                _,
                StepFailed::WrongScreen { .. } | StepFailed::WrongScore { .. } | StepFailed::NotOnScreen { .. },
            ) => 1,
            _ => 2,
        }
    }
}

pub fn run(catalog: Catalog, args: &Args, options: &PlayOptions) -> Result<(), Error> {
    let ran = match &options.data {
        Some(folder) => run_on(FileStorage::new(folder), catalog, args, options),
        None => run_on(MemoryStorage::default(), catalog, args, options),
    };
    match ran {
        Err(Error::Output(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        ran => ran,
    }
}

fn run_on(storage: impl Storage, catalog: Catalog, args: &Args, options: &PlayOptions) -> Result<(), Error> {
    let setup = Setup {
        game: args.game.clone(),
        seed: options.seed.unwrap_or(0),
        lang: args.lang,
        signed_in: args.signed_in,
        ..Setup::default()
    };
    let has_real_saves = options.data.is_some();
    let script: Box<dyn Read> = match args.file.as_ref().filter(|path| path.as_os_str() != "-") {
        // A typo near its end must store nothing. Its text is parsed twice, since the steps would take five times the memory.
        Some(path) => Box::new(io::Cursor::new(read_through(path, catalog, has_real_saves, drop)?)),
        None => Box::new(io::stdin().lock()),
    };
    let mut steps = Steps::new(script, catalog, has_real_saves);
    let mut run = Run::start(Driver::new(catalog, &setup, storage)?)?;
    while let Some(step) = steps.next(|| run.out.flush())? {
        run.step(step)?;
    }
    Ok(run.out.flush()?)
}

/// A whole script that touches no real saves.
pub fn read(path: &Path, catalog: Catalog) -> Result<Vec<Step>, Error> {
    let mut steps = Vec::new();
    read_through(path, catalog, false, |step| steps.push(step)).map(|_| steps)
}

/// Gives the file's bytes, or stops at its first bad line.
fn read_through(
    path: &Path,
    catalog: Catalog,
    has_real_saves: bool,
    mut each: impl FnMut(Step),
) -> Result<Vec<u8>, Error> {
    let unreadable = |error| Error::Unreadable(path.into(), error);
    let mut file = Copying { file: File::open(path).map_err(unreadable)?, copy: Vec::new() };
    let mut steps = Steps::new(&mut file, catalog, has_real_saves);
    loop {
        match steps.next(|| Ok(())) {
            Ok(Some((_, step))) => each(step),
            Ok(None) => return Ok(file.copy),
            Err(Error::Line(_, BadLine::Unreadable(error))) => return Err(unreadable(error)),
            Err(error) => return Err(error),
        }
    }
}

/// The file may be a pipe, which cannot be read again.
struct Copying {
    file: File,
    copy: Vec<u8>,
}

impl Read for Copying {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer).inspect(|&length| self.copy.extend(&buffer[..length]))
    }
}

struct Run<St> {
    driver: Driver<St>,
    out: BufWriter<io::StdoutLock<'static>>,
}

impl<St: Storage> Run<St> {
    fn start(driver: Driver<St>) -> io::Result<Self> {
        let mut run = Self { driver, out: BufWriter::with_capacity(1 << 16, io::stdout().lock()) };
        run.print().map(|()| run)
    }

    fn step(&mut self, (line, step): (usize, Step)) -> Result<(), Error> {
        self.driver.step(&step).map_err(|failure| Error::Step(line, failure))?;
        Ok(self.print()?)
    }

    fn print(&mut self) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, &self.driver.report())?;
        self.out.write_all(b"\n")
    }
}
