//! A frontend's file dialog, which waits for the player on a thread of its own so that the app goes on.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use crate::progress::Transfer;

/// What a file dialog asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileWanted {
    /// Where to export. It asks before it gives a file that exists, since that one is replaced.
    ToWrite {
        /// Where it starts.
        folder: PathBuf,
        /// What it suggests.
        name: &'static str,
    },
    /// What to import.
    ToRead {
        /// Where it starts.
        folder: PathBuf,
    },
}

/// What came of a file dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileChoice {
    /// The player named this file.
    Chosen(PathBuf),
    /// The player closed it, so nothing is done.
    Cancelled,
    /// This system has none to show, so the progress folder is used.
    NoDialog,
}

pub(crate) struct FileDialog {
    ask: Arc<dyn Fn(FileWanted) -> FileChoice + Send + Sync>,
    wake: Arc<dyn Fn() + Send + Sync>,
    open: Option<(Transfer, Receiver<FileChoice>)>,
}

impl FileDialog {
    pub fn new(
        ask: impl Fn(FileWanted) -> FileChoice + Send + Sync + 'static,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self { ask: Arc::new(ask), wake: Arc::new(wake), open: None }
    }

    /// A double click opens only one.
    pub fn open(&mut self, transfer: Transfer, wanted: FileWanted) -> io::Result<()> {
        if self.open.is_none() {
            let (ask, wake, (sender, answer)) = (self.ask.clone(), self.wake.clone(), channel());
            std::thread::Builder::new().spawn(move || sender.send(ask(wanted)).map(|()| wake()))?;
            self.open = Some((transfer, answer));
        }
        Ok(())
    }

    /// Once, when it has closed.
    pub fn take_answer(&mut self) -> Option<(Transfer, FileChoice)> {
        let choice = match self.open.as_ref()?.1.try_recv() {
            Ok(choice) => choice,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => FileChoice::Cancelled,
        };
        self.open.take().map(|(transfer, _)| (transfer, choice))
    }
}
