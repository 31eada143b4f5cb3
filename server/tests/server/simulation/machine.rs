//! The server's side: the hall, a disk that takes its time, and errands that come back in any order.

use tohe_server::batch::{Batch, Frame, SocketId};
use tohe_server::errand::Errand;
use tohe_server::hall::{Hall, Input, Settings};
use tohe_server::store::Store;

use super::ledger::Ledger;
use crate::hall::MONDAY_NOON;
use crate::race::rulebooks;

pub struct Machine {
    pub store: Store,
    chance: fastrand::Rng,
    /// Or the time at which it starts.
    process: Result<Process, u64>,
}

struct Process {
    hall: Hall,
    committing: Option<(u64, Batch)>,
    errands: Vec<(u64, Errand)>,
}

impl Machine {
    pub fn new(chance: fastrand::Rng) -> Self {
        Self { store: Store::in_memory().unwrap(), chance, process: Err(0) }
    }

    pub fn is_up(&self) -> bool {
        self.process.is_ok()
    }

    /// None while it has anything still to say.
    pub fn quiet_hall(&self) -> Option<&Hall> {
        let Process { hall, committing, errands } = self.process.as_ref().ok()?;
        let is_thinking = |(_, errand): &(u64, Errand)| matches!(errand, Errand::Think(..));
        let is_untold = committing.is_some() || !hall.batch().frames.is_empty() || !hall.batch().errands.is_empty();
        (!is_untold && errands.iter().all(is_thinking)).then_some(hall)
    }

    /// The commit that is under way may or may not have reached the disk.
    pub fn kill(&mut self, now: u64, ledger: &mut Ledger) {
        let killed = std::mem::replace(&mut self.process, Err(now + self.chance.u64(..8000)));
        if let Some((_, batch)) = killed.ok().and_then(|process| process.committing).filter(|_| self.chance.bool()) {
            self.store.commit(&batch.writes).unwrap();
            ledger.committed(&batch.writes);
        }
        ledger.restarted();
    }

    pub fn hear(&mut self, now: u64, input: Input) {
        self.process.iter_mut().next().unwrap().hall.handle(MONDAY_NOON + now, input);
    }

    /// Gives the frames that are let out.
    pub fn work(&mut self, now: u64, ledger: &mut Ledger) -> Vec<(SocketId, Frame)> {
        let unix = MONDAY_NOON + now;
        if self.process.as_ref().is_err_and(|&start| start <= now) {
            let mut entropy = self.chance.fork();
            let (saved, entropy) = (self.store.saved().unwrap(), Box::new(move || entropy.u64(..)));
            let hall = Hall::new(rulebooks(), Settings::default(), saved, entropy, unix);
            self.process = Ok(Process { hall, committing: None, errands: Vec::new() });
        }
        let Ok(Process { hall, committing, errands }) = &mut self.process else { return Vec::new() };
        hall.handle(unix, Input::Tick);
        for (_, errand) in errands.extract_if(.., |(due, _)| *due <= now) {
            hall.handle(unix, Input::Done(errand.run(&self.store, unix)));
        }
        committing.get_or_insert_with(|| {
            let batch = hall.take_batch();
            (now + if batch.writes.is_empty() { 0 } else { self.chance.u64(..150) }, batch)
        });
        let Some((_, batch)) = committing.take_if(|(due, _)| *due <= now) else { return Vec::new() };
        if !batch.writes.is_empty() {
            self.store.commit(&batch.writes).unwrap();
            ledger.committed(&batch.writes);
        }
        errands.extend(batch.errands.into_iter().map(|errand| (now + self.chance.u64(..300), errand)));
        batch.frames
    }
}
