//! `tohe` as people run it: on a terminal, and with a script.

use std::ffi::OsString;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use shell_core::catalog::Catalog;
use shell_core::manifest::Manifest;

use crate::child::{built, scratch_folder};
use crate::games::{GAME, SEED, drop_in, long_game};
use crate::measure::{Process, medians};
use crate::report::{figure, growth};

/// The real games, again and again under other ids.
pub fn catalog_of(size: usize) -> Catalog {
    let mut catalog = Catalog::new(&Vec::from_iter(games_core::GAMES.iter().copied().cycle().take(size)));
    let renamed = |(number, game): (usize, &Manifest)| Manifest { id: format!("game-{number}").leak(), ..game.clone() };
    catalog.manifests = catalog.manifests.iter().enumerate().map(renamed).collect::<Vec<_>>().leak();
    catalog
}

pub fn script() -> Result<()> {
    const SIZES: [usize; 2] = [100_000, 1_000_000];
    let game: Vec<_> = long_game(200)?.into_iter().flat_map(drop_in).collect();
    let menus = ["back", "press sound", "press how-to", "back", "press new-game", "press confirm", "back"];
    let opening = ["press main-menu", "restart", "press new-game", "press cancel", "press play"];
    let lap: Vec<_> = game
        .iter()
        .take(40)
        .map(String::as_str)
        .chain(menus)
        .chain(["press resume", "key 1", "back"])
        .chain(opening)
        .collect();
    let run = |steps: usize| {
        let folder = scratch_folder()?;
        let path = folder.path().join("long.tohe");
        let mut file = BufWriter::new(File::create(&path)?);
        ["press play"; 2].iter().chain(lap.iter().cycle()).take(steps).try_for_each(|line| writeln!(file, "{line}"))?;
        file.flush()?;
        let mut tohe = Command::new(built("tohe")?);
        let mut tohe = tohe.args(["run", "--game", GAME]).arg(path).stdout(Stdio::piped()).spawn()?;
        let (process, mut bytes, mut printed) = (Process(tohe.id()), 0.0, 0);
        for line in BufReader::new(tohe.stdout.take().context("no output")?).split(b'\n') {
            printed += line.map(|_| 1)?;
            if printed == steps - 1000 {
                bytes = process.resident_bytes()?;
            }
        }
        let seconds = process.cpu_seconds()?;
        ensure!(tohe.wait()?.success() && printed == steps + 1, "the script stopped after {printed} lines");
        Ok([seconds * 1e6 / steps as f64, bytes / 1e6])
    };
    let what = ["`tohe run`, per step, CPU µs", "Its memory, MB"];
    growth(what, SIZES, [medians(3, || run(SIZES[0]))?, medians(1, || run(SIZES[1]))?]);
    Ok(())
}

pub fn suite() -> Result<()> {
    let columns = long_game(20)?;
    let [start, moving, still, panel, bytes] = medians(3, || {
        let mut terminal = Terminal::start(vec![built("tohe")?.into()], &format!("play {GAME} --seed {SEED}"))?;
        let start = terminal.process.cpu_seconds()?;
        terminal.press("\r")?;
        terminal.press("\r")?;
        let moving = columns.iter().map(|column| terminal.press(&(column + 1).to_string())).sum::<Result<f64>>()?;
        let still = terminal.process.idle()?;
        terminal.press("\x1b")?;
        ensure!(terminal.screen.screen().contents().contains("Tạm dừng"), "the panel did not open");
        let (panel, bytes) = (terminal.process.idle()?, terminal.process.resident_bytes()?);
        Ok([start * 1e3, moving * 1e3 / columns.len() as f64, still * 1e3, panel * 1e3, bytes / 1e6])
    })?;
    figure("Start to the title, CPU ms", start);
    figure("A move, its frames and its save, CPU ms", moving);
    figure("A still board, CPU ms a second", still);
    figure("The panel, CPU ms a second", panel);
    figure("Memory, MB", bytes);

    let catalog = |games: usize| {
        medians(3, || {
            let program = vec![std::env::current_exe()?.into(), "tohe".into(), games.to_string().into(), "tohe".into()];
            let mut terminal = Terminal::start(program, "")?;
            let start = terminal.process.cpu_seconds()?;
            let keys = (0..5).map(|_| terminal.press("\t")).sum::<Result<f64>>()?;
            Ok([start * 1e3, keys * 1e3 / 5.0])
        })
    };
    growth(["Start to the catalog, CPU ms", "A key on it, CPU ms"], [10, 100], [catalog(10)?, catalog(100)?]);
    Ok(())
}

/// 80×24, with saves on disk.
struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    process: Process,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
    _kept: (Box<dyn MasterPty + Send>, tempfile::TempDir),
}

impl Terminal {
    /// Output that stops for this long is over.
    const QUIET: Duration = Duration::from_millis(400);

    fn start(program: Vec<OsString>, args: &str) -> Result<Self> {
        let (pair, data) = (native_pty_system().openpty(PtySize::default())?, scratch_folder()?);
        let mut command = CommandBuilder::from_argv(program);
        command.args(args.split_whitespace());
        command.args(["--data".as_ref(), data.path()]);
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        let child = pair.slave.spawn_command(command)?;
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader()?, channel());
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let (process, keyboard) = (Process(child.process_id().context("no process")?), pair.master.take_writer()?);
        let mut terminal =
            Self { child, process, keyboard, output, screen: Default::default(), _kept: (pair.master, data) };
        while terminal.screen.screen().contents().trim().is_empty() {
            terminal.settle()?;
        }
        Ok(terminal)
    }

    fn settle(&mut self) -> Result<()> {
        let first = self.output.recv_timeout(Duration::from_secs(30)).context("nothing was drawn")?;
        for chunk in std::iter::successors(Some(first), |_| self.output.recv_timeout(Self::QUIET).ok()) {
            // Asked what it is, a terminal answers.
            if chunk.windows(3).any(|bytes| bytes == b"\x1b[c") {
                self.keyboard.write_all(b"\x1b[?62c")?;
            }
            self.screen.process(&chunk);
        }
        Ok(())
    }

    /// The CPU seconds until the screen is still again.
    fn press(&mut self, key: &str) -> Result<f64> {
        let before = self.process.cpu_seconds()?;
        self.keyboard.write_all(key.as_bytes())?;
        self.settle()?;
        Ok(self.process.cpu_seconds()? - before)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
