use shell_core::store::{Storage, StorageError};
use web_sys::Window;

/// Asks the window every time, because even getting at `localStorage` can throw.
pub struct LocalStorage<'a>(pub &'a Window);

impl LocalStorage<'_> {
    fn open(&self) -> Result<web_sys::Storage, StorageError> {
        self.0.local_storage().ok().flatten().ok_or_else(|| StorageError("browser storage is not available".into()))
    }
}

/// Other apps on the same origin share the storage.
fn item(key: &str) -> String {
    ["tohe:", key].concat()
}

impl Storage for LocalStorage<'_> {
    fn read(&mut self, key: &str) -> Result<Option<String>, StorageError> {
        self.open()?.get_item(&item(key)).map_err(|_| StorageError("browser storage cannot be read".into()))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.open()?.set_item(&item(key), text).map_err(|_| StorageError("browser storage is full or locked".into()))
    }
}
