//! One JSON file per key, safe against a crash and against a second running copy.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use shell_core::store::{Storage, StorageError, StoreAnswer, StoreRequest};

/// A larger file is neither read nor replaced.
pub const MAX_FILE_BYTES: u64 = 4 << 20;

const LOCK_FILE: &str = ".lock";
/// A copy that was suspended while it held the lock must not freeze this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

type Stored<T> = Result<T, StorageError>;

/// The folder is made by the first write.
#[derive(Clone, Debug)]
pub struct FileStorage {
    folder: Option<PathBuf>,
}

impl FileStorage {
    /// Keeps its files in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()) }
    }

    /// In the place where this platform keeps a program's data.
    pub fn in_data_folder() -> Self {
        Self { folder: directories::ProjectDirs::from("", "", "tohe").map(|dirs| dirs.data_dir().into()) }
    }

    /// `None` on a system with no home folder.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    fn open(&self, to_write: bool) -> Stored<Folder<'_>> {
        let homeless = || StorageError("there is no home folder to save in; give one with --data".into());
        let path = self.folder.as_deref().ok_or_else(homeless)?;
        let lock_path = path.join(LOCK_FILE);
        let lock = if to_write {
            fs::create_dir_all(path).map_err(failed("make the folder", path))?;
            Some(File::options().create(true).truncate(false).write(true).open(&lock_path))
        } else {
            // Reading makes nothing, so it also works in a folder that is missing or read-only.
            File::open(&lock_path).ok().map(Ok)
        };
        let lock = lock.map(|file| file.and_then(wait_for_lock)).transpose().map_err(failed("lock", &lock_path))?;
        Ok(Folder { path, _lock: lock })
    }
}

impl Storage for FileStorage {
    fn read(&mut self, key: &str) -> Stored<Option<String>> {
        self.open(false)?.read(key)
    }

    fn write(&mut self, key: &str, text: &str) -> Stored<()> {
        self.open(true)?.write(key, text)
    }

    fn copy(&mut self, from: &str, to: &str) -> Stored<()> {
        self.open(true)?.copy(from, to)
    }

    fn serve(&mut self, request: &StoreRequest) -> StoreAnswer {
        let folder = self.open(request.write.is_some() || request.set_aside);
        folder.map_or_else(StoreAnswer::Failed, |mut folder| request.perform(&mut folder))
    }
}

fn wait_for_lock(file: File) -> io::Result<File> {
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error),
            Err(_) if start.elapsed() > LOCK_PATIENCE => return Err(io::Error::other("another copy is holding it")),
            Err(_) => std::thread::sleep(Duration::from_millis(1)),
        }
    }
}

fn failed(verb: &str, path: &Path) -> impl FnOnce(io::Error) -> StorageError {
    move |error| StorageError(format!("cannot {verb} {path:?}: {error}"))
}

fn within_limit(bytes: &[u8]) -> io::Result<()> {
    let too_large = || io::Error::other(format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20));
    if bytes.len() as u64 <= MAX_FILE_BYTES { Ok(()) } else { Err(too_large()) }
}

/// The folder, for as long as this copy has it to itself.
struct Folder<'a> {
    path: &'a Path,
    _lock: Option<File>,
}

impl Folder<'_> {
    fn file(&self, key: &str) -> Stored<PathBuf> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
        if key.starts_with(|first: char| first.is_ascii_alphanumeric()) && key.bytes().all(is_plain) {
            Ok(self.path.join(format!("{key}.json")))
        } else {
            Err(StorageError(format!("{key:?} is not a storage key: use letters, digits, dashes and dots")))
        }
    }

    fn read_bytes(&self, key: &str) -> Stored<Option<Vec<u8>>> {
        let path = self.file(key)?;
        let mut bytes = Vec::new();
        let read = File::open(&path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
        match read.and_then(|_| within_limit(&bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(|()| Some(bytes)).map_err(failed("read", &path)),
        }
    }

    fn write_bytes(&self, key: &str, bytes: &[u8]) -> Stored<()> {
        let path = self.file(key)?;
        // The lock makes one name enough, so a crash leaves no pile of drafts.
        let draft = path.with_extension("tmp");
        let replace = || {
            within_limit(bytes)?;
            let mut options = File::options();
            #[cfg(unix)]
            if key.starts_with(shell_core::online::ACCOUNT_KEY_PREFIX) {
                std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            }
            let mut file = options.create(true).truncate(true).write(true).open(&draft)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&draft, &path)
        };
        replace().inspect_err(|_| drop(fs::remove_file(&draft))).map_err(failed("write", &path))?;
        // This makes the rename durable. Windows and some file systems refuse it, and the save is in place either way.
        let _ = File::open(self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

impl Storage for Folder<'_> {
    fn read(&mut self, key: &str) -> Stored<Option<String>> {
        Ok(self.read_bytes(key)?.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    }

    fn write(&mut self, key: &str, text: &str) -> Stored<()> {
        self.write_bytes(key, text.as_bytes())
    }

    fn copy(&mut self, from: &str, to: &str) -> Stored<()> {
        self.write_bytes(to, &self.read_bytes(from)?.unwrap_or_default())
    }
}
