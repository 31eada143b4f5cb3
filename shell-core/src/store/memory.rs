use std::collections::BTreeMap;

use super::{Storage, StorageError};

/// Storage that ends with the process.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct MemoryStorage(pub BTreeMap<String, String>);

impl Storage for MemoryStorage {
    fn read(&mut self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.get(key).cloned())
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.0.insert(key.into(), text.into());
        Ok(())
    }

    fn erase(&mut self, key: &str) -> Result<(), StorageError> {
        self.0.remove(key);
        Ok(())
    }
}
