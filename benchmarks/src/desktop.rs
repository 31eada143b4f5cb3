//! `tohe-desktop` in a real window, with saves on disk. Xvfb has no GPU, so other threads do its work.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::child::{Child, built, scratch_folder};
use crate::display::Display;
use crate::games::{GAME, SEED, long_game};
use crate::measure::{median, medians};
use crate::report::{figure, growth};

/// Makes this program the desktop frontend, with so many games. That frontend reads the command line itself.
pub const GAMES_VARIABLE: &str = "TOHE_BENCH_DESKTOP_GAMES";

const ENTER: u32 = 0xff0d;
const ESCAPE: u32 = 0xff1b;
const TAB: u32 = 0xff09;

pub fn suite() -> Result<()> {
    let Some(display) = Display::start()? else {
        println!("  Skipped: Xvfb is not installed.");
        return Ok(());
    };
    let columns = long_game(10)?;
    let figures = medians(3, || play(&display, &columns))?;
    let what = [
        "Start to the title's first frame, wall ms",
        "A move's key to its first paint, wall ms",
        "A still board, CPU ms a second",
        "A key on the panel to its paint, wall ms",
        "The panel, CPU ms a second",
        "Memory, MB",
    ];
    what.into_iter().zip(figures).for_each(|(what, value)| figure(what, value));
    let catalog = |games| medians(3, || browse(&display, games));
    let what = ["Start to the catalog, wall ms", "A key on it, main thread's CPU ms"];
    growth(what, [10, 100], [catalog(10)?, catalog(100)?]);
    Ok(())
}

/// With the seconds until its first frame.
fn open(display: &Display, command: &mut Command) -> Result<(Child, f64)> {
    display.settle()?;
    let start = Instant::now();
    let window = Child::start(command.env("DISPLAY", &display.name).env_remove("WAYLAND_DISPLAY"))?;
    let seconds = (display.first_frame()? - start).as_secs_f64();
    display.settle().map(|()| (window, seconds))
}

/// The median wait for a paint.
fn press(display: &Display, keys: impl IntoIterator<Item = u32>) -> Result<f64> {
    let waits = keys.into_iter().map(|key| display.press(key).and_then(|wait| display.settle().map(|()| wait)));
    Ok(median(waits.collect::<Result<_>>()?))
}

fn play(display: &Display, columns: &[u8]) -> Result<[f64; 6]> {
    let data = scratch_folder()?;
    let (mut command, recording) = (Command::new(built("tohe-desktop")?), data.path().join("run.tohe"));
    command.args(["play", GAME, "--seed", &SEED.to_string(), "--data"]).arg(data.path());
    let (window, start) = open(display, command.arg("--record").arg(&recording))?;
    press(display, [ENTER; 2])?;
    let moving = press(display, columns.iter().map(|&column| u32::from(b'1' + column)))?;
    let still = window.process().idle()?;
    press(display, [ESCAPE])?;
    let key = press(display, [TAB; 5])?;
    let (panel, bytes) = (window.process().idle()?, window.process().resident_bytes()?);
    let run = std::fs::read_to_string(recording)?;
    ensure!(run.contains("expect-score") && run.contains("expect panel"), "the keys did not play the game:\n{run}");
    Ok([start * 1e3, moving * 1e3, still * 1e3, key * 1e3, panel * 1e3, bytes / 1e6])
}

fn browse(display: &Display, games: usize) -> Result<[f64; 2]> {
    const KEYS: usize = 5;
    let (data, mut command) = (scratch_folder()?, Command::new(std::env::current_exe()?));
    command.env(GAMES_VARIABLE, games.to_string()).args(["--reduced-motion", "--data"]).arg(data.path());
    let (window, start) = open(display, &mut command)?;
    let before = window.process().main_thread_seconds()?;
    press(display, [TAB; KEYS])?;
    Ok([start * 1e3, (window.process().main_thread_seconds()? - before) * 1e3 / KEYS as f64])
}
