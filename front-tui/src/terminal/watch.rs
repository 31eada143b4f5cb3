//! Threads that sleep until something happens. They end with the process.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event};

pub enum Message {
    Event(Event),
    #[cfg(unix)]
    Signal(i32),
    /// The server has said something.
    News,
    Failed(io::Error),
}

pub fn for_events(sender: Sender<Message>) {
    thread::spawn(move || {
        let error = loop {
            match std::panic::catch_unwind(event::read) {
                Ok(Ok(event)) => drop(sender.send(Message::Event(event))),
                Ok(Err(error)) => break error,
                Err(_) => break io::Error::other("it sent input that could not be read"),
            }
        };
        let _ = sender.send(Message::Failed(error));
    });
}

#[cfg(unix)]
pub fn for_endings(sender: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let (on_signal, on_hangup) = (sender.clone(), sender.clone());
    thread::spawn(move || signals.forever().try_for_each(|number| on_signal.send(Message::Signal(number))).is_ok());
    // A terminal can go without a signal, and crossterm then reads the end of its input for ever.
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        let polled = rustix::io::retry_on_intr(|| poll(&mut watched, None));
        if polled.is_ok() && watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = on_hangup.send(Message::Signal(SIGHUP));
        }
    });
    Ok(())
}

/// Ctrl-C arrives as a key, and a closing console ends the process itself.
#[cfg(not(unix))]
pub fn for_endings(_: &Sender<Message>) -> io::Result<()> {
    Ok(())
}
