//! One build's turn at the terminal, whose modes the supervisor has set.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::Event;
use native_io::{FileStorage, PlayOptions};
use shell_core::catalog::Catalog;
use shell_core::script::{Setup, Step};
use shell_core::store::{SETTINGS_KEY, Storage, game_key};
use shell_core::theme::Theme;

use super::folder::{self, Folder, Status};
use super::timeline::Timeline;
use super::workbench::Workbench;
use super::{Args, Error, cannot};
use crate::terminal::watch::{self, Message};
use crate::terminal::{self, EVENTS_PER_FRAME, SIGINT};
use crate::{Depth, keys, script};

/// How soon the supervisor's word is heard.
const POLL: Duration = Duration::from_millis(50);
/// A crash loses no more of the run than this.
const HAND_OVER_EVERY: Duration = Duration::from_secs(1);
/// After Ctrl-C, a game that still has the thread is taken to hang.
const PATIENCE: Duration = Duration::from_secs(2);

pub fn run(catalog: Catalog, args: &Args, options: &PlayOptions, folder: &Folder) -> Result<u8, Error> {
    // A backtrace would push the message itself out of the inspector.
    std::panic::set_hook(Box::new(|panic| _ = writeln!(io::stderr(), "{panic}")));
    let messages = listen().map_err(cannot("catch signals"))?;
    let depth = Depth::from_environment(|name| std::env::var(name).ok());
    let mut bench = match (folder.read(folder::HANDOVER), &args.replay) {
        (Some(handover), _) => Workbench::resume(catalog, handover, depth),
        (None, Some(path)) => Workbench::new(Timeline::of_script(catalog, script::read(path, catalog)?), depth),
        (None, None) => {
            Workbench::new(Timeline::live(catalog, opening(catalog, args, options, folder.theme())?), depth)
        }
    };
    if let Some(path) = &options.record {
        bench.file = path.clone();
        bench.write()?;
    }
    let status = work(&mut bench, folder, &messages).map_err(cannot("use the terminal"))?;
    if options.record.is_some() {
        bench.write()?;
    }
    Ok(status)
}

fn opening(catalog: Catalog, args: &Args, options: &PlayOptions, theme: Theme) -> Result<Vec<Step>, Error> {
    let game = match (&args.id, catalog.manifests) {
        (Some(id), games) => Some(&games[catalog.find(id)?.0]),
        (None, [only]) => Some(only),
        (None, _) => None,
    };
    let mut steps = Vec::new();
    if let Some(mut saves) = options.data.as_ref().map(FileStorage::new) {
        for key in catalog.manifests.iter().map(|game| game_key(game.id)).chain([SETTINGS_KEY.into()]) {
            let text = saves.read(&key).map_err(|error| Error::Saves(error.0))?;
            steps.extend(text.map(|text| Step::Stored { key, text }));
        }
    }
    // Short enough to be typed in again.
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    steps.extend([
        Step::Start(Setup { game: game.map(|game| game.id.into()), seed, ..Setup::default() }),
        Step::System(theme),
    ]);
    Ok(steps)
}

/// Ctrl-C ends the process even while a game hangs.
fn listen() -> io::Result<Receiver<Message>> {
    let ((sender, heard), (passer, messages)) = (mpsc::channel(), mpsc::channel());
    watch::for_endings(&sender)?;
    watch::for_events(sender);
    std::thread::spawn(move || {
        for message in heard {
            let ending = ending(&message);
            let _ = passer.send(message);
            if let Some(status) = ending {
                std::thread::sleep(PATIENCE);
                std::process::exit(status.into());
            }
        }
    });
    Ok(messages)
}

fn ending(message: &Message) -> Option<u8> {
    match message {
        Message::Event(Event::Key(key)) if keys::is_interrupt(*key) => Some(128 + SIGINT),
        #[cfg(unix)]
        Message::Signal(number) => Some(128 + *number as u8),
        _ => None,
    }
}

fn work(bench: &mut Workbench, folder: &Folder, messages: &Receiver<Message>) -> io::Result<u8> {
    let mut terminal = terminal::screen()?;
    let mut printed = File::open(folder.0.join(folder::PRINTED))?;
    let (mut ticked, mut handed_over, mut is_stale) = (Instant::now(), Instant::now(), true);
    while !bench.has_quit() {
        let status = folder.read(folder::STATUS).unwrap_or_default();
        if status == Status::Leave || handed_over.elapsed() > HAND_OVER_EVERY {
            folder.write(folder::HANDOVER, &bench.handover())?;
            handed_over = Instant::now();
        }
        if status == Status::Leave {
            break;
        }
        let mut bytes = Vec::new();
        is_stale |= printed.read_to_end(&mut bytes)? > 0 || status != bench.status;
        bench.status = status;
        bench.note_printed(&String::from_utf8_lossy(&bytes));
        if is_stale || bench.time_runs() {
            terminal.draw(|frame| bench.draw(frame))?;
        }
        let first = messages.recv_timeout(bench.rest().map_or(POLL, |rest| rest.min(POLL))).ok();
        is_stale = first.is_some() || bench.time_runs();
        bench.pass(std::mem::replace(&mut ticked, Instant::now()).elapsed());
        for message in first.into_iter().chain(messages.try_iter().take(EVENTS_PER_FRAME)) {
            match (ending(&message), message) {
                (Some(status), _) => return Ok(status),
                (_, Message::Event(event)) => bench.handle(event),
                (_, Message::Failed(error)) => return Err(error),
                _ => {}
            }
        }
    }
    Ok(0)
}
