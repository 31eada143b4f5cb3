//! The room loop: feeds the hall, and lets out what it says once that is committed.

use std::collections::HashMap;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{Receiver, UnboundedReceiver, unbounded_channel};

use super::clock::Clock;
use super::metrics::Metrics;
use super::outbox::Outbox;
use super::workers::{Report, Workers};
use crate::Error;
use crate::batch::{Batch, Frame, SocketId};
use crate::hall::{Hall, Input, Settings};
use crate::network::Network;
use crate::rules::Rulebooks;
use crate::store::{Store, StoreError};

pub const QUEUED_EVENTS: usize = 1024;
/// With this much waiting for a slow disk, the sockets are left unread.
const HELD_FRAMES: usize = 50_000;
/// A sync costs more CPU than ten moves do, so on a fast disk commits are spaced out. This is half a frame of a screen.
const COMMIT_EVERY: Duration = Duration::from_millis(8);

pub enum Event {
    Opened(SocketId, Option<Network>, Arc<Outbox>),
    Input(Input),
}

pub struct Engine {
    hall: Hall,
    clock: Clock,
    file: PathBuf,
    workers: Workers,
    reports: UnboundedReceiver<Report>,
    outboxes: HashMap<SocketId, Arc<Outbox>>,
    /// While one batch is being committed the next piles up, so a busy server syncs once for many moves.
    committing: Option<Batch>,
    /// When the last commit began.
    committed_at: Instant,
    pub metrics: Arc<Metrics>,
}

impl Engine {
    pub fn open(file: PathBuf, rules: Rulebooks, settings: Settings) -> Result<Self, Error> {
        let failed = |error| Error::Store(file.clone(), error);
        let store = Store::open(&file).map_err(failed)?;
        let entropy = Box::new(|| getrandom::u64().expect("the system gives random bytes"));
        let clock = Clock::start();
        let hall = Hall::new(rules, settings, store.saved().map_err(failed)?, entropy, clock.now());
        let (reporter, reports) = unbounded_channel();
        let workers = Workers::start(store, &file, &reporter)?;
        let (outboxes, metrics) = (HashMap::new(), Arc::default());
        Ok(Self {
            hall,
            clock,
            file,
            workers,
            reports,
            outboxes,
            committing: None,
            committed_at: Instant::now(),
            metrics,
        })
    }

    /// Until `stop`, or until a commit fails: the hall is then ahead of the disk, and only a restart makes them agree.
    pub async fn run(mut self, mut events: Receiver<Event>, stop: impl Future<Output = ()>) -> Result<(), Error> {
        tracing::info!(rooms = self.hall.room_count(), data = %self.file.display(), "started");
        let mut ended = self.serve(&mut events, stop).await;
        if ended.is_ok() {
            ended = self.finish().await;
        }
        self.outboxes.retain(|_, outbox| outbox.push(Frame::Close));
        let flushed = async {
            while !self.outboxes.is_empty()
                && let Some(event) = events.recv().await
            {
                if let Event::Input(Input::Closed(socket)) = event {
                    self.outboxes.remove(&socket);
                }
            }
        };
        let _ = tokio::time::timeout(super::socket::LAST_FLUSH, flushed).await;
        self.workers.stop();
        tracing::info!("stopped");
        ended.map_err(|error| Error::Store(self.file, error))
    }

    async fn serve(&mut self, events: &mut Receiver<Event>, stop: impl Future<Output = ()>) -> Result<(), StoreError> {
        let (mut stop, mut alarm) = (pin!(stop), pin!(tokio::time::sleep_until(Instant::now().into())));
        let mut arrived = Vec::new();
        loop {
            let has_writes = self.committing.is_none() && !self.hall.batch().writes.is_empty();
            let held_until = Some(self.committed_at + COMMIT_EVERY).filter(|&due| has_writes && Instant::now() < due);
            if held_until.is_none() {
                self.release();
            }
            // An alarm that rings early does no harm, so it is moved only to make it sooner.
            if let Some(due) = held_until.or(self.hall.deadline().map(|at| self.clock.instant(at))).map(Into::into)
                && (due < alarm.deadline() || alarm.is_elapsed())
            {
                alarm.as_mut().reset(due);
            }
            let has_space = self.hall.batch().frames.len() < HELD_FRAMES;
            tokio::select! {
                biased;
                () = &mut stop => return Ok(()),
                Some(report) = self.reports.recv() => self.take_report(report)?,
                1.. = events.recv_many(&mut arrived, QUEUED_EVENTS), if has_space => {
                    let now = self.now();
                    arrived.drain(..).for_each(|event| self.take_event(now, event));
                }
                () = &mut alarm => {
                    let now = self.now();
                    self.hall.handle(now, Input::Tick);
                }
            }
        }
    }

    /// Commits and tells what has happened so far, and starts nothing new.
    async fn finish(&mut self) -> Result<(), StoreError> {
        self.release();
        while self.committing.is_some()
            && let Some(report) = self.reports.recv().await
        {
            if matches!(report, Report::Committed(_)) {
                self.take_report(report)?;
                self.release();
            }
        }
        Ok(())
    }

    fn now(&mut self) -> u64 {
        self.clock.catch_up();
        self.clock.now()
    }

    fn take_event(&mut self, now: u64, event: Event) {
        let input = match event {
            Event::Opened(socket, network, outbox) => {
                self.outboxes.insert(socket, outbox);
                Input::Opened(socket, network)
            }
            Event::Input(input) => input,
        };
        if let Input::Closed(socket) = input {
            self.outboxes.remove(&socket);
        }
        self.hall.handle(now, input);
    }

    fn take_report(&mut self, report: Report) -> Result<(), StoreError> {
        match report {
            Report::Done(done) => self.hall.handle(self.clock.now(), Input::Done(done)),
            Report::Committed(result) => {
                result?;
                if let Some(batch) = self.committing.take() {
                    self.metrics.committed(self.committed_at.elapsed());
                    self.deliver(batch);
                }
            }
        }
        Ok(())
    }

    fn release(&mut self) {
        if self.committing.is_some() {
            return;
        }
        let mut batch = self.hall.take_batch();
        self.metrics.observe(&self.hall, &batch);
        if batch.writes.is_empty() {
            self.deliver(batch);
        } else {
            self.workers.commit(std::mem::take(&mut batch.writes));
            (self.committing, self.committed_at) = (Some(batch), Instant::now());
        }
    }

    fn deliver(&mut self, batch: Batch) {
        for (socket, frame) in batch.frames {
            if self.outboxes.get(&socket).is_some_and(|outbox| !outbox.push(frame)) {
                self.outboxes.remove(&socket);
                self.metrics.slow_readers.inc();
            }
        }
        batch.errands.into_iter().for_each(|errand| self.workers.run(errand, self.clock));
    }
}
