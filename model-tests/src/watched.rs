//! The puppet behind a wrapper that notes everything the app does to it, down to dropping it.

use std::cell::RefCell;

use shell_core::stage::{Command, Fault, Frame, Reply, Signal, Stage};

use crate::puppet::Puppet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Life {
    #[default]
    Loaded,
    Paused,
    Running,
    Left,
    Broken,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// As it was before the call.
    pub life: Life,
    pub clock: u64,
    pub command: Command,
    pub signals: Vec<Signal>,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub calls: Vec<Call>,
    pub dropped: Vec<Life>,
    pub faulted: bool,
}

thread_local! {
    // A dropped stage cannot be asked what happened to it, so the log lives outside.
    static LOG: RefCell<Option<Log>> = const { RefCell::new(None) };
}

/// All that happens to watched stages during `work`.
pub fn record<T>(work: impl FnOnce() -> T) -> (T, Log) {
    LOG.set(Some(Log::default()));
    (work(), LOG.take().unwrap_or_default())
}

fn note(change: impl FnOnce(&mut Log)) {
    LOG.with_borrow_mut(|log| log.as_mut().map(change));
}

#[derive(Clone, Debug, Default)]
pub struct Watched {
    pub puppet: Puppet,
    pub life: Life,
}

impl Stage for Watched {
    fn call(&mut self, clock: u64, command: Command) -> Result<Reply, Fault> {
        let (life, reply) = (self.life, self.puppet.call(clock, command.clone()));
        self.life = match command {
            _ if reply.is_err() => Life::Broken,
            Command::Start(_) | Command::Pause => Life::Paused,
            Command::Resume => Life::Running,
            Command::Leave => Life::Left,
            _ => life,
        };
        let signals = reply.as_ref().map_or_default(|reply| reply.signals.clone());
        note(|log| {
            log.faulted |= reply.is_err();
            log.calls.push(Call { life, clock, command, signals });
        });
        reply
    }

    fn draw(&self, clock: u64) -> Result<Frame, Fault> {
        self.puppet.draw(clock).inspect_err(|_| note(|log| log.faulted = true))
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        note(|log| log.dropped.push(self.life));
    }
}
