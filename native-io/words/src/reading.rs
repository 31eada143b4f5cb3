//! From a file to a game's words.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use sha2::{Digest, Sha256};
use shell_core::resource::{Origin, Resource};

use crate::{Error, List};

/// About a million words.
pub const MAX_LIST_BYTES: u64 = 16 << 20;

pub(crate) fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_LIST_BYTES + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Error::Unreadable(path.into(), error))? as u64 {
        ..=MAX_LIST_BYTES => Ok(bytes),
        _ => Err(Error::TooLarge(path.into())),
    }
}

pub(crate) fn is_published(resource: &Resource, bytes: &[u8]) -> bool {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect::<String>() == resource.sha256
}

impl List {
    /// A copy of the published file counts as that file, wherever it is kept.
    pub fn read(resource: &Resource, path: &Path) -> Result<Self, Error> {
        let bytes = bytes_of(path)?;
        Self::of(resource, path, &bytes, if is_published(resource, &bytes) { Origin::Published } else { Origin::Own })
    }

    pub(crate) fn of(resource: &Resource, path: &Path, bytes: &[u8], origin: Origin) -> Result<Self, Error> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            let before = text.lines().take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER)).count();
            return Err(Error::NotUnicode(path.into(), before + 1));
        }
        let supplied = (resource.read)(&text, origin).map_err(|why| Error::Useless(path.into(), why))?;
        Ok(Self { path: path.into(), supplied })
    }
}
