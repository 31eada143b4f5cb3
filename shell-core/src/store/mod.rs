//! What is kept on the device, and the one storage operation that keeps two running copies from hurting each other.

mod documents;
mod json;
mod levels;
mod memory;
mod progress;
mod slot;

pub use documents::{DeviceSettings, Document, GameSave, SavedGame, Unreadable};
pub(crate) use documents::{VERSION, base64_text};
pub use levels::Levels;
pub use memory::MemoryStorage;
pub(crate) use progress::{BadFile, Kept, read_progress, write_progress};
pub use progress::{MAX_PROGRESS_BYTES, PROGRESS_FILE};
pub(crate) use slot::{Slot, Synced};

use crate::flow::RequestId;

/// The key of [`DeviceSettings`].
pub const SETTINGS_KEY: &str = "settings";

/// The key of a game's [`GameSave`].
pub fn game_key(id: &str) -> String {
    ["game.", id].concat()
}

/// Compare, then maybe swap: a plain read is a request that writes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreRequest {
    /// The answer carries it back.
    pub id: RequestId,
    /// `settings` or `game.<id>`, for example.
    pub key: String,
    /// What this copy last read or wrote there.
    pub expected: Option<String>,
    /// The text to store. With none, it is only a look at what is there.
    pub write: Option<String>,
    /// What is there is damaged: keep a copy of it before writing.
    pub set_aside: bool,
}

/// What became of a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreAnswer {
    /// It held what was expected, and now holds what was to be written.
    Done,
    /// It holds this instead, and nothing was written.
    Differs(Option<String>),
    /// Storage could not be read or written.
    Failed(StorageError),
}

/// Why storage failed, in words for a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StorageError(pub String);

/// Texts by key: files, the browser's storage or memory.
pub trait Storage {
    /// The text under a key, or `None` if there is none.
    fn read(&mut self, key: &str) -> Result<Option<String>, StorageError>;

    /// All or nothing.
    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError>;

    /// The app never does this. A script does, to storage in memory, as a player who clears a browser's data would.
    fn erase(&mut self, _key: &str) -> Result<(), StorageError> {
        Err(StorageError("this storage erases nothing".into()))
    }

    /// Storage that holds bytes overrides this, to keep those that are not text.
    fn copy(&mut self, from: &str, to: &str) -> Result<(), StorageError> {
        let text = self.read(from)?.unwrap_or_default();
        self.write(to, &text)
    }

    /// Storage with a lock overrides this, to hold it around [`StoreRequest::perform`].
    fn serve(&mut self, request: &StoreRequest) -> StoreAnswer {
        request.perform(self)
    }
}

impl StoreRequest {
    /// Serves it with plain reads and writes.
    pub fn perform(&self, storage: &mut (impl Storage + ?Sized)) -> StoreAnswer {
        let mut attempt = || {
            let found = storage.read(&self.key)?;
            if found != self.expected {
                return Ok(StoreAnswer::Differs(found));
            }
            if self.set_aside && found.is_some() {
                self.keep_copy(storage)?;
            }
            if let Some(text) = &self.write {
                storage.write(&self.key, text)?;
            }
            Ok(StoreAnswer::Done)
        };
        attempt().unwrap_or_else(StoreAnswer::Failed)
    }

    /// Never replaces an earlier copy, and makes no second one when a write is tried again.
    fn keep_copy(&self, storage: &mut (impl Storage + ?Sized)) -> Result<(), StorageError> {
        for number in 1..u64::MAX {
            let aside = [&self.key, ".damaged-", &crate::language::digits(number)].concat();
            match storage.read(&aside)? {
                None => return storage.copy(&self.key, &aside),
                kept if kept == self.expected => break,
                Some(_) => {}
            }
        }
        Ok(())
    }
}
