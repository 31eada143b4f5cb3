//! The threads that commit, think and look things up, so that the room loop never waits.

use std::num::NonZero;
use std::path::Path;
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use tokio::sync::mpsc::UnboundedSender;

use super::clock::Clock;
use crate::Error;
use crate::batch::Write;
use crate::errand::{Done, Errand, Query};
use crate::store::{Store, StoreError};

pub enum Report {
    Committed(Result<(), StoreError>),
    Done(Done),
}

/// Each kind of errand has its own queue, so that slow bots hold up no greeting and no score holds up a bot.
/// The hall bounds the queues: it has one errand out at most for each room and each socket.
pub struct Workers {
    commits: mpsc::Sender<Vec<Write>>,
    thoughts: mpsc::Sender<(Errand, Clock)>,
    replays: mpsc::Sender<(Errand, Clock)>,
    look_ups: mpsc::Sender<(Errand, Clock)>,
    writer: JoinHandle<()>,
}

impl Workers {
    pub fn start(mut store: Store, file: &Path, reports: &UnboundedSender<Report>) -> Result<Self, Error> {
        let (commits, queue) = mpsc::channel::<Vec<Write>>();
        let committed = reports.clone();
        let writer = thread::Builder::new().name("commit".into()).spawn(move || {
            queue.iter().for_each(|writes| drop(committed.send(Report::Committed(store.commit(&writes)))));
        })?;
        // One core is left to the room loop.
        let thinkers = (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, 8);
        Ok(Self {
            commits,
            thoughts: pool("think", thinkers, file, reports)?,
            replays: pool("replay", 1, file, reports)?,
            look_ups: pool("look-up", 1, file, reports)?,
            writer,
        })
    }

    pub fn commit(&self, writes: Vec<Write>) {
        let _ = self.commits.send(writes);
    }

    pub fn run(&self, errand: Errand, clock: Clock) {
        let queue = match errand {
            Errand::Think(..) => &self.thoughts,
            Errand::Serve(_, Query::Check(..) | Query::Replay(..)) => &self.replays,
            Errand::Serve(..) | Errand::LoadSolo(..) => &self.look_ups,
        };
        let _ = queue.send((errand, clock));
    }

    /// Waits until nothing more can be written. The others only read, and end when they find nobody listening.
    pub fn stop(self) {
        drop(self.commits);
        let _ = self.writer.join();
    }
}

fn pool(
    name: &str,
    threads: usize,
    file: &Path,
    reports: &UnboundedSender<Report>,
) -> Result<mpsc::Sender<(Errand, Clock)>, Error> {
    let (errands, queue) = mpsc::channel::<(Errand, Clock)>();
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..threads {
        let store = Store::open(file).map_err(|error| Error::Store(file.into(), error))?;
        let (queue, reports) = (queue.clone(), reports.clone());
        thread::Builder::new().name(name.into()).spawn(move || {
            while let Some((errand, clock)) = queue.lock().ok().and_then(|queue| queue.recv().ok())
                && reports.send(Report::Done(errand.run(&store, clock.now()))).is_ok()
            {}
        })?;
    }
    Ok(errands)
}
