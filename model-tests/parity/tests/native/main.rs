//! The terminal and the desktop. The web's turn is among the browser tests.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod desktop;
mod terminal;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use native_io::Host;
use shell_core::app::Options;
use shell_core::store::{MemoryStorage, Storage, StorageError};

/// The clock and the storage of a host, kept in reach of the test.
#[derive(Clone, Default)]
struct World {
    now: Rc<Cell<u64>>,
    storage: Rc<RefCell<MemoryStorage>>,
}

impl World {
    fn host(&self) -> Host {
        let (options, now) =
            (Options { seed: parity_tests::SEED, asks_before_quit: true, ..Options::default() }, self.now.clone());
        Host::new(games_core::catalog(), options, self.clone(), move || now.get())
    }
}

impl Storage for World {
    fn read(&mut self, key: &str) -> Result<Option<String>, StorageError> {
        self.storage.borrow_mut().read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.storage.borrow_mut().write(key, text)
    }
}
